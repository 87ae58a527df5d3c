"""Everyone can play: axe-core on every screen and in every palette, and what is read aloud."""

import re

import pytest
from playwright.sync_api import expect

from e2e.painted.findings import OF_A_PALETTE, assert_none, axe_faults
from e2e.painted.tour import DISTINCT_TABLES, distinct_screens, tour
from puffin_bluff.settings import LOOKS
from tests.app.desk import Desk
from tests.samples import times

BRIGHTEST_CHANNEL = """(node) =>
    Math.max(...getComputedStyle(node).backgroundColor.match(/\\d+/g).map(Number))"""


def screens():
    return times(distinct_screens(), tour())


def test_every_screen_passes_axe(easel):
    found = {}
    for name, frame in screens().items():
        easel.show(frame)
        found[name] = axe_faults(easel.page)
    assert_none(found)


def test_every_dialog_is_dark_at_dusk_and_can_be_read(easel):
    easel.resize((1440, 900))
    sheet, found = easel.page.locator("dialog[open], .pause-cover:not([hidden])"), {}
    for name, frame in screens().items():
        if frame.dialog or frame.paused:
            easel.show(frame, cloth="dusk")
            assert sheet.evaluate(BRIGHTEST_CHANNEL) < 96, name
            found[name] = axe_faults(easel.page, [*OF_A_PALETTE, "target-size"])
    assert_none(found)


@pytest.mark.parametrize("cloth", LOOKS["cloth"])
def test_the_table_can_be_read_on_every_cloth(easel, cloth):
    """Every screen has been tried on a phone with the first cloth, so here that has a large one."""
    found = {}
    if cloth == LOOKS["cloth"][0]:
        easel.resize((1440, 900))
    for name in DISTINCT_TABLES:
        easel.show(tour()[name], cloth=cloth)
        found[name] = axe_faults(easel.page, [*OF_A_PALETTE, "target-size"])
    assert_none(found)


def test_a_screen_reader_hears_nothing_of_face_down_cards(easel):
    easel.show(tour()["classic"])
    heard = easel.page.locator("[data-table]").aria_snapshot()
    assert heard.count(", row ") == 28
    assert "King of hearts, row 6, card 1, covered by the 8 of diamonds and the 3 of" in heard
    assert "4 of hearts" not in heard  # the stock's last card


def test_a_button_is_described_by_the_note_that_goes_with_it(easel):
    for screen, name, description in (
        ("kinds", "Hard", "Can always be won, but you may need to pass over a pair."),
        ("more", "Watch the shortest win", "Once you watch, this deal earns no more stars."),
    ):
        easel.show(tour()[screen])
        button = easel.page.get_by_role("button", name=name, exact=True)
        expect(button).to_have_accessible_description(description)
    desk = Desk("#deal=617")
    desk.choose("rule_set", "relaxed")
    desk.send("open", "menu")
    easel.show(desk.app.frame())
    today = easel.page.locator("dialog[open]").get_by_role("button", name="Today's deal")
    expect(today).to_have_accessible_description(re.compile("Puffin Bluff rules"))
