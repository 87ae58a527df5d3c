"""Day two in a browser: today's deal is a tap away, and never in the way."""

from datetime import datetime

from playwright.sync_api import expect

from e2e.dialog_faults import assert_none
from e2e.player import Player
from puffin_bluff import solve
from tests.app.desk import Desk
from tools.tour import SIZES

OFFER_FAULTS = """() => {
    const box = document.querySelector(".daily-offer").getBoundingClientRect();
    const meets = (other) => other.left < box.right && box.left < other.right
        && other.top < box.bottom && box.top < other.bottom;
    const faults = [...document.querySelectorAll(".card, .stock, .shelf, .tool")]
        .filter((other) => meets(other.getBoundingClientRect()))
        .map((other) => other.ariaLabel);
    const isWhole = box.left >= 0 && box.right <= innerWidth && box.top >= 0;
    const isLarge = Math.min(box.width, box.height) >= Math.min(44, (innerWidth - 8) / 5) - 0.1;
    return isWhole && isLarge ? faults : [...faults, "cut off, or too small"];
}"""


def after_christmas(page):
    page.clock.set_system_time(datetime(2026, 12, 26, 8))


def with_christmas_won():
    desk = Desk("#daily=today")
    desk.play(solve(desk.game.position))
    return desk


def test_day_two_opens_on_todays_deal(open_game):
    player = Player(open_game(storage=with_christmas_won().store.items, before=after_christmas))
    expect(player.dialog).to_contain_text("1-day streak")
    expect(player.dialog).not_to_contain_text("You won")
    player.press("Today's deal")
    expect(player.part("deal-name")).to_have_text("Daily · 26 Dec")


def test_the_offer_covers_nothing_of_a_game_in_progress(open_game):
    desk, faults = with_christmas_won(), {}
    desk.send("link", "#deal=617&rules=classic")
    desk.send("draw")
    player = Player(page := open_game(storage=desk.store.items, before=after_christmas))
    expect(player.button("Today's deal")).to_have_accessible_description("1-day streak")
    expect(player.button("Menu")).to_have_accessible_description("There is a new daily deal.")
    expect(player.dialog).to_have_count(0)
    for hand in ("left", "right"):
        page.evaluate("(hand) => { document.documentElement.dataset.hand = hand }", hand)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            faults[hand, width, height] = page.evaluate(OFFER_FAULTS)
    assert_none(faults)
    player.press("Today's deal", "Menu", "Back to my game")
    player.has_made(1)


def test_a_daily_win_is_shared_in_four_short_lines(open_game, site_url):
    page = open_game(
        storage=with_christmas_won().store.items,
        before=lambda page: page.clock.set_system_time(datetime(2026, 12, 25, 20)),
        permissions=["clipboard-read", "clipboard-write"],
    )
    player = Player(page)
    expect(player.table).to_have_attribute("data-stars", "3")
    player.press("Share")
    expect(player.dialog).to_contain_text("Link copied")
    title, result, aids, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (title, aids) == ("Puffin Bluff Solitaire, 25 Dec 2026", "No help · 1-day streak")
    assert result.startswith("⭐⭐⭐ · ")
    assert link == f"{site_url}#daily=2026-12-25&rules=puffin&passes=3"
