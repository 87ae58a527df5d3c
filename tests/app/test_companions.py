"""Each date's puzzle and challenge, beside its deal."""

from datetime import date, timedelta

import pytest

from puffin_bluff.deals.companions import COMPANIONS, CYCLE, challenge, daily_puzzle
from tests.app.desk import Desk
from tests.app.test_next_puzzle import slip

MONDAY = date(2027, 1, 4)
WEEK = [MONDAY + timedelta(days) for days in range(7)]
STAR = "\N{WHITE MEDIUM STAR}"


def shared(desk):
    desk.send("share")
    *_, (_, said, link) = (request for request in desk.requests if request[0] == "share")
    return said.splitlines(), link


def tiles(desk):
    views = desk.dialog()["companions"]["items"]
    return {view["label"]["text"]: (view["note"]["text"], view["companion"]) for view in views}


def press(desk, button):
    desk.send(button["data-intent"], button["data-value"])


def in_calendar(desk, kind, day):
    desk.send("open", "calendar")
    desk.send("choose-game", "game", kind)
    return desk.dialog()["days"]["items"][day.day - 1]["day"]


@pytest.mark.slow
@pytest.mark.parametrize("day", [MONDAY + timedelta(days) for days in range(28)], ids=str)
def test_four_weeks_are_won_by_following_hints(day):
    desk = Desk(day=day)
    for kind in COMPANIONS:
        desk.send("link", f"#{kind}=today")
        desk.win_by_hints()
        assert (desk.screen, desk.part("table")["data-stars"]) == ("win", 1)
    assert desk.records.companion_wins(day).keys() == set(COMPANIONS)


def test_the_goal_changes_with_the_weekday_and_the_cloth_counts_towards_it():
    goals = []
    for day in WEEK:
        desk = Desk("#challenge=today", day=day, think=False)
        goals.append(desk.part("table")["data-goal"])
        assert desk.game.deal.setup == challenge(day)
        assert desk.text("goal-left").endswith(("to go", "left"))
        assert (desk.part("goal-piles")["hidden"], bool(desk.words)) == (True, True)
    assert goals == ["rank", "points", "marked", "clear", "within", "clear", "marked"]
    assert Desk("#challenge=today", day=WEEK[3], think=False).text("goal-name") == "Win in one pass"


def test_the_puzzle_shows_its_stock_and_tells_its_idea_only_afterwards():
    desk = Desk(f"#daily-puzzle={MONDAY}", day=WEEK[2])
    puzzle = daily_puzzle(MONDAY)
    assert len(desk.part("goal-stock-cards")["items"]) == len(puzzle.setup.opening.stock)
    assert (desk.part("table")["data-par"], desk.text("deal-name")) == (
        puzzle.par,
        "Puzzle · 4 Jan",
    )
    desk.win()
    assert desk.dialog()["note"]["text"].endswith((".", "?"))


@pytest.mark.slow
@pytest.mark.parametrize("day", WEEK[:3], ids=str)
def test_a_lost_challenge_has_a_reason_a_slip_and_a_way_back(day):
    desk = Desk("#challenge=today", day=day)
    slip(desk)
    desk.send("hint")
    assert (desk.offers()[0], bool(desk.part("table")["data-reason"])) == ("Go back", True)
    assert all(desk.walk_through())
    desk.send("review")
    assert "This move lost it." in desk.words
    desk.send("dismiss")
    desk.send("go-back")
    desk.win_by_hints()


@pytest.mark.parametrize("kind", COMPANIONS)
@pytest.mark.parametrize(
    ("text", "said"), [("2027-01-06", "2027"), ("2025-12-31", "began on"), ("soon", "soon")]
)
def test_a_link_has_the_limits_of_the_daily_deal(kind, text, said):
    ours, daily = (Desk(f"#{name}={text}", day=MONDAY) for name in (kind, "daily"))
    assert (ours.game, ours.dialog()) == (None, daily.dialog())
    assert Desk(f"#{kind}=2027-01-05", day=MONDAY, think=False).game.deal.tag == "2027-01-05"


def test_all_three_get_a_mark_and_one_share_and_the_streak_needs_only_the_deal():
    desk = Desk("#daily-puzzle=today", day=WEEK[5])
    desk.win()
    assert shared(desk) == (
        [
            "Puffin Bluff Solitaire, 9 Jan 2027",
            f"Deal \N{EN DASH} · Puzzle {STAR * 3} · Challenge \N{EN DASH}",
        ],
        "#daily-puzzle=2027-01-09",
    )
    assert {name: note for name, (note, _) in tiles(desk).items()} == {
        "Deal": "Medium",
        "Challenge": "Giza",
    }
    press(desk, tiles(desk)["Challenge"][1])
    desk.win_by_hints()
    assert (desk.records.daily(desk.day).streak, desk.records.statistics().played) == (0, 0)
    press(desk, tiles(desk)["Deal"][1])
    assert not in_calendar(desk, "challenge", desk.day)["data-all-three"]
    desk.send("close")
    desk.win()
    assert desk.dialog()["note"]["text"] == "All three! Daily streak: 1 day."
    assert shared(desk)[0][3:] == [f"Puzzle {STAR * 3} · Challenge {STAR} · All three!"]
    for kind, stars in (("daily", 3), ("daily-puzzle", 3), ("challenge", 1)):
        cell = in_calendar(desk, kind, desk.day)
        assert (cell["data-all-three"], cell["data-earned"]) == (True, stars)
        assert cell["aria-label"].endswith("all three won")
    press(desk, cell)
    assert (desk.screen, desk.game.deal.kind) == ("win", "challenge")
    desk.send("open", "statistics")
    desk.send("open", "clearing")
    desk.send("confirm")
    assert desk.records.wins_of_day(desk.day) == {}


def test_each_keeps_its_own_game_and_none_costs_the_ordinary_one():
    desk = Desk(day=MONDAY)
    links = ("#deal=617", "#daily=today", "#daily-puzzle=today", "#challenge=today")
    for link in links:
        desk.send("link", link, think=False)
        desk.send("draw", think=False)
    for link in links:
        desk = Desk(link, desk.store, day=MONDAY, think=False)
        assert (desk.screen, len(desk.game.moves)) == (None, 1)
    assert in_calendar(desk, "challenge", MONDAY)["data-state"] == "started"
    assert in_calendar(desk, "challenge", MONDAY - timedelta(1))["data-state"] is None


def test_a_hint_before_the_first_move_is_remembered():
    desk = Desk("#daily-puzzle=today", day=WEEK[1])
    desk.send("hint")
    for day in (MONDAY, WEEK[1]):
        desk.send("link", f"#daily-puzzle={day}")
    assert desk.game.aids == {"hint"}


def test_an_ordinary_win_has_no_tiles_and_the_morning_has_todays():
    desk = Desk("#deal=617", day=MONDAY)
    desk.win()
    assert desk.dialog()["companions"]["hidden"]
    desk = Desk(store=desk.store, day=WEEK[1])
    assert (desk.screen, list(tiles(desk))) == ("morning", ["Puzzle", "Challenge"])
    press(desk, tiles(desk)["Puzzle"][1])
    assert desk.game.deal.setup == daily_puzzle(WEEK[1]).setup


def test_a_replay_can_better_the_stars_and_never_lowers_them():
    desk, stars = Desk("#daily-puzzle=today", day=MONDAY), []
    for win in (desk.win_by_hints, desk.win, desk.win_by_hints):
        win()
        stars.append(desk.records.companion_wins(MONDAY)["daily-puzzle"].stars)
        desk.send("restart")
    assert stars == [1, 3, 3]


@pytest.mark.slow
@pytest.mark.parametrize("day", [WEEK[2], WEEK[4]], ids=str)
def test_the_puffin_wins_a_disguised_challenge_as_it_won_the_first(day):
    figures = []
    for later in (day, day + CYCLE):
        desk = Desk("#challenge=today", day=later)
        desk.win()
        figures.append([desk.part("table")[f"data-{name}"] for name in ("puffin", "par", "stars")])
        desk.send("watch-puffin")
        assert desk.state.mode.review.positions[-1].is_won
    assert figures[0] == figures[1]
