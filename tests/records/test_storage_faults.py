"""Blocked, full, damaged and newer storage."""

import json

import pytest

from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.records.storage import StorageError
from tests.memory_store import MemoryStore
from tests.records.support import (
    ORDINARY,
    TODAY,
    bring_in,
    choose,
    deal,
    draw,
    export,
    lose,
    note_dealt,
    open_tab,
    refresh,
    save,
    set_aside,
    state,
    totals,
    win,
)
from tools.bench.history_data import fill_history

NEWER = pytest.mark.parametrize(
    "text",
    ['{"format":2,"shape":"unknown"}', '{"format":8,"version":8}', '{"format":1,"version":8}'],
)


def test_every_record_gives_its_version_as_its_format_too(store, keeper):
    """A tab that knows only `format` would otherwise take a newer record for a damaged one."""
    choose(keeper, sound=True)
    win(keeper)
    draw(keeper, deal(keeper))
    records = [json.loads(text) for text in (*store.items.values(), export(keeper))]
    assert {(each["format"], each["version"]) for each in records} >= {(3, 3), (7, 7), (10, 10)}
    assert all(each["format"] == each["version"] for each in records)


def test_a_memory_store_refuses_only_what_does_not_fit():
    store = MemoryStore(capacity=5)
    store.set("a", "1234")
    with pytest.raises(StorageError):
        store.set("a", "12345")
    store.set("a", "1")
    store.set("b", "12")
    assert store.items == {"a": "1", "b": "12"}


@pytest.mark.parametrize(("fault", "value"), [("blocked", True), ("capacity", 0)])
@pytest.mark.parametrize("from_the_start", [True, False])
def test_play_goes_on_from_memory_and_saving_catches_up(store, fault, value, from_the_start):
    healthy = getattr(store, fault)
    setattr(store, fault, value if from_the_start else healthy)
    keeper = open_tab(store)
    win(keeper)
    assert keeper.has_unsaved == from_the_start
    setattr(store, fault, value)
    choose(keeper, sound=True)
    lose(keeper)
    win(keeper, deal(keeper, TODAY))
    game = draw(keeper, deal(keeper))
    assert keeper.has_unsaved
    assert totals(keeper) == (4, 2)
    elsewhere = open_tab(MemoryStore())
    bring_in(elsewhere, export(keeper))
    assert elsewhere.statistics() == keeper.statistics()

    setattr(store, fault, healthy)
    assert draw(keeper, game) is game
    assert not keeper.has_unsaved
    reloaded = open_tab(store)
    assert state(reloaded.last_game()) == state(game)
    assert (reloaded.statistics(), reloaded.settings().sound) == (keeper.statistics(), True)


def test_a_game_is_not_overwritten_until_its_loss_is_stored(store, keeper):
    game = draw(keeper, deal(keeper))
    store.capacity = store.size
    deal(keeper)
    assert open_tab(store).last_game().id == game.id


def test_a_game_that_could_not_be_read_is_not_overwritten(store, keeper):
    earlier = draw(keeper, deal(keeper))
    store.blocked = True
    keeper = open_tab(store)
    game = deal(keeper)
    store.blocked = False
    assert refresh(keeper, game) is game
    assert [state(spare.restore()) for spare in open_tab(store).spare_games()] == [state(earlier)]


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "AB"},
        {"moves": "/"},
        {"moves": "é"},
        {"moves": 7},
        {"redo": "." * 30},
        {"won": True},
        {"setup": "puffin-3 | 0 | clear"},
        {"setup": f"puffin-3 | {'Ac ' * 52}| clear"},
        {"setup": "puffin-3 | 3 | within 50"},
        {"kind": "daily"},
        {"kind": "daily", "tag": "2026-12-25"},
        {"kind": "daily", "tag": "20261225"},
        {"tag": "2026-12-25"},
        {"started": None},
        {"started": "2026-02-30"},
        {"aids": ["bribe"]},
        {"elapsed_ms": -1},
        {"elapsed_ms": True},
        {"id": "two words"},
        {"setup": "puffin-4 | 3 | clear"},
        {"format": 0},
        {"version": 0},
        {"revision": -1},
    ],
    ids=str,
)
def test_a_damaged_game_is_set_aside_and_the_rest_loads(store, keeper, damage):
    win(keeper)
    draw(keeper, deal(keeper))
    text = store.items[ORDINARY] = json.dumps(json.loads(store.items[ORDINARY]) | damage)
    keeper = open_tab(store)
    assert keeper.last_game() is None
    assert keeper.faults == {"damaged"}
    keeper.flush()
    assert (totals(keeper), set_aside(store), keeper.has_unsaved) == ((1, 1), [text], False)
    assert ORDINARY not in store.items


def test_a_damaged_record_stays_put_until_there_is_room_to_move_it(store):
    damaged = store.items[ORDINARY] = "{" + "x" * 5000
    store.capacity = store.size + 1000
    keeper = open_tab(store)
    assert keeper.last_game() is None
    assert not keeper.has_unsaved
    game = win(keeper)
    assert (store.items[ORDINARY], keeper.has_unsaved) == (damaged, True)
    assert totals(open_tab(store)) == (1, 1)
    store.capacity = None
    save(keeper, game)
    assert (set_aside(store), keeper.has_unsaved) == ([damaged], False)
    assert open_tab(store).last_game().id == game.id


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        (lambda text: text[:-1], 0),
        (lambda text: text[:-10], 1),
        (lambda text: text.replace(" 20260101 ", " 20261301 ", 1), 1),
    ],
    ids=["last brace", "last line", "one date"],
)
def test_the_whole_lines_of_a_damaged_page_are_kept(store, damage, lost, full):
    fill_history(store, 50)
    key, text = next(iter(store.items.items()))
    damaged = store.items[key] = damage(text)
    store.capacity = store.size if full else None
    keeper = open_tab(store)
    assert keeper.statistics().played == 50 - lost
    assert keeper.faults == {"damaged"}
    keeper.flush()
    assert damaged in store.items.values()
    keeper = open_tab(store)
    assert keeper.statistics().played == 50 - lost
    assert bool(keeper.faults) == full


@NEWER
def test_records_from_a_newer_version_are_never_touched(store, text):
    names = ["settings", "current", "dealt", "solved", "game:ordinary", "spare:a"]
    names += ["history:recent:1-a", "path", "puzzle:1", "novelty"]
    newer = {f"puffin-bluff:{name}": text for name in names}
    store.items.update(newer)
    keeper = open_tab(store)
    assert keeper.last_game() is None
    choose(keeper, hand="left")
    keeper.note_solved(ORDERED_DECK)
    note_dealt(keeper, 617)
    for _ in range(30):
        lose(keeper)
    win(keeper, deal(keeper, TODAY))
    bring_in(keeper, export(keeper))
    assert newer.items() <= store.items.items()
    assert (keeper.faults, keeper.has_unsaved) == ({"newer"}, True)
    assert (keeper.settings().hand, totals(open_tab(store))) == ("left", (31, 1))


@NEWER
def test_a_newer_version_that_arrives_in_another_tab_is_left_alone(store, keeper, text):
    game = draw(keeper, deal(keeper))
    newer = store.items[ORDINARY] = text
    assert draw(keeper, game) is game
    assert (store.items[ORDINARY], keeper.has_unsaved) == (newer, True)


def test_other_sites_keys_on_the_same_origin_are_ignored(store):
    store.items.update({"game:ordinary": "theirs", "settings": "theirs"})
    keeper = open_tab(store)
    win(keeper)
    assert (store.items["game:ordinary"], keeper.faults) == ("theirs", set())
