"""A tap's cards are drawn first, and the rest follows a frame later."""

import pytest

from puffin_bluff import solve
from puffin_bluff.app import intents
from puffin_bluff.app.table import cards
from tests.app.desk import Desk


def places(view):
    shown = (item["card"] for item in view["cards"]["items"])
    names = "data-card", "data-place", "--order", "data-playable", "data-picked", "data-partner"
    return [[card.get(name) for name in names] for card in shown]


def taps_to_win(desk):
    return [intents.TAP(card) for move in solve(desk.position) for card in move.cards or ["stock"]]


@pytest.mark.parametrize("link", ["#deal=617", "#deal=1&rules=relaxed", "#puzzle=9"])
def test_the_first_cards_are_those_of_the_frame_and_the_game_is_the_same(link):
    quick, plain = Desk(link, seed=1), Desk(link, seed=1)
    *taps, last = taps_to_win(quick)
    for tap in taps:
        first = quick.app.begin(tap)
        plain.app.handle(tap)
        assert places(first) == places(quick.app.frame().view)
        assert quick.app.frame().view == plain.app.frame().view
    assert quick.app.begin(last) is None
    assert quick.part("table")["data-status"] == "won"


def test_a_move_is_stored_before_its_cards_are_drawn():
    desk = Desk("#deal=617")
    for made in (1, 2):
        desk.app.begin(intents.TAP("stock"))
        assert len(Desk(store=desk.store).game.moves) == made


def test_the_next_intent_does_not_overtake_what_was_left():
    desk = Desk("#deal=617")
    desk.app.begin(intents.TAP("stock"))
    desk.send("undo")
    assert desk.text("announcement") == "Undone: draw from the stock."


def test_a_tap_finds_its_cards_ready(monkeypatch):
    desk = Desk("#deal=617")
    monkeypatch.setattr(cards, "_placings", None)
    assert desk.app.begin(intents.TAP("stock"))
