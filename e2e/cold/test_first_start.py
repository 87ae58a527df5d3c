"""What one ordinary first visit fetches, loads and allows."""

from base64 import b64encode
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from e2e.cold.downloads import NEEDED, ORNAMENTS, OTHER_SUITS, WATCH_FOR_TRAMPOLINE
from e2e.cold.offline_copy import kinds
from e2e.player import Player
from e2e.static_host import StaticHost
from tools.toolchain import ROOT

WATCH = """
    const promising = WebAssembly.promising;
    window.switches = 0;
    WebAssembly.promising = (call) => (...parts) => (switches++, promising(call)(...parts));
    addEventListener("py:done", async () => {
        const python = await startedPyodide;
        self.loaded = () => python.runPython("import sys; ' '.join(sys.modules)").split(" ");
        self.atStart = loaded();
    });
"""


@pytest.fixture(scope="module")
def visit(site, profiles_for):
    with StaticHost(site) as host, profiles_for(host.url) as profiles:
        page = profiles.new().new_page()
        page.add_init_script(WATCH + WATCH_FOR_TRAMPOLINE)
        page.goto(host.url)
        player = Player(page)
        player.wait_until_ready()
        player.follow("#deal=617")
        player.fetched = [f"/{name}" for name in host.sent if name]
        player.host, player.problems = host, profiles.problems
        page.wait_for_function("() => self.loaded?.().includes('asyncio.events')")
        yield player


def test_every_file_of_the_start_is_one_that_a_test_breaks(visit):
    """So English needs no catalogue either."""
    known = [*NEEDED, *OTHER_SUITS, *ORNAMENTS]
    assert [name for name in visit.fetched if not any(part in name for part in known)] == []
    assert [part for part in NEEDED if not any(part in name for name in visit.fetched)] == []


def test_the_title_is_ready_to_deal(visit):
    assert "puffin_bluff.app.dealing" in visit.page.evaluate("atStart")


def test_what_the_start_does_without_is_loaded_when_idle(visit):
    put_off = {"asyncio.events", "puffin_bluff.app.screens.path", "puffin_bluff.typed.pad"}
    assert put_off <= set(visit.page.evaluate("loaded()"))
    assert not {*put_off, "socket", "zipfile", "pathlib"} & set(visit.page.evaluate("atStart"))


def test_no_art_of_the_path_is_fetched_until_it_is_shown(visit):
    folders = (ROOT / "static" / "art" / name for name in ("path", "keepsakes", "calendar"))
    art = {file.name for folder in folders for file in folder.glob("*.svg")}
    visit.click("stock")
    visit.press("Menu")
    assert not art & kinds(visit.host.sent)
    with visit.page.expect_request("**/bell-*.svg"):
        visit.press("Cliff Path", "Keepsakes")
    visit.press("Close")


def test_a_script_that_presses_buttons_by_name_is_made_to_wait_and_not_ignored(visit):
    for name in ("Magic", "Magic", "Menu", "Settings", "Back", "Close"):
        visit.page.get_by_role("button", name=name, exact=True).click()
    visit.element("Kd").click()
    expect(visit.element("Kd")).to_have_attribute("data-place", "tray")


def test_python_never_switches_stacks(visit):
    """Chromium's heap profiler can crash on such a stack. Sharing ends in a callback."""
    visit.press("Menu", "Share")
    expect(visit.button("Done")).to_be_visible()
    visit.press("Close")
    assert visit.page.evaluate("switches") == 0


def test_without_a_service_worker_no_offline_copy_is_promised(visit):
    expect(visit.page.locator("html")).to_have_attribute("data-offline-copy", "impossible")


def test_the_trampoline_that_ios_must_not_get_would_be_seen(visit):
    assert visit.page.evaluate("trampolines") == 1


def test_pyscript_is_imported_from_bytecode_and_works(visit):
    script = """
import os, sys, pyscript
presses = []
pyscript.when("ping", [pyscript.document], once=True)(lambda event: presses.append(event.type))
for _ in range(2):
    pyscript.document.dispatchEvent(pyscript.window.Event.new("ping"))
facts = pyscript.web.__file__, os.path.exists("pyscript"), "html.entities" in sys.modules
" ".join(map(str, (*facts, *presses)))
"""
    run = "async (script) => (await startedPyodide).runPython(script)"
    file, wrote_sources, loaded_entities, *presses = visit.page.evaluate(run, script).split()
    assert file.endswith(".zip/pyscript/web.pyc")
    assert (wrote_sources, loaded_entities, presses) == ("False", "False", ["ping"])


def test_the_policy_allows_only_our_origin_and_no_eval(visit):
    page = visit.page
    policy = page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'self';")
    watchdog = sha256(page.locator("head script:not([src])").text_content().encode()).digest()
    its_hash = f"'sha256-{b64encode(watchdog).decode()}'"
    assert sources == {"'self'", "'none'", "'wasm-unsafe-eval'", its_hash}
    visit.problems.assert_none()

    visit.problems.allow("Content Security Policy")
    refused = page.evaluate(
        """() => new Promise((resolve) => {
            addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI));
            setTimeout("window.evaluated = true");
        })"""
    )
    assert (refused, page.evaluate("window.evaluated")) == ("eval", None)
