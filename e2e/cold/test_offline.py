"""The offline copy: it is made, it repairs itself, and Install tells the truth about it."""

from collections import Counter
from datetime import datetime

import pytest
from playwright.sync_api import expect

from e2e.cold.offline_copy import (
    cached,
    expect_game,
    first_visit,
    forget_downloads,
    kinds,
    spoil,
    until_whole,
)
from e2e.faults import refuse
from e2e.languages import choose, expect_language, open_screen
from e2e.player import Player
from puffin_bluff.cli.link_preview import with_address
from puffin_bluff.cli.site import read_site, write_site
from puffin_bluff.deals.puzzles import puzzle
from tests.languages import LANGUAGES
from tests.samples import times

ADDRESS = "https://example.org/solitaire/"
FETCH_ALL = (
    "async (urls) => (await Promise.all(urls.map((url) => fetch(url)))).every(({ ok }) => ok)"
)


@pytest.fixture
def page(open_game):
    return first_visit(open_game)


def expect_installable(page, url):
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], url)
    assert [link["url"] for link in manifest["manifest"]["shortcuts"]] == [f"{url}#daily=today"]


def test_one_download_of_each_file_is_enough_to_play_offline(
    open_game, host, site, tmp_path, problems
):
    """The site was exported with its public address, and is visited at another."""
    write_site(with_address(read_site(site), ADDRESS), tmp_path)
    host.folder = tmp_path
    player = Player(page := first_visit(open_game, preferences={}))
    expect_installable(page, host.url)
    counts = Counter(name for name in host.sent if name.endswith((".bin", ".js")))
    assert kinds(counts) >= {
        "pyodide.asm.wasm.bin",
        "library.zip.bin",
        "game.zip.bin",
        "unpacker.js",
    }
    assert set(counts.values()) == {1}
    [picture] = (f"assets/{path.name}" for path in site.glob("assets/preview-*"))
    expect(page.locator("meta[property='og:image']")).to_have_attribute(
        "content", ADDRESS + picture
    )
    assert picture not in host.sent

    problems.allow("/favicon.ico")  # The browser's own idea, when it shows the licences.
    host.stop()
    forget_downloads(page)
    page.goto(f"{host.url}licences.txt")
    expect(page.locator("body")).to_contain_text("Pyodide")
    page.goto(f"{host.url}index.html?from=home")
    expect_game(page, drawn=1)
    expect(page.locator("html")).to_have_attribute("data-snapshot", "shown")
    expect(page.locator(".table-progress")).to_be_hidden()

    art = [name for name in read_site(site) if name.endswith((".svg", ".woff2"))]
    assert page.evaluate(FETCH_ALL, art)
    player.follow("#puzzle=48")
    player.sees(puzzle(48).setup.start())
    player.follow("#puzzle=1000")
    expect(player.table).to_have_attribute("data-puzzle", "1000")
    page.clock.set_system_time(datetime(2031, 5, 6, 12))
    player.follow("#daily=today")
    page.locator("[data-table][data-deal^='20310506']").wait_for()
    open_screen(player, "menu", "settings")
    for tag in LANGUAGES:
        choose(player, tag)
    page.reload()
    player.wait_until_ready()
    expect_language(page, tag)


def expect_failure(page):
    expect(page.locator("[data-boot-message]")).to_contain_text("could not")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()


def test_one_visit_repairs_whatever_was_lost_and_the_next_unpacks_nothing(page, host):
    whole = cached(page)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    forget_downloads(page)
    page.reload()
    until_whole(page)
    assert cached(page) == whole

    for part in ("illustrated-hearts", "/game-"):
        spoil(page, part, "delete")
    for part in ("large-clubs", "/page-"):  # The worker itself must unpack the second.
        spoil(page, part, "cut")
    forget_downloads(page)
    host.sent.clear()
    page.reload()
    until_whole(page)
    assert cached(page) == whole
    assert {name.split("-")[0] for name in host.sent} >= {"assets/large", "assets/page"}

    spoil(page, "/pyodide.asm.wasm", "delete")
    page.evaluate("dispatchEvent(new Event('checkofflinecopy'))")
    until_whole(page)
    host.stop()
    forget_downloads(page)
    page.reload()
    expect_game(page, drawn=1)
    until_whole(page)
    fetched = kinds(page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)"))
    assert "pyodide.asm.wasm.bin" in fetched
    assert "unpacker.js" not in fetched


def test_retry_replaces_a_damaged_copy_that_stops_the_start(page, host, problems):
    problems.allow("")
    others = times([], ["/main-", "/start-pyodide-", "/game-"])
    for part in ("/boot-", "/pyodide.asm.wasm", *others):
        spoil(page, part, "cut")
        forget_downloads(page)
        page.reload()
        expect_failure(page)
        with page.expect_navigation():
            page.get_by_role("button", name="Retry").click()
        expect_game(page, drawn=1)
        until_whole(page)

    # Without a connection, all that is left is to say so.
    host.stop()
    forget_downloads(page)
    for part in ("illustrated-hearts", "/page-"):
        spoil(page, part, "delete")
        page.reload()
        expect_failure(page)


def test_install_claims_offline_play_only_while_the_copy_is_whole(open_game, host, problems):
    problems.allow("")
    host.faults["service-worker.js"] = host.faults["large-clubs"] = refuse
    player = Player(page := open_game("#deal=617", offline_ready=True, clock=True))
    player.press("Menu", "Install")
    note, failed = (
        player.dialog.get_by_role("status"),
        page.locator("[data-offline-copy=incomplete]"),
    )
    for file in ("service-worker.js", "large-clubs"):
        failed.wait_for()
        expect(note).to_contain_text("needs a connection")
        assert "without a connection" not in player.dialog.text_content()
        del host.faults[file]
        page.clock.fast_forward("05:01")  # It tries again by itself.
        host.until_sent(file)
    expect(note).to_contain_text("plays without a connection", timeout=60_000)

    host.faults["large-clubs"] = refuse
    spoil(page, "large-clubs", "delete")
    forget_downloads(page)
    player.press("Back", "Install")
    failed.wait_for()
    expect(note).to_contain_text("needs a connection")
    host.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(note).to_contain_text("plays without a connection")
