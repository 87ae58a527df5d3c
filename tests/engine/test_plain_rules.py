"""The rules, stated again from the manual with none of the engine's code, give the same moves."""

from itertools import combinations
from random import Random
from typing import NamedTuple

import pytest

from puffin_bluff.deals.supply import catalogued
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import ALL_RULES

PLACES = [(row, column) for row in range(7) for column in range(row + 1)]


class Table(NamedTuple):
    pyramid: dict  # by row and column
    stock: list
    waste: list
    recycles: int = 0


def value(card):
    return "A23456789TJQK".index(card[0]) + 1


def options(table, rules):
    """Each move's text, and the table that it leaves."""
    pyramid, stock, waste, recycles = table
    if not pyramid and not (rules.name == "sweep" and stock + waste):
        return {}
    on = {
        card: [pyramid[at] for at in ((row + 1, column), (row + 1, column + 1)) if at in pyramid]
        for (row, column), card in pyramid.items()
    }
    free = [card for card in on if not on[card]] + waste[-1:]
    free += [] if rules.name == "classic" else stock[:1]
    groups = [*combinations(free, 1), *combinations(free, 2)]
    if rules.name == "relaxed":
        groups += [(top, under) for top in free for under in on if on[under] == [top]]
    found = {
        "+".join(sorted(group, key=value)): Table(
            {at: card for at, card in pyramid.items() if card not in group},
            *([card for card in pile if card not in group] for pile in (stock, waste)),
            recycles,
        )
        for group in groups
        if sum(map(value, group)) == 13
    }
    if stock:
        found["draw"] = Table(pyramid, stock[1:], waste + stock[:1], recycles)
    elif waste and recycles + 1 != rules.passes:
        found["recycle"] = Table(pyramid, waste, [], recycles + 1)
    return found


def plain_count(table, rules, depth):
    following = options(table, rules).values()
    return sum(plain_count(after, rules, depth - 1) for after in following) if depth else 1


def engine_count(position, depth):
    following = map(position.play, position.legal_moves())
    return sum(engine_count(after, depth - 1) for after in following) if depth else 1


def deal(number, rules):
    position = Position.deal(number, rules)
    pyramid = dict(zip(PLACES, map(str, position.pyramid), strict=True))
    return position, Table(pyramid, list(map(str, position.stock)), [])


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_whole_games_offer_the_same_moves_and_as_many_sequences(rules):
    rng, emptied, covered_pairs = Random(1), 0, 0
    for number in (1, 2, 3, *catalogued("easy", rules)[:4]):  # Some games must go to the end.
        position, table = deal(number, rules)
        for turn in range(120):
            found = options(table, rules)
            assert sorted(map(str, position.legal_moves())) == sorted(found)
            if turn % 20 == 0:
                assert engine_count(position, 4) == plain_count(table, rules, 4)
            if not found:
                break
            move = rng.choice(position.removals() or position.legal_moves())
            covered_pairs += any(map(position.covering, move.cards))
            position, table = position.play(move), found[str(move)]
        emptied += not table.pyramid
    assert emptied
    assert bool(covered_pairs) == (rules.name == "relaxed")
