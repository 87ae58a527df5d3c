"""The command: `python -m tools.puzzles --help`."""

import argparse
import sys
from collections.abc import Sequence

from puffin_bluff.deals.puzzles import PUZZLES, STOPS, puzzle, puzzles_of
from tools.puzzles.figures import Figures
from tools.puzzles.mining import mine
from tools.puzzles.playing import play_through
from tools.puzzles.proof import prove
from tools.puzzles.recipes import RECIPES


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--mine", type=int, choices=STOPS, metavar="STOP", help="print candidates")
    job.add_argument("--check", action="store_true", help="prove the table, and print its figures")
    parser.add_argument("--only", type=int, choices=PUZZLES, metavar="N", help="just puzzle N")
    parser.add_argument("--play", action="store_true", help="show each table, a win and its traps")
    parser.add_argument("--seed", type=int, default=1, help="another seed mines other candidates")
    parser.add_argument("--tries", type=int, default=1000, help="tables to try for a candidate")
    arguments = parser.parse_args(argv)
    numbers = [n for n in puzzles_of(arguments.mine) if n in RECIPES] if arguments.mine else PUZZLES
    if arguments.only:
        if arguments.only not in numbers:
            parser.error(f"stop {arguments.mine} has no recipe for puzzle {arguments.only}")
        numbers = [arguments.only]
    if arguments.check:
        return check(numbers, play=arguments.play)
    for number in numbers:
        print_candidate(number, arguments.seed, arguments.tries, play=arguments.play)
    return 0


def check(numbers: Sequence[int], *, play: bool) -> int:
    wrong = 0
    for number in numbers:
        faults, figures = prove(puzzle(number))
        if figures:
            print_figures(f"{number:2}", figures, play=play)
        for fault in faults:
            print(f"Puzzle {number} is wrong. {fault}")
        wrong += bool(faults)
    print(f"Proved {len(numbers) - wrong} of {len(numbers)} puzzles.")
    return 1 if wrong else 0


def print_candidate(number: int, seed: int, tries: int, *, play: bool) -> None:
    """A line for the table, and its figures as a comment."""
    candidate = mine(number, seed, tries)
    faults, figures = prove(candidate) if candidate else ([], None)
    if faults or not figures:
        print(f"# Nothing for puzzle {number}. Try another seed, or more tries.", *faults)
    else:
        print(f"{number}: {candidate}")
        print_figures("#", figures, play=play)


def print_figures(label: str, figures: Figures, *, play: bool) -> None:
    print(label, figures, flush=True)
    if play:
        print(*play_through(figures), "", sep="\n")


if __name__ == "__main__":
    sys.exit(main())
