"""The house rules, with real touch, mouse and keys."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import stored_after
from tests.games import SWEPT_LATE, after, to_an_empty_pyramid, with_covered_pairs

PAIRS = [("6s", "7h"), ("7h", "6s"), ("4d", "9h"), ("9h", "4d")]  # leaning each way


def with_pairs_open(start, **options):
    player = start(with_covered_pairs(), touch=True, **options)
    player.click("Kc", "Kd")
    player.has_made(2)
    return player


def way_between(player, card, target):
    here, there = (player.element(name).bounding_box() for name in (card, target))
    return there["x"] - here["x"], there["y"] - here["y"]


def slide(player, card, across, down):
    x, y = player.centre(card)
    player.fingers("Start", (x, y))
    for share in (0.6, 1):
        player.fingers("Move", (x + across * share, y + down * share))
    player.fingers("End")


@pytest.mark.parametrize(
    ("viewport", "pairs"),
    [((320, 568), PAIRS), ((844, 340), PAIRS[::3]), ((1440, 900), PAIRS[1:3])],
)
def test_a_covered_pair_is_made_from_either_card_in_every_way(start, viewport, pairs):
    player = with_pairs_open(start, viewport=viewport)

    def by_taps(card, target):
        player.tap(card)
        expect(player.element(target)).to_have_attribute("data-partner", "")
        player.tap(target)

    def by_mouse(card, target):
        player.page.mouse.move(*player.centre(card))
        player.page.mouse.down()
        player.page.mouse.move(*player.centre(target), steps=3)
        player.page.mouse.up()

    def by_finger(card, target):
        slide(player, card, *way_between(player, card, target))

    def by_middles(*cards):
        """Where an assistive tool presses. Playwright refuses if another card would take it."""
        for card in cards:
            player.element(card).click()

    for pair in pairs:
        for way in (by_taps, by_mouse, by_finger, by_middles):
            way(*pair)
            for card in pair:
                expect(player.element(card)).to_have_attribute("data-place", "tray")
            player.page.keyboard.press("u")
            player.has_made(2)
            player.wait(400)


def test_no_unsteady_or_double_tap_makes_a_covered_pair(start):
    player = with_pairs_open(start, viewport=(320, 568))
    for card, target in PAIRS:
        slide(player, card, *(length * 0.7 for length in way_between(player, card, target)))
        expect(player.element(card)).to_have_attribute("data-picked", "")
        player.page.keyboard.press("Escape")
        player.wait(400)
        player.taps(player.centre(card), 2, 120)
        expect(player.part("announcement")).to_contain_text("Put back the")
    player.has_made(2)


def test_the_keys_make_a_covered_pair_and_keep_the_focus(start):
    player = with_pairs_open(start)
    player.element("7h").focus()
    for key in ("Enter", "ArrowUp", "ArrowLeft"):
        player.page.keyboard.press(key)
    expect(player.element("6s")).to_be_focused()
    expect(player.element("6s")).to_have_accessible_name(re.compile("playable, partner$"))
    player.page.keyboard.press("Space")
    player.has_made(3)
    expect(player.element("7s")).to_be_focused()


def test_the_focus_moves_to_the_stock_when_a_clean_sweep_empties_the_pyramid(start):
    link, moves = to_an_empty_pyramid(SWEPT_LATE)
    player = start(storage=stored_after(link, moves[:-1]))
    for card in sorted(moves[-1].cards, key=lambda card: card in after(SWEPT_LATE, []).pyramid):
        player.element(card).press("Enter")
    expect(player.element("stock")).to_be_focused()


def test_settings_shows_what_is_chosen_as_the_passes_come_and_go(start):
    player = start("#deal=617")
    for name in ("Menu", "Settings"):
        player.press(name)
    checked = player.dialog.get_by_role("radio", checked=True)
    for name, shown in (
        ("Draw Three", ["three", "unlimited", "easy"]),
        ("2", ["three", "2", "random"]),
        ("Giza", ["giza", "easy"]),
        ("Classic", ["classic", "3", "easy"]),
    ):
        player.wait(400)
        player.dialog.get_by_role("radio", name=name, exact=True).click()
        assert checked.evaluate_all("(all) => all.map((one) => one.value)")[:-3] == shown
