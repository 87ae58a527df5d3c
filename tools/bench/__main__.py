"""Runs the benchmarks named, or all but `goals` and `release`, one after another."""

import os
import platform
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from tools.bench.commit_site import RELEASE

USUAL = ("download", "startup", "play", "par", "puffin", "luck", "history", "imports", "solver")
BENCHMARKS = (*USUAL, "goals", "release")

PROGRAM = """
from tools.bench.{name} import main
from tools.toolchain import ToolError
try:
    raise SystemExit(main(*{arguments!r}))
except ToolError as error:
    raise SystemExit(str(error))
"""


def main() -> int:
    parser = ArgumentParser(prog="run.py bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    release = parser.add_argument_group("options of release")
    release.add_argument("--commit", default=RELEASE, help="to compare with; default: %(default)s")
    release.add_argument("--rounds", type=int, default=4, metavar="N", help="default: %(default)s")
    parser.add_argument("--public-decks", metavar="FILE", help="for solver, goals and release")
    options = parser.parse_args()
    names = options.names or USUAL
    for name in names:
        if name not in BENCHMARKS:
            parser.error(f"there is no benchmark {name!r}; choose from {', '.join(BENCHMARKS)}")
    if options.rounds < 2:
        parser.error("--rounds must be 2 or more, so that each build goes first once")

    if options.public_decks and not Path(options.public_decks).is_file():
        parser.error(f"there is no file {options.public_decks!r}")
    arguments_of: dict[str, tuple[object, ...]] = {
        "release": (options.commit, options.rounds, options.public_decks),
        **dict.fromkeys(("solver", "goals"), (options.public_decks,)),
    }

    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    failed = False
    for name in names:
        print(f"\n== {name}", flush=True)
        # A process each, so that none inherits another's memory or command line.
        program = PROGRAM.format(name=name, arguments=arguments_of.get(name, ()))
        failed |= subprocess.call([sys.executable, "-c", program]) != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
