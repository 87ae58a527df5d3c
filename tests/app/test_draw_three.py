"""Draw Three: what a draw says, the King that is a trap, and the passes that it needs."""

import pytest

from puffin_bluff import Move, Rules
from tests.app.desk import Desk
from tests.games import THREES, TO_A_FATAL_KING


def in_settings(*choices):
    desk = Desk("#deal=617")
    desk.send("open", "settings")
    for choice in choices:
        desk.send("choose", *choice.split())
    return desk


def test_a_draw_is_one_move_that_shows_and_names_three_cards():
    desk = Desk(THREES)
    desk.send("draw")
    said = "Drew the 4 of diamonds, on top of the Ace of clubs and the 4 of hearts. 21 cards left"
    assert desk.text("announcement").startswith(said)
    assert (desk.text("moves"), desk.game.unseen(1)) == ("1", 21)


def test_a_hint_crosses_out_a_king_that_would_lose_and_a_review_names_it():
    desk = Desk("#deal=24&rules=three&passes=unlimited")
    desk.play(map(Move.parse, TO_A_FATAL_KING.split()), think=False)
    desk.send("hint")
    assert desk.marked("avoid") == {"Kc"}
    desk.send("tap", "Kc")
    desk.send("review")
    assert "The move that lost it: remove the King of clubs." in desk.state.advice.spoken


def test_choosing_it_suggests_unlimited_passes_and_leaving_it_brings_back_the_players_own():
    desk = in_settings("passes 2", "rule_set three")
    assert desk.records.settings().rules == Rules("three", None)
    assert desk.dialog()["segments"]["items"][0]["note"]["text"].startswith("Suggested for Draw")
    desk.send("choose", "rule_set", "classic")
    assert desk.records.settings().rules == Rules("classic", 2)


@pytest.mark.parametrize("passes", ["1", "2"])
def test_with_few_passes_it_says_that_deals_are_random_and_keeps_the_chosen_kind(passes):
    desk = in_settings("kind medium", "rule_set three", f"passes {passes}")
    kinds = desk.dialog()["segments"]["items"][-1]
    inputs = [radio["input"] for radio in kinds["choices"]["items"]]
    assert [(one["disabled"], one["checked"]) for one in inputs] == [(True, False)] * 3 + [
        (False, True)
    ]
    assert "can hardly ever be won" in kinds["note"]["text"]
    desk.send("new-deal")
    desk.send("deal-kind", "easy")
    assert desk.game.deal.kind == "random"
    desk.choose("passes", "3")
    desk.send("new-deal")
    assert (desk.game.deal.kind, desk.game.rules) == ("medium", Rules("three", 3))
