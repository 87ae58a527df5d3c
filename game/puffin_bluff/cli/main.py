"""Reads the command line, runs a command, and turns what goes wrong into one plain line."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from puffin_bluff.cli import deal, export, serve, solve
from puffin_bluff.engine.errors import MalformedError

COMMANDS = {"export": export, "solve": solve, "deal": deal}
FAILED = 2
# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
READER_LEFT = 141


def main(words: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal can show a suit or a quote.
    # Python makes a closed stream None, and `print` would then send errors among the answers.
    sys.stderr = sys.stderr or io.StringIO()
    arguments = _parser().parse_args(words)
    try:
        if sys.stdout is None and arguments.run in (solve.run, deal.run):
            raise OSError("Standard output is closed, so there is nowhere to print the answer.")
        status: int = arguments.run(arguments)
        _flush()
    except BrokenPipeError:
        _discard_output()
        return READER_LEFT
    except KeyboardInterrupt:
        return INTERRUPTED
    except (MalformedError, OSError) as error:
        print(f"puffin-bluff: {describe(error)}", file=sys.stderr)
        try:
            _flush()
        except OSError:  # The output itself has failed, as on a full disk.
            _discard_output()
        return FAILED
    return status


def describe(error: Exception) -> str:
    """An error's message, without the system's error number."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="puffin-bluff",
        description="Pyramid solitaire. With no command, serve the game and open it in a browser.",
    )
    serve.add_arguments(parser)
    parser.set_defaults(run=serve.run)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")
    for name, module in COMMANDS.items():
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _flush() -> None:
    if sys.stdout:
        sys.stdout.flush()


def _discard_output() -> None:
    """Python flushes once more on its way out, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
