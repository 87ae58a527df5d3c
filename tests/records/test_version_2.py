"""What version 2 stored and exported must open for ever. Never edit these fixtures."""

import json
from pathlib import Path

import pytest

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.policies.daily import place_of
from puffin_bluff.policies.policy import ORDINARY_PLACE
from puffin_bluff.records.aids import SOLVED
from puffin_bluff.records.small_records import LastShown
from puffin_bluff.settings import Settings
from tests.records.support import TODAY, bring_in, open_tab

FIXTURES = Path(__file__).parents[1] / "fixtures" / "version-2"
YESTERDAY = TODAY.replace(day=24)


def open_dump(store):
    store.items.update(json.loads((FIXTURES / "storage.json").read_bytes()))
    return open_tab(store)


def open_export(store):
    bring_in(open_tab(store), (FIXTURES / "export.json").read_bytes())
    return open_tab(store)


@pytest.fixture(params=[open_dump, open_export])
def keeper(request, store):
    keeper = request.param(store)
    yield keeper
    assert (keeper.faults, keeper.has_unsaved) == (set(), False)


def test_settings_and_lists_of_deals(keeper):
    assert keeper.settings() == Settings(
        rule_set="classic",
        passes="2",
        back="puffin",  # the default, but chosen
        cloth="dusk",
        hand="left",
        timer=False,
        taught=True,
    )
    assert keeper.dealt() == [2147483647, 3, 13, 18, 617]
    assert (keeper.has_seen_solved(shuffled(5)), len(keeper.facts(SOLVED))) == (True, 1)


def test_the_games(keeper):
    games = keeper.saved_games()
    assert {name: (s.deal.key, s.won, s.revision, s.elapsed_ms) for name, s in games.items()} == {
        "game:2026-12-24": (2026122419, True, 1798156800055, 60_000),
        "game:2026-12-25": (2026122521, False, 1798156800138, 700),
        "game:ordinary": (617, False, 1798156800134, 7000),
        "spare:dcf4f4bea973": (2147483647, False, 1798156800136, 6000),
    }
    assert [len(keeper.restore(name).moves) for name in games] == [55, 1, 3, 1]
    game = keeper.restore(ORDINARY_PLACE)
    assert (game.deal, game.started_on) == (Deal.of(617, Rules()), TODAY)
    assert list(map(str, game.moves)) == ["Kd", "5h+8d", "3d+Tc"]
    assert list(map(str, game.undone)) == ["Kh"]


def test_the_finished_games(keeper):
    results = keeper.results()
    assert [(r.deal_key, str(r.rules), r.won, r.winnable, r.aided, r.extras) for r in results] == [
        (2026122419, "puffin-3", True, True, False, ""),
        (3, "classic-unlimited", True, True, True, ""),
        (13, "puffin-3", False, True, False, ""),
        (18, "puffin-3", False, False, False, ""),
        (1, "puffin-2", False, None, False, " undos=4"),
    ]


def test_the_statistics_and_calendar(keeper):
    figures = keeper.statistics()
    assert (figures.played, figures.won, figures.streak, figures.best_streak) == (8, 2, 0, 2)
    assert (figures.best_time_ms, figures.best_moves, figures.best_score) == (60_000, 55, 1375)
    assert keeper.calendar(TODAY) == ({YESTERDAY}, {TODAY}, 1, 1)


def test_storage_also_holds_what_was_on_the_table(store):
    assert open_dump(store).last_shown() == LastShown(place_of(TODAY), paused=True)
