"""What version 4 stored and exported must open for ever. Never edit these fixtures."""

import json
from pathlib import Path

import pytest

from puffin_bluff.records.small_records import LastShown
from tests.records.support import bring_in, open_tab

FIXTURES = Path(__file__).parents[1] / "fixtures" / "version-4"


@pytest.fixture(params=["storage", "export"])
def keeper(request, store):
    contents = (FIXTURES / f"{request.param}.json").read_bytes()
    if request.param == "storage":
        store.items.update(json.loads(contents))
        assert open_tab(store).last_shown() == LastShown(paused=True, puzzle=7)
    else:
        bring_in(open_tab(store), contents)
    keeper = open_tab(store)
    yield keeper
    assert (keeper.faults, keeper.has_unsaved) == (set(), False)


def test_the_path_and_the_keepsake(keeper):
    progress = keeper.progress()
    assert [progress.standing(number).stars for number in range(1, 10)] == [3] * 6 + [1, 3, 0]
    assert keeper.settings().keepsake == "starfish"


def test_the_puzzles_and_the_game(keeper):
    game = keeper.puzzle_game(7)
    assert [list(map(str, moves)) for moves in (game.moves, game.undone)] == [
        ["5s+8h", "draw"],
        ["draw"],
    ]
    assert keeper.puzzle_game(1).position.is_won
    assert (keeper.game(None).deal.number, keeper.statistics().played) == (13, 1)
