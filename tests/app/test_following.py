"""See it solved: the search, and the line that is followed a step at a time."""

import json
from datetime import timedelta

import pytest

from puffin_bluff import Position, solve
from puffin_bluff.app import intents
from puffin_bluff.deals.identity import ranks_of
from tests.app.desk import Desk
from tests.games import HALF_PLAYED, HALF_PLAYED_TEXT

KEY = "puffin-bluff:walkthrough"


def solving(typed, goal="clear", desk=None, **options):
    desk = desk or Desk("#deal=617")
    for intent in (("open", "own-deal"), ("choose-goal", "goal", goal)):
        desk.send(*intent)
    desk.send("solve-own", typed, **options)
    return desk


def walk(desk):
    """Yields each step's words, and what is marked."""
    while desk.app.allows(intents.REVIEW_STEP("next")):
        yield desk.text("coach-title"), desk.marked("hint")
        desk.send("review-step", "next")


def test_it_opens_paused_on_the_shortest_line():
    desk = solving("1")
    assert (desk.text("coach-text"), desk.timers) == ("It can be won, in 43 moves.", {})
    assert desk.position == Position.deal(1)


def test_each_step_is_brief_and_marked_and_they_add_up_to_the_line():
    desk, moves = solving(HALF_PLAYED_TEXT), []
    for words, marks in walk(desk):
        if words.startswith("Draw"):
            assert marks == {"stock"}
            moves += ["draw"] * int(words.split()[1].replace("once", "1"))
        elif words == "Turn the waste over":
            moves.append("recycle")
        else:
            moves.append(
                words.replace(" ", "").replace("10", "T").translate(str.maketrans("♣♦♥♠", "cdhs"))
            )
            assert marks == set(moves[-1].split("+"))
    assert moves == list(map(str, solve(HALF_PLAYED, shortest=True)))
    assert (desk.words, desk.offers()) == ("Solved! The pyramid is clear.", ["Done"])


def test_ranks_alone_are_answered_in_ranks_alone():
    desk = solving(" ".join(ranks_of(1)))
    assert "A + Q" in dict(walk(desk))
    desk.send("review-step", "first")
    assert "clubs" not in desk.spoken


@pytest.mark.parametrize(
    ("typed", "goal", "said"),
    [
        ("16", "rank:4", "3 of the 4 Fours can go, in 18 moves."),
        ("1", "rank:A", "All 4 Aces can go, in "),
        (HALF_PLAYED_TEXT, "rank:Q", "The last of the Queens can go, in "),
        ("12", "points", "270 points can be scored, in "),
    ],
    ids=range(4),
)
def test_a_goal_says_how_much_can_be_had(typed, goal, said):
    desk = solving(typed, goal)
    assert desk.text("coach-text").startswith(said)
    assert list(walk(desk))
    assert desk.position.is_won


def test_nothing_to_be_had_is_said_and_the_cards_are_still_there():
    desk = solving("4h\nStock: 5c 9s 8d\nPass 1", "rank:5")
    assert desk.dialog()["message"]["text"] == "No more 5s can go."
    desk.send("back")
    assert desk.screen == "own-deal"


def test_the_list_has_every_step_and_goes_to_any():
    desk = solving(HALF_PLAYED_TEXT)
    steps = [words for words, _ in walk(desk)]
    desk.send("open", "steps")
    assert [item["label"]["text"] for item in desk.dialog()["steps"]["items"]] == steps
    desk.send("go-to-step", "3")
    assert (desk.screen, desk.words) == (None, f"{steps[3]} Step 4 of {len(steps)}")
    desk.send("arrow", "left")
    assert desk.text("coach-title") == steps[2]


def test_it_keeps_its_place_through_a_reload_and_a_night_until_it_is_closed():
    desk = solving(HALF_PLAYED_TEXT, "points")
    for _ in range(4):
        desk.send("review-step", "next")
    assert desk.app.snapshot() is None
    later = Desk(store=desk.store, day=desk.day + timedelta(1))
    later.set_visible(False)
    later.day += timedelta(1)
    later.set_visible(True)
    assert (later.words, later.position, later.screen) == (desk.words, desk.position, None)
    later.send("dismiss")
    assert (Desk(store=desk.store).position, desk.store.get(KEY)) == (Position.deal(617), None)


@pytest.mark.parametrize("damage", [{"line": "//"}, {"line": "."}, {"done": 99}, {"setup": "x"}])
def test_a_damaged_line_is_set_aside_and_the_game_opens(damage):
    store = solving(HALF_PLAYED_TEXT).store
    store.set(KEY, json.dumps(json.loads(store.get(KEY)) | damage))
    assert Desk(store=store).position == Position.deal(617)


def test_a_long_search_shows_its_progress_and_stops_with_its_best_so_far():
    desk = solving("12", "points", think=False)
    first = desk.dialog()
    assert desk.app.think(lambda: False) == (True, True)
    assert desk.dialog()["tried"] != first["tried"]
    best = desk.dialog()["best"]["text"]
    assert best.startswith("Best so far: 270 points can be scored, in ")
    desk.send("stop")
    assert (desk.screen, desk.text("coach-text")) == (None, best)
    assert list(walk(desk))
    assert desk.position.is_won


def test_a_search_that_is_left_is_dropped_and_costs_no_star():
    desk = solving("12", "points", think=False)
    desk.send("back")
    assert (desk.screen, desk.position) == ("own-deal", Position.deal(617))
    assert not desk.records.has_seen_solved(12)
