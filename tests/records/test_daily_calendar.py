"""Won and started dates, and their streak."""

from datetime import timedelta

from puffin_bluff import solve
from puffin_bluff.engine.rules import Rules
from puffin_bluff.policies.daily import DailyPolicy, place_of
from tests.app.desk import Desk
from tests.records.support import (
    RULES,
    TODAY,
    deal,
    draw,
    open_tab,
    totals,
    win,
)


def day(offset):
    return TODAY + timedelta(offset)


def win_date(keeper, date, played_on=None, rules=RULES):
    today = played_on or date
    return win(keeper, deal(keeper, date, today=today, rules=rules), today)


def test_a_deal_started_before_midnight_and_won_after_goes_to_its_date(store, keeper):
    game = draw(keeper, deal(keeper, TODAY))
    game.restart()
    win(keeper, game, today=day(1))
    calendar = open_tab(store).calendar(day(1))
    assert (calendar.won, calendar.started, calendar.streak) == ({TODAY}, set(), 1)
    assert keeper.restore(place_of(day(1))) is None


def test_an_unplayed_today_breaks_nothing_but_a_missed_day_does(keeper):
    for offset in (-6, -5, -4, -2, -1):
        win_date(keeper, day(offset))
    assert [keeper.calendar(day(offset)).streak for offset in (-1, 0, 1)] == [2, 2, 0]
    assert keeper.calendar(TODAY).best_streak == 3


def test_a_date_caught_up_later_is_won_but_mends_no_streak(keeper):
    win_date(keeper, day(-2))
    win_date(keeper, day(-1), played_on=TODAY)
    win_date(keeper, TODAY)
    calendar = keeper.calendar(TODAY)
    assert (len(calendar.won), calendar.streak) == (3, 1)


def test_tomorrows_deal_from_a_friends_link_counts_when_its_date_comes(keeper):
    win_date(keeper, TODAY)
    win_date(keeper, day(1), played_on=TODAY)
    assert [keeper.calendar(date)[2:] for date in (TODAY, day(1))] == [(1, 1), (2, 2)]


def test_a_retry_is_no_loss_and_keeps_the_starting_date_and_aids(store, keeper):
    first = Desk(f"#daily={TODAY}", store)
    first.send("hint")
    first.send("draw")
    assert keeper.calendar(TODAY).started == {TODAY}
    desk = Desk(f"#daily={TODAY}", store, day(1))
    desk.send("restart")
    desk.send("confirm")
    assert (desk.game.id, desk.game.moves) == (first.game.id, [])
    assert keeper.statistics().percent_won is None
    desk.play(solve(desk.position), think=False)
    assert (totals(keeper), keeper.calendar(day(1)).streak) == ((1, 1), 1)
    assert keeper.statistics().recent[0].aided


def test_a_second_game_for_a_date_is_no_loss_and_the_first_waits_as_a_spare(keeper):
    first = deal(keeper, TODAY)
    first.aids.add("hint")
    draw(keeper, first)
    second = deal(keeper, TODAY)
    assert (second.started_on, second.aids) == (None, set())
    assert [spare.id for spare in keeper.spare_games()] == [first.id]
    assert keeper.statistics()[:4] == (1, 1, 0, None)
    win(keeper, second)
    assert (totals(keeper), [spare.id for spare in keeper.spare_games()]) == ((2, 1), [first.id])


def test_a_replay_never_unwins_a_date(keeper):
    win_date(keeper, TODAY)
    before = keeper.calendar(TODAY)
    draw(keeper, deal(keeper, TODAY, practice=True))
    deal(keeper, TODAY, practice=True)
    assert (keeper.calendar(TODAY), totals(keeper)) == (before, (1, 1))


def test_dates_that_were_only_looked_at_leave_nothing_behind(store, keeper):
    for offset in range(-20, 1):
        deal(keeper, day(offset))
    assert keeper.calendar(TODAY).started == set()
    assert [key for key in store.items if ":game:" in key] == [f"puffin-bluff:game:{TODAY}"]


def test_old_won_dates_leave_their_places_and_keep_their_rules(store, keeper):
    unfinished = draw(keeper, deal(keeper, day(-200)))
    for offset in range(-149, 1):
        win_date(keeper, day(offset), rules=Rules("classic"))
    assert sum(":game:" in key for key in store.items) == DailyPolicy.wins_kept + 2
    keeper = open_tab(store)
    assert keeper.calendar(TODAY).streak == 150
    assert keeper.restore(place_of(day(-1))).position.is_won
    assert keeper.restore(place_of(day(-200))).id == unfinished.id
    assert keeper.restore(place_of(day(-149))) is None
    desk = Desk("#deal=617", store, day(400))
    desk.send("day", str(day(-149)))
    assert (desk.game.practice, desk.position.is_won) == (False, True)
    desk.send("restart")
    old = desk.game
    assert (old.practice, old.moves, old.rules) == (True, [], Rules("classic"))
    desk.play(solve(old.position), think=False)
    assert old.position.is_won
    assert totals(keeper) == (151, 150)
