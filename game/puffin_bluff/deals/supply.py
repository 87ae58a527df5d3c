"""New deals of each kind. Graded ones are too rare to find on the spot, so they are listed."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from puffin_bluff.deals.deal import GRADED_KINDS, Deal
from puffin_bluff.deals.tables import read_table
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import LAST_DEAL
from puffin_bluff.words.reasons import Why

CATALOGUE = "catalogue.txt"
RECENT_DEALS = 300  # No deal comes round again within this many games.


def has_graded(rules: Rules) -> bool:
    return f"{rules} {GRADED_KINDS[0]}" in read_table(CATALOGUE)


def catalogued(kind: str, rules: Rules) -> list[int]:
    """Every listed deal of a graded kind, in rising order."""
    if kind not in GRADED_KINDS:
        raise Why.NO_SUCH_KIND.error(names=GRADED_KINDS, text=kind)
    if not has_graded(rules):
        raise Why.NO_GRADED_DEALS.error()
    gaps = read_table(CATALOGUE)[f"{rules} {kind}"]
    return list(accumulate(map(int, gaps.split())))


def next_deal(kind: str, rules: Rules, recent: Sequence[int], rng: Random) -> Deal:
    """A deal of `kind` that is none of `recent`, the numbers last dealt, oldest first.

    Rules for which none of that grade are listed get a random one, which is not called graded.
    """
    if kind == "random" or (kind in GRADED_KINDS and not has_graded(rules)):
        while (number := rng.randint(1, LAST_DEAL)) in recent:
            pass
        return Deal.of(number, rules, "random")
    numbers = set(catalogued(kind, rules))
    fresh = numbers.difference(recent) or numbers.difference(recent[-RECENT_DEALS:])
    return Deal.of(rng.choice(sorted(fresh)), rules, kind)
