"""Whole games, won in every way that a player can play."""

import re
from collections import defaultdict
from itertools import cycle

import pytest
from playwright.sync_api import expect

from e2e.player import Player
from puffin_bluff import Position, Rules, solve
from tests.games import QUICK_WIN, RELAXED_ONLY, SWEPT_LATE


@pytest.mark.parametrize(
    ("rule_set", "deal", "viewport"),
    [
        ("puffin", 617, (1024, 640)),
        ("classic", 617, (390, 844)),
        ("relaxed", RELAXED_ONLY, (320, 568)),
        ("sweep", SWEPT_LATE, (844, 340)),
    ],
)
def test_a_game_is_won_by_taps_clicks_and_drags(open_game, rule_set, deal, viewport):
    """Draws, Kings and pairs each go through the ways in turn."""
    link = f"#deal={deal}&rules={rule_set}"
    player = Player(open_game(link, touch=True, viewport=viewport, motion=True))
    ways = defaultdict(lambda: cycle(["touch_drags", "mouse_drags", "taps", "clicks"]))
    position = Position.deal(deal, Rules(rule_set))
    for move in solve(position):
        getattr(player, f"play_by_{next(ways[len(move.cards)])}")(move)
        player.sees(position := position.play(move))
    player.has_status("won")
    player.sees_win_screen()


@pytest.mark.smoke
def test_a_first_visit_deals_and_is_won_by_touch(open_game):
    player = Player(open_game(touch=True))
    player.button("Deal the cards").tap()
    expect(player.part("deal-name")).to_have_text(re.compile(r"Easy · #\d+"))
    position = Position.deal(int(player.table.get_attribute("data-deal")))
    for move in solve(position):
        player.play_by_taps(move)
        player.sees(position := position.play(move))
    player.sees_win_screen()
    expect(player.button("New deal")).to_be_focused()


@pytest.mark.parametrize("rule_set", ["classic", "relaxed", "sweep"])
def test_hints_alone_win(open_game, rule_set):
    """With the passes that make the coach think longest. The app's own tests take every setting."""
    player = Player(open_game(f"#kind=hard&rules={rule_set}&passes=2"))
    for _ in range(200):
        player.page.keyboard.press("h")
        player.page.wait_for_selector("[data-hint]", state="attached")
        player.click(*player.marked("hint"))
        if player.table.get_attribute("data-status") != "playing":
            break
    player.has_status("won")


class Listener:
    """Knows only what a screen reader would say: names, and the live regions."""

    def __init__(self, page):
        self.page = page

    def press(self, key):
        self.page.keyboard.press(key)
        return self.label()

    def label(self):
        return self.page.evaluate("document.activeElement.ariaLabel")

    def until(self, key, heard):
        for _ in range(12):
            if heard(self.label()):
                return
            self.press(key)
        raise AssertionError(f"{key} led only to {self.label()}")

    def find_in_piles(self, name):
        self.until("ArrowDown", lambda label: ", row " not in label)
        self.until("ArrowRight", lambda label: label.startswith("Stock"))
        self.until("ArrowLeft", lambda label: label.startswith(name))

    def find(self, name):
        label = self.page.get_by_role("button", name=re.compile(f"^{name}")).get_attribute
        if not (place := re.search(r"row (\d), card (\d)", label("aria-label"))):
            self.find_in_piles(name)
            return
        row, card = map(int, place.groups())
        self.until("ArrowUp", lambda label: "row 1" in label)
        for level in range(2, row + 1):  # Down through the cards that the wanted one rests on.
            landed = int(re.search(rf"row {level}, card (\d)", self.press("ArrowDown"))[1])
            if landed != min(card, level):
                assert f"row {level}, card {min(card, level)}" in self.press("ArrowRight")


@pytest.mark.parametrize(
    ("rule_set", "deal"),
    [
        ("puffin", QUICK_WIN),
        ("classic", QUICK_WIN),
        ("relaxed", RELAXED_ONLY),
        ("sweep", SWEPT_LATE),
    ],
)
def test_the_keyboard_and_what_is_announced_win_a_game(open_game, rule_set, deal):
    page = open_game(f"#deal={deal}&rules={rule_set}")
    listener, advice = Listener(page), page.locator('[aria-live][data-part="advice"]')
    assert "row 7, card 1" in listener.press("ArrowUp")
    for turn in range(120):
        listener.press("h")
        expect(advice).to_have_text(re.compile("^(Pair|Remove|Draw|Turn)"))
        move, *_ = advice.text_content().split(".")  # A warning may follow it.
        for name in re.findall(r"\w+ of \w+", move) or ["Stock"]:
            listener.find(name)
            listener.press("Enter" if turn % 2 else "Space")
        if "You won!" in page.locator('[role="status"][aria-live]').text_content():
            break
    Player(page).sees_win_screen()
