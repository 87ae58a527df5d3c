"""Check the solver against published decks and the lengths of their shortest wins.

    PYTHONPATH=game python -m tools.check_public_decks DECKS SHORTEST

DECKS has 52 cards on each line. The same line of SHORTEST has the moves in that deck's shortest
win under the default rules, or 0 if there is none.
"""

import argparse
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import reduce
from pathlib import Path
from time import process_time

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import IllegalMoveError
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver import solve
from puffin_bluff.words.language import quoted


def read(decks: Path, shortest: Path) -> list[tuple[Position, int]]:
    deck_lines, length_lines = (
        path.read_text("utf-8-sig").rstrip().splitlines() for path in (decks, shortest)
    )
    if not deck_lines or len(deck_lines) != len(length_lines):
        raise ValueError(f"there are {len(deck_lines)} decks and {len(length_lines)} lengths")
    cases = []
    for number, (deck, length) in enumerate(zip(deck_lines, length_lines, strict=True), start=1):
        if not length.strip().isdecimal():
            raise ValueError(f"{shortest}, line {number}: {quoted(length)} is not a length.")
        try:
            cases.append((Position.deal([Card.parse(word) for word in deck.split()]), int(length)))
        except ValueError as error:
            raise ValueError(f"{decks}, line {number}: {error}") from None
    return cases


def fault(opening: Position, line: list[Move] | None, shortest: int) -> str | None:
    """What is wrong with the solver's answer, if anything."""
    if line is None:
        return f"called lost, but it is won in {shortest}" if shortest else None
    try:
        if not reduce(Position.play, line, opening).is_won:
            return "the line does not win"
    except IllegalMoveError as error:
        return f"the line is illegal: {error}"
    if not shortest:
        return "won, but published as lost"
    return f"won in {len(line)}, not the published {shortest}" if len(line) != shortest else None


def check(opening: Position, shortest: int) -> tuple[bool, str | None, float]:
    """Whether the deck was won, what was wrong, and the seconds that the solver took."""
    start = process_time()
    line = solve(opening, shortest=True)
    seconds = process_time() - start
    return line is not None, fault(opening, line, shortest), seconds


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Check the solver against published decks.")
    parser.add_argument("decks", type=Path)
    parser.add_argument("shortest", type=Path)
    options = parser.parse_args(arguments)
    try:
        cases = read(options.decks, options.shortest)
    except (OSError, ValueError) as error:
        parser.error(str(error))

    with ProcessPoolExecutor() as pool:
        won, problems, times = zip(*pool.map(check, *zip(*cases, strict=True)), strict=True)
    for number, problem in enumerate(problems, start=1):
        if problem:
            print(f"Deck {number}: {problem}", file=sys.stderr)
    faults, wins, seconds = sum(map(bool, problems)), sum(won), sum(times)
    print(f"{len(cases)} decks, {wins} won, {faults} wrong, {seconds / len(cases):.3f} s a deck.")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
