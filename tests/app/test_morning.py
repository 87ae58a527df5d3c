"""Coming back to a new daily deal, the calendar's stars, and what Share says of a daily win."""

from datetime import date, timedelta

import pytest

from puffin_bluff import solve
from tests.app.desk import Desk
from tests.games import DODGED_THEN_LOST, QUICK_WIN, hasty_moves


def won(desk, *, shortest=False):
    desk.play(solve(desk.game.position, shortest=shortest))
    desk.ring_timers()
    return desk


def later(desk, days=1):
    return Desk(store=desk.store, day=desk.day + timedelta(days))


def is_offered(desk):
    return not desk.part("daily-offer")["hidden"]


def has_mark(desk):
    return desk.part("menu-button")["data-news"]


def days(desk):
    return {view["day"]["data-value"]: view["day"] for view in desk.dialog()["days"]["items"]}


def shared(desk):
    desk.send("share")
    return desk.requests[-1][1:]


def test_day_two_opens_on_todays_deal_and_not_on_yesterdays_win():
    desk = won(Desk("#daily=today"))
    assert desk.dialog()["today"]["hidden"]
    assert (later(desk, 0).screen, has_mark(desk)) == ("win", False)
    desk = later(desk)
    assert (desk.screen, desk.dialog()["streak"]["text"]) == ("morning", "1-day streak")
    desk.send("today")
    assert (desk.screen, desk.game.deal.tag, has_mark(desk)) == (None, str(desk.day), False)


def test_a_streak_that_has_ended_is_not_brought_up():
    desk = later(won(Desk("#daily=today")), 2)
    assert (desk.screen, desk.dialog()["streak"]["hidden"]) == ("morning", True)


def test_a_game_that_was_won_after_midnight_still_shows_its_win():
    desk = Desk(f"#deal={QUICK_WIN}")
    desk.send("draw")
    desk.day += timedelta(1)
    assert later(won(desk), 0).screen == "win"


def test_an_app_that_stays_open_greets_at_the_first_look_of_the_day():
    desk = won(Desk(f"#deal={QUICK_WIN}"))
    desk.day += timedelta(1)
    desk.send("refresh")
    assert desk.screen == "win"
    desk.set_visible(False)
    desk.set_visible(True)
    assert desk.screen == "morning"
    desk.send("close")
    desk.set_visible(True)
    assert desk.screen is None


def test_a_game_in_progress_is_never_covered_and_the_offer_goes_with_the_first_move():
    desk = won(Desk("#daily=today"))
    desk.send("new-deal")
    desk.send("draw")
    desk = later(desk)
    assert (desk.screen, is_offered(desk), has_mark(desk)) == (None, True, True)
    assert desk.text("daily-offer-streak") == "1-day streak"
    desk.send("draw")
    assert (is_offered(desk), has_mark(desk)) == (False, True)
    for verb in ("today", "draw", "ordinary"):
        desk.send(verb)
    assert (len(desk.game.moves), has_mark(desk), is_offered(later(desk, 0))) == (2, False, False)


def test_a_first_deal_has_only_the_mark():
    desk = Desk()
    desk.send("deal")
    assert (is_offered(desk), has_mark(desk)) == (False, True)


def test_todays_deal_is_one_tap_from_any_other_win():
    desk = won(Desk("#daily=today"))
    desk = later(desk)
    desk.send("new-deal")
    won(desk)
    assert not desk.dialog()["today"]["hidden"]
    assert desk.dialog()["today-streak"]["text"] == "1-day streak"
    desk.send("close")
    assert (is_offered(desk), desk.text("daily-offer-streak")) == (True, "1-day streak")


def test_nothing_is_offered_by_a_clock_from_before_the_first_daily():
    desk = later(won(Desk(f"#deal={QUICK_WIN}", day=date(2001, 1, 1))))
    assert (desk.screen, desk.dialog()["today"]["hidden"], has_mark(desk)) == ("win", True, False)


def test_the_calendar_has_each_days_stars_and_tells_late_wins():
    desk = won(Desk("#daily=today"), shortest=True)
    desk.send("day", "2026-12-21")
    desk.send("hint")
    won(desk).send("open", "calendar")
    on_time, late = days(desk)["2026-12-25"], days(desk)["2026-12-21"]
    assert (on_time["data-earned"], on_time["data-late"]) == (3, False)
    assert (late["data-earned"], late["data-late"]) == (1, True)
    assert late["aria-label"] == "Monday 21 December 2026, Easy, won late, 1 star"
    desk.send("close")
    desk.send("restart")
    won(desk, shortest=True).send("open", "calendar")
    assert (days(desk)["2026-12-21"]["data-earned"], days(desk)["2026-12-21"]["data-late"]) == (
        3,
        True,
    )


def test_the_calendar_works_out_the_pars_of_wins_from_before_there_were_stars():
    desk = won(Desk("#daily=today"), shortest=True)
    desk.send("new-deal")
    for key in [key for key in desk.store.items if ":stars:" in key]:
        del desk.store.items[key]
    desk = later(desk, 0)
    desk.send("open", "calendar", think=False)
    assert days(desk)["2026-12-25"]["data-earned"] == 2
    desk.send("refresh")
    assert days(desk)["2026-12-25"]["data-earned"] == 3


def test_share_gives_date_stars_moves_against_par_streak_and_link():
    desk = won(Desk("#daily=today"), shortest=True)
    par = len(desk.game.moves)
    words, link = shared(desk)
    assert words.splitlines() == [
        "Puffin Bluff Solitaire, 25 Dec 2026",
        f"⭐⭐⭐ · {par} moves · Par {par}",
        "No help · First try · 1-day streak",
    ]
    assert link == "#daily=2026-12-25&rules=puffin&passes=3"


def test_share_owns_up_to_aids_and_replays():
    desk = Desk("#daily=2026-12-21&rules=classic")
    card = str(desk.game.position.free_pyramid_cards()[0])
    for intent in (["hint"], ["magic"], ["tap", card]):
        desk.send(*intent)
    _, result, help_had = shared(won(desk))[0].splitlines()
    assert result.startswith("⭐ · ")
    assert result.endswith("Classic rules, 3 passes")
    assert help_had == "With hints and magic · First try"
    desk.send("restart")
    assert shared(won(desk))[0].splitlines()[-1] == "No help · Try 2"


@pytest.mark.parametrize("verb", ["pause", "review"])
@pytest.mark.parametrize("return_by", ["sight", "the clock"])
def test_a_game_left_waiting_overnight_gets_the_offer(verb, return_by):
    desk = Desk("#deal=617")
    for step in ("draw", verb):
        desk.send(step)
    assert (is_offered(desk), desk.app.ms_to_next_tick) == (False, 60_000)
    desk.day += timedelta(1)
    if return_by == "sight":
        desk.set_visible(True)
    else:
        assert desk.app.tick()
        desk.think()
    assert (is_offered(desk), desk.screen) == (
        (True, None) if verb == "pause" else (False, "morning")
    )
    for step in ("close", "pause" if verb == "pause" else "dismiss"):
        desk.send(step)
    assert is_offered(desk)
    desk.send("draw")
    assert not is_offered(desk)


@pytest.mark.parametrize("verb", ["pause", "review"])
def test_a_game_that_is_left_waiting_after_midnight_gets_the_offer_at_once(verb):
    """A later tick would not know that it had changed the frame."""
    desk = Desk("#deal=617")
    desk.send("draw")
    desk.day += timedelta(1)
    desk.send(verb)
    assert is_offered(desk) if verb == "pause" else desk.screen == "morning"


def test_the_offer_outlasts_a_night_in_show_me():
    desk = Desk(f"#deal={DODGED_THEN_LOST}")
    desk.play(hasty_moves(desk.position), think=False)
    desk.think()
    desk.send("show-me")
    desk.day += timedelta(1)
    desk.set_visible(True)
    assert desk.screen == "morning"
    for step in ("close", "dismiss"):
        desk.send(step)
    assert is_offered(desk)


def test_a_paused_game_gets_the_offer_on_a_new_visit():
    desk = Desk("#deal=617")
    for step in ("draw", "pause"):
        desk.send(step)
    desk = later(desk)
    assert (desk.part("table")["data-status"], is_offered(desk)) == ("paused", True)


def test_a_win_left_in_review_overnight_is_welcomed_back():
    desk = won(Desk("#daily=today"))
    desk.send("review")
    desk.day += timedelta(1)
    desk.set_visible(True)
    assert desk.screen == "morning"
