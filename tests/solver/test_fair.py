"""The puffin's game: legal, blind to unseen cards, and the same for ever."""

from functools import cache
from itertools import accumulate
from random import Random

import pytest

from puffin_bluff import Position, Rules, solve
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.rules import ALL_RULES
from tests.games import PUFFIN_LOSES
from tests.samples import some, times

WITH_A_STOCK = [rules for rules in ALL_RULES if rules.has_stock]


@cache
def game(opening):
    moves = solve(opening, fair=True)
    return moves, list(accumulate(moves, Position.play, initial=opening))


def face_down(position):
    """Written out again here, so that a mistake in `Sight` could not hide itself."""
    return position.stock[0 if position.rules.name in ("classic", "three") else 1 :]


@pytest.mark.parametrize("rules", some(WITH_A_STOCK, 6), ids=str)
def test_its_moves_stay_the_same_until_a_shuffled_card_is_turned(rules):
    rng = Random(str(rules))
    for _ in range(times(1, 2)):
        opening = Position.deal(rng.randrange(1, 10**6), rules)
        moves, positions = game(opening)
        assert positions[-1].is_won or positions[-1].is_dead_end
        assert all(move.kind != "magic" for move in moves)
        unseen = face_down(opening)[rng.randrange(20) :]
        other = opening.stock[: -len(unseen)] + tuple(rng.sample(unseen, len(unseen)))
        blind = sum(p.pass_number == 1 and len(face_down(p)) >= len(unseen) for p in positions)
        assert game(opening._replace(stock=other))[0][:blind] == moves[:blind]


def test_suits_make_no_difference():
    swap = dict(zip("cdhs", "shcd", strict=True))
    opening = Position.deal(617)
    resuited = [Card(card.rank, swap[card.suit]) for card in opening.pyramid + opening.stock]
    ranks = [
        [[card.rank for card in move.cards] for move in game(deal)[0]]
        for deal in (opening, Position.deal(resuited))
    ]
    assert ranks[0] == ranks[1]


@pytest.mark.parametrize(
    ("rule_set", "lengths"),
    [("puffin", [46, 42]), ("classic", [55, 51]), ("relaxed", [39, 56]), ("sweep", [52, 64])],
)
def test_its_figures_never_change(rule_set, lengths):
    """Stars hang on them. A new way of playing must leave each deal's figure as it is."""
    assert [len(game(Position.deal(deal, Rules(rule_set)))[0]) for deal in (1, 617)] == lengths


def test_nor_do_its_figures_in_threes():
    assert [len(game(Position.deal(deal, Rules("three", None)))[0]) for deal in (1, 2)] == [48, 48]


def test_a_deal_that_can_be_won_may_beat_it():
    opening = Position.deal(PUFFIN_LOSES)
    assert solve(opening)
    assert game(opening)[1][-1].is_dead_end


def test_a_won_game_needs_no_move_and_a_fair_one_is_not_the_shortest():
    assert solve(game(Position.deal(617))[1][-1], fair=True) == []
    with pytest.raises(ValueError, match="one or the other"):
        solve(Position.deal(617), fair=True, shortest=True)
