"""Play time, and the date of today's deal."""

from datetime import UTC, date, datetime, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from e2e.player import Player, stored_after
from puffin_bluff import Position, solve
from puffin_bluff.deals.daily import daily_deal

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


def test_a_hidden_tab_and_a_changed_clock_leave_play_time_alone(open_game):
    player = Player(open_game("#deal=617", before=lambda page: page.clock.install(time=NOON)))
    clock = player.page.clock
    clock.pause_at(NOON + timedelta(hours=1))
    player.click("stock")
    clock.run_for(7100)
    assert seconds_shown(player) == 7
    player.set_visibility("hidden")
    clock.fast_forward("10:00")
    player.set_visibility("visible")
    clock.set_system_time(NOON - timedelta(days=1))
    clock.run_for(2000)
    assert seconds_shown(player) == 9


def test_a_date_has_one_deal_everywhere(open_game):
    player = Player(open_game("#deal=1"))
    devtools = player.page.context.new_cdp_session(player.page)
    for zone, days in CLOCK_CHANGES.items():
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        for day, hour in product(days, (0, 23)):
            local = datetime(day.year, day.month, day.day, hour, 30, tzinfo=ZoneInfo(zone))
            player.page.clock.set_fixed_time(local)
            player.follow("#deal=1")
            player.follow("#daily=today")
            expect(player.table).to_have_attribute("data-deal", str(daily_deal(day).number))


def test_a_win_after_midnight_goes_to_the_deals_date(open_game):
    def set_clock(page, day, hour, minute):
        page.clock.set_fixed_time(datetime(2026, 12, day, hour, minute, tzinfo=UTC))

    *line, last = solve(Position.deal(daily_deal(date(2026, 12, 25)).number))
    storage = stored_after("#daily=2026-12-25", line, date(2026, 12, 25))
    page = open_game(storage=storage, timezone_id="UTC", before=lambda p: set_clock(p, 25, 23, 59))
    player = Player(page)
    set_clock(page, 26, 0, 1)
    player.play([last])
    expect(player.dialog).to_contain_text("Daily streak: 1 day")
    player.press("Close", "Menu", "Calendar")
    expect(player.dialog.locator(".day[data-state=won]")).to_have_text("25")
    expect(player.dialog.locator(".day:enabled").last).to_have_text("26")
    player.press("Back", "Today's deal")
    expect(player.part("deal-name")).to_have_text("Daily · 26 Dec")


def test_a_calendar_left_open_over_midnight_opens_the_new_day(open_game):
    eve = datetime(2026, 12, 31, 23, 50, tzinfo=UTC)
    page = open_game("#deal=1", timezone_id="UTC", before=lambda p: p.clock.set_fixed_time(eve))
    player = Player(page)
    player.press("Menu", "Calendar")
    expect(player.dialog).to_contain_text("December 2026")
    page.clock.set_fixed_time(eve + timedelta(minutes=20))
    expect(player.dialog).to_contain_text("January 2027")
    expect(player.dialog.locator(".day:enabled")).to_have_text(["1"])
