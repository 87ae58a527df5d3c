"""Skill or luck, as the puffin tells it; the slips in Statistics; the word on the tally."""

import pytest

from puffin_bluff import Position
from puffin_bluff.describe.statistics import slip_trend
from tests.app.desk import Desk
from tests.app.stories import win
from tests.games import (
    DODGED_THEN_LOST,
    LOST_AFTER_A_PASS,
    LOST_TO_A_KNOT,
    LOST_TO_THE_STOCK,
    UNLUCKY,
    first_lost,
    hasty_game,
    hasty_moves,
)

TALLY = "Tap the tray to count the partners that are left."


def lost(deal, desk=None):
    desk = desk or Desk(f"#deal={deal}", think=False)
    desk.play(hasty_moves(desk.position), think=False)
    desk.think()
    return desk


def luck(desk):
    return desk.part("table")["data-luck"]


@pytest.mark.parametrize(
    ("deal", "kind", "in_brief", "in_full"),
    [
        (DODGED_THEN_LOST, "foreseeable", "Counting helps!", "Counting would have shown"),
        (LOST_TO_A_KNOT, "foreseeable", "Hard to foresee.", "it was hard to see"),
        (1501, "foreseeable", "Hard to foresee.", "it was hard to see"),
        (LOST_AFTER_A_PASS, "foreseeable", "Hard to foresee.", "The cards you had seen showed it"),
        (LOST_TO_THE_STOCK, "risk", "It was a risk.", "Another move kept a win in 50 of them."),
        (UNLUCKY, "unlucky", "Just bad luck.", "That move kept a win in 35 of them."),
    ],
)
def test_a_slip_is_judged_alike_wherever_it_is_on_show(deal, kind, in_brief, in_full):
    desk = lost(deal)
    for verbs in ([], ["review"], ["review-step last"], ["dismiss", "go-back"]):
        for verb in verbs:
            desk.send(*verb.split())
        assert (luck(desk), desk.text("coach-more")) == (kind, in_brief)
        steps = " ".join(desk.walk_through())
        assert in_full in steps
        assert ("I tried 50 shuffles" in steps) == (kind != "foreseeable")
    desk.send("dismiss")
    assert luck(desk) is None


@pytest.mark.parametrize("back", [["restart", "confirm"], ["undo"] * 24])
def test_a_stock_that_was_seen_before_an_undo_or_a_restart_is_no_bad_luck(back):
    desk = Desk(f"#deal={UNLUCKY}", think=False)
    for verb in ["draw"] * 24 + back:
        desk.send(verb, think=False)
    assert luck(lost(UNLUCKY, Desk(store=desk.store, think=False))) == "foreseeable"


def test_cards_that_were_seen_only_after_a_slip_are_not_held_against_it():
    desk = lost(UNLUCKY)
    assert desk.game.unseen(len(desk.game.moves)) == 0
    desk.send("undo")
    desk = Desk(store=desk.store)
    desk.send("hint")
    assert luck(desk) == "unlucky"


def test_a_card_that_comes_too_late_is_named_and_so_is_the_move_that_needed_it():
    desk = lost(LOST_AFTER_A_PASS)
    assert desk.words.startswith("Dead end. The 3 of spades comes too late.")
    shown = [(words, desk.text("moves"), desk.marked("subject")) for words in desk.walk_through()]
    assert shown[:2] == [
        ("At move 53, the 3 of spades shows for the last time.", "52", {"3s"}),
        ("At move 58, the 10 of diamonds needs a 3.", "57", {"Td"}),
    ]


def test_show_me_at_a_dead_end_is_no_aid_changes_nothing_and_takes_no_move():
    desk = lost(DODGED_THEN_LOST)
    stored, words = dict(desk.store.items), desk.words
    desk.send("show-me")
    for verb in ("draw", "undo", "arrow right", "arrow left", "review-step last"):
        desk.send(*verb.split())
    assert (desk.text("coach-title"), desk.offers()) == ("3/3", ["Done"])
    desk.send("escape")
    assert (desk.words, desk.game.aids, desk.store.items) == (words, set(), stored)


def test_show_me_waits_for_the_odds_and_claims_nothing_meanwhile():
    desk = Desk(f"#deal={UNLUCKY}", think=False)
    desk.play(hasty_moves(desk.position), think=False)
    while not desk.offers():
        desk.app.think(lambda: True)
    for verb in (["show-me"], ["review-step", "last"]):
        desk.send(*verb, think=False)
    assert (desk.text("coach-text"), luck(desk)) == ("Still thinking…", None)
    desk.think()
    assert (desk.offers(), luck(desk)) == (["Next"], "unlucky")


def test_the_puffin_mentions_the_tally_once_after_a_foreseeable_slip_and_never_before():
    desk = lost(UNLUCKY)
    desk.send("dismiss")
    assert desk.words == ""
    for expected in (TALLY, ""):
        desk.send("link", f"#deal={DODGED_THEN_LOST}")
        desk.send("restart" if desk.screen is None else "refresh")
        desk.send("confirm")
        for move in hasty_moves(desk.position):
            assert desk.words != TALLY, "it would give the loss away"
            desk.play([move])
        desk.send("dismiss")
        assert (desk.words, desk.part("tray")["data-hint"]) == (expected, bool(expected))
        desk = Desk(store=desk.store)


def test_statistics_counts_each_slip_that_counting_would_have_avoided_once():
    game = hasty_game(Position.deal(DODGED_THEN_LOST))
    desk = Desk(f"#deal={DODGED_THEN_LOST}")
    desk.play(hasty_moves(game[0])[: first_lost(game)])
    for verb in ("undo", "redo", "undo"):
        desk.send(verb)
    desk = win(Desk(store=desk.store))
    for deal in (LOST_TO_A_KNOT, LOST_TO_THE_STOCK):
        desk.send("link", f"#deal={deal}")
        lost(deal, desk).send("new-deal", think=False)
        desk.send("confirm", think=False)
    assert desk.records.statistics().slips == [1, 0, 0]
    desk.send("open", "statistics", think=False)
    assert desk.dialog()["slip-bars"]["aria-label"] == "Slips per game, oldest first: 1, 0 and 0"


def test_the_trend_compares_the_later_games_with_the_earlier():
    assert slip_trend([9, 2, 1, 1, 0, 1, 0]).endswith(
        "0.3 a game in your last 3 games, and 1.3 in the 3 before."
    )
