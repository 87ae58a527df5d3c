"""What the first release stored and exported must open for ever. Never edit these fixtures."""

import json
from datetime import date
from pathlib import Path

import pytest

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.rules import Rules
from puffin_bluff.policies.daily import place_of
from puffin_bluff.policies.policy import ORDINARY_PLACE
from puffin_bluff.settings import Settings
from tests.records.support import (
    TODAY,
    bring_in,
    open_tab,
    unsettled,
)

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"


def named(deal):
    return deal.key, deal.kind, deal.tag


def december(day):
    return date(2026, 12, day)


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


def test_settings_and_dealt_numbers(keeper):
    assert keeper.settings() == Settings(
        rule_set="classic",
        passes="unlimited",
        kind="hard",
        timer=False,
        faces="large",
        back="waves",
        cloth="dusk",
        hand="left",
        warn=True,
        shortcuts=False,
        sound=True,
        taught=True,
    )
    assert list(keeper.dealt()) == [1, 3, 2147483647, 617]


def test_the_ordinary_game(keeper):
    game = keeper.restore(ORDINARY_PLACE)
    assert (game.id, game.deal) == ("ordinary", Deal.of(617, Rules("puffin", 3)))
    assert list(map(str, game.moves)) == ["Kd", "5h+8d", "magic:3h", *["draw"] * 24, "recycle"]
    assert list(map(str, game.undone)) == ["draw", "3d+Tc"]
    assert (game.elapsed_ms, game.started_on, game.practice) == (83_250, TODAY, False)
    assert game.help_had == {"hint", "go-back", "magic", "warning", "review"}


def test_the_finished_games(keeper):
    results = keeper.statistics().recent[::-1]
    assert [(r.id, str(r.rules), r.won, r.winnable, r.aided) for r in results] == [
        ("easy-win", "puffin-3", True, True, False),
        ("daily-23", "puffin-3", True, True, False),
        ("needless", "puffin-2", False, True, False),
        ("hopeless", "classic-1", False, False, False),
        ("aided-win", "classic-unlimited", True, True, True),
        ("daily-24", "classic-3", True, True, False),
        ("daily-20", "puffin-3", True, True, False),
        ("awaiting", "puffin-3", False, None, False),
    ]
    assert [
        (named(r.deal), r.finished_on.day, r.move_count, r.elapsed_ms, r.score) for r in results
    ] == [
        ((3, "easy", ""), 22, 36, 95_000, 1465),
        ((3, "daily", "2026-12-23"), 23, 36, 120_000, 1465),
        ((1, "medium", ""), 23, 1, 4000, 0),
        ((ORDERED_DECK, "own", ""), 24, 1, 2000, 0),
        ((3, "hard", ""), 24, 48, 50_000, 1460),
        ((3, "daily", "2026-12-24"), 24, 48, 130_000, 1460),
        ((3, "daily", "2026-12-20"), 25, 36, 140_000, 1465),
        ((2147483647, "random", ""), 25, 1, 1000, 0),
    ]
    assert [result.id for result in unsettled(keeper)] == ["awaiting"]


def test_the_statistics_and_calendar(keeper):
    figures = keeper.statistics()
    assert (figures.played, figures.won, figures.streak, figures.best_streak) == (10, 5, 3, 3)
    assert (figures.best_time_ms, figures.best_moves, figures.best_score) == (95_000, 36, 1465)
    calendar = keeper.calendar(TODAY)
    assert (calendar.won, calendar.started) == (set(map(december, (20, 23, 24))), {TODAY})
    assert calendar.streak == 2


def test_storage_also_holds_the_current_game_and_won_ones(store):
    keeper = open_dump(store)
    assert named(keeper.last_game().deal) == (2026122500, "daily", "2026-12-25")
    assert keeper.restore(place_of(december(24))).position.is_won
