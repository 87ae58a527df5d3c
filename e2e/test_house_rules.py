"""Relaxed and Clean Sweep rules, with real touch, mouse and keys."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import Player, stored_after
from puffin_bluff import Rules, solve
from tests.games import SWEPT_LATE, after, to_an_empty_pyramid, with_covered_pairs

PAIRS = [("6s", "7h"), ("7h", "6s"), ("4d", "9h"), ("9h", "4d")]  # leaning each way


def with_pairs_open(open_game, **options):
    player = Player(open_game(with_covered_pairs(), touch=True, **options))
    player.click("Kc", "Kd")
    player.has_made(2)
    return player


def way_between(player, card, target):
    start, end = (player.element(name).bounding_box() for name in (card, target))
    return end["x"] - start["x"], end["y"] - start["y"]


def slide(player, card, across, down):
    x, y = player.centre(card)
    player.fingers("Start", (x, y))
    for share in (0.6, 1):
        player.fingers("Move", (x + across * share, y + down * share))
    player.fingers("End")


@pytest.mark.parametrize("viewport", [(320, 568), (844, 340), (1440, 900)])
def test_a_covered_pair_is_made_from_either_card_in_every_way(open_game, viewport):
    player = with_pairs_open(open_game, viewport=viewport)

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

    for pair in PAIRS:
        for way in (by_taps, by_mouse, by_finger, by_middles):
            way(*pair)
            for card in pair:
                expect(player.element(card)).to_have_attribute("data-place", "tray")
            player.page.keyboard.press("u")
            player.has_made(2)


def test_no_unsteady_or_double_tap_makes_a_covered_pair(open_game):
    player = with_pairs_open(open_game, viewport=(320, 568))
    for card, target in PAIRS:
        slide(player, card, *(length * 0.7 for length in way_between(player, card, target)))
        expect(player.element(card)).to_have_attribute("data-picked", "")
        player.page.keyboard.press("Escape")
        player.taps(player.centre(card), 2, 120)
        expect(player.part("announcement")).to_contain_text("Put back the")
    player.has_made(2)


def test_the_keys_make_a_covered_pair_and_keep_the_focus(open_game):
    player = with_pairs_open(open_game)
    player.element("7h").focus()
    for key in ("Enter", "ArrowUp", "ArrowLeft"):
        player.page.keyboard.press(key)
    expect(player.element("6s")).to_be_focused()
    expect(player.element("6s")).to_have_accessible_name(re.compile("playable, partner$"))
    player.page.keyboard.press("Space")
    player.has_made(3)
    expect(player.element("7s")).to_be_focused()


def test_a_clean_sweep_goes_on_past_the_pyramid_and_a_reload(open_game, wait_until_ready):
    link, moves = to_an_empty_pyramid(SWEPT_LATE)
    position = after(SWEPT_LATE, moves, Rules("sweep"))
    player = Player(open_game(storage=stored_after(link, moves[:-1]), touch=True))
    for card in sorted(moves[-1].cards, key=lambda card: card in after(SWEPT_LATE, []).pyramid):
        player.element(card).press("Enter")
    expect(player.element("stock")).to_be_focused()
    player.page.reload()
    wait_until_ready(player.page)
    player.sees(position)
    player.has_status("playing")
    expect(player.words).to_contain_text("The pyramid is clear! To win")
    expect(player.part("house-rules")).to_have_text("Clean Sweep")
    expect(player.button("Magic")).to_be_disabled()
    for move in solve(position):
        player.play_by_taps(move)
    player.sees_win_screen()
    assert set(player.places().values()) == {"tray"}


def test_four_rule_sets_lie_in_even_rows_and_the_daily_deal_keeps_its_own(open_game):
    player = Player(open_game("#deal=617"))
    player.press("Menu", "Settings")
    labels = player.dialog.get_by_role("group", name="Rules").locator("label")
    for width, size, rows in ((320, "100%", 2), (320, "200%", 2), (1024, "100%", 1)):
        player.page.set_viewport_size({"width": width, "height": 568})
        player.page.evaluate("(size) => { document.documentElement.style.fontSize = size }", size)
        tops = [label.bounding_box()["y"] for label in labels.all()]
        assert [tops.count(top) for top in tops] == [4 // rows] * 4
    player.choose("Relaxed")
    player.press("Back")
    expect(player.button("Today's deal")).to_have_accessible_description(re.compile("Puffin Bluff"))
    player.press("Today's deal")
    expect(player.words).to_contain_text("Puffin Bluff rules in place of Relaxed")
    expect(player.part("house-rules")).to_be_hidden()
    player.press("Menu", "New deal")
    expect(player.part("house-rules")).to_have_text("Relaxed")
