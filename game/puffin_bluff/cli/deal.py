"""Print deal numbers of one kind, from the game's own supply."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from itertools import cycle
from random import Random

from puffin_bluff.cli.progress import Progress
from puffin_bluff.cli.rule_options import add_rule_options, chosen_rules
from puffin_bluff.deals.deal import SUPPLIED_KINDS
from puffin_bluff.deals.supply import catalogued
from puffin_bluff.engine.shuffle import LAST_DEAL
from puffin_bluff.words.language import quoted

MOST_DEALS = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--kind",
        required=True,
        type=str.lower,
        choices=SUPPLIED_KINDS,
        help="all but random deals are winnable",
    )
    parser.add_argument(
        "--count", type=_count, default=1, metavar="N", help="how many to print (default: 1)"
    )
    add_rule_options(parser)


def run(arguments: Namespace) -> int:
    kind, count, rules = arguments.kind, arguments.count, chosen_rules(arguments)
    supply = range(1, LAST_DEAL + 1) if kind == "random" else catalogued(kind, rules)
    if count > len(supply):
        print(
            f"The game has {len(supply):,} {kind} deals for these rules and passes, "
            "so after that many they come round again.",
            file=sys.stderr,
        )
    numbers = cycle(Random().sample(supply, min(count, len(supply))))
    with Progress() as progress:
        for done in range(count):
            if not sys.stdout.isatty():  # On a terminal, the numbers are their own progress.
                progress.show(f"Dealt {done:,} of {count:,}")
            print(next(numbers))
    return 0


def _count(text: str) -> int:
    digits = text.replace(",", "")
    if not (digits.isdecimal() and len(digits) < 10 and 1 <= int(digits) <= MOST_DEALS):
        raise ArgumentTypeError(f"must be from 1 to {MOST_DEALS:,}, not {quoted(text)}")
    return int(digits)
