"""Runs the benchmarks named, or all of them, one after another."""

import os
import platform
import subprocess
import sys
from argparse import ArgumentParser

BENCHMARKS = ("startup", "play", "history", "solver")


def main() -> int:
    parser = ArgumentParser(prog="run.py bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or BENCHMARKS
    for name in names:
        if name not in BENCHMARKS:
            parser.error(f"there is no benchmark {name!r}; choose from {', '.join(BENCHMARKS)}")

    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    failed = False
    for name in names:
        print(f"\n== {name}", flush=True)
        # A process each, so that none inherits another's memory or command line.
        program = f"from tools.bench.{name} import main; raise SystemExit(main())"
        failed |= subprocess.call([sys.executable, "-c", program]) != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
