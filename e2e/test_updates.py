"""Moving from one real build to the next."""

import pytest
from playwright.sync_api import expect

from e2e.faults import cut_off, half_uploaded, hang
from e2e.offline_copy import (
    cached,
    draw,
    expect_game,
    first_visit,
    forget_downloads,
    kinds,
    spoil,
    until_whole,
)
from e2e.player import Player
from puffin_bluff.cli.site import write_site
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
CHANGED = {"page.txt.xz", "boot.js", "game.zip.xz"}


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("next-site")
    write_site(build_variant(MARK_AS_NEXT), folder)
    return folder


@pytest.fixture
def page(open_game):
    return first_visit(open_game)


@pytest.fixture
def release_page(open_game, host, tmp_path):
    write_site(site_at(RELEASE), tmp_path)
    host.folder = tmp_path
    page = open_game("#deal=617", offline_ready=True)
    draw(page)
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    page.reload()
    expect_game(page, drawn=1)
    return page


def finish_takeover(page):
    """Lets one happen that was asked for and put off. Any request may put it off again."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    for _ in range(30):
        if not page.evaluate(IS_WAITING):
            return
        devtools.send("ServiceWorker.stopAllWorkers")  # As the browser does after 30 idle seconds.
        page.wait_for_timeout(1000)
    pytest.fail("The new version never took over.")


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
    for _ in range(200):  # The old files go a moment later.
        if len(cached(page)) > len(before):
            page.wait_for_timeout(50)
    assert kinds(before - cached(page)) == CHANGED


@pytest.mark.release
def test_the_release_updates_to_this_version_and_plays_offline(release_page, host, publish, site):
    page = release_page
    released = cached(page)
    publish(site)
    assert page.evaluate(FETCH_UPDATE)
    host.stop()
    forget_downloads(page)
    page.reload(wait_until="commit")
    expect_game(page, drawn=1)
    finish_takeover(page)  # The release asks while its art loads, so now and then it is put off.
    page.reload()
    until_whole(page)  # The release has no such hook.
    draw(page)
    expect_game(page, drawn=2)
    for _ in range(200):  # The old files go a moment later.
        if kinds(released & cached(page)) & {"pyodide.asm.wasm", "game.zip"}:
            page.wait_for_timeout(50)
    assert kinds(released - cached(page)) >= {"pyodide.asm.wasm", "library.zip", "game.zip"}
    page.reload()
    expect(page.locator("html[data-snapshot]")).to_have_count(1)
    expect_game(page, drawn=2)


@pytest.mark.release
def test_the_release_plays_on_when_its_takeover_is_put_off(
    release_page, host, publish, site, problems
):
    problems.allow("licences.txt", "Failed to fetch")
    page = release_page
    publish(site)
    assert page.evaluate(FETCH_UPDATE)
    spoil(page, "licences.txt?__WB_REVISION__", "delete")  # The release's own copy.
    forget_downloads(page)
    host.faults["licences.txt"] = hang
    page.add_init_script("fetch('licences.txt').catch(() => {})")
    page.reload(wait_until="commit")
    expect_game(page, drawn=1)
    assert page.evaluate(IS_WAITING)

    host.stop()
    finish_takeover(page)
    draw(page)
    expect_game(page, drawn=2)
    page.reload()
    until_whole(page)
    expect_game(page, drawn=2)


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
