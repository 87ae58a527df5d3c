"""Columns that a later version adds to a result are kept."""

import json

from puffin_bluff.records.history import RECENT_PAGES
from puffin_bluff.records.results import PAGE
from puffin_bluff.records.storage import text_of
from tests.records.support import (
    NOTHING,
    FlakyStore,
    bring_in,
    export,
    open_tab,
    settle,
    win,
)

LINE = "later 1798156800000 20261225 3 p3eq 1 1000 0 undos=4 x"
KEY = "puffin-bluff:history:recent:1-later"
TEXT = json.dumps({"format": 2, "version": 2, "results": [LINE]})


def test_they_are_kept_through_binding_export_and_import(store, keeper):
    store.items[KEY] = TEXT
    for _ in range(RECENT_PAGES + 1):
        win(keeper)
    assert KEY not in store.items
    assert sum(LINE in text for text in store.items.values()) == 1
    exported = export(keeper)
    assert json.loads(exported)["results"][0] == LINE
    elsewhere = FlakyStore()
    bring_in(open_tab(elsewhere), exported)
    assert sum(LINE in text for text in elsewhere.items.values()) == 1
    assert bring_in(open_tab(elsewhere), exported) == NOTHING


def test_they_are_kept_when_the_verdict_comes_in(store, keeper):
    store.items[KEY] = TEXT
    settle(keeper, "later", True)
    assert json.loads(export(keeper))["results"] == [LINE.replace("p3eq", "p3el")]


def test_they_outlive_a_copy_of_the_result_without_them(store, keeper):
    store.items[KEY] = TEXT
    plain = [result._replace(extras="") for result in keeper.results()]
    store.items["puffin-bluff:history:recent:1-a"] = text_of(PAGE, plain)
    assert json.loads(export(keeper))["results"] == [LINE]
