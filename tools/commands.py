"""The commands of `run.py`."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from puffin_bluff.cli import serve
from puffin_bluff.cli.server import SiteServer
from puffin_bluff.cli.site import write_site
from tools import checks, environment
from tools.site.build import build_site
from tools.toolchain import BUILD, ToolError
from tools.watch import start_rebuilding

USAGE = """\
python3 run.py [--port N] [--host H] [--no-browser]    build, serve and open the game
python3 run.py dev [the same options]                  the same, rebuilding after each edit
python3 run.py build [--out DIR]                       write the static site
python3 run.py test [OPTION ...] [PYTEST ARGUMENT ...] run every check; --quick, most of them
python3 run.py bench [NAME ...]                        run the benchmarks
python3 run.py pictures [ARGUMENT ...]                 take the screenshots
"""
DEV_PORT = serve.DEFAULT_PORT + 1  # An origin of its own, where no service worker keeps old files.


def play(words: list[str]) -> int:
    parser = ArgumentParser(prog="run.py", usage="\n" + USAGE)
    serve.add_arguments(parser)
    options = parser.parse_args(words)
    with SiteServer({}, options.host, options.port) as server:  # A taken port shows at once.
        server.files = build_site()
        serve.serve(server, open_browser=not options.no_browser)
    return 0


def dev(words: list[str]) -> int:
    parser = ArgumentParser(prog="run.py dev")
    serve.add_arguments(parser)
    parser.set_defaults(port=DEV_PORT)
    options = parser.parse_args(words)
    with SiteServer({}, options.host, options.port) as server:
        start_rebuilding(server)
        serve.serve(server, open_browser=not options.no_browser)
    return 0


def build(words: list[str]) -> int:
    parser = ArgumentParser(prog="run.py build")
    parser.add_argument("--out", type=Path, default=BUILD / "site", metavar="DIR")
    folder = parser.parse_args(words).out
    write_site(build_site(), folder)
    print(f"The site is in {folder}")
    return 0


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    "dev": dev,
    "build": build,
    "test": checks.main,
    "bench": lambda words: environment.run_with_browser("tools.bench", words),
    "pictures": lambda words: environment.run_with_browser("tools.pictures", words),
}


def main(words: list[str]) -> int:
    try:
        if words and words[0] in COMMANDS:
            return COMMANDS[words[0]](words[1:])
        return play(words)
    except (ToolError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
