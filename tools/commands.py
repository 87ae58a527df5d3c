"""The commands of `run.py`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from puffin_bluff.cli import link_preview, serve
from puffin_bluff.cli.server import SiteServer
from puffin_bluff.cli.site import write_site
from puffin_bluff.engine.errors import MalformedError
from tools import checks, environment
from tools.site.build import build_site
from tools.toolchain import BUILD, ToolError

DEV_PORT = serve.DEFAULT_PORT + 1  # An origin of its own, where no service worker keeps old files.


def play(options: Namespace) -> int:
    with SiteServer({}, options.host, options.port) as server:  # A taken port shows at once.
        server.files = build_site()
        serve.serve(server, open_browser=not options.no_browser)
    return 0


def dev(options: Namespace) -> int:
    with SiteServer({}, options.host, options.port) as server:
        environment.make_importable()
        from tools.watch import rebuilding

        with rebuilding(server):
            serve.serve(server, open_browser=not options.no_browser)
    return 0


def build(options: Namespace) -> int:
    address = link_preview.folder_address(options.url)  # A wrong one shows before the wait.
    write_site(link_preview.with_address(build_site(), address), options.out)
    print(f"The site is in {options.out}")
    return 0


def run_module(options: Namespace) -> int:
    environment.prepare(browser=options.needs_browser)
    return environment.run([environment.PYTHON, "-m", f"tools.{options.command}", *options.rest])


def parse(words: list[str]) -> Namespace:
    """A command that has `rest` among its defaults gets there the words that it does not know."""
    parser = _parser()
    options, rest = parser.parse_known_args(words)
    if options.command and options.command != words[0]:  # Its defaults would silently win.
        parser.error(f"options go after {options.command}")
    if rest and "rest" not in options:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    options.rest = rest
    return options


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="run.py", description="With no command, build, serve and open the game."
    )
    serve.add_arguments(parser)
    parser.set_defaults(run=play)
    commands = parser.add_subparsers(title="commands", dest="command", metavar="[COMMAND]")

    command = commands.add_parser("dev", help="serve the game, rebuilding after each edit")
    serve.add_arguments(command)
    command.set_defaults(run=dev, port=DEV_PORT)

    command = commands.add_parser("build", help="write the static site")
    command.add_argument("--out", type=Path, default=BUILD / "site", metavar="DIR")
    link_preview.add_arguments(command)
    command.set_defaults(run=build)

    command = commands.add_parser(
        "test",
        help="run every check; with --quick, most of them",
        epilog="Any other argument goes to pytest.",
        allow_abbrev=False,
    )
    checks.add_arguments(command)
    command.set_defaults(run=checks.run, rest=[])

    for name, summary, needs_browser in (
        ("bench", "run the benchmarks", True),
        ("listen", "play with the Orca screen reader, and check what it says", True),
        ("pictures", "take the screenshots", True),
        ("words", "work on the catalogues of the game's text", False),
    ):
        command = commands.add_parser(name, help=summary, add_help=False)  # The module has its own.
        command.set_defaults(run=run_module, needs_browser=needs_browser, rest=[])
    return parser


def main(words: list[str]) -> int:
    options = parse(words)
    try:
        status: int = options.run(options)
    except (ToolError, MalformedError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
