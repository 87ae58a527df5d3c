"""Export and import."""

import json

import pytest
from puffin_bluff.records.keeper import MAX_IMPORT_BYTES
from puffin_bluff.records.settings import Settings

from puffin_bluff.engine.errors import MalformedError
from tests.records.support import (
    ORDINARY,
    TODAY,
    FlakyStore,
    deal,
    draw,
    lose,
    open_tab,
    state,
    totals,
    win,
)
from tools.bench.history_data import fill_history


@pytest.fixture
def source():
    store = FlakyStore()
    fill_history(store, 400)
    keeper = open_tab(store)
    keeper.change_settings(Settings(back="waves", hand="left"))
    keeper.note_dealt(617)
    lose(keeper, verdict=None)
    win(keeper, deal(keeper, TODAY))
    draw(keeper, deal(keeper, TODAY.replace(day=24)))
    draw(keeper, deal(keeper))
    return keeper


@pytest.fixture
def exported(source):
    return source.export_text().encode()


def test_importing_twice_on_a_new_device_gives_the_same_figures(store, keeper, source, exported):
    summary = keeper.import_bytes(exported)
    assert summary == "Brought in 402 finished games, 2 games in progress and your settings."
    after_one = dict(store.items)
    assert keeper.import_bytes(exported) == "That file holds nothing new."
    assert store.items == after_one
    keeper = open_tab(store)
    assert (keeper.statistics(), keeper.calendar()) == (source.statistics(), source.calendar())
    assert keeper.unsettled() == source.unsettled()
    assert state(keeper.current_game()) == state(source.current_game())
    assert keeper.export_text().encode() == exported


def test_two_devices_agree_after_importing_each_other(keeper, source, exported):
    win(keeper, deal(keeper, TODAY))
    win(keeper)
    source.import_bytes(keeper.export_text().encode())
    keeper.import_bytes(exported)
    assert keeper.statistics().recent == source.statistics().recent
    assert keeper.statistics().won == source.statistics().won
    assert keeper.calendar() == source.calendar()
    assert sum(result.day == TODAY for result in keeper.statistics().recent) == 1


def test_import_never_replaces_a_started_game_or_a_chosen_setting(keeper, exported):
    keeper.change_settings(Settings(back="thrift"))
    game = draw(keeper, deal(keeper))
    assert "Left out 1 game in progress" in keeper.import_bytes(exported)
    assert keeper.refresh(game) is game
    assert keeper.settings == Settings(back="thrift", hand="left")


def test_import_takes_the_place_of_a_deal_that_was_not_started(keeper, source, exported):
    game = deal(keeper)
    keeper.import_bytes(exported)
    assert keeper.save_game(game, TODAY).id == source.current_game().id


def test_a_game_that_has_since_been_finished_does_not_come_back(source, exported):
    game = deal(source)
    before = totals(source)
    assert source.import_bytes(exported) == "That file holds nothing new."
    assert (source.refresh(game), totals(source)) == (game, before)


def test_an_illegal_game_in_storage_does_not_spoil_the_export(store, keeper):
    win(keeper, deal(keeper, TODAY))
    draw(keeper, deal(keeper))
    store.items[ORDINARY] = store.items[ORDINARY].replace('"moves":"."', '"moves":"/"')
    exported = open_tab(store).export_text().encode()
    assert open_tab(FlakyStore()).import_bytes(exported) == "Brought in 1 finished game."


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
    keeper.import_bytes(resave(exported.decode()))
    assert keeper.export_text().encode() == exported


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
        (edited(format=2), "newer version"),
        (edited(format="1"), "“format” must be a whole number"),
        (edited(results=["<b>won</b>"]), "“<b>won</b>” is not a finished game"),
        (edited(results=[7]), "“results” must be text"),
        (edited(settings={"cloth": "tartan"}), "“cloth” cannot be “tartan”"),
        (edited(dealt=[0]), "no deal “0”"),
        (lambda data: edited(games=json.loads(data)["games"] * 2)(data), "two games"),
    ],
)
def test_a_bad_file_changes_nothing_and_says_why(store, keeper, exported, spoil, cause):
    win(keeper)
    before = dict(store.items)
    with pytest.raises(MalformedError, match=cause):
        keeper.import_bytes(spoil(exported))
    assert (store.items, totals(keeper)) == (before, (1, 1))


def test_a_file_that_does_not_fit_changes_nothing(store, keeper, exported):
    game = deal(keeper)
    before = dict(store.items)
    roomy = FlakyStore(dict(before))
    open_tab(roomy).import_bytes(exported)
    for shortfall in (1, 100, 400, 700, 10_000, roomy.size):
        store.capacity = roomy.size - shortfall
        with pytest.raises(MalformedError, match="does not fit"):
            keeper.import_bytes(exported)
        assert (store.items, keeper.trouble, keeper.refresh(game)) == (before, False, game)
        assert (totals(keeper), keeper.settings) == ((0, 0), Settings())
