"""What version 5 stored and exported must open for ever. Never edit these fixtures."""

import json
from datetime import timedelta
from pathlib import Path

import pytest

from puffin_bluff.deals.daily import daily_deal
from puffin_bluff.engine.rules import Rules
from puffin_bluff.policies.daily import place_of
from puffin_bluff.policies.policy import ORDINARY_PLACE
from tests.records.support import TODAY, bring_in, open_tab

FIXTURES = Path(__file__).parents[1] / "fixtures" / "version-5"


@pytest.fixture(params=["storage", "export"])
def keeper(request, store):
    contents = (FIXTURES / f"{request.param}.json").read_bytes()
    if request.param == "storage":
        store.items.update(json.loads(contents))
        assert open_tab(store).reminded_at() == 8
    else:
        bring_in(open_tab(store), contents)
    keeper = open_tab(store)
    yield keeper
    assert (keeper.faults, keeper.has_unsaved) == (set(), False)


def test_the_figures_with_a_streak_that_the_results_alone_would_not_give(keeper):
    figures = keeper.statistics()
    assert (figures.played, figures.won, figures.streak, figures.best_streak) == (7, 3, 2, 2)
    assert (figures.best_time_ms, figures.stars.total) == (30_000, 7)


def test_both_wins_of_the_date_with_their_moves(keeper):
    wins = [keeper.won_game([win]) for win in keeper.daily_wins()]
    assert [(win.rules, len(win.moves)) for win in wins] == [(Rules(), 39), (Rules("classic"), 55)]
    assert [(spare.place, spare.practice) for spare in keeper.spare_games()] == [
        (place_of(TODAY), True)
    ]


def test_the_help_that_was_had(keeper):
    game = keeper.restore(ORDINARY_PLACE)
    assert (game.deal.setup.number, game.aids, game.restarted_with_aids) == (617, {"hint"}, True)
    assert keeper.early_aids(daily_deal(TODAY - timedelta(1)).key) == {Rules(): {"hint"}}
    assert (keeper.has_seen_solved(3), keeper.best_result((3, Rules())).moves) == (True, 46)
