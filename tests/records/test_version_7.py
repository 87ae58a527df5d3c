"""What version 7 stored and exported must open for ever. Never edit these fixtures."""

import json
from pathlib import Path

import pytest

from puffin_bluff import Move, Rules
from puffin_bluff.play.stars import BestResult
from tests.records.support import bring_in, open_tab

FIXTURES = Path(__file__).parents[1] / "fixtures"


def opened(store, version, source):
    contents = (FIXTURES / version / f"{source}.json").read_bytes()
    if source == "storage":
        store.items.update(json.loads(contents))
    else:
        bring_in(open_tab(store), contents)
    return open_tab(store)


@pytest.mark.parametrize("source", ["storage", "export"])
def test_the_puffins_figures_and_a_games_tries_slips_and_seen_cards(store, source):
    keeper = opened(store, "version-7", source)
    game, [win] = keeper.restore("game:ordinary"), keeper.results()
    assert (game.tries, game.slips, len(game.moves)) == (2, {Move.parse("2c+Jh")}, 1)
    assert game.unseen(0) == 12
    assert (win.tries, win.slips, keeper.tries(171)) == (2, 0, 2)
    assert keeper.best_result((171, Rules())) == BestResult(55, True, 58, puffin=0)
    assert (keeper.statistics().stars.total, keeper.faults) == (3, set())


@pytest.mark.parametrize("source", ["storage", "export"])
def test_an_earlier_game_has_seen_what_its_moves_show_and_claims_no_slip_or_try(store, source):
    keeper = opened(store, "version-6", source)
    game = keeper.restore("game:2026-12-24")
    assert (game.unseen(0), game.unseen(1), game.tries) == (23, 22, 1)
    assert {(result.tries, result.slips) for result in keeper.results()} == {(None, None)}
    assert keeper.statistics().slips == []
