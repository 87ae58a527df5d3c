"""The start: what shows before Python runs, and the browsers and hosts that it must suit."""

import json
from threading import Thread

import pytest
from playwright.sync_api import expect

from e2e.cold.downloads import COUNT_BYTES, download_sizes, until_read
from e2e.faults import pause_half_way
from e2e.player import Player
from puffin_bluff.cli.server import SiteServer
from puffin_bluff.cli.site import read_site
from puffin_bluff.deals.puzzles import puzzle
from tests.app.desk import Desk
from tests.languages import foreign_words
from tests.samples import some

WASM = "/pyodide.asm.wasm.bin"
DATASET = "({ ...document.documentElement.dataset })"


def message(page):
    return page.locator("[data-boot-message]")


def button(page, name):
    return page.get_by_role("button", name=name)


def test_progress_is_real_a_stall_can_pass_and_an_early_press_is_honoured(open_game, host, site):
    host.faults[WASM] = pause_half_way
    page = open_game(wait=False, script=COUNT_BYTES, clock=True)
    sizes = download_sizes(site)
    total = sum(sizes.values())
    until_read(page, sent := total - sizes[WASM] + sizes[WASM] // 2)
    bar, lesson = page.locator("[data-boot-progress]"), page.locator(".primer")
    expect(bar).to_have_attribute("aria-valuenow", str(percent := 100 * sent // total))
    expect(bar).to_have_css("--progress", str(percent / 100))
    page.keyboard.press("Enter")
    expect(lesson).to_be_visible()

    page.clock.fast_forward("01:00")
    expect(message(page)).to_contain_text("taking a long time")
    expect(lesson).to_have_css("display", "none")
    expect(page.locator(".title h1")).to_have_css("opacity", "1")
    button(page, "Retry").click(trial=True)

    host.released.set()
    page.locator("[data-table][data-status=playing][data-deal]").wait_for()
    expect(page.locator("[data-card][data-place=pyramid]")).to_have_count(28)
    expect(message(page)).to_be_empty()
    expect(page.locator("[data-boot-retry]")).to_have_attribute("hidden", "")


def test_learn_to_play_can_be_pressed_early_on_a_host_that_mistakes_types(open_game, host):
    def send_as_text(handler):
        handler.server.released.wait()
        handler.guess_type = lambda path: "text/plain"
        handler.send_file()

    host.faults[".bin"] = send_as_text
    player = Player(open_game(wait=False))
    button(player.page, "Learn to play").click()
    host.released.set()
    player.wait_until_ready()
    player.sees(puzzle(1).setup.start())


@pytest.mark.parametrize(
    ("settings", "scheme", "cloth", "back"),
    [
        (json.dumps({"cloth": "heather", "back": "waves"}), "dark", "heather", "waves"),
        (json.dumps({"cloth": None}), "dark", "dusk", "puffin"),
        (json.dumps({"cloth": ["tartan"], "back": "<b>"}), "light", "seaglass", "puffin"),
        ('{"cloth": "hea', "dark", "dusk", "puffin"),
        ("null", "light", "seaglass", "puffin"),
    ],
)
def test_the_first_paint_has_the_players_table(open_stalled, settings, scheme, cloth, back):
    page = open_stalled(storage={"puffin-bluff:settings": settings}, color_scheme=scheme)
    shown = page.evaluate(DATASET)
    assert (shown["cloth"], shown["back"]) == (cloth, back)
    assert "returning" not in shown


def test_what_the_game_saves_is_what_the_next_first_paint_reads(open_stalled):
    desk = Desk("#deal=1")
    desk.send("draw")
    looks = {"cloth": "heather", "back": "lighthouse", "shade": True, "values": True}
    for name, value in looks.items():
        desk.choose(name, value)
    page = open_stalled(storage=desk.store.items)
    expected = {name: str(value).lower() for name, value in looks.items()} | {"returning": ""}
    assert page.evaluate(DATASET).items() >= expected.items()
    expect(button(page, "Deal the cards")).to_be_hidden()


@pytest.mark.parametrize("link", ["#deal=617", "#setup=puffin-3|617|clear"])
def test_a_link_needs_no_press(open_stalled, link):
    page = open_stalled(link)
    expect(page.locator("[data-boot-progress]")).to_be_visible()
    expect(button(page, "Deal the cards")).to_be_hidden()


def test_a_doubled_slash_in_a_link_does_no_harm(profiles, site, problems):
    with SiteServer(read_site(site), "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        problems.site_url = server.url
        page = profiles.new().new_page()
        for path, tidied in some([("/", ""), ("/index.html", "/index.html")], 1):
            page.goto(f"{server.url}{path}#deal=3885")
            page.locator("html[data-ready] [data-table][data-deal='3885']").wait_for()
            assert page.url == server.url + tidied
        server.shutdown()


def test_no_webassembly_is_explained(open_game):
    page = open_game(wait=False, script="delete window.WebAssembly")
    expect(message(page)).to_contain_text("needs WebAssembly")
    expect(button(page, "Retry")).to_be_hidden()
    expect(button(page, "Deal the cards")).to_be_hidden()


@pytest.mark.parametrize("locale", ["en-GB", "es"])
def test_opening_the_file_is_explained(profiles, site, problems, locale):
    problems.allow("file://")
    page = profiles.new(locale=locale).new_page()
    page.goto((site / "index.html").resolve().as_uri())
    expect(page.locator("html")).to_have_attribute("data-failed", "file")
    expect(page.locator("[data-boot-retry]")).to_be_hidden()
    if locale == "es":
        assert foreign_words(page.locator("body").inner_text(), locale) == []
    else:
        expect(message(page)).to_contain_text("cannot run from a file")
