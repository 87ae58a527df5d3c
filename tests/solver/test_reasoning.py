"""Each step of Show me is true of the cards that it marks."""

from random import Random

import pytest

from puffin_bluff import Position, Rules, solve
from puffin_bluff.engine.rules import RULE_SETS
from puffin_bluff.solver import cause_of_loss
from puffin_bluff.solver.reasoning import steps_of
from tests.games import casual_game, first_lost, hasty_game
from tests.samples import times


def lies_on(position, lower, upper):
    covers = position.covering(upper)
    return lower in covers or any(lies_on(position, lower, cover) for cover in covers)


def partners_of(position, card):
    cards = filter(None, (*position.pyramid, *position.stock, *position.waste))
    return {other for other in cards if other.rank == card.partner_rank}


def tops(position):
    """Each card that drawing alone brings to the top of the waste."""
    for _ in range(20):
        yield from position.waste[-1:]
        position = position.play(turn) if (turn := position.stock_move()) else position


def check(steps, game):
    waited_for = ()
    assert all(str(step.reason).endswith(".") for step in steps)
    for (code, details), position, subject, blamed, lit, at in steps:
        card = subject[0] if subject else None
        if code == "NO_DRAW_BRINGS":
            assert details["card"].rank == card.partner_rank
            assert card in position.free_cards()
            assert details["card"] not in tops(position)
        if code == "NEEDS" and at is None:
            assert set(lit) == partners_of(position, card)
        if code == "IT_COVERS_THEM":
            assert all(lies_on(position, card, other) for other in blamed)
        if code == "THEY_COVER_IT":
            assert all(lies_on(position, other, card) for other in blamed)
        if code in ("COVERS_AND_WAITS", "FULL_CIRCLE"):
            assert details["count"] == len(waited_for)
            assert any(lies_on(position, card, other) for other in waited_for)
        if code in ("MUST_WAIT", "COVERS_AND_WAITS"):
            waited_for = blamed
            assert blamed
            assert set(blamed) <= partners_of(position, card)
            assert all(any(lies_on(position, c, other) for c in lit) for other in blamed)
        if code in ("LAST_SHOWS", "NEEDS_IT_AT"):
            assert details["number"] == at + 1
            assert at >= len(game) or game[at] == position
            assert card in position.free_cards() or position.pyramid_is_clear
        if code == "BURIED":
            assert details["card"] in position.waste[:-1]
            assert position.recycles_left == 0


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_every_step_is_true_just_after_a_slip_and_at_the_end(rule_set):
    rng, codes = Random(1), set()
    for deal in range(1, times(40, 150)):
        game = casual_game(Position.deal(deal, Rules(rule_set, rng.choice([2, 3, 3]))), rng)
        for so_far in [] if game[-1].is_won else [game[: first_lost(game) + 1], game]:
            steps = steps_of(cause_of_loss(so_far[-1]), so_far)
            check(steps, so_far)
            codes |= {step.reason.code for step in steps}
    of_the_piles = {"three": {"BURIED", "NO_DRAW_BRINGS"}, "giza": set()}.get(rule_set, {"BURIED"})
    assert {"NEEDS", "MUST_WAIT"} | of_the_piles <= codes
    assert codes.isdisjoint({"TOO_LATE", "NEVER_COMES_UP"}), "a card is always named"


@pytest.mark.parametrize("deal", [997, 1501])
def test_a_knot_of_nine_cards_is_a_circle_of_cards_that_wait_for_one_another(deal):
    game = hasty_game(Position.deal(deal))
    game = game[: first_lost(game) + 1]
    assert solve(game[-2])
    steps = steps_of(cause_of_loss(game[-1]), game)
    check(steps, game)
    assert len(steps[0].blamed) == 9
    assert "FULL_CIRCLE" in [step.reason.code for step in steps]
    assert len(steps) <= 7
