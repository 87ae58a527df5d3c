"""What version 9 stored and exported must open for ever. Never edit these fixtures."""

import pytest

from puffin_bluff import Rules
from tests.records.test_version_7 import opened


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_giza_win_a_game_of_draw_three_and_its_settings(store, source):
    keeper = opened(store, "version-9", source)
    game, [win] = keeper.restore("game:ordinary"), keeper.results()
    assert (game.rules, len(game.position.waste)) == (Rules("three", None), 6)
    assert (win.rules, keeper.best_result(win.stars_key).stars) == (Rules("giza"), 3)
    assert keeper.won_game([win]).position.is_won
    assert (keeper.settings().rules, keeper.faults) == (game.rules, set())
