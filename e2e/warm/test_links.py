"""Links deal at once, and never cost a player the game in progress."""

from playwright.sync_api import expect

from puffin_bluff import Position
from tests.games import after


def test_a_link_is_dropped_so_that_a_reload_resumes(start, host):
    player = start("#deal=617&rules=classic&passes=1")
    assert player.page.url == host.url
    player.click("Kd")
    player.reload()
    player.sees(after(617, ["Kd"]))
    expect(player.table).to_have_attribute("data-deal", "617")
    expect(player.part("stock-passes")).to_have_text("Last pass")
    player.press("Menu", "Settings")
    expect(player.dialog.get_by_label("Puffin Bluff")).to_be_checked()


def test_a_link_in_an_open_tab_asks_first(start):
    player = start("#deal=617")
    player.click("Kd")
    player.press("Menu")
    player.follow("#deal=1")
    player.press("Keep my game")
    player.follow("#deal=617")
    expect(player.dialog).to_have_count(0)
    player.sees(after(617, ["Kd"]))
    player.follow("#deal=1")
    player.press("Play this deal")
    player.sees(Position.deal(1))


def test_a_bad_link_says_what_is_wrong(start):
    player = start("#deal=0")
    expect(player.dialog).to_contain_text("2,147,483,647")
    player.press("OK", "Deal the cards")
    player.click("stock")
    for link, cause in (
        ("#cards=Jd2d", "missing"),
        ("#kind=<b>so</b>tricky", "<b>so</b>tricky"),
        ("#daily=2099-01-01", "2099"),
    ):
        player.follow(link)
        expect(player.dialog).to_contain_text(cause)
        player.press("OK")
    player.has_made(1)
