"""What version 3 stored and exported must open for ever. Never edit these fixtures."""

import json
from pathlib import Path

import pytest

from puffin_bluff.deals.identity import ranks_of
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.play.stars import NO_PAR, BestResult
from puffin_bluff.records.aids import SOLVED
from puffin_bluff.records.best_results import STARS
from tests.records.support import bring_in, open_tab

FIXTURES = Path(__file__).parents[1] / "fixtures" / "version-3"
TYPED = (shuffled(617), Rules("relaxed", None))


@pytest.fixture(params=["storage", "export"])
def keeper(request, store):
    contents = (FIXTURES / f"{request.param}.json").read_bytes()
    if request.param == "storage":
        store.items.update(json.loads(contents))
    else:
        bring_in(open_tab(store), contents)
    keeper = open_tab(store)
    yield keeper
    assert (keeper.faults, keeper.has_unsaved) == (set(), False)


def test_pars_and_best_wins(keeper):
    assert keeper.facts(STARS) == {
        (3, Rules()): BestResult(34, won=True, moves=35),
        (12, Rules()): BestResult(NO_PAR, won=True),
        (13, Rules()): BestResult(45),
        (ranks_of(617), TYPED[1]): BestResult(None, won=True, moves=73),
    }
    assert keeper.best_result(TYPED).awaits_star


def test_decks_seen_solved(keeper):
    assert (keeper.has_seen_solved(shuffled(3)), len(keeper.facts(SOLVED))) == (True, 1)


def test_the_statistics_and_the_game(keeper):
    figures = keeper.statistics()
    assert (figures.played, figures.won, figures.best_moves) == (4, 3, 37)
    assert (figures.stars.total, list(figures.stars.awaited)) == (6, [TYPED])
    assert [win.over_par for win in figures.unaided] == [3, None]
    assert list(map(str, keeper.last_game().moves)) == ["draw"]
