"""Help for a newcomer and for the hands, and the suggestion of a harder grade."""

import pytest

from puffin_bluff import solve
from puffin_bluff.app.table.gestures import FIRST_GAMES
from puffin_bluff.play.streaks import WINS_TO_CLIMB
from tests.app.desk import Desk
from tests.games import arranged

ROW = arranged("Jc Ah 4c 9d 9h 5s 8c", stock="3d 3h")
LESSON = "11 + 1 is 12: a Jack needs a 2."


def win_and_deal(desk, count=1):
    for _ in range(count):
        desk.play(solve(desk.position), think=False)
        desk.send("new-deal", think=False)
    return desk


def made(desk):
    return list(map(str, desk.game.moves))


@pytest.mark.parametrize("deal", [617, 8, 3])
def test_the_first_tip_gives_the_values_of_the_courts(deal):
    assert Desk(f"#deal={deal}").words.endswith("Ace is 1, Jack 11, Queen 12.")


def test_two_cards_that_do_not_pair_get_a_word():
    desk = Desk(ROW)
    desk.send("tap", "Jc")
    desk.send("tap", "Ah")
    assert (desk.words, desk.marked("picked")) == (LESSON, {"Ah"})
    assert desk.text("announcement").startswith(LESSON)
    desk.send("escape")
    desk.press("Jc")
    desk.slide(52, 0)
    desk.release()
    assert desk.words == LESSON


def test_after_the_first_games_that_is_only_a_change_of_mind():
    desk = win_and_deal(Desk("#kind=hard"), FIRST_GAMES)
    desk.send("link", ROW)
    desk.send("tap", "Jc")
    desk.send("tap", "Ah")
    assert (desk.words, desk.marked("picked")) == ("", {"Ah"})


def test_one_tap_pairs_only_when_asked_for_and_there_is_no_choice():
    desk = Desk(ROW)
    desk.send("tap", "5s")
    assert made(desk) == []
    desk.send("escape")
    desk.choose("one_tap", True)
    desk.send("tap", "4c")
    assert (made(desk), desk.marked("partner")) == ([], {"9d", "9h"})
    desk.send("tap", "9h")
    desk.send("tap", "Jc")
    desk.send("tap", "8c")
    assert made(desk) == ["4c+9h", "5s+8c"]


def test_a_double_tap_with_one_tap_pairing_is_one_move():
    desk = Desk(arranged("Tc 9d 5c 5d 5h 5s 6c", stock="3d 4h 2c"))
    desk.choose("one_tap", True)
    desk.touch("3d")
    desk.now_ms += 150
    desk.touch("4h")  # It has taken the other's place.
    assert made(desk) == ["3d+Tc"]
    desk.now_ms += 1000
    desk.touch("4h")
    assert made(desk) == ["3d+Tc", "4h+9d"]


def test_a_run_of_wins_brings_one_suggestion():
    desk = win_and_deal(Desk("#kind=easy"), WINS_TO_CLIMB - 1)
    assert desk.offers() == []
    win_and_deal(desk)
    assert desk.offers() == ["Try Medium"]
    assert "You keep winning!" in desk.spoken
    assert Desk(store=desk.store).offers() == []
    assert win_and_deal(desk).offers() == []


def test_the_suggestions_climb_to_hard_and_stop():
    desk = Desk("#kind=easy")
    for grade in ("medium", "hard"):
        (action,) = win_and_deal(desk, WINS_TO_CLIMB).state.advice.actions
        desk.handle(action.intent)
        assert desk.game.deal.kind == desk.records.settings().kind == grade
    assert win_and_deal(desk, WINS_TO_CLIMB).offers() == []


def test_a_loss_ends_the_run():
    desk = win_and_deal(Desk("#kind=easy"), WINS_TO_CLIMB - 1)
    for verb in ("draw", "new-deal", "confirm"):
        desk.send(verb)
    assert win_and_deal(desk).offers() == []
