"""The Cliff Path in a browser: a newcomer's route, what it costs, and that it works offline."""

import pytest
from playwright.sync_api import expect

from e2e.dialog_faults import assert_none
from e2e.offline_copy import first_visit, forget_downloads
from e2e.player import Player
from puffin_bluff import solve
from puffin_bluff.deals.puzzles import PUZZLES, puzzle, puzzles_of
from puffin_bluff.play.gesture import DOUBLE_TAP_MS
from tools.tour import SIZES

FETCHED = "() => performance.getEntriesByType('resource').map(({ name }) => name)"
SHELF_ART = "() => getComputedStyle(document.querySelector('.shelf-shell')).backgroundImage"
GOAL_FAULTS = """() => {
    const goal = document.querySelector(".goal"), box = goal.getBoundingClientRect();
    const meets = (other) => other.left < box.right - 1 && box.left < other.right - 1
        && other.top < box.bottom - 1 && box.top < other.bottom - 1;
    const others = '.card:not([data-place="tray"]), .stock, .shelf, [data-coach] button';
    const faults = [...document.querySelectorAll(others)]
        .filter((other) => meets(other.getBoundingClientRect()))
        .map((other) => other.ariaLabel ?? other.textContent);
    const line = document.querySelector(".strip-line").getBoundingClientRect();
    const middle = (line.top + line.bottom) / 2;
    if (meets({ ...line.toJSON(), top: middle - 10, bottom: middle + 10 })) faults.push("strip");
    const isWhole = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight
        && box.width > 0 && goal.scrollWidth <= goal.clientWidth + 1;
    return isWhole ? faults : [...faults, "cut off"];
}"""


def path_art(root):
    folders = (root / "static" / "art" / name for name in ("path", "keepsakes", "calendar"))
    return {file.stem for folder in folders for file in folder.glob("*.svg")}


def fetched_art(page, root):
    names = {url.rpartition("/")[2].rpartition("-")[0] for url in page.evaluate(FETCHED)}
    return names & path_art(root)


def tap_the_arrows(player):
    """The puffin's own, or else a hint's."""
    if not player.marked("hint"):
        player.press("Hint")
        expect(player.table.locator("[data-hint]").first).to_be_attached()
    targets = player.marked("hint")
    for target in targets:
        player.tap(target)
    if len(targets) == 1:
        player.page.wait_for_timeout(DOUBLE_TAP_MS)


@pytest.mark.smoke
def test_a_newcomer_goes_from_learn_to_play_to_the_first_keepsake(open_game, wait_until_ready):
    player = Player(page := open_game(touch=True, viewport=(375, 553)))
    expect(page.locator(".title .primary:visible")).to_have_text("Deal the cards")
    player.press("Learn to play")
    for number in puzzles_of(1):
        if number > 1:
            player.press("Next puzzle")
        expect(player.table).to_have_attribute("data-puzzle", str(number))
        expect(player.part("goal")).to_contain_text("Clear the pyramid")
        while player.table.get_attribute("data-status") != "won":
            tap_the_arrows(player)
            if number == 4:
                page.reload()
                wait_until_ready(page)
        expect(player.dialog.get_by_role("heading")).to_have_text("Solved!")
    expect(player.dialog).to_contain_text("Starfish")
    player.press("Put it on my shelf", "Map")
    expect(player.dialog.get_by_role("button", name="Puzzle 9", exact=True)).to_be_focused()
    expect(player.dialog.get_by_role("button", name="Puzzle 9", exact=True)).to_be_in_viewport()
    expect(player.dialog.get_by_role("button", name="Puzzle 17", exact=True)).to_be_disabled()
    page.reload()
    wait_until_ready(page)
    assert "starfish" in page.evaluate(SHELF_ART)
    assert player.figures()["Played"] == "0"


def test_learn_to_play_can_be_pressed_before_the_game_has_loaded(open_game, wait_until_ready):
    page = open_game(wait=False)
    page.get_by_role("button", name="Learn to play").click()
    wait_until_ready(page)
    Player(page).sees(puzzle(1).opening)


def test_none_of_its_art_is_fetched_until_it_is_shown(open_game, pytestconfig):
    player = Player(page := open_game("#deal=617"))
    player.click("stock")
    player.press("Menu")
    assert fetched_art(page, pytestconfig.rootpath) == set()
    player.press("Cliff Path", "Keepsakes")
    page.wait_for_function(f"() => ({FETCHED})().some((url) => url.includes('/bell-'))")
    assert {"starfish", "bell"} <= fetched_art(page, pytestconfig.rootpath)


def test_it_all_works_offline(open_game, host, wait_until_ready):
    player = Player(page := first_visit(open_game))
    host.stop()
    forget_downloads(page)
    page.reload()
    wait_until_ready(page)
    player.press("Menu", "Calendar", "Keepsakes", "Back", "Back", "Cliff Path", "Puzzle 1")
    player.play(solve(puzzle(1).opening))
    expect(player.dialog).to_contain_text("Three stars")
    player.follow("#puzzle=48")
    player.sees(puzzle(48).opening)


def test_the_goal_is_whole_and_clear_of_the_cards_at_every_size(open_game):
    short = [puzzle(number) for number in PUZZLES if not puzzle(number).is_whole_deal]
    widest = max(short, key=lambda each: len(each.opening.stock))
    limited = next(each for each in short if each.opening.moves_left)
    player, faults = Player(page := open_game()), {}
    for number in (widest.number, limited.number, PUZZLES[-1]):
        player.follow(f"#puzzle={number}")
        player.click("stock")
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            faults[number, width, height] = page.evaluate(GOAL_FAULTS)
    assert_none(faults)


def test_the_goal_stays_on_show_in_a_review(open_game):
    limited = puzzle(40)
    player, faults = Player(page := open_game(f"#puzzle={limited.number}")), {}
    player.play(solve(limited.opening))
    player.press("Review")
    page.locator(".strip input").fill("0")
    page.locator("[data-coach]").evaluate("(coach) => { coach.style.display = 'none' }")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults[width, height] = page.evaluate(GOAL_FAULTS)
    assert_none(faults)
