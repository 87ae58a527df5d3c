"""Installing, playing with the server stopped, and moving from one real build to the next."""

import re
from collections import Counter
from datetime import datetime

import pytest
from playwright.sync_api import expect

from puffin_bluff.cli.site import read_site, write_site
from tools.site.variant import build_variant

MARK_AS_NEXT = """
from pyscript import document
document.documentElement.setAttribute("data-next-version", "")
"""

UNTIL_KEPT = """async () => {
    await navigator.serviceWorker.ready;
    while (!navigator.serviceWorker.controller) await new Promise((done) => setTimeout(done, 20));
}"""
FETCH_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((done) => setTimeout(done, 20));
    return Boolean(registration.waiting);
}"""
CACHED_URLS = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map((request) => request.url);
}"""


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("next-site")
    write_site(build_variant(MARK_AS_NEXT), folder)
    return folder


@pytest.fixture
def page(open_game):
    """A first visit, with one card drawn, after which the whole site is kept."""
    page = open_game("#deal=617", offline_ready=True)
    draw(page)
    page.evaluate(UNTIL_KEPT)
    return page


def draw(page):
    page.locator("[data-pile=stock]").click()


def expect_game(page, *, drawn, is_next_version=False):
    page.locator("html[data-ready]").wait_for(state="attached")
    expect(page.locator("[data-table]")).to_have_attribute("data-deal", "617")
    expect(page.locator("[data-card][data-place=waste]")).to_have_count(drawn)
    expect(page.locator("html[data-next-version]")).to_have_count(int(is_next_version))


def kinds(names):
    """File names without their folders and hashes."""
    return {re.sub(r"-\w{10}\.", ".", name.rpartition("/")[2]) for name in names}


def test_chromium_finds_the_game_installable(open_game, site_url):
    page = open_game(offline_ready=True, preferences={})
    page.evaluate(UNTIL_KEPT)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == site_url
    assert [link["url"] for link in manifest["manifest"]["shortcuts"]] == [
        f"{site_url}#daily=today"
    ]


def test_a_first_visit_downloads_the_runtime_once(page, host):
    counts = Counter(name for name in host.sent if name.endswith((".wasm", ".zip", ".js")))
    assert kinds(counts) >= {"pyodide.asm.wasm", "library.zip", "game.zip", "start-pyodide.js"}
    assert set(counts.values()) == {1}


def test_everything_works_with_the_server_stopped(page, host, site, problems):
    problems.allow("/favicon.ico")  # The browser's own idea, when it shows the licences.
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect_game(page, drawn=1)

    page.get_by_role("button", name="Help").click()
    expect(page.get_by_role("dialog")).to_contain_text("13")
    for theme in (name for name in read_site(site) if name.endswith((".svg", ".woff2"))):
        assert page.evaluate("(url) => fetch(url).then((response) => response.ok)", theme)
    page.goto(f"{host.url}licences.txt")
    expect(page.locator("body")).to_contain_text("Pyodide")

    page.clock.set_system_time(datetime(2031, 5, 6, 12))
    page.goto(f"{host.url}index.html?from=home#daily=today")
    page.locator("[data-table][data-deal^='20310506']").wait_for()


def test_an_update_waits_for_the_next_launch_and_fetches_only_the_game(page, host, next_site):
    before = set(page.evaluate(CACHED_URLS))
    host.folder = next_site
    host.sent.clear()
    host.faults["service-worker.js"] = without_dates
    assert page.evaluate(FETCH_UPDATE)
    assert kinds(host.sent) == {"service-worker.js", "page.txt", "boot.js", "game.zip"}
    draw(page)
    expect_game(page, drawn=2)

    host.stop()
    page.reload(wait_until="commit")
    expect_game(page, drawn=2, is_next_version=True)
    assert kinds(before - set(page.evaluate(CACHED_URLS))) == {"page.txt", "boot.js", "game.zip"}


def test_an_update_waits_while_another_tab_plays(page, host, next_site, open_game):
    host.folder = next_site
    host.faults["service-worker.js"] = without_dates
    assert page.evaluate(FETCH_UPDATE)
    other = open_game(context=page.context)
    expect_game(other, drawn=1)
    expect_game(page, drawn=1)

    other.close()
    page.reload(wait_until="commit")
    expect_game(page, drawn=1, is_next_version=True)


def without_dates(handler):
    """Two builds may be written within a second, and the server's dates are no finer than that."""
    del handler.headers["If-Modified-Since"]
    handler.send_file()


def cut_half_way(handler):
    with handler.send_head() as file:
        content = file.read()
    handler.wfile.write(content[: len(content) // 2])


def cut_half_way_unnoticed(handler):
    """With no length given, only the checksum can tell that the file is short."""
    send_header = handler.send_header
    handler.send_header = lambda name, value: name == "Content-Length" or send_header(name, value)
    cut_half_way(handler)


@pytest.mark.parametrize("cut", [cut_half_way, cut_half_way_unnoticed])
def test_an_update_that_is_cut_short_does_no_harm(page, host, next_site, problems, cut):
    problems.allow("Failed to fetch", "integrity", "ERR_CONTENT_LENGTH_MISMATCH")
    host.folder = next_site
    host.faults = {"service-worker.js": without_dates, "game-": cut}
    assert not page.evaluate(FETCH_UPDATE)
    page.reload()
    expect_game(page, drawn=1)

    assert not page.evaluate(FETCH_UPDATE)
    del host.faults["game-"]
    assert page.evaluate(FETCH_UPDATE)
    page.reload(wait_until="commit")
    expect_game(page, drawn=1, is_next_version=True)
