"""What must hold at every moment of any game."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.moves import DRAW, RECYCLE, Move
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.game import Game

seeded = settings(derandomize=True, deadline=None, max_examples=60)


@st.composite
def games(draw):
    deal = Deal.of(draw(st.integers(1, 2**31 - 1)), draw(st.sampled_from(ALL_RULES)))
    game = Game("test", deal)
    rng = draw(st.randoms(use_true_random=True))
    while len(game.moves) < 150 and (moves := game.position.legal_moves()):
        magic = game.position.magic_moves() if rng.random() < 0.02 else []
        game.play(rng.choice(magic or moves))
    return game


def can_reach_a_removal(position):
    """Turn the stock until a removal shows, the passes run out, or the cards repeat."""
    seen = set()
    while (piles := (position.stock, position.waste)) not in seen and position.legal_moves():
        seen.add(piles)
        if position.removals():
            return True
        position = position.play(position.stock_move())
    return False


@seeded
@given(games())
def test_all_52_cards_are_kept(game):
    for position in game.positions:
        everything = (*position.pyramid, *position.stock, *position.waste, *position.tray)
        assert sorted(filter(None, everything)) == sorted(ORDERED_DECK)


@seeded
@given(games(), st.data())
def test_undo_and_redo_restore_everything(game, data):
    moves, positions = list(game.moves), list(game.positions)
    kept = data.draw(st.integers(0, len(moves)))
    game.rewind(kept)
    assert (game.moves, game.positions) == (moves[:kept], positions[: kept + 1])
    while game.undone:
        game.play(game.undone[-1])
    assert (game.moves, game.positions) == (moves, positions)


@pytest.mark.slow
@seeded
@given(games(), st.data())
def test_exactly_the_listed_moves_are_allowed(game, data):
    position = data.draw(st.sampled_from(game.positions))
    pairs = [Move.remove(*pair) for pair in combinations(ORDERED_DECK, 2)]
    singles = [make(card) for make in (Move.remove, Move.magic) for card in ORDERED_DECK]
    allowed = [move for move in (DRAW, RECYCLE, *pairs, *singles) if not position.objection(move)]
    assert sorted(allowed) == sorted(position.legal_moves() + position.magic_moves())


@seeded
@given(games())
def test_dead_ends_agree_with_brute_force(game):
    for position in game.positions:
        assert position.is_dead_end == (not position.is_won and not can_reach_a_removal(position))


@seeded
@given(games())
def test_each_removal_scores_five_and_the_score_never_falls(game):
    totals = [score(position).total for position in game.positions]
    assert totals[0] == 0
    assert totals == sorted(totals)
    assert score(game.position).removals == 5 * sum(move.kind == "remove" for move in game.moves)


def test_undo_cannot_farm_a_recycle_a_row_bonus_or_magic():
    game = Game("test", Deal.of(1, Rules()))
    game.replay([DRAW] * 24 + [RECYCLE])
    game.play(game.position.magic_moves()[0])
    while not score(game.position).rows:
        game.replay(game.position.way_to_removal())
    reached = game.position
    assert reached.magic_spent
    for _ in range(100):
        game.rewind(24)
        assert (game.position.pass_number, game.position.magic_spent) == (1, False)
        assert score(game.position).total == 0
        game.replay(game.undone[::-1])
        assert game.position == reached
