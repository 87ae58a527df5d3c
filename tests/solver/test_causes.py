"""Each cause of a loss is confirmed by a search that shares nothing with the solver."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, islice
from random import Random

import pytest

from puffin_bluff import Position, Rules, explain, solve
from puffin_bluff.engine.rules import ALL_RULES
from puffin_bluff.engine.setup import Setup
from puffin_bluff.solver import cause_of_loss
from tests.samples import times
from tests.solver.support import assert_wins, table, tangled_position, wander

SAMPLE = times(60, 200)  # lost positions for each setting


@cache
def slots_on(layout, slot):
    return frozenset(
        above for cover in layout.covering[slot] for above in (cover, *slots_on(layout, cover))
    )


def can_leave(position, cards):
    """Whether `cards` could all go if every other card were in the hand, as a partner."""
    layout, talon = position.rules.layout, position.waste + position.stock
    slot = {card: index for index, card in enumerate(position.pyramid) if card}

    def on(card, left):
        return [c for c in left if card in slot and slot.get(c) in slots_on(layout, slot[card])]

    def can_pair(first, second, left):
        if first not in slot and second not in slot:
            between = talon[talon.index(first) + 1 : talon.index(second)]
            return not set(between) & set(left)
        direct = first in slot and slot.get(second) in layout.covering[slot[first]]
        excused = [second] if direct and position.rules.name == "relaxed" else []
        return not on(second, left) and on(first, left) in ([], excused)

    @cache
    def search(left, hand):
        for card in left:
            if not on(card, left) and 13 - card.rank in hand:
                used = hand.index(13 - card.rank)
                if search(tuple(c for c in left if c != card), hand[:used] + hand[used + 1 :]):
                    return True
        for pair in combinations(left, 2):
            rest = tuple(c for c in left if c not in pair)
            if pair[0].rank + pair[1].rank == 13 and can_pair(*pair, left) and search(rest, hand):
                return True
        return not left

    everything = (*slot, *talon)
    hand = tuple(sorted(card.rank for card in everything if card not in cards))
    return search(tuple(card for card in everything if card in cards), hand)


def families(cards):
    lows = ([card for card in cards if card.rank in (low, 13 - low)] for low in range(1, 7))
    return list(filter(None, lows))


def confirm(position, cause):
    must_go = [card for card in position.pyramid if card]
    piles = position.waste + position.stock if position.rules.name == "sweep" else ()
    if cause.reason.code == "NEVER_COMES_UP":  # One at a time, the cards would come up.
        assert solve(position._replace(rules=Rules("classic", None)))
        assert cause.cards == ()
        return
    if cause.kind == "order":
        endless = position._replace(rules=replace(position.rules, passes=None))
        assert_wins(endless, solve(endless))
        assert cause.cards == ()
        return
    assert set(cause.cards) <= {*must_go, *piles}
    assert not can_leave(position, cause.cards)
    if position.rules.has_stock or len(families(cause.cards)) < 3:  # Or it may be pared in part.
        assert all(can_leave(position, set(cause.cards) - {card}) for card in cause.cards)
    if cause.kind == "partner":
        assert len(families(cause.cards)) == 1
        for members in families(must_go):
            fewer = combinations(members, min(len(members), len(cause.cards) - 1))
            assert all(can_leave(position, cards) for cards in fewer)
    else:
        assert len(families(cause.cards)) > 1
        assert all(can_leave(position, members) for members in families([*must_go, *piles]))
        place = must_go if cause.cards[0] in must_go else piles
        ranks = {card.rank for card in cause.cards}
        knotted = families([card for card in place if card.rank in ranks])
        for fewer in combinations(knotted, len(knotted) - 1):
            assert can_leave(position, {card for members in fewer for card in members})


def lost_positions(rng, rules):
    while True:
        game = wander(rng, Position.deal(rng.randint(1, 99_999), rules))
        # Hard openings would only test the verdict, slowly.
        some = [*rng.sample(game[len(game) // 6 :], 2), tangled_position(rng, rules)]
        if rules.passes is None:
            some.append(game[0])
        yield from ((position, cause) for position in some if (cause := explain(position)))


@pytest.mark.slow
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_seeded_losses(rules):
    kinds = Counter()
    for position, cause in islice(lost_positions(Random(str(rules)), rules), SAMPLE):
        confirm(position, cause)
        kinds[cause.kind] += 1
    can_be_late = rules.has_stock and (rules.passes or rules.name == "three")
    possible = {"partner", "knot"} | ({"order"} if can_be_late else set())
    assert possible - times({"knot"}, set()) <= set(kinds) <= possible  # A knot is rare.


@pytest.mark.parametrize(
    ("position", "kind", "cards", "words"),
    [
        (
            table("2d 2c Kc Jh", stock="Jc"),
            "partner",
            "Jh 2d 2c",
            "The Jack of hearts needs a 2, and it covers all that are left.",
        ),
        (
            table("8d 5c"),
            "partner",
            "5c 8d",
            "The 5 of clubs needs an 8, and it covers the only one left.",
        ),
        (
            table("Qd Ac Ad Ah", stock="Qc Qh", rules="classic-1"),
            "partner",
            "Qd Ac Ad Ah",
            "The Queen of diamonds needs an Ace, and is covered by all that are left.",
        ),
        (
            table("3c Td Kc 3d", stock="Tc"),
            "partner",
            "Td 3c 3d",
            "The 10 of diamonds needs a 3, and it covers or is covered by each one left.",
        ),
        (
            table("Kc 2c 4c 9c Kd Jc"),
            "knot",
            "2c Jc 4c 9c",
            "The 2s, Jacks, 4s and 9s lie in one another's way, so they can't all be paired.",
        ),
        (
            table("", stock="2c 5c Jc 8c", rules="sweep-unlimited"),
            "knot",
            "2c Jc 5c 8c",
            "In the stock and waste, the 2s, Jacks, 5s and 8s keep one another apart.",
        ),
        (
            table("Qc", waste="4c Ac 9c", rules="puffin-1"),
            "order",
            "",
            "The Ace of clubs comes too late for the Queen of clubs. It would take more passes.",
        ),
        (table("Qc"), "partner", "Qc", "Too few partners are left for the Queens."),
    ],
)
def test_examples(position, kind, cards, words):
    cause = explain(position)
    assert (cause.kind, " ".join(map(str, cause.cards)), str(cause)) == (kind, cards, words)
    confirm(position, cause)


def test_relaxed_rules_excuse_only_the_card_directly_beneath():
    assert explain(table("8d 5c", rules="relaxed-1")) is None
    assert explain(table("8d Kc .. 5c", rules="relaxed-1")).kind == "partner"


def test_a_game_that_is_won_or_can_be_has_no_cause():
    assert explain(table("")) is None
    assert explain(Position.deal(1, Rules("puffin", 3))) is None


@pytest.mark.parametrize(("pyramid", "stock"), [("Kd Td 3s", "Th"), ("Kd", "Td Th 3s")])
def test_a_sweep_that_is_a_partner_short_says_so(pyramid, stock):
    cause = explain(table(pyramid, stock, rules="sweep-unlimited"))
    assert (cause.reason.code, set(map(str, cause.cards))) == ("TOO_FEW", {"Td", "Th"})


@pytest.mark.parametrize(("number", "code"), [(1, "TOO_SLOW"), (8, "NO_WAY")])
def test_a_cause_never_waits_for_a_long_search(number, code):
    lost = Setup.parse(f"classic-3 | {number} | within 10").start()
    assert cause_of_loss(lost).reason.code == code
