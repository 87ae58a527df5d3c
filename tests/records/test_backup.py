"""Export and import."""

import json

import pytest

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.policies.daily import place_of
from puffin_bluff.policies.policy import ORDINARY_PLACE
from puffin_bluff.records.backup import MAX_IMPORT_BYTES
from puffin_bluff.records.merging import Gains
from puffin_bluff.settings import Settings
from tests.records.support import (
    NOTHING,
    ORDINARY,
    TODAY,
    FlakyStore,
    bring_in,
    choose,
    deal,
    draw,
    drop_moves,
    export,
    lose,
    note_dealt,
    open_tab,
    refresh,
    state,
    totals,
    unsettled,
    win,
)
from tools.bench.history_data import fill_history


@pytest.fixture
def source():
    store = FlakyStore()
    fill_history(store, 400)
    keeper = open_tab(store)
    choose(keeper, back="waves", hand="left")
    note_dealt(keeper, 617)
    lose(keeper, verdict=None)
    win(keeper, deal(keeper, TODAY))
    draw(keeper, deal(keeper, TODAY.replace(day=24)))
    draw(keeper, deal(keeper))
    return keeper


@pytest.fixture
def exported(source):
    return export(source)


def test_importing_twice_on_a_new_device_gives_the_same_figures(store, keeper, source, exported):
    assert bring_in(keeper, exported) == Gains(402, 2, spare=0, ended=0, settings=True)
    after_one = dict(store.items)
    assert bring_in(keeper, exported) == NOTHING
    assert store.items == after_one
    keeper = open_tab(store)
    assert (keeper.statistics(), keeper.calendar(TODAY)) == (
        source.statistics(),
        source.calendar(TODAY),
    )
    assert unsettled(keeper) == unsettled(source)
    assert state(keeper.last_game()) == state(source.last_game())
    assert export(keeper) == exported


def test_two_devices_agree_after_importing_each_other(keeper, source, exported):
    win(keeper, deal(keeper, TODAY))
    win(keeper)
    bring_in(source, export(keeper))
    bring_in(keeper, exported)
    assert keeper.statistics().recent == source.statistics().recent
    assert keeper.statistics().won == source.statistics().won
    assert keeper.calendar(TODAY) == source.calendar(TODAY)
    assert sum(result.day == TODAY for result in keeper.statistics().recent) == 2


def test_import_never_replaces_a_started_game_or_a_chosen_setting(keeper, exported):
    choose(keeper, back="thrift")
    game = draw(keeper, deal(keeper))
    assert bring_in(keeper, exported).spare == len(keeper.spare_games()) == 1
    assert refresh(keeper, game) is game
    assert keeper.settings() == Settings(back="thrift", hand="left")


def test_import_takes_the_place_of_a_deal_that_was_not_started(keeper, source, exported):
    game = deal(keeper)
    bring_in(keeper, exported)
    assert refresh(keeper, game).id == source.last_game().id


def test_a_game_that_has_since_been_finished_does_not_come_back(source, exported):
    game = deal(source)
    before = totals(source)
    assert bring_in(source, exported) == NOTHING
    assert (refresh(source, game), totals(source)) == (game, before)


def test_an_illegal_game_in_storage_does_not_spoil_the_export(store, keeper):
    win(keeper, deal(keeper, TODAY))
    draw(keeper, deal(keeper))
    store.items[ORDINARY] = store.items[ORDINARY].replace('"moves":"."', '"moves":"/"')
    exported = export(open_tab(store))
    assert bring_in(open_tab(FlakyStore()), exported) == NOTHING._replace(finished=1)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: json.dumps(json.loads(text)).encode(),
    ],
    ids=["byte-order mark", "CRLF", "UTF-16", "bare UTF-16", "tabs and sorted", "one line"],
)
def test_a_file_saved_again_by_an_editor_still_imports(keeper, exported, resave):
    bring_in(keeper, resave(exported.decode()))
    assert export(keeper) == exported


def edited(**changes):
    return lambda data: json.dumps(json.loads(data) | changes).encode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:-40], "cut short"),
        (lambda data: b"\x89PNG\r\n\x1a\n", "not UTF-8"),
        (lambda data: b"[]", "not a JSON object"),
        (lambda data: b'{"name": "shopping"}', "not a history exported from"),
        (lambda data: data + b" " * MAX_IMPORT_BYTES, "over 10 MB"),
        (lambda data: b"[" * 1_000_000, "nested too deeply"),
        (lambda data: b'{"]\\"}":' * 100_000, "too deeply"),
        (lambda data: b"9" * 5000, "far too long"),
        (lambda data: data.replace(b'"moves": "."', b'"moves": "/"'), "Move 1 is illegal"),
        (edited(format=11), "newer version"),
        (edited(version=11), "Update the game"),
        (edited(format="1"), "“format” holds the wrong kind of value"),
        (edited(results=["<b>won</b>"]), "“<b>won</b>” is not a finished game"),
        (edited(results=[7]), "“7” is not a finished game"),
        (edited(settings={"cloth": "tartan"}), "“cloth” cannot be “tartan”"),
        (edited(stars=["617 p3 many 50"]), "“stars” cannot be “617 p3 many 50”"),
        (edited(stars=["0 p3 48 50"]), "no deal “0”"),
        (edited(stars={}), "“stars” holds the wrong kind of value"),
        (edited(endings=["a 20261399 w 1 - ."]), "“endings” cannot be “20261399”"),
        (edited(endings=["a 20261225 w 1 luck ."]), "“aids” cannot be “luck”"),
        (edited(streaks=["* * * 5 2"]), "“streaks” cannot be"),
        (edited(solved=["K" * 52]), "no deal “KKK"),
        (edited(dealt=[0]), "“dealt” cannot be “0”"),
        (lambda data: edited(games=json.loads(data)["games"] * 2)(data), "two games"),
    ],
)
def test_a_bad_file_changes_nothing_and_says_why(store, keeper, exported, spoil, cause):
    win(keeper)
    before = dict(store.items)
    with pytest.raises(MalformedError, match=cause):
        bring_in(keeper, spoil(exported))
    assert (store.items, totals(keeper)) == (before, (1, 1))


def test_a_file_that_does_not_fit_changes_nothing(store, keeper, exported):
    game = deal(keeper)
    before = dict(store.items)
    roomy = FlakyStore(dict(before))
    bring_in(open_tab(roomy), exported)
    drop_moves(roomy)
    for shortfall in (1, 100, 400, 700, 10_000, roomy.size):
        store.capacity = roomy.size - shortfall
        with pytest.raises(MalformedError, match="does not fit"):
            bring_in(keeper, exported)
        assert (store.items, keeper.has_unsaved, refresh(keeper, game)) == (before, False, game)
        assert (totals(keeper), keeper.settings()) == ((0, 0), Settings())


def test_a_setting_that_was_put_back_to_its_default_stays_so(store, keeper, exported):
    bring_in(keeper, exported)
    choose(keeper, back="puffin")
    before = dict(store.items)
    assert bring_in(open_tab(store), exported) == NOTHING
    assert (store.items, keeper.settings()) == (before, Settings(back="puffin", hand="left"))


def test_won_dates_and_decks_seen_solved_travel_too(keeper, source):
    cards = source.last_game().deal.setup.cards
    source.note_solved(cards)
    bring_in(keeper, export(source))
    assert keeper.has_seen_solved(cards)
    assert state(keeper.restore(place_of(TODAY))) == state(source.restore(place_of(TODAY)))


def test_a_game_with_the_same_id_but_another_date_is_no_copy(keeper):
    game = draw(keeper, deal(keeper))
    fields = json.loads(export(keeper))
    fields["games"][0] |= {"kind": "daily", "tag": str(TODAY), "elapsed_ms": 5000}
    bring_in(keeper, json.dumps(fields).encode())
    assert (state(keeper.restore(ORDINARY_PLACE)), keeper.faults) == (state(game), set())


def test_a_file_with_nothing_new_needs_no_room(store, keeper, exported):
    bring_in(keeper, exported)
    drop_moves(store)
    store.capacity = store.size
    draw(keeper, keeper.last_game())
    assert keeper.has_unsaved
    assert bring_in(keeper, exported) == NOTHING
