"""The solver and the coach on the shipped runtime. Takes a quarter of an hour.

python -m tools.bench.solver [DEALS]
"""

import argparse
import subprocess
import sys
from pathlib import Path

from tools import runtime
from tools.bench import goals
from tools.toolchain import ToolError

MEASUREMENTS = Path(__file__).with_name("solver_in_pyodide.py")


def main(public_decks: str | None = None) -> int:
    parser = argparse.ArgumentParser(description="Time the solver and the coach under Pyodide.")
    parser.add_argument("deals", type=int, nargs="?", default=1000, help="for each setting")
    deals = parser.parse_args().deals
    if deals < 1:
        parser.error("there must be at least one deal")
    try:
        return subprocess.call(runtime.command(MEASUREMENTS, str(deals))) | goals.main(public_decks)
    except ToolError as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
