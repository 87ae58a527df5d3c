"""Pars, best wins and decks seen solved: kept for good, and merged between tabs and files."""

import json

import pytest

from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.play.stars import NO_PAR, BestResult
from puffin_bluff.records import notation
from puffin_bluff.records.aids import SOLVED
from tests.records.support import (
    NOTHING,
    RULES,
    FlakyStore,
    bring_in,
    export,
    open_tab,
    set_aside,
)

DEAL = (617, RULES)


def note(keeper, best, stars_key=DEAL):
    keeper.note_best(stars_key, best)
    keeper.flush()


@pytest.mark.parametrize(
    ("best", "stars"),
    [
        (BestResult(40), 0),
        (BestResult(40, True), 1),
        (BestResult(NO_PAR, True), 1),
        (BestResult(None, True, 40), 2),
        (BestResult(40, True, 43), 2),
        (BestResult(40, True, 42), 3),
    ],
)
def test_each_best_result_comes_back_with_its_stars(store, keeper, best, stars):
    note(keeper, best)
    kept = open_tab(store).best_result(DEAL)
    assert (kept, kept.stars) == (best, stars)


def test_a_worse_win_changes_nothing(store, keeper):
    note(keeper, BestResult(40, True, 41))
    before = dict(store.items)
    for worse in (BestResult(None, True, 50), BestResult(40, True), BestResult()):
        note(keeper, worse)
    assert store.items == before


def test_a_change_that_had_to_wait_merges_with_another_tabs(store, keeper):
    blocked = FlakyStore(store.items)
    blocked.blocked = True
    waiting = open_tab(blocked)
    waiting.note_solved(shuffled(1))
    note(waiting, BestResult(None, True, 41))
    assert (waiting.has_unsaved, waiting.best_result(DEAL).moves) == (True, 41)
    note(keeper, BestResult(40, True, 50))
    for number in range(2, 100):
        keeper.note_solved(shuffled(number))
    keeper.flush()
    blocked.blocked = False
    waiting.flush()
    assert (keeper.best_result(DEAL), len(keeper.facts(SOLVED))) == (BestResult(40, True, 41), 99)


def test_a_deck_seen_solved_is_never_forgotten(store, keeper):
    for number, name in ((1, "solved"), (2, "solved:07")):
        earlier = {"solved": [notation.deal_text(shuffled(number))]}
        store.items[f"puffin-bluff:{name}"] = json.dumps(earlier)
    for number in range(3, 701):
        keeper.note_solved(shuffled(number))
    keeper.flush()
    elsewhere = open_tab(FlakyStore())
    bring_in(elsewhere, export(keeper))
    for records in (open_tab(store), elsewhere):
        seen = [number for number in range(1, 720) if records.has_seen_solved(shuffled(number))]
        assert seen == list(range(1, 701))


def test_an_imported_par_gives_way_to_one_worked_out_here(keeper):
    tampered = json.dumps(json.loads(export(keeper)) | {"stars": ["617 p3 9 -"]}).encode()
    bring_in(keeper, tampered)
    assert keeper.best_result(DEAL).par == 9
    note(keeper, BestResult(40))
    assert (bring_in(keeper, tampered), keeper.best_result(DEAL).par) == (NOTHING, 40)


def test_the_whole_lines_of_a_damaged_record_are_kept(store, keeper):
    note(keeper, BestResult(40, True, 41))
    keeper.note_solved(shuffled(617))
    keeper.flush()
    store.items.update({key: text[:-1] for key, text in store.items.items()})
    damaged = sorted(store.items.values())
    for visit in (open_tab(store), open_tab(store)):
        assert (visit.best_result(DEAL).stars, visit.has_seen_solved(shuffled(617))) == (3, True)
        visit.flush()
    assert (sorted(set_aside(store)), visit.faults) == (damaged, set())


def test_records_from_a_newer_version_are_left_alone(store, keeper):
    note(keeper, BestResult(40, True, 41))
    keeper.note_solved(shuffled(617))
    keeper.flush()
    exported = export(keeper)
    newer = dict.fromkeys(store.items, '{"format":4,"version":4}')
    store.items.update(newer)
    assert bring_in(keeper, exported) == NOTHING
    note(keeper, BestResult(40, True, 42))
    assert (store.items, keeper.best_result(DEAL).moves) == (newer, 42)
