"""Say whether each deal can be won, and how, or why not."""

import json
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from datetime import date
from io import BufferedIOBase
from pathlib import Path
from shlex import quote
from time import monotonic
from typing import cast

from puffin_bluff.cli.progress import Progress
from puffin_bluff.cli.rule_options import add_rule_options, chosen_rules
from puffin_bluff.cli.text_lines import read_lines
from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.rules import RULE_SETS
from puffin_bluff.engine.setup import Setup
from puffin_bluff.solver import Cause, Thinking, UndecidedError, cause_of_loss, solve_in_steps
from puffin_bluff.solver.fair import FairGame, play_fair
from puffin_bluff.solver.search import Answer
from puffin_bluff.typed.file import Entry, read_file
from puffin_bluff.typed.lines import LONGEST_TEXT, classify
from puffin_bluff.typed.one_deal import read_text
from puffin_bluff.words.language import quoted


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="deals, each as 52 cards, a number or a link (default, or -: standard input)",
    )
    source.add_argument("--deal", metavar="N", help="solve one numbered deal")
    source.add_argument(
        "--setup", metavar="TEXT", help="solve one setup: 'puffin-3 | 617 | within 45'"
    )
    parser.add_argument(
        "--reverse-stock",
        action="store_true",
        default=None,  # which leaves it to the stock's label
        help="the stock is written with its top card last (numbers and links are left as they are)",
    )
    add_rule_options(parser)
    # A short form of --rules that scripts may use, and that --reverse-stock would make ambiguous.
    parser.add_argument("--r", dest="rules", type=str.lower, choices=RULE_SETS, help=SUPPRESS)
    line = parser.add_mutually_exclusive_group()
    line.add_argument("--shortest", action="store_true", help="give a win in the fewest moves")
    line.add_argument("--fair", action="store_true", help="give the puffin's game, without peeking")
    parser.add_argument("--explain", action="store_true", help="say why a deal can't be won")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each deal")


def run(arguments: Namespace) -> int:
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
            rules = chosen_rules(arguments, otherwise=deal.rules)
            setup = deal.under(rules).setup
            name = _name(setup, line, names_rules=rules != chosen_rules(arguments))
            opening = setup.start()
            moves = _finish(solve_in_steps(opening, shortest=arguments.shortest), progress, count)
            cause = cause_of_loss(opening) if moves is None and arguments.explain else None
            fair = _finish(play_fair(opening), progress, count) if arguments.fair else None
            found = moves, cause, fair
            answer = _as_json(*found) if arguments.json else _as_text(*found, name)
            if sys.stdout.isatty():
                progress.clear()
            print(answer, flush=True)
    if not count:
        raise MalformedError("No deal was found. A deal is a number, or 52 cards such as Jd 2d 9h.")
    return 2 if wrong else 0


def _entries(arguments: Namespace) -> Iterator[Entry]:
    rules, today, reverse = chosen_rules(arguments), date.today(), arguments.reverse_stock
    if arguments.setup is not None:
        yield Entry(1, Deal(Setup.parse(arguments.setup)))
        return
    if arguments.deal is not None:
        deal = read_text(arguments.deal, rules, today, reverse_stock=reverse).deal
        if isinstance(deal, MalformedError):
            raise deal
        yield Entry(1, deal)
        return
    name = arguments.file
    _, deal_name = classify(name or "")
    if deal_name and not os.path.lexists(name):
        raise MalformedError(
            f"There is no file {quoted(name)}. To solve that deal, use --deal {quote(name)}."
        )
    with _standard_input() if name in (None, "-") else Path(name).open("rb") as stream:
        yield from read_file(read_lines(stream, LONGEST_TEXT), rules, today, reverse_stock=reverse)


def _standard_input() -> BufferedIOBase:
    if sys.stdin is None:
        raise MalformedError("Standard input is closed. Give a file, or --deal N.")
    if sys.stdin.isatty():
        print("Type a deal number or 52 cards. Press Ctrl+C to stop.", file=sys.stderr)
    return cast(BufferedIOBase, sys.stdin.buffer)


def _finish(thinking: Thinking[Answer], progress: Progress, count: int) -> Answer:
    started = monotonic()
    while True:
        progress.show(f"{count - 1:,} done; {monotonic() - started:.0f} s on the next deal")
        try:
            next(thinking)
        except StopIteration as finished:
            return cast(Answer, finished.value)
        except UndecidedError:
            raise MalformedError("The search reached its limit without an answer.") from None


def _as_json(moves: list[Move] | None, cause: Cause | None, fair: FairGame | None) -> str:
    answer: dict[str, object] = {"winnable": moves is not None, "moves": [*map(str, moves or ())]}
    if fair:
        answer |= {"won": fair.won, "moves": [*map(str, fair.moves)]}
    if cause:
        answer["reason"] = {"kind": cause.kind, "cards": [*map(str, cause.cards)]}
    return json.dumps(answer)


def _name(setup: Setup, line: int, *, names_rules: bool) -> str:
    """Cards that were written out show how they were read, since other solvers' orders differ."""
    if not setup.is_plain:
        return str(setup)
    rules = setup.rules
    apex, top = setup.cards[0], setup.cards[rules.layout.size]
    notes = [] if setup.number else [f"apex {apex}, first stock card {top}"]
    if names_rules:
        notes.append(f"rules {rules.name}, passes {rules.passes_text}")
    name = f"Deal {setup.number}" if setup.number else f"Line {line}"
    return f"{name} ({', '.join(notes)})" if notes else name


def _as_text(
    moves: list[Move] | None, cause: Cause | None, fair: FairGame | None, name: str
) -> str:
    verdict = "not winnable" if moves is None else "winnable"
    why = f" {cause}" if cause else ""
    why += f" ({' '.join(map(str, cause.cards))})" if cause and cause.cards else ""
    if fair:
        ending = "won in" if fair.won else "lost after"
        return f"{name}: {verdict}.{why} The puffin {ending} {_counted(fair.moves)}"
    if moves is None:
        return f"{name}: {verdict}.{why}" if why else f"{name}: {verdict}"
    return f"{name}: {verdict} in {_counted(moves)}"


def _counted(moves: Sequence[Move]) -> str:
    return f"{len(moves)} moves: {' '.join(map(str, moves))}"
