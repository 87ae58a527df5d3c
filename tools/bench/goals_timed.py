"""The measurements of `tools.bench.goals`. This file runs in CPython, and inside Pyodide."""

import sys
from importlib import import_module
from time import perf_counter

from puffin_bluff import Position, solve
from puffin_bluff.engine.cards import RANK_LETTERS

DECKS = 100
IN_GOOD_TIME = 5  # seconds


def megabytes() -> float:
    """The most that the process has held. In Pyodide that is its heap, which never shrinks."""
    if sys.platform == "emscripten":
        return float(import_module("pyodide_js")._module.HEAP8.length / 1e6)
    resource = import_module("resource")
    most = float(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    return most / (1e6 if sys.platform == "darwin" else 1e3)


def seconds(opening: Position, goal: str) -> float:
    start = perf_counter()
    solve(opening, goal=goal)
    return perf_counter() - start


def main() -> None:
    if sys.argv[1:]:
        # The shipped library has no pathlib.
        with open(sys.argv[1], encoding="utf-8") as file:  # noqa: PTH123
            decks = file.read().splitlines()[:DECKS]
        openings = list(map(Position.parse, decks))
    else:
        openings = list(map(Position.deal, range(1, DECKS + 1)))
    ranks = [f"rank:{letter}" for letter in RANK_LETTERS * DECKS]
    for name, goals in (("each rank in turn", ranks), ("points", ["points"] * DECKS)):
        times = sorted(map(seconds, openings, goals))
        in_time = sum(time <= IN_GOOD_TIME for time in times)
        print(
            f"  {name:18} mean {sum(times) / len(times):.2f} s, median {times[len(times) // 2]:.2f}"
            f" s, worst {times[-1]:.2f} s; {in_time} of {len(times)} within {IN_GOOD_TIME} s;"
            f" {megabytes():.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    main()
