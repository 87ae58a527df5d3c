"""Say whether each game can be won, and how, or why not; or how much of a goal can be had."""

import json
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from io import BufferedIOBase
from pathlib import Path
from shlex import quote
from time import monotonic
from typing import Any, cast

from puffin_bluff.cli.answers import Found, as_json, as_text, name_of
from puffin_bluff.cli.progress import Progress
from puffin_bluff.cli.rule_options import add_rule_options, chosen_rules
from puffin_bluff.cli.text_lines import read_lines
from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.goals import CLEAR, Goal, asks_for_most, parse_choice
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import RULE_SETS
from puffin_bluff.engine.setup import Setup
from puffin_bluff.solver import Thinking, UndecidedError, cause_of_loss, solve_in_steps
from puffin_bluff.solver.best import BestLine
from puffin_bluff.solver.fair import play_fair
from puffin_bluff.solver.search import Answer
from puffin_bluff.typed.faults import located
from puffin_bluff.typed.file import Entry, read_file
from puffin_bluff.typed.lines import LONGEST_TEXT, classify
from puffin_bluff.typed.one_deal import read_text
from puffin_bluff.words.language import quoted
from puffin_bluff.words.reasons import Why


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="games, each as cards, a number or a link (default, or -: standard input)",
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
    parser.add_argument(
        "--goal",
        metavar="GOAL",
        help="clear (default); rank:A, rank:10 and so on, for the most cards of a rank; or points",
    )
    line = parser.add_mutually_exclusive_group()
    line.add_argument("--shortest", action="store_true", help="give a win in the fewest moves")
    line.add_argument("--fair", action="store_true", help="give the puffin's game, without peeking")
    parser.add_argument("--explain", action="store_true", help="say why a deal can't be won")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each deal")


def run(arguments: Namespace) -> int:
    goal = None if arguments.goal is None else parse_choice(arguments.goal)
    if arguments.fair and goal not in (None, CLEAR):
        raise Why.NO_FAIR_GAME.error()
    count = wrong = 0
    with Progress() as progress:
        for count, (line, deal) in enumerate(_entries(arguments), start=1):
            setup = _as_asked(Entry(line, deal), arguments, goal)
            if isinstance(setup, MalformedError):
                wrong += 1
                progress.clear()
                print(setup, file=sys.stderr)
                if arguments.json:  # A line in its place keeps the answers in step with the deals.
                    print(json.dumps({"error": str(setup)}), flush=True)
                continue
            name = name_of(setup, line, names_rules=setup.rules != chosen_rules(arguments))
            name = str(setup) if arguments.setup and not setup.is_plain else name
            for found in _solved(setup.start(), arguments, partial(_finish, progress, count)):
                if sys.stdout.isatty():
                    progress.clear()
                print(as_json(found) if arguments.json else as_text(found, name), flush=True)
    if not count:
        raise MalformedError("No deal was found. A deal is a number, or 52 cards such as Jd 2d 9h.")
    return 2 if wrong else 0


def _as_asked(entry: Entry, arguments: Namespace, goal: Goal | None) -> Setup | MalformedError:
    """An option overrides what a link or a text has."""
    line, deal = entry
    if isinstance(deal, MalformedError):
        return deal
    try:
        setup = deal.under(chosen_rules(arguments, otherwise=deal.rules)).setup
    except MalformedError as error:
        return located(error.reason, line)
    return setup._replace(goal=goal or setup.goal)


def _solved(opening: Position, arguments: Namespace, finish: Callable[..., Any]) -> Iterator[Found]:
    """One answer. If Ctrl+C stops a search for the most, its best so far comes first."""
    is_for_most = asks_for_most(opening.goal)
    to_win = opening._replace(goal=CLEAR) if is_for_most else opening
    win = finish(solve_in_steps(to_win, shortest=arguments.shortest and not is_for_most))
    cause = cause_of_loss(to_win) if win is None and arguments.explain else None
    found = Found(win, cause, finish(play_fair(opening)) if arguments.fair else None)
    if not is_for_most:
        yield found
        return
    best = BestLine(opening)
    try:
        finish(best.find_shortest(), lambda: f"; the most so far is {best.gain}")
    except KeyboardInterrupt:
        yield found._replace(best=best)
        raise
    yield found._replace(best=best)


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


def _finish(
    progress: Progress, count: int, thinking: Thinking[Answer], news: Callable[[], str] = str
) -> Answer:
    started = monotonic()
    while True:
        if progress.is_due:
            seconds = monotonic() - started
            progress.show(f"{count - 1:,} done; {seconds:.0f} s on the next deal{news()}")
        try:
            next(thinking)
        except StopIteration as finished:
            return cast(Answer, finished.value)
        except UndecidedError:
            raise MalformedError("The search reached its limit without an answer.") from None
