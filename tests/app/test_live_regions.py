"""What a screen reader is told: each thing once, and in order."""

from puffin_bluff import Move, solve
from puffin_bluff.app.live import LiveRegions
from tests.app.desk import Desk


def told(desk):
    return desk.text("announcement"), desk.text("advice")


def test_news_and_advice_that_come_together_are_in_one_region():
    assert told(Desk("#puzzle=2")) == (
        "Puzzle 2. Clear the pyramid. A King needs no partner. One tap, and it's gone.",
        "",
    )


def test_nothing_old_is_read_again_when_a_dialog_closes():
    desk = Desk("#deal=617")
    desk.send("draw")
    desk.send("hint")
    assert all(told(desk))
    for step in (("open", "help"), ("close",)):
        desk.send(*step)
        assert told(desk) == ("", "")
    desk.send("hint")
    assert desk.state.advice.spoken in told(desk)[0]


def test_what_a_dialog_has_done_is_told_as_it_closes():
    desk = Desk("#deal=617")
    desk.send("open", "menu")
    desk.send("today")
    assert told(desk)[0].startswith("Daily")


def test_a_thought_that_is_finished_later_is_not_begun_again():
    desk = Desk("#puzzle=9")
    desk.play([Move.parse("3d+Td")], think=False)
    desk.think()
    news, advice = told(desk)
    assert "Dead end. The 3 of hearts is stranded." in news
    assert advice == "Counting helps!"


def test_other_advice_is_told_whole():
    regions = LiveRegions()
    for advice in ("Move 1 of 9. Draw.", "Move 2 of 9. Draw.", "Draw."):
        regions.follow("", advice, is_covered=False)
        assert regions.view()["advice"]["text"] == advice


def test_the_stars_of_a_win_are_left_to_its_screen():
    desk = Desk("#puzzle=1")
    desk.play(solve(desk.position))
    desk.send("landed")
    assert told(desk) == ("Removed the King of hearts. You won!", "")
    desk.ring_timers()
    assert desk.dialog()["verdict"] == {"role": None}
