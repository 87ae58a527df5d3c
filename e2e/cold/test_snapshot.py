"""A return visit shows the player's game before Python runs, and plays what was done meanwhile."""

import pytest
from playwright.sync_api import expect

from e2e.cold.offline_copy import forget_downloads
from e2e.cold.snapshots import HOLD_PYTHON, KEY, leave_snapshot, start_python
from e2e.faults import hang, refuse
from e2e.player import Player
from puffin_bluff import Position, solve
from tests.app.desk import Desk
from tests.games import after

GAME = "puffin-bluff:game:ordinary"
LINE = solve(Position.deal(617))
# A busy browser may run frames while it is still reading the page. Those must show none of it.
COUNT_IN_FIRST_FRAME = """requestAnimationFrame(function look() {
    if (!document.body?.checkVisibility()) requestAnimationFrame(look);
    else self.first = document.querySelectorAll("[data-card]").length;
})"""


@pytest.fixture
def desk():
    """Three moves into a game."""
    desk = Desk("#deal=617")
    desk.play(LINE[:3])
    return desk


@pytest.fixture
def player(open_stalled):
    return Player(open_stalled(touch=True, script=HOLD_PYTHON + COUNT_IN_FIRST_FRAME))


@pytest.fixture
def come_back(player, desk, host):
    """Python then waits for `start_python`."""

    def come_back(changes=()):
        leave_snapshot(player.page, desk, changes)
        host.faults.clear()
        player.page.reload()
        expect(player.page.locator("html")).to_have_attribute("data-snapshot", "shown")
        return player.page

    return come_back


@pytest.mark.smoke
def test_the_first_paint_has_the_game_and_early_taps_are_played_in_order(player, come_back):
    page = come_back({"deal-name": {"text": "<b>617</b>"}})
    page.wait_for_function("() => 'first' in self")
    assert page.evaluate("first") == 52
    player.has_made(3)
    expect(player.part("deal-name")).to_have_text("<b>617</b>")  # Stored text stays text.
    for move in LINE[3:8]:
        player.play_by_taps(move)
    player.button("Undo").tap()
    page.keyboard.press("u")
    assert "stock" in player.marked("awaited")
    expect(player.part("undo")).to_have_css("outline-style", "solid")
    player.sees(after(617, LINE[:3]))

    player.fingers("Start", player.centre("stock"))  # Python is to finish this press.
    start_python(page)
    player.sees(after(617, LINE[:6]))
    player.fingers("End")
    player.has_made(7)
    player.sees(after(617, [*LINE[:6], "draw"]))
    expect(page.locator("[data-awaited]")).to_have_count(0)
    expect(player.part("deal-name")).not_to_contain_text("<b>")


def test_an_early_dialog_opens_once_and_ends_the_replay(player, come_back):
    page = come_back()
    player.button("Restart").dblclick()
    player.tap("stock")
    start_python(page)
    player.press("Keep my game")
    player.sees(after(617, LINE[:3]))


def test_a_paused_game_stays_hidden_and_resumes_once(player, desk, come_back):
    desk.send("pause")
    page = come_back()
    player.has_status("paused")
    player.button("Resume").dblclick()
    expect(page.locator("[data-card]:visible")).to_have_count(0)
    start_python(page)
    player.has_status("playing")


def test_taps_on_a_snapshot_that_proves_wrong_are_dropped(player, desk, come_back):
    page = come_back()
    player.tap("stock")
    desk.play(LINE[3:5])  # as in another tab
    page.evaluate("(storage) => { Object.assign(localStorage, storage) }", desk.store.items)
    start_python(page)
    player.sees(after(617, LINE[:5]))
    player.has_made(5)


def test_a_doubtful_snapshot_is_ignored_and_so_is_any_under_a_link(player, desk, host):
    page = player.page
    for spoil, count in (
        ("", 52),
        (f"localStorage.removeItem('{KEY}')", 0),
        (f"localStorage['{KEY}'] = localStorage['{KEY}'].slice(0, 999)", 0),
        (f"localStorage['{KEY}'] = localStorage['{KEY}'].replace('pyramid', 'tray')", 0),
        (f"localStorage['{KEY}'] = '[null]'", 0),
        (f"localStorage['{GAME}'] += ' '", 0),
        ("""localStorage['puffin-bluff:settings'] = '{"format":1,"timer":false}'""", 0),
        ("history.replaceState(null, '', '#deal=1')", 0),
    ):
        leave_snapshot(page, desk)
        page.evaluate(f"() => {{ {spoil} }}")
        page.reload()
        assert page.locator("[data-card]").count() == count, spoil

    host.faults.clear()
    page.evaluate(f"localStorage['{KEY}'] = '[null]'")
    page.reload()
    start_python(page)
    player.press("Keep my game")
    player.sees(after(617, LINE[:3]))
    expect(player.coach).not_to_contain_text("damaged")


def test_a_slow_download_shows_its_progress_and_a_failed_one_its_message(
    player, desk, host, problems
):
    problems.allow("")
    leave_snapshot(player.page, desk)
    for fault, selector in ((hang, ".table-progress"), (refuse, "[data-boot-retry]")):
        host.faults = {"/library-": fault}
        forget_downloads(player.page)
        player.page.reload()
        expect(player.page.locator(selector)).to_be_in_viewport()
        expect(player.page.locator(selector)).to_have_css("opacity", "1")
    expect(player.table).to_be_hidden()
