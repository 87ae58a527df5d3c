"""Under Clean Sweep rules, the game goes on after the pyramid has gone."""

import pytest

from puffin_bluff import Move, solve
from puffin_bluff.app import intents
from tests.app.desk import Desk
from tests.games import SWEPT_LATE, UNSWEPT, hasty_moves, to_an_empty_pyramid


def without_a_pyramid(deal):
    link, moves = to_an_empty_pyramid(deal)
    desk = Desk(link)
    desk.play(moves, think=False)
    desk.send("refresh")
    return desk


@pytest.fixture
def desk():
    return without_a_pyramid(SWEPT_LATE)


def cards_left(desk):
    return 52 - len(desk.position.tray)


def test_the_puffin_says_what_is_left_and_a_reload_resumes_the_game(desk):
    assert "You won" not in desk.text("announcement")
    for table in (desk, Desk(store=desk.store)):
        assert (table.part("table")["data-status"], table.screen) == ("playing", None)
        assert table.spoken == f"The pyramid is clear! {cards_left(desk)} more cards to go."
        assert not table.app.allows(intents.MAGIC())
    assert desk.records.statistics().won == 0


def test_the_cursor_moves_to_the_piles_and_stays_on_the_table(desk):
    for move in solve(desk.position):
        assert desk.app.frame().cursor in ("stock", *desk.position.free_cards())
        desk.send("arrow", "up")
        desk.send("arrow", "left")
        desk.play([move])
    assert desk.app.frame().cursor == "stock"


def test_the_last_card_wins_and_the_words_say_so(desk):
    desk.play(solve(desk.position))
    assert desk.text("announcement").endswith("You won!")
    desk.ring_timers()
    assert desk.dialog()["parts"]["items"][0]["name"]["text"] == "28 pairs and Kings"
    desk.send("close")
    assert desk.text("coach-text") == "All 52 cards have gone."
    for step in (("review",), ("watch",), ("confirm",), ("review-step", "last")):
        desk.send(*step)
    assert (desk.words, cards_left(desk)) == ("Solved! All 52 cards have gone.", 0)


def test_a_dead_end_in_the_piles_says_why_it_is_no_win_and_offers_no_magic():
    desk = without_a_pyramid(UNSWEPT)
    desk.play(hasty_moves(desk.position))
    left_over = f"{cards_left(desk)} cards are left over."
    assert desk.part("table")["data-status"] == "stuck"
    assert desk.words.startswith(f"Dead end. {left_over}")
    assert "the 3s, 10s, 5s and 8s keep one another apart" in " ".join(desk.walk_through())
    assert "Magic" not in desk.offers() + desk.more()
    desk.send("close")
    desk.send("dismiss")
    assert desk.words == left_over
    desk.send("go-back")
    assert solve(desk.position)


def test_magic_on_the_last_pyramid_card_does_not_win(desk):
    desk.send("undo")
    desk.play([Move.magic(desk.position.pyramid[0])])
    assert desk.position.pyramid_is_clear
    assert desk.part("table")["data-status"] != "won"
