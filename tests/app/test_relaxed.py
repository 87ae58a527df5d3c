"""A pair under Relaxed rules, of which one card lies on the other."""

import pytest

from puffin_bluff import Card, Move
from tests.app.desk import Desk
from tests.games import arranged, with_covered_pairs

ONLY_WITH_COVER = "The 6 of spades can pair only with the 7 of hearts, which covers it."
each_order = pytest.mark.parametrize("order", [("6s", "7h"), ("7h", "6s")], ids=" then ".join)


@pytest.fixture
def desk():
    desk = Desk(with_covered_pairs())
    desk.send("tap", "Kc")
    return desk


def made(desk):
    return list(map(str, desk.game.moves[1:]))


def card_view(desk, name):
    return next(v["card"] for v in desk.part("cards")["items"] if v["card"]["data-card"] == name)


def drag(desk, card, target, *shares):
    """Take a card these shares of the way to another, and let go."""
    start, end = (desk.locate(Card.parse(name)) for name in (card, target))
    desk.press(card)
    for share in shares or [1]:
        desk.slide((end.left - start.left) * share, (end.top - start.top) * share)
    desk.release()


def test_it_is_announced_and_labelled_once_it_can_be_made(desk):
    said = desk.state.announcement
    assert said == "Removed the King of clubs. The 6 of spades can now pair with the 7 of hearts."
    assert card_view(desk, "6s")["aria-label"].endswith("covered by the 7 of hearts, playable")
    desk.send("draw")
    assert "can now pair" not in desk.text("announcement")


@each_order
def test_either_card_is_picked_and_the_other_glows_and_completes_it(desk, order):
    first, second = order
    desk.touch(first)
    assert (desk.marked("picked"), desk.marked("partner")) == ({first}, {second})
    assert Card.parse(second).name in desk.text("announcement")
    desk.touch(second)
    assert made(desk) == ["6s+7h"]


@each_order
@pytest.mark.parametrize("share", [0.7, 1, 1.4])
def test_either_card_is_dragged_onto_the_other(desk, order, share):
    drag(desk, *order, share)
    assert made(desk) == ["6s+7h"]


@each_order
def test_an_unsteady_tap_towards_the_partner_only_picks(desk, order):
    drag(desk, *order, 0.58)  # It lies more on the partner than at home.
    assert (made(desk), desk.marked("picked")) == ([], {order[0]})


@each_order
def test_a_card_that_is_brought_back_makes_no_pair(desk, order):
    drag(desk, *order, 1, 0.1)
    assert (made(desk), desk.marked("picked"), desk.state.mode.refusal) == ([], set(), None)


@pytest.mark.parametrize(("target", "move"), [("6d", "6d+7h"), ("6s", "6s+7h")])
@pytest.mark.parametrize("share", [0.7, 1])
def test_the_card_beneath_takes_no_drop_that_is_meant_for_a_neighbour(target, move, share):
    desk = Desk(arranged("Kc 7h 6d", row_above="6s") + "&rules=relaxed")
    desk.send("tap", "Kc")
    drag(desk, "7h", target, share)
    assert made(desk) == [move]


@pytest.mark.parametrize("order", [("6s", "7s"), ("7s", "6s")], ids=" then ".join)
def test_another_partner_is_refused_with_the_reason(desk, order):
    drag(desk, *order, 1.2)
    assert (made(desk), desk.words) == ([], "The 6 of spades can pair only with its cover.")
    for card in order:
        desk.touch(card)
    assert (made(desk), desk.words) == ([], "The 6 of spades can pair only with its cover.")
    assert desk.text("announcement").startswith(f"{ONLY_WITH_COVER} Picked")
    assert (desk.marked("picked"), desk.marked("covering")) == ({order[1]}, {"7h"})


def test_a_second_cover_is_named(desk):
    for card in ("7h", "6h"):
        desk.touch(card)
    assert desk.text("announcement") == "The 6 of hearts is also covered by the 7 of spades."
    assert desk.words == "The 6 of hearts is still covered."
    assert desk.marked("picked") == {"7h"}


def test_magic_lifts_only_the_upper_card(desk):
    desk.send("magic")
    assert {"6s", "7h"} & desk.marked("liftable") == {"7h"}
    desk.touch("6s")
    assert made(desk) == []


def test_the_keys_make_it_and_the_cursor_lands_on_a_free_card(desk):
    desk.send("tap-cursor")
    desk.send("arrow", "up")
    desk.send("arrow", "left")
    desk.send("tap-cursor")
    assert made(desk) == ["6s+7h"]
    assert desk.app.frame().cursor == Card.parse("7s")


def test_each_card_says_which_half_of_it_shows(desk):
    desk.send("tap", "Kd")
    sides = [card_view(desk, card)["data-open-side"] for card in ("6s", "4d", "7h", "6h")]
    assert sides == ["left", "right", None, None]


def test_a_first_game_teaches_it_when_it_is_the_only_pair(desk):
    desk.play([Move.parse("Kd")])
    assert desk.words.startswith("A card and its cover make 13. Tap both!")


def test_it_survives_a_reload_and_an_undo(desk):
    drag(desk, "7h", "6s")
    reloaded = Desk(store=desk.store)
    assert made(reloaded) == ["6s+7h"]
    reloaded.send("undo")
    assert "6s" in reloaded.marked("playable")
