"""Play time, and the date of today's deal."""

from datetime import UTC, date, datetime, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from puffin_bluff import solve
from puffin_bluff.deals.daily import daily_deal
from tests.app.desk import Desk

NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)
CLOCK_CHANGES = {
    "America/New_York": (date(2026, 3, 8), date(2026, 11, 1)),
    "Europe/Rome": (date(2026, 3, 29), date(2026, 10, 25)),
    "Australia/Lord_Howe": (date(2026, 4, 5), date(2026, 10, 4)),
    "Pacific/Kiritimati": (date(2026, 12, 25),),
    "Pacific/Pago_Pago": (date(2026, 12, 25),),
}


def seconds_shown(player):
    minutes, seconds = player.part("time").text_content().split(":")
    return int(minutes) * 60 + int(seconds)


def test_a_hidden_tab_and_a_changed_clock_leave_play_time_alone(player):
    player.click("stock")
    player.wait(7100)
    assert seconds_shown(player) == 7
    player.set_visibility("hidden")
    player.page.clock.fast_forward("10:00")
    player.set_visibility("visible")
    player.page.clock.set_system_time(NOON - timedelta(days=1))
    player.wait(2000)
    assert seconds_shown(player) == 9


def test_a_date_has_one_deal_everywhere(start):
    player = start("#deal=1")
    for zone, days in CLOCK_CHANGES.items():
        player.set_zone(zone)
        for day, hour in product(days, (0, 23)):
            local = datetime(day.year, day.month, day.day, hour, 30, tzinfo=ZoneInfo(zone))
            player.page.clock.set_system_time(local)
            player.follow("#deal=1")
            player.follow("#daily=today")
            expect(player.table).to_have_attribute("data-deal", str(daily_deal(day).setup.number))


def test_a_calendar_left_open_over_midnight_opens_the_new_day(start):
    eve = datetime(2026, 12, 31, 23, 50, tzinfo=UTC)
    player = start("#deal=1", time=eve)
    player.press("Menu", "Calendar")
    expect(player.dialog).to_contain_text("December 2026")
    player.page.clock.fast_forward("20:00")
    expect(player.dialog).to_contain_text("January 2027")
    expect(player.dialog.locator(".day:enabled")).to_have_text(["1"])


def test_day_two_opens_on_todays_deal(start):
    desk = Desk("#daily=today")
    desk.play(solve(desk.position))
    player = start(storage=desk.store.items, time=NOON + timedelta(days=1))
    expect(player.dialog).to_contain_text("1-day streak")
    player.press("Today's deal")
    expect(player.part("deal-name")).to_have_text("Daily · 26 Dec")
