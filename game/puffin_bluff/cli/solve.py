"""Say whether each deal can be won, and how."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path
from time import monotonic
from typing import cast

from puffin_bluff.cli.progress import Progress
from puffin_bluff.cli.rule_options import add_rule_options, chosen_rules
from puffin_bluff.cli.text_lines import read_lines
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.typed import LONGEST_TEXT, Entry, read_deal, read_deals
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver import solve_in_steps


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="deals, as 52 cards or a number each (default, or -: standard input)",
    )
    source.add_argument("--deal", metavar="N", help="solve one numbered deal")
    add_rule_options(parser)
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each deal")


def run(arguments: Namespace) -> int:
    rules = chosen_rules(arguments)
    count = wrong = 0
    with Progress() as progress:
        for count, (line, deal) in enumerate(_entries(arguments), start=1):
            if isinstance(deal, MalformedError):
                wrong += 1
                progress.clear()
                print(deal, file=sys.stderr)
                if arguments.json:  # A line in its place keeps the answers in step with the deals.
                    print(json.dumps({"error": str(deal)}), flush=True)
                continue
            moves = _solve(Position.deal(deal.cards, rules), progress, count)
            if sys.stdout.isatty():
                progress.clear()
            print(_as_json(moves) if arguments.json else _as_text(moves, deal, line), flush=True)
    if not count:
        raise MalformedError("No deal was found. A deal is a number, or 52 cards such as Jd 2d 9h.")
    return 2 if wrong else 0


def _entries(arguments: Namespace) -> Iterator[Entry]:
    if arguments.deal is not None:
        yield Entry(1, read_deal(arguments.deal))
    elif arguments.file not in (None, "-"):
        with Path(arguments.file).open("rb") as file:
            yield from read_deals(read_lines(file, LONGEST_TEXT))
    else:
        if sys.stdin.isatty():
            print("Type a deal number or 52 cards. Press Ctrl+C to stop.", file=sys.stderr)
        yield from read_deals(read_lines(cast(BufferedIOBase, sys.stdin.buffer), LONGEST_TEXT))


def _solve(position: Position, progress: Progress, count: int) -> list[Move] | None:
    started = monotonic()
    thinking = solve_in_steps(position)
    while True:
        progress.show(f"{count - 1:,} done; {monotonic() - started:.0f} s on the next deal")
        try:
            next(thinking)
        except StopIteration as finished:
            return cast(list[Move] | None, finished.value)


def _as_json(moves: list[Move] | None) -> str:
    return json.dumps({"winnable": moves is not None, "moves": [str(move) for move in moves or ()]})


def _as_text(moves: list[Move] | None, deal: Deal, line: int) -> str:
    name = f"Line {line}" if deal.number is None else f"Deal {deal.number}"
    if moves is None:
        return f"{name}: not winnable"
    return f"{name}: winnable in {len(moves)} moves: {' '.join(map(str, moves))}"
