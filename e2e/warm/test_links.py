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


def test_a_link_in_an_open_tab_stays_text_and_asks_first(start):
    player = start("#deal=617")
    player.click("Kd")
    player.follow("#kind=<b>so</b>tricky")
    expect(player.dialog).to_contain_text("<b>so</b>tricky")
    player.press("OK", "Menu")
    player.follow("#deal=1")
    player.press("Keep my game")
    player.follow("#deal=617")
    expect(player.dialog).to_have_count(0)
    player.sees(after(617, ["Kd"]))
    player.follow("#deal=1")
    player.press("Play this deal")
    player.sees(Position.deal(1))
