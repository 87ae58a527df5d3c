"""Nothing that has just appeared takes a press.

The page's clock stands still here, so a double tap is as quick on a slow machine as on a fast one.
"""

import pytest
from playwright.sync_api import expect

from e2e.player import NEXT_FRAME, Player, stored_after
from puffin_bluff import Position, solve
from tests.games import LOST_BY_HASTE, QUICK_WIN, after, hasty_moves

FRAME_MS = 16
HASTY_MOVES = hasty_moves(Position.deal(LOST_BY_HASTE))
WINNING_MOVES = solve(Position.deal(QUICK_WIN))
SURFACES = """() => ({
    table: { ...document.querySelector("[data-table]").dataset },
    texts: [".toolbar [data-part=moves]", ".coach b", "dialog[open]"]
        .map((selector) => document.querySelector(selector)?.innerText),
    marked: document.querySelectorAll("[data-picked], [data-liftable], [data-covering]").length,
})"""


class HastyPlayer(Player):
    def __init__(self, page, by="touch"):
        super().__init__(page)
        self.press_at = page.touchscreen.tap if by == "touch" else page.mouse.click
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)

    def take_in(self):
        self.page.evaluate(NEXT_FRAME)
        self.page.clock.run_for(400)

    def spot(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def double_tap(self, name):
        """The second tap, 300 ms later and a little to one side, must change nothing."""
        self.take_in()
        x, y = self.spot(name)
        before = self.page.evaluate(SURFACES)
        self.press_at(x, y)
        self.page.clock.run_for(300)
        once = self.page.evaluate(SURFACES)
        assert once != before, name
        self.press_at(x + 6, y - 6)
        assert self.page.evaluate(SURFACES) == once, name
        self.take_in()


@pytest.fixture
def hasty(open_game):
    def hasty(deal, moves, by="touch", **options):
        storage = stored_after(f"#deal={deal}", moves)
        page = open_game(storage=storage, touch=True, before=lambda p: p.clock.install(), **options)
        return HastyPlayer(page, by)

    return hasty


@pytest.mark.parametrize(
    ("viewport", "by"),
    [pytest.param((667, 375), "touch", marks=pytest.mark.smoke), ((375, 553), "mouse")],
    ids=str,
)
def test_a_double_tap_is_one_press_at_a_dead_end(hasty, viewport, by):
    player = hasty(LOST_BY_HASTE, HASTY_MOVES, by, viewport=viewport)
    for names in (
        ("Restart", "Keep my game"),
        ("New deal", "Keep my game"),
        ("Menu", "Settings", "Back", "Close"),
        ("Review", "Dismiss"),
        ("Magic", "Magic"),
    ):
        for name in names:
            player.double_tap(name)
    player.sees(after(LOST_BY_HASTE, HASTY_MOVES))
    for name in ("Go back", "Dismiss", "Pause", "Resume"):
        player.double_tap(name)


def test_a_double_click_selects_no_word_of_the_screen_that_it_opens(hasty):
    player = hasty(QUICK_WIN, [], "mouse")
    player.take_in()
    player.press_at(*player.spot("Help"))
    words = player.dialog.locator("p").first.bounding_box()
    player.page.mouse.move(words["x"] + 8, words["y"] + 8)
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    assert player.page.evaluate("getSelection().toString()") == ""


def test_the_win_screen_ignores_a_press_that_began_too_soon(hasty):
    player = hasty(QUICK_WIN, WINNING_MOVES)
    player.take_in()
    new_deal = player.spot("New deal")
    player.press("Close")
    player.take_in()
    player.press_at(*player.spot("Score"))
    player.fingers("Start", new_deal)
    player.page.clock.run_for(450)
    player.fingers("End")
    player.sees_win_screen()

    player.double_tap("New deal")
    player.has_made(0)
    player.tap("stock")
    player.has_made(1)


def test_a_press_just_after_the_guard_counts(hasty):
    player = hasty(617, [])
    player.press_at(*player.spot("Magic"))
    player.page.clock.run_for(FRAME_MS + 351)
    player.press_at(*player.spot("Magic"))
    expect(player.button("Magic")).to_have_attribute("aria-pressed", "false")


def test_a_slow_frame_does_not_use_the_guard_up(hasty):
    player = hasty(617, [])
    player.press_at(*player.spot("Magic"))
    player.page.clock.fast_forward(1000)  # As if the page had been busy: no frame until the end.
    player.press_at(*player.spot("Magic"))
    expect(player.button("Magic")).to_have_attribute("aria-pressed", "true")


def test_quick_play_all_counts_while_the_coach_comes_and_goes(hasty):
    player = hasty(LOST_BY_HASTE, HASTY_MOVES[:-1])
    for target in HASTY_MOVES[-1].cards:
        player.tap(target)
    player.page.clock.run_for(1)
    expect(player.coach).to_contain_text("Dead end")
    for _ in range(3):
        player.press_at(*player.spot("Undo"))
    player.has_made(len(HASTY_MOVES) - 3)
    for _ in range(3):
        player.press_at(*player.spot("Redo"))
    player.press("Review")
    player.take_in()
    player.press_at(*player.spot("First move"))
    for _ in range(4):
        player.press_at(*player.spot("Next move"))
    player.has_made(4)


def test_a_script_that_presses_buttons_by_name_is_made_to_wait_and_not_ignored(open_game):
    page = open_game("#deal=617")
    for name in ("Magic", "Magic", "Menu", "Settings", "Back", "Close"):
        page.get_by_role("button", name=name, exact=True).click()
    page.locator("[data-card=Kd]").click()
    Player(page).sees(after(617, ["Kd"]))
