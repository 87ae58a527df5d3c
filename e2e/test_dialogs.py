"""The title and the dialogs on low and zoomed screens, and at night."""

import pytest
from playwright.sync_api import expect

from e2e.dialog_faults import assert_none
from e2e.player import NEXT_FRAME, Player
from e2e.table_faults import TITLE, Box, measure, misplacements
from e2e.test_access import AXE, RUN_AXE
from tools.tour import PlaywrightVisitor, resize, tour

ZOOMED = [(260, 443), (195, 332)]  # A phone at 150% and at 200%.
LOW = [(844, 290), (844, 340), (375, 553)]

OUT_OF_REACH = """() => {
    const dialog = document.querySelector("dialog[open]");
    const frame = dialog.getBoundingClientRect();
    const shown = (selector) =>
        [...dialog.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const isCut = (node) => {
        const { left, right } = node.getBoundingClientRect();
        return left < frame.left || right > frame.right || node.scrollWidth > node.clientWidth + 1;
    };
    const isCovered = (node) => {
        node.scrollIntoView({ block: "center" });
        const { x, y, width, height } = node.getBoundingClientRect();
        return [0.15, 0.5, 0.85].some((down) =>
            !node.contains(document.elementFromPoint(x + width / 2, y + height * down)));
    };
    const isBroken = (day) => day.firstElementChild.getClientRects().length > 1;
    return [
        ...shown("button, label, p, h2, h3, dt, dd, td, .picture").filter(isCut),
        ...shown("button, input, a").filter(isCovered),
        ...shown(".day").filter(isBroken),
    ].map((node) => node.outerHTML.slice(0, 160));
}"""
SCROLLS = "(body) => body.scrollHeight > body.clientHeight"
BRIGHTEST_CHANNEL = """(node) =>
    Math.max(...getComputedStyle(node).backgroundColor.match(/\\d+/g).map(Number))"""


def test_the_title_is_whole_on_low_and_zoomed_screens(open_game):
    page = open_game()
    parts = {**TITLE, "pyramid": ".title-progress"}
    found = {}
    for size in [(667, 280), (390, 664), *LOW, *ZOOMED]:
        resize(page, size)
        faults = set(misplacements(measure(page, parts), Box(0, 0, *size)))
        found[size] = faults - {"puffin overlaps pyramid"}  # Only their boxes' empty corners do.
    assert_none(found)


@pytest.mark.tour
def test_every_dialog_is_dark_at_dusk_and_in_reach_on_low_and_zoomed_screens(open_game):
    page = open_game(color_scheme="dark")
    player = Player(page)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = {}
    for screen in tour(PlaywrightVisitor(page)):
        sheet = page.locator("dialog[open], .pause-cover:not([hidden])")
        if not sheet.count():
            continue
        assert sheet.evaluate(BRIGHTEST_CHANNEL) < 96, screen
        player.take_in()
        found[screen] = page.evaluate(RUN_AXE)
        for size in [] if screen == "paused" else [*ZOOMED, LOW[0]]:
            resize(page, size)
            page.evaluate(NEXT_FRAME)
            player.take_in()
            found[screen, size] = page.evaluate(OUT_OF_REACH)
        resize(page, (390, 844))
    assert_none(found)


def test_the_menu_and_the_kinds_of_deal_need_no_scrolling_on_low_screens(open_game):
    player = Player(open_game("#deal=617"))
    player.click("stock")
    player.press("Menu", "Settings")
    player.choose("Relaxed")  # The two deals then name their rules.
    player.press("Back", "Today's deal")  # The Menu then offers the way back.
    for button in ("Menu", "Kind of deal: Easy"):
        player.press(button)
        for size in LOW:
            resize(player.page, size)
            assert not player.dialog.locator(".dialog-body").evaluate(SCROLLS), (button, size)


def test_a_kind_is_picked_from_the_menu(open_game):
    player = Player(open_game("#deal=617"))
    player.press("Menu", "Kind of deal: Easy")
    expect(player.button("Easy")).to_have_attribute("aria-current", "true")
    expect(player.button("Hard")).to_have_accessible_description(
        "Can always be won, but you may need to pass over a pair."
    )
    player.press("Hard")
    expect(player.part("deal-name")).to_contain_text("Hard")
    player.press("Menu", "New deal", "Menu")
    expect(player.dialog.locator("[data-part=playing]")).to_contain_text("Hard")
