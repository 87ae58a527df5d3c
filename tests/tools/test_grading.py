from functools import cache
from random import Random
from statistics import fmean

import pytest

from puffin_bluff.deals.supply import catalogued
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import ALL_RULES
from puffin_bluff.engine.shuffle import shuffled
from tests.samples import some
from tools.catalogue.grading import CasualPlayer, grade_of


@cache
def plain_chance(position):
    """The casual player's chance, move by move, through the public rules alone."""
    if position.is_won:
        return 1.0
    if position.is_dead_end:
        return 0.0
    removals = position.removals()
    from_pyramid = [move for move in removals if set(move.cards) & set(position.pyramid)]
    moves = from_pyramid or removals or [position.stock_move()]
    return fmean(plain_chance(position.play(move)._replace(tray=())) for move in moves)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_fast_player_is_the_plain_one(rules):
    graded = [catalogued(grade, rules)[:4] for grade in ("easy", "medium", "hard")]
    for number in some(sorted(set(range(1, 6)).union(*graded)), 5):
        expected = plain_chance(Position.deal(number, rules))
        assert CasualPlayer(shuffled(number), rules).win_chance() == pytest.approx(expected)
    plain_chance.cache_clear()


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_games_are_won_as_often_as_the_chance_says(rules):
    player = CasualPlayer(shuffled(catalogued("medium", rules)[0]), rules)
    rng = Random(1)
    share = fmean(player.wins(rng) for _ in range(2000))
    assert share == pytest.approx(player.win_chance(), abs=0.04)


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
