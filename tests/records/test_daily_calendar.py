"""Won and started dates, and their streak."""

from datetime import timedelta

from puffin_bluff.records.slots import WON_DATES_KEPT

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.rules import Rules
from tests.records.support import RULES, TODAY, deal, draw, open_tab, totals, win


def day(offset):
    return TODAY + timedelta(offset)


def win_date(keeper, date, played_on=None, rules=RULES):
    today = played_on or date
    return win(keeper, deal(keeper, date, today=today, rules=rules), today)


def test_a_deal_started_before_midnight_and_won_after_goes_to_its_date(store, keeper):
    game = draw(keeper, deal(keeper, TODAY))
    game.restart()
    win(keeper, game, today=day(1))
    calendar = open_tab(store).calendar()
    assert (calendar.won, calendar.started, calendar.streak(day(1))) == ({TODAY}, set(), 1)
    assert keeper.load_game(day(1)) is None


def test_an_unplayed_today_breaks_nothing_but_a_missed_day_does(keeper):
    for offset in (-6, -5, -4, -2, -1):
        win_date(keeper, day(offset))
    calendar = keeper.calendar()
    assert [calendar.streak(day(offset)) for offset in (-1, 0, 1)] == [2, 2, 0]
    assert calendar.best_streak == 3


def test_a_date_caught_up_later_is_won_but_mends_no_streak(keeper):
    win_date(keeper, day(-2))
    win_date(keeper, day(-1), played_on=TODAY)
    win_date(keeper, TODAY)
    calendar = keeper.calendar()
    assert (len(calendar.won), calendar.streak(TODAY)) == (3, 1)


def test_tomorrows_deal_from_a_friends_link_counts_when_its_date_comes(keeper):
    win_date(keeper, TODAY)
    win_date(keeper, day(1), played_on=TODAY)
    assert [keeper.calendar().streak(date) for date in (TODAY, day(1))] == [1, 2]


def test_a_retry_is_no_loss_and_keeps_the_starting_date_and_aids(keeper):
    first = deal(keeper, TODAY)
    first.aids.add("hint")
    draw(keeper, first)
    assert keeper.calendar().started == {TODAY}
    assert keeper.statistics().rate is None
    win_date(keeper, TODAY, played_on=day(1))
    assert (totals(keeper), keeper.calendar().streak(day(1))) == ((1, 1), 1)
    assert keeper.statistics().recent[0].aided


def test_a_replay_never_unwins_a_date(keeper):
    game = win_date(keeper, TODAY)
    assert keeper.has_finished(game.deal, Rules("classic"))
    before = keeper.calendar()
    draw(keeper, deal(keeper, TODAY, practice=True))
    deal(keeper, TODAY, practice=True)
    assert (keeper.calendar(), totals(keeper)) == (before, (1, 1))


def test_a_date_can_be_won_although_its_number_was_played_as_an_ordinary_deal(keeper):
    game = win(keeper)
    assert not keeper.has_finished(Deal.numbered(game.deal.number, "daily", TODAY), RULES)


def test_dates_that_were_only_looked_at_leave_nothing_behind(store, keeper):
    for offset in range(-20, 1):
        deal(keeper, day(offset))
    assert keeper.calendar().started == set()
    assert [key for key in store.items if ":game:" in key] == [f"puffin-bluff:game:{TODAY}"]


def test_old_won_dates_shrink_to_a_line_and_keep_their_rules(store, keeper):
    unfinished = draw(keeper, deal(keeper, day(-200)))
    for offset in range(-149, 1):
        win_date(keeper, day(offset), rules=Rules("classic"))
    assert sum(":game:" in key for key in store.items) == WON_DATES_KEPT + 2
    keeper = open_tab(store)
    assert keeper.calendar().streak(TODAY) == 150
    assert keeper.load_game(day(-1)).position.is_won
    assert keeper.load_game(day(-200)).id == unfinished.id
    old = keeper.load_game(day(-149))
    assert (old.practice, old.moves, old.rules) == (True, [], Rules("classic"))
    win(keeper, old)
    assert totals(keeper) == (151, 150)
