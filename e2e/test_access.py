"""Everyone can play: axe-core on every screen, marks that need no colour, and steady focus."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from e2e.dialog_faults import DIALOG_FAULTS, assert_none
from e2e.player import Player
from puffin_bluff.settings import LOOKS
from tools.toolchain import NODE_MODULES
from tools.tour import PlaywrightVisitor, dress, tour

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
    const options = { preload: false, rules: { "target-size": { enabled: true } } };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


@pytest.mark.tour
def test_every_screen_passes_axe_and_every_dialog_fits_the_smallest_phones(open_game):
    page = open_game()
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = {}
    for screen in tour(PlaywrightVisitor(page)):
        is_dialog = page.locator("dialog[open]").count()
        for size in ("200%", "100%") if is_dialog else ():
            page.evaluate("(size) => { document.documentElement.style.fontSize = size }", size)
            for width, height in ((568, 320), (320, 568)):
                page.set_viewport_size({"width": width, "height": height})
                found[screen, size, width] = page.evaluate(DIALOG_FAULTS)
        for width, height in ((1440, 900), (390, 844)):
            page.set_viewport_size({"width": width, "height": height})
            for cloth in LOOKS["cloth"][:1] if is_dialog else LOOKS["cloth"][::-1]:
                dress(page, cloth=cloth)
                found[screen, cloth, width] = page.evaluate(RUN_AXE)
    assert_none(found)


@pytest.mark.parametrize("forced_colours", ["none", "active"])
def test_marks_differ_without_colour(open_game, forced_colours):
    player = Player(open_game("#deal=617", forced_colors=forced_colours))
    page, card = player.page, player.element("Kd")
    box = card.bounding_box()
    around = {"x": box["x"] - 8, "y": box["y"] - 12, "width": 70, "height": box["height"] + 24}

    def grey():
        return Image.open(BytesIO(page.screenshot(clip=around))).convert("L")

    page.keyboard.press("Shift")  # Focus is shown to those who use the keyboard.
    for cloth in LOOKS["cloth"]:
        dress(page, cloth=cloth)
        pictures = {"plain": grey()}
        for mark in ("picked", "partner", "hint"):
            card.evaluate("(card, mark) => card.toggleAttribute(mark)", f"data-{mark}")
            pictures[mark] = grey()
            card.evaluate("(card, mark) => card.toggleAttribute(mark)", f"data-{mark}")
        card.focus()
        pictures["focus"] = grey()
        card.blur()
        for pair in combinations(pictures, 2):
            differences = ImageChops.difference(*map(pictures.get, pair)).histogram()
            assert sum(differences[64:]) > 150, (cloth, pair)


def test_focus_survives_a_removal_an_undo_and_a_pause(open_game):
    player = Player(open_game("#deal=617"))
    keyboard, focused = player.page.keyboard, player.page.locator(":focus")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight"):
        keyboard.press(key)
    expect(focused).to_have_accessible_name("King of diamonds, row 7, card 4, free")
    for key, name in (("Enter", "10 of clubs"), ("p", "Resume"), ("Enter", "10 of clubs")):
        keyboard.press(key)
        assert name in focused.aria_snapshot()
    keyboard.press("u")
    player.button("Redo").focus()
    keyboard.press("Enter")
    expect(focused).to_have_attribute("data-place", "pyramid")


def test_a_screen_reader_hears_nothing_of_face_down_cards(open_game):
    player = Player(open_game("#deal=617&rules=classic"))
    heard = player.table.aria_snapshot()
    assert heard.count(", row ") == 28
    assert "King of hearts, row 6, card 1, covered by the 8 of diamonds and the 3 of" in heard
    assert "8 of spades" not in heard


def test_reduced_motion_stills_everything(open_game):
    player = Player(open_game("#deal=617"))
    player.click("Kd", "stock")
    player.press("Hint")
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_only_transform_and_opacity_move_and_an_idle_table_rests(open_game):
    player = Player(open_game("#deal=617", motion=True, before=lambda page: page.clock.install()))
    animated = """document.getAnimations().filter(({ playState }) => playState === "running")
        .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys))"""
    properties = set(player.page.evaluate(animated))
    for targets in (["Kd"], ["stock"], ["7d"], ["3d"]):
        player.click(*targets)
        properties |= set(player.page.evaluate(animated))
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert (
        {"transform"}
        <= properties - timing
        <= {"transform", "translate", "scale", "rotate", "opacity"}
    )
    player.page.clock.run_for(30_000)
    player.page.wait_for_function(f"() => {animated}.length === 0")
