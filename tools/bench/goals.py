"""The shortest line to the most of a rank, and to the most points. It ends `bench solver`."""

import subprocess
import sys
from pathlib import Path

from tools import runtime

MEASUREMENTS = Path(__file__).with_name("goals_timed.py")


def main(public_decks: str | None = None) -> int:
    decks = [Path(public_decks)] if public_decks else []
    source = "the first 100 public decks" if decks else "deals 1 to 100"
    failed = False
    for name, command in (
        ("CPython", [sys.executable, str(MEASUREMENTS), *map(str, decks)]),
        ("Pyodide", runtime.command(MEASUREMENTS, *decks)),
    ):
        print(f"Goals on {source}, in {name}", flush=True)
        failed |= subprocess.call(command) != 0
    return int(failed)
