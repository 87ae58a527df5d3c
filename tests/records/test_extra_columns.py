"""Columns that a later version adds to a result are kept, and hidden from the first release."""

import json

from puffin_bluff.records.history import RECENT_PAGES
from puffin_bluff.records.results import PAGE
from puffin_bluff.records.storage import text_of
from tests.app.first_release import released_desk
from tests.records.support import (
    NOTHING,
    FlakyStore,
    bring_in,
    deal,
    export,
    open_tab,
    settle,
    totals,
    win,
)

LINE = "later 1798156800000 20261225 3 p3eq 1 1000 0 undos=4 x"
KEY = "puffin-bluff:history:recent:1-later"
TEXT = json.dumps({"format": 2, "version": 2, "results": [LINE]})


def formats_of_pages_with(store, line):
    return [json.loads(text)["format"] for text in store.items.values() if line in text]


def test_they_are_kept_through_binding_export_and_import(store, keeper):
    store.items[KEY] = TEXT
    for _ in range(RECENT_PAGES + 1):
        win(keeper)
    assert KEY not in store.items
    assert formats_of_pages_with(store, LINE) == [2]
    fields = json.loads(exported := export(keeper))
    assert (fields["format"], fields["results"][0]) == (4, LINE)
    elsewhere = FlakyStore()
    bring_in(open_tab(elsewhere), exported)
    assert formats_of_pages_with(elsewhere, LINE) == [2]
    assert bring_in(open_tab(elsewhere), exported) == NOTHING


def test_they_are_kept_when_the_verdict_comes_in(store, keeper):
    store.items[KEY] = TEXT
    settle(keeper, "later", True)
    assert json.loads(export(keeper))["results"] == [LINE.replace("p3eq", "p3el")]


def test_they_outlive_a_copy_of_the_result_without_them(store, keeper):
    store.items[KEY] = TEXT
    plain = [result._replace(extras="") for result in keeper.history.everything()]
    store.items["puffin-bluff:history:recent:1-a"] = text = text_of(PAGE, plain)
    assert json.loads(text)["format"] == 1
    assert json.loads(export(keeper))["results"] == [LINE]


def test_the_first_release_leaves_their_page_alone(store, keeper):
    deal(keeper)
    store.items[KEY] = TEXT
    for _ in range(RECENT_PAGES + 1):
        win(open_tab(FlakyStore(plain := {})))
        store.items.update(plain)
    released = released_desk("#deal=617", store=store)
    assert released.keeper.statistics().played == RECENT_PAGES + 1
    assert "newer version" in released.app._archive.notice().text
    assert store.items[KEY] == TEXT
    assert sum(":history:" in key for key in store.items) == 2
    assert totals(keeper) == (RECENT_PAGES + 2, RECENT_PAGES + 1)
