"""Nothing that has just appeared takes a press."""

import pytest
from playwright.sync_api import expect

from e2e.player import stored_after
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


def double_tap(player, *names, press_at=None):
    """The second tap, 300 ms later and a little to one side, must change nothing."""
    press_at = press_at or player.tap_at
    for name in names:
        x, y = player.spot(name)
        before = player.page.evaluate(SURFACES)
        press_at(x, y)
        player.wait(300)
        once = player.page.evaluate(SURFACES)
        assert once != before, name
        press_at(x + 6, y - 6)
        assert player.page.evaluate(SURFACES) == once, name
        player.take_in()


@pytest.fixture
def hasty(start):
    def hasty(deal, moves, **options):
        return start(storage=stored_after(f"#deal={deal}", moves), touch=True, **options)

    return hasty


@pytest.mark.parametrize(
    ("viewport", "by"),
    [((667, 375), "touch"), ((375, 553), "mouse")],
    ids=str,
)
def test_a_double_tap_is_one_press_at_a_dead_end(hasty, viewport, by):
    player = hasty(LOST_BY_HASTE, HASTY_MOVES, viewport=viewport)
    press_at = player.tap_at if by == "touch" else player.page.mouse.click
    for names in (
        ("More", "Restart", "Keep my game"),
        ("Menu", "Settings", "Back", "Close"),
        ("Show me", "Dismiss"),
        ("More", "Review", "Dismiss"),
        ("More", "Magic", "Magic"),
    ):
        double_tap(player, *names, press_at=press_at)
    player.sees(after(LOST_BY_HASTE, HASTY_MOVES))
    double_tap(player, "Go back", "Dismiss", "Pause", "Resume", press_at=press_at)


def test_a_double_click_selects_no_word_of_the_screen_that_it_opens(hasty):
    player = hasty(QUICK_WIN, [])
    player.page.mouse.click(*player.spot("Help"))
    words = player.dialog.locator("p").first.bounding_box()
    player.page.mouse.move(words["x"] + 8, words["y"] + 8)
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    assert player.page.evaluate("getSelection().toString()") == ""


def test_the_win_screen_ignores_a_press_that_began_too_soon(hasty):
    player = hasty(QUICK_WIN, WINNING_MOVES)
    player.take_in()
    new_deal = player.spot("New deal")
    player.press("Close", "More")
    player.tap_at(*player.spot("Score"))
    player.fingers("Start", new_deal)
    player.wait(450)
    player.fingers("End")
    player.sees_win_screen()

    double_tap(player, "New deal")
    player.has_made(0)
    player.tap("stock")
    player.has_made(1)


def test_a_press_just_after_the_guard_counts(hasty):
    player = hasty(617, [])
    player.tap_at(*player.spot("Magic"))
    player.wait(FRAME_MS + 351)
    player.tap_at(*player.spot("Magic"))
    expect(player.button("Magic")).to_have_attribute("aria-pressed", "false")


def test_a_slow_frame_does_not_use_the_guard_up(hasty):
    player = hasty(617, [])
    player.tap_at(*player.spot("Magic"))
    player.page.clock.fast_forward(1000)  # As if the page had been busy: no frame until the end.
    player.tap_at(*player.spot("Magic"))
    expect(player.button("Magic")).to_have_attribute("aria-pressed", "true")


def test_a_press_that_a_busy_page_hears_late_is_judged_by_its_own_time(hasty):
    player = hasty(617, [])
    for name, dialogs in (("Menu", 1), ("Close", 0), ("Help", 1)):
        point, now = player.spot(name), player.page.evaluate("performance.now()")
        player.tap_at(*point)
        player.take_in()
        before = player.page.evaluate(SURFACES)
        player.page.evaluate(
            "(time) => pretend(PointerEvent.prototype, 'timeStamp', time)", now + 160
        )
        player.tap_at(*point)
        player.page.evaluate("delete PointerEvent.prototype.timeStamp")
        assert (player.page.evaluate(SURFACES), player.dialog.count()) == (before, dialogs), name


def test_quick_play_all_counts_while_the_coach_comes_and_goes(hasty):
    player = hasty(LOST_BY_HASTE, HASTY_MOVES[:-1])
    for target in HASTY_MOVES[-1].cards:
        player.tap(target)
    player.wait(1)
    expect(player.coach).to_contain_text("Dead end")
    for _ in range(3):
        player.tap_at(*player.spot("Undo"))
    player.has_made(len(HASTY_MOVES) - 3)
    for _ in range(3):
        player.tap_at(*player.spot("Redo"))
    player.press("More", "Review")
    player.take_in()
    player.tap_at(*player.spot("First move"))
    for _ in range(4):
        player.tap_at(*player.spot("Next move"))
    player.has_made(4)
