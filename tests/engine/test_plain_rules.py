"""The rules, stated again from the manual with none of the engine's code, give the same moves."""

from itertools import combinations
from random import Random
from typing import NamedTuple

import pytest

from puffin_bluff.deals.supply import catalogued, has_graded
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.engine.shuffle import shuffled

PLACES = [(row, column) for row in range(7) for column in range(row + 1)]
RESERVE = [(f"column {column}", row) for row in range(3) for column in range(8)]


class Table(NamedTuple):
    pyramid: dict  # by row and column
    stock: list
    waste: list
    recycles: int = 0


def value(card):
    return "A23456789TJQK".index(card[0]) + 1


def on_top(place):
    first, second = place
    return [(first, second + 1)] if place in RESERVE else [(first + 1, second + n) for n in (0, 1)]


def options(table, rules):
    """Each move's text, and the table that it leaves."""
    pyramid, stock, waste, recycles = table
    if not pyramid and not (rules.name == "sweep" and stock + waste):
        return {}
    on = {card: [pyramid[p] for p in on_top(at) if p in pyramid] for at, card in pyramid.items()}
    free = [card for card in on if not on[card]] + waste[-1:]
    free += [] if rules.name in ("classic", "three") else stock[:1]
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
        count = 3 if rules.name == "three" else 1
        found["draw"] = Table(pyramid, stock[count:], waste + stock[:count], recycles)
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
    cards, places = list(map(str, shuffled(number))), PLACES + RESERVE * (rules.name == "giza")
    table = Table(dict(zip(places, cards, strict=False)), cards[len(places) :], [])
    return Position.deal(number, rules), table


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_whole_games_offer_the_same_moves_and_as_many_sequences(rules):
    rng, emptied, covered_pairs = Random(1), 0, 0
    easy = catalogued("easy", rules if has_graded(rules) else Rules(rules.name))
    for number in (1, 2, 3, *easy[: 4 if rules.has_stock else 12]):  # Some must go to the end.
        position, table = deal(number, rules)
        for turn in range(120):
            found = options(table, rules)
            assert sorted(map(str, position.legal_moves())) == sorted(found)
            if turn % 20 == 0:
                depth = 4 if rules.has_stock else 2  # It has many more moves.
                assert engine_count(position, depth) == plain_count(table, rules, depth)
            if not found:
                break
            move = rng.choice(position.removals() or position.legal_moves())
            covered_pairs += any(map(position.covering, move.cards))
            position, table = position.play(move), found[str(move)]
        emptied += not table.pyramid
    assert emptied or not has_graded(rules)
    assert bool(covered_pairs) == (rules.name == "relaxed")
