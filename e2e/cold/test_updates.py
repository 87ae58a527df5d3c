"""Moving from one real build to the next."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from e2e.cold.offline_copy import (
    cached,
    draw,
    expect_game,
    first_visit,
    forget_downloads,
    kinds,
    spoil,
    until_whole,
)
from e2e.faults import cut_off, half_uploaded, hang
from e2e.player import Player
from puffin_bluff import Position, solve
from puffin_bluff.cli.site import read_site, write_site
from puffin_bluff.policies.policy import ORDINARY_PLACE
from tests.app.desk import Desk
from tests.games import QUICK_WIN
from tools.bench.commit_site import RELEASE, site_at
from tools.site.variant import build_variant

MARK_AS_NEXT = """
from pyscript import document
document.documentElement.setAttribute("data-next-version", "")
"""
FETCH_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((done) => setTimeout(done, 20));
    return Boolean(registration.waiting);
}"""
IS_WAITING = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"
CHANGED = {"page.txt.bin", "boot.js", "game.zip.bin"}


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("next-site")
    write_site(build_variant(MARK_AS_NEXT), folder)
    return folder


@pytest.fixture
def page(open_game):
    return first_visit(open_game)


def finish_takeover(page):
    """Lets one happen that was asked for and put off. Any request may put it off again."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    for _ in range(60):
        if not page.evaluate(IS_WAITING):
            return
        devtools.send("ServiceWorker.stopAllWorkers")  # As the browser does after 30 idle seconds.
        page.wait_for_timeout(500)
    pytest.fail("The new version never took over.")


def until_dropped(page, urls):
    """The old version's files go a moment after the new one has started."""
    assert urls
    for _ in range(600):
        if not urls & cached(page):
            return
        page.wait_for_timeout(50)
    pytest.fail("The old files were never dropped.")


def without_dates(handler):
    """Two builds may be written within a second, and the server's dates are no finer."""
    del handler.headers["If-Modified-Since"]
    handler.send_file()


@pytest.fixture
def publish(host, next_site):
    def publish(folder=next_site):
        host.folder = folder
        host.sent.clear()
        host.faults["/"] = without_dates

    return publish


def test_an_update_fetches_only_the_game_and_waits_for_the_last_tab(page, host, publish, open_game):
    before = cached(page)
    publish()
    assert page.evaluate(FETCH_UPDATE)
    assert kinds(host.sent) == {"service-worker.js", *CHANGED}
    draw(page)
    other = open_game(context=page.context)
    expect_game(other, drawn=2)
    expect_game(page, drawn=2)

    other.close()
    host.stop()
    page.reload(wait_until="commit")
    expect_game(page, drawn=2, is_next_version=True)
    until_whole(page)
    until_dropped(page, {url for url in before if kinds([url]) <= CHANGED})
    assert kinds(before - cached(page)) == CHANGED


def play_a_profile(player):
    """A setting, a win, a loss, and two games in progress: today's, and the ordinary one."""
    player.play(solve(Position.deal(QUICK_WIN)))
    player.sees_win_screen()
    player.follow("#deal=13")
    player.click("stock")
    player.follow("#deal=617")
    player.press("Play this deal")
    player.click("stock", "stock")
    player.press("Undo", "Menu", "Settings")
    player.choose("Waves")
    player.press("Back", "Today's deal")
    player.click("stock")
    player.press("Menu", "Back to my game")


@pytest.mark.release
def test_a_profile_of_the_release_opens_whole_after_the_update_and_so_does_its_export(
    open_game, host, publish, site, tmp_path
):
    write_site(site_at(RELEASE), tmp_path)
    host.folder = tmp_path
    player = Player(page := open_game(f"#deal={QUICK_WIN}", offline_ready=True))
    play_a_profile(player)
    figures, exported = player.figures(), player.exported()
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    player.press("Close")
    released = cached(page)

    write_site(read_site(site), tmp_path)  # as its owner would: into the same folder
    assert read_site(tmp_path) == read_site(site)
    publish(tmp_path)
    assert page.evaluate(FETCH_UPDATE)
    host.stop()
    forget_downloads(page)
    page.reload(wait_until="commit")
    expect_game(page, drawn=1)
    finish_takeover(page)  # The browser is free to put it off until the next launch.
    page.reload()
    expect_game(page, drawn=1)
    until_whole(page)
    [script] = site.glob("assets/boot-*.js")
    expect(page.locator(f"script[src$='{script.name}']")).to_be_attached()
    renamed = {url for url in released if re.search(r"\.(xz|webmanifest)\b", url)}
    until_dropped(page, renamed)
    forget_downloads(page)
    page.reload()  # Still offline, and now with none of the release's large files.
    expect_game(page, drawn=1)
    assert "game.zip.bin" in kinds(cached(page))
    draw(page)
    expect_game(page, drawn=2)
    player.press("Undo")

    assert player.figures().items() >= figures.items()
    assert (figures["Played"], figures["Won"]) == ("4", "1")
    for contents in (exported, player.exported()):
        desk = Desk(day=date.today())
        assert desk.imported(contents) == (
            "Brought in 2 finished games. Brought in 2 games in progress. Brought in your settings."
        )
        game = desk.records.restore(ORDINARY_PLACE)
        assert (game.deal.setup.number, len(game.moves), len(game.undone)) == (617, 1, 1)
        assert desk.state.settings.back == "waves"


def test_an_update_that_is_cut_short_does_no_harm(page, host, publish, problems):
    problems.allow("Failed to fetch", "integrity", "ERR_CONTENT_LENGTH_MISMATCH", "not be fetched")
    publish()
    for fault in (cut_off, half_uploaded):
        host.faults["/game-"] = fault
        assert not page.evaluate(FETCH_UPDATE)
    page.reload()
    expect_game(page, drawn=1)

    assert not page.evaluate(FETCH_UPDATE)
    del host.faults["/game-"]
    assert page.evaluate(FETCH_UPDATE)
    page.reload(wait_until="commit")
    expect_game(page, drawn=1, is_next_version=True)


def test_a_takeover_that_is_put_off_neither_stops_nor_spoils_the_old_version(
    page, host, publish, problems
):
    problems.allow("never-answered", "Failed to fetch")
    before = cached(page)
    publish()
    assert page.evaluate(FETCH_UPDATE)
    host.faults["never-answered"] = hang  # The old worker is busy for as long as this lasts.
    page.add_init_script("fetch('assets/never-answered').catch(() => {})")
    page.reload(wait_until="commit")
    expect_game(page, drawn=1)

    until_whole(page)
    page.evaluate(
        "void (navigator.serviceWorker.oncontrollerchange = () => (self.replaced = true))"
    )
    host.released.set()
    finish_takeover(page)
    page.wait_for_function("() => self.replaced")
    Player(page).press("Menu", "Install", "Close")
    until_whole(page)
    draw(page)
    expect_game(page, drawn=2)
    assert cached(page) >= before
    page.reload()
    expect_game(page, drawn=2, is_next_version=True)


def test_a_copy_that_is_never_closed_is_updated_between_games(page, host, publish):
    player = Player(page)

    def come_back_after(hours):
        page.evaluate("self.isSamePage = true")
        player.set_visibility("hidden")
        page.evaluate(
            "(ms) => { const { now } = Date; Date.now = () => now() + ms }", hours * 3.6e6
        )
        page.evaluate("document.documentElement.dataset.offlineCopy = ''")
        player.set_visibility("visible")
        until_whole(page)  # The last thing that it does.
        return page.evaluate("self.isSamePage")

    publish()
    assert come_back_after(hours=23)
    assert host.sent == []
    assert come_back_after(hours=2)
    page.evaluate("async () => { self.registration = await navigator.serviceWorker.ready }")
    page.wait_for_function("() => registration.waiting")
    assert come_back_after(hours=2)  # in the middle of a game
    assert host.sent.count("service-worker.js") == 1

    player.follow("#deal=617&passes=1")
    player.press("Play this deal")
    assert come_back_after(hours=0.1)
    assert not come_back_after(hours=2)
    expect_game(page, drawn=0, is_next_version=True)


@pytest.mark.thorough
def test_a_lost_copy_is_repaired_from_a_host_that_has_moved_on(page, host, publish, problems):
    problems.allow("")
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    forget_downloads(page)
    publish()
    page.reload(wait_until="commit")
    expect_game(page, drawn=1, is_next_version=True)
    until_whole(page)
    host.stop()
    forget_downloads(page)
    page.reload()
    expect_game(page, drawn=1, is_next_version=True)


def test_retry_finds_the_new_version_when_a_file_of_the_old_is_gone(page, publish, problems):
    problems.allow("")
    spoil(page, "/boot-", "delete")
    forget_downloads(page)
    publish()
    page.reload()
    expect(page.locator("[data-boot-message]")).to_contain_text("could not be downloaded")
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    expect_game(page, drawn=1, is_next_version=True)
