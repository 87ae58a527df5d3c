"""What version 6 stored and exported must open for ever. Never edit these fixtures."""

import json
from pathlib import Path

import pytest

from puffin_bluff.records.games import PLACES
from puffin_bluff.records.small_records import LastShown
from tests.records.support import TODAY, bring_in, open_tab, totals

FIXTURES = Path(__file__).parents[1] / "fixtures" / "version-6"


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_game_of_each_type_with_its_setup(store, source):
    contents = (FIXTURES / f"{source}.json").read_bytes()
    if source == "storage":
        store.items.update(json.loads(contents))
        assert open_tab(store).last_shown() == LastShown("game:ordinary", paused=True)
    else:
        bring_in(open_tab(store), contents)
    keeper = open_tab(store)
    games = {name: keeper.restore(name) for name in keeper.saved_games(PLACES)}
    assert {
        name: (game.deal.kind, str(game.deal.setup.goal), len(game.moves))
        for name, game in games.items()
        if game.in_progress
    } == {
        "game:2026-12-24": ("daily", "clear", 1),
        "game:ordinary": ("setup", "marked Kd Kh", 1),
        "puzzle:33": ("puzzle", "marked Qd Qh", 1),
    }
    assert (totals(keeper), keeper.calendar(TODAY).won) == ((3, 1), {TODAY})
    assert (keeper.progress().best_of(1).stars, keeper.faults) == (3, set())
