from functools import cache
from random import Random
from statistics import fmean

import pytest

from puffin_bluff.deals.supply import catalogued
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from tests.samples import some
from tests.solver.test_causes import can_leave
from tools.catalogue.grading import GRADED_RULES, grade_of, grader_for
from tools.catalogue.players import CasualPlayer, CountingPlayer


def is_sound(position, move):
    """Whether the cards of its two ranks could all still leave, were no other in their way."""
    after = position.play(move)
    ranks = {rank for card in move.cards for rank in (card.rank, card.partner_rank)} - {13}
    return can_leave(after, [card for card in after.pyramid if card and card.rank in ranks])


def choices(position, counts):
    """The moves that the player picks among, through the public rules alone."""
    removals = [move for move in position.removals() if not counts or is_sound(position, move)]
    return [move for move in removals if set(move.cards) & set(position.pyramid)] or removals


@cache
def plain_chance(position, counts):
    if position.is_won:
        return 1.0
    last_pass = position.pass_number + 1  # A further one would only repeat it.
    while not (moves := choices(position, counts)):
        if not (turn := position.stock_move()) or position.pass_number > last_pass:
            return 0.0
        position = position.play(turn)
    return fmean(plain_chance(position.play(move)._replace(tray=()), counts) for move in moves)


@pytest.mark.parametrize("rules", [rules for rules in GRADED_RULES if rules.has_stock], ids=str)
def test_the_fast_player_is_the_plain_one(rules):
    graded = [catalogued(grade, rules)[:4] for grade in ("easy", "medium", "hard")]
    for number in some(sorted(set(range(1, 6)).union(*graded)), 5):
        grader = grader_for(rules)(number, rules)
        for player in {grader.casual, grader.player}:
            expected = plain_chance(Position.deal(number, rules), player is not grader.casual)
            assert player.win_chance() == pytest.approx(expected)
    plain_chance.cache_clear()


@pytest.mark.parametrize("player", [CasualPlayer, CountingPlayer])
def test_with_no_stock_it_has_the_plain_players_choices(player):
    position, rng = Position.deal(number := 1, Rules("giza")), Random(1)
    fast = player(shuffled(number), position.rules)

    def left(then):
        return sum(1 << slot for slot, card in enumerate(then.pyramid) if card)

    while moves := choices(position, player is CountingPlayer):
        offered = sorted(shape for shape, *_ in fast._choices((left(position), b"", 0, 0)))
        assert offered == sorted(left(position.play(move)) for move in moves)
        position = position.play(rng.choice(moves))
    assert position.tray


@pytest.mark.parametrize("rules", GRADED_RULES, ids=str)
def test_games_are_won_as_often_as_the_chance_says(rules):
    grader, rng = grader_for(rules)(catalogued("medium", rules)[0], rules), Random(1)
    games, error = (2000, 0.04) if rules.has_stock else (300, 0.12)  # Its chance is a sample too.
    share = fmean(grader.player.wins(rng) for _ in range(games))
    assert share == pytest.approx(grader.chance, abs=error)


@pytest.mark.parametrize(
    ("chance", "grade", "with_margin"),
    [
        (0.0, "hard", "hard"),
        (0.15, "hard", None),
        (0.16, None, None),
        (0.24, None, None),
        (0.25, "medium", None),
        (0.4, "medium", "medium"),
        (0.6, "medium", None),
        (0.61, None, None),
        (0.69, None, None),
        (0.7, "easy", None),
        (1.0, "easy", "easy"),
    ],
)
def test_the_bands(chance, grade, with_margin):
    assert grade_of(chance) == grade
    assert grade_of(chance, margin=0.05) == with_margin
