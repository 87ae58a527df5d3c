"""What version 4 stored and exported must open for ever. Never edit these fixtures."""

import json
from pathlib import Path

import pytest

from puffin_bluff.policies.policy import ORDINARY_PLACE
from puffin_bluff.records.small_records import LastShown
from tests.app.stories import earned
from tests.records.support import TODAY, FlakyStore, bring_in, export, open_tab

FIXTURES = Path(__file__).parents[1] / "fixtures" / "version-4"


@pytest.fixture(params=["storage", "export"])
def keeper(request, store):
    contents = (FIXTURES / f"{request.param}.json").read_bytes()
    if request.param == "storage":
        store.items.update(json.loads(contents))
        assert open_tab(store).last_shown() == LastShown("puzzle:7", paused=True)
    else:
        bring_in(open_tab(store), contents)
    keeper = open_tab(store)
    yield keeper
    assert (keeper.faults, keeper.has_unsaved) == (set(), False)


def test_the_path_and_the_keepsake(keeper):
    progress = keeper.progress()
    assert [progress.best_of(number).stars for number in range(1, 10)] == [3] * 6 + [1, 3, 0]
    assert keeper.settings().keepsake == "starfish"


def test_the_puzzles_and_the_game(keeper):
    game = keeper.restore("puzzle:7")
    assert [list(map(str, moves)) for moves in (game.moves, game.undone)] == [
        ["5s+8h", "draw"],
        ["draw"],
    ]
    assert keeper.restore("puzzle:1").position.is_won
    assert (keeper.restore(ORDINARY_PLACE).deal.setup.number, keeper.statistics().played) == (13, 1)


@pytest.mark.parametrize("source", ["storage", "export"])
def test_no_figure_falls_where_one_deal_was_counted_under_several_names(store, source):
    """`figures.json` is what version 4 itself showed."""
    folder = FIXTURES.with_name("version-4-twins")
    contents = (folder / f"{source}.json").read_bytes()
    if source == "storage":
        store.items.update(json.loads(contents))
    else:
        bring_in(open_tab(store), contents)
    shown = json.loads((folder / "figures.json").read_bytes())["figures"]
    elsewhere = open_tab(FlakyStore())
    bring_in(elsewhere, export(open_tab(store)))
    for records in (open_tab(store), elsewhere):
        assert earned(records, TODAY) == shown
        assert records.has_seen_solved(7)
        assert records.restore(ORDINARY_PLACE).help_had == set()  # Its magic was undone.
