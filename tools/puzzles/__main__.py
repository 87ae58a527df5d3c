"""The command: `python -m tools.puzzles --help`."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean
from typing import TypeVar

from puffin_bluff.deals.puzzles import STOPS, puzzles_of
from tools.puzzles.entries import GRADED_TABLES, TABLES, Entry, Graded, OnThePath, twins_among
from tools.puzzles.figures import Figures
from tools.puzzles.mining import mine
from tools.puzzles.playing import play_through
from tools.puzzles.proof import prove
from tools.puzzles.recipes import RECIPES
from tools.puzzles.simulated import STRENGTHS, career

FEW = 100  # lines, which are not worth a second process
SETTLING, SETTLED, CAREERS = 30, 70, 20  # puzzles; and careers of each strength

E = TypeVar("E", bound=Entry)
T = TypeVar("T")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument(
        "--mine",
        choices=[*map(str, STOPS), *GRADED_TABLES],
        help="print candidates for a stop of the path, or the lines of another table",
    )
    job.add_argument("--check", action="store_true", help="prove every line, and print its figures")
    job.add_argument("--simulate", action="store_true", help="show where three players settle")
    parser.add_argument("--table", choices=TABLES, help="check just this one")
    parser.add_argument("--only", metavar="KEY", help="just this number or date")
    parser.add_argument("--play", action="store_true", help="show each table, a win and its traps")
    parser.add_argument("--seed", type=int, default=1, help="another seed mines other candidates")
    parser.add_argument("--tries", type=int, default=1000, help="tables to try for one of the path")
    arguments = parser.parse_args(argv)

    def chosen(entries: Sequence[E]) -> list[E]:
        if not (some := [each for each in entries if arguments.only in (None, str(each.key))]):
            parser.error(f"there is no line or recipe for {arguments.only}")
        return some

    if arguments.check:
        tables = [TABLES[arguments.table]] if arguments.table else TABLES.values()
        return check(chosen([entry for table in tables for entry in table]), play=arguments.play)
    if arguments.simulate:
        print(*map(settling, STRENGTHS), sep="\n")
    elif arguments.mine in GRADED_TABLES:
        entries = chosen(GRADED_TABLES[arguments.mine])
        for line in _side_by_side(partial(_mined_line, seed=arguments.seed), entries):
            print(line, flush=True)
    else:
        numbers = set(RECIPES).intersection(puzzles_of(int(arguments.mine)))
        for entry in chosen(list(map(OnThePath, sorted(numbers)))):
            print_candidate(entry.key, arguments.seed, arguments.tries, play=arguments.play)
    return 0


def check(entries: Sequence[Entry], *, play: bool) -> int:
    wrong = set()
    for entry, (faults, report) in zip(
        entries, _side_by_side(partial(_report, play=play), entries), strict=True
    ):
        for line in (*report, *(f"{entry} is wrong. {fault}" for fault in faults)):
            print(line, flush=True)
        wrong |= {str(entry)} if faults else set()
    for first, twin in twins_among(entries):
        print(f"{twin} is wrong. It is a twin of: {first}.")
        wrong.add(twin)
    print(f"Proved {len(entries) - len(wrong)} of {len(entries)} puzzles.")
    return 1 if wrong else 0


def settling(strength: str) -> str:
    careers = (list(career(strength, SETTLING + SETTLED, Random(seed))) for seed in range(CAREERS))
    levels, shares = zip(
        *(map(mean, zip(*each[SETTLING:], strict=True)) for each in careers), strict=True
    )
    return (
        f"{strength:8}  level {mean(levels):.1f} ({min(levels):.1f} to {max(levels):.1f})  "
        f"first tries {mean(shares):.0%} ({min(shares):.0%} to {max(shares):.0%})"
    )


def print_candidate(number: int, seed: int, tries: int, *, play: bool) -> None:
    """A line for the path's table, and its figures as a comment."""
    candidate = mine(number, seed, tries)
    faults, figures = prove(candidate) if candidate else ([], None)
    if faults or not figures:
        print(f"# Nothing for puzzle {number}. Try another seed, or more tries.", *faults)
    else:
        print(f"{number}: {candidate}", *_lines("#", figures, play=play), sep="\n", flush=True)


def _mined_line(entry: Graded, seed: int) -> str:
    return f"{entry.key}: {entry.mined(Random(f'{entry.key} {seed}'))}"


def _report(entry: Entry, *, play: bool) -> tuple[list[str], list[str]]:
    faults, figures = entry.proof()
    return faults, _lines(f"{entry.key!s:>2}", figures, play=play) if figures else []


def _lines(label: str, figures: Figures, *, play: bool) -> list[str]:
    return [f"{label} {figures}", *([*play_through(figures), ""] if play else [])]


def _side_by_side(work: Callable[[E], T], entries: Sequence[E]) -> Iterator[T]:
    if len(entries) < FEW:
        yield from map(work, entries)
    else:
        with ProcessPoolExecutor() as pool:
            yield from pool.map(work, entries, chunksize=8)


if __name__ == "__main__":
    sys.exit(main())
