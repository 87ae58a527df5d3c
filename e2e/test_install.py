"""Installing, filling the screen, and what differs on an iPhone."""

import json

import pytest
from playwright.sync_api import expect

from e2e.faults import send
from e2e.player import Player

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"  # It passes itself off as a Mac.
AS_AN_IPAD = """Object.defineProperties(Navigator.prototype, {
    platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 },
});"""
NO_FULLSCREEN = "delete Document.prototype.fullscreenEnabled;"
ON_THE_HOME_SCREEN = """navigator.standalone = true;
navigator.canShare = ({ files }) => files[0] instanceof File;
navigator.share = async ({ files: [file] }) => {
    self.shared = { name: file.name, text: await file.text() };
    if (self.refusal) throw new DOMException("", self.refusal);
};"""
WATCH_FOR_TRAMPOLINE = """self.trampolines = 0;
const note = (bytes) => {
    const isBytes = ArrayBuffer.isView(bytes) || bytes instanceof ArrayBuffer;
    if (isBytes && new TextDecoder().decode(bytes).includes("trampoline_call")) trampolines += 1;
};
for (const name of ["Module", "compile", "instantiate"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
        construct: (real, parts) => (note(parts[0]), new real(...parts)),
        apply: (real, owner, parts) => (note(parts[0]), real(...parts)),
    });
}"""


def on_device(open_game, agent, script):
    page = open_game(
        "#deal=617", user_agent=agent, touch=True, before=lambda page: page.add_init_script(script)
    )
    return Player(page)


@pytest.mark.parametrize(
    ("agent", "script", "trampolines"),
    [pytest.param(IPHONE, "", 0, marks=pytest.mark.smoke), (IPAD, AS_AN_IPAD, 0), (None, "", 1)],
    ids=["iPhone", "iPad", "elsewhere, to show that it would be seen"],
)
def test_ios_never_gets_the_trampoline(open_game, agent, script, trampolines):
    """That wasm-GC module has hung or killed the tab there. Pyodide 314.0.8 builds it anyway."""
    player = on_device(open_game, agent, script + WATCH_FOR_TRAMPOLINE)
    player.click("Kd")
    player.has_made(1)
    assert player.page.evaluate("trampolines") == trampolines


def test_an_iphone_is_told_about_the_home_screen(open_game):
    player = on_device(open_game, IPHONE, NO_FULLSCREEN)
    steps = player.dialog.get_by_role("list").filter(has_text="Add to Home Screen")
    player.press("Fullscreen")
    expect(steps).to_be_visible()
    player.press("Close", "Menu", "Install")
    expect(steps).to_be_visible()
    assert json.loads(player.exported())


def test_an_installed_iphone_copy_shares_its_export_and_has_no_fullscreen_button(open_game):
    player = on_device(open_game, IPHONE, NO_FULLSCREEN + ON_THE_HOME_SCREEN)
    page, downloads = player.page, []
    page.on("download", lambda download: downloads.append(download.url))
    expect(player.button("Fullscreen")).to_be_hidden()
    player.press("Menu", "Statistics")
    for refusal in (None, "AbortError"):
        page.evaluate("(refusal) => Object.assign(self, { refusal, shared: null }) && 0", refusal)
        player.press("Export")
        shared = page.wait_for_function("() => self.shared").json_value()
        assert shared["name"].endswith(".json")
    page.evaluate("self.refusal = 'NotAllowedError'")
    assert player.exported().decode() == shared["text"]
    assert len(downloads) == 1


def test_a_frame_that_forbids_fullscreen_offers_none(new_context, host):
    frame = b"""<iframe src="./#deal=617" allow="fullscreen 'none'" width="360" height="700">"""
    host.faults["/outer.html"] = lambda handler: send(
        handler, b'<link rel=icon href="data:,">' + frame
    )
    page = new_context().new_page()
    page.goto(f"{host.url}outer.html")
    game = page.frame_locator("iframe")
    game.get_by_role("button", name="Menu").click()
    expect(game.locator("[data-intent=fullscreen]")).to_be_hidden()
    game.get_by_role("button", name="Install").click()
    with page.expect_popup() as popup:
        game.get_by_role("link", name="Open in a new tab").click()
    assert popup.value.url == host.url


def test_install_uses_the_browsers_offer(open_game):
    player = Player(open_game("#deal=617"))
    player.page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
            prompt: async () => { dispatchEvent(new Event("appinstalled")); },
        }))"""
    )
    player.press("Menu", "Install", "Install")
    expect(player.dialog.get_by_text("The game is installed")).to_be_visible()
    # This page has no service worker, as over plain HTTP.
    expect(player.dialog.get_by_role("status")).to_contain_text("needs a connection")
    assert "without a connection" not in player.dialog.text_content()
