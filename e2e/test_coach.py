"""The coach in the page."""

import pytest
from playwright.sync_api import expect

from e2e.player import Player, stored_after
from puffin_bluff import Position, explain, solve
from tests.games import DODGED_THEN_LOST, LOST_BY_HASTE, after, arranged, hasty_moves

HASTY_MOVES = hasty_moves(Position.deal(LOST_BY_HASTE))


def at_dead_end(open_game, **options):
    storage = stored_after(f"#deal={LOST_BY_HASTE}", HASTY_MOVES[:-1])
    player = Player(open_game(storage=storage, **options))
    player.play(HASTY_MOVES[-1:])
    player.has_status("stuck")
    expect(player.coach.locator("[data-primary]")).to_have_text("Go back")
    expect(player.coach.locator("[data-part=action]")).to_have_text(
        ["Go back", "Magic", "Review", "Restart", "New deal", ""]
    )
    return player


def hint(player):
    player.press("Hint")
    player.page.wait_for_selector("[data-hint]", state="attached")
    return player.marked("hint")


def test_hint_marks_the_only_move_wherever_it_is(open_game):
    aces_and_twos = "Ac Ad Ah As 2c 2d 2h"
    player = Player(open_game(arranged(aces_and_twos, stock="Kc 4c 9c 3c") + "&rules=classic"))
    assert hint(player) == {"stock"}
    player.click("stock")
    assert hint(player) == {"Kc"}
    player.follow(arranged(aces_and_twos, stock="4c 9c"))
    player.press("Play this deal")
    player.click("stock")
    assert hint(player) == {"4c", "9c"}
    player.has_status("playing")


def test_unlimited_passes_can_end_in_a_dead_end(open_game):
    stock = "3c 3d 3h 3s 4c 4d 4h 4s 5c 5d 5h 5s 6c 6d 6h 6s 9c 9d 9h 9s Tc Td Th Ts"
    link = arranged("Ac Ad Ah As 2c 2d 2h", stock)
    player = Player(open_game(f"{link}&passes=unlimited"))
    player.has_status("stuck")
    player.press("Dismiss", "Hint")
    expect(player.coach).to_contain_text("Dead end")
    assert not player.marked("hint")


@pytest.mark.smoke
def test_go_back_and_magic_both_rescue_a_dead_end(open_game):
    player = at_dead_end(open_game)
    player.press("Magic")
    (card,) = player.marked("hint")
    player.click(card)
    player.has_status("playing")
    assert solve(after(LOST_BY_HASTE, [*HASTY_MOVES, f"magic:{card}"]))
    player.press("Undo")
    player.coach.get_by_role("button", name="Go back").click()
    kept = int(player.part("moves").text_content())
    assert solve(after(LOST_BY_HASTE, HASTY_MOVES[:kept]))
    assert solve(after(LOST_BY_HASTE, HASTY_MOVES[: kept + 1])) is None


def test_the_coachs_buttons_are_one_key_away_and_trap_nobody(open_game):
    player = at_dead_end(open_game)
    keyboard = player.page.keyboard
    for first_key in ("Tab", "ArrowLeft"):
        keyboard.press(first_key)
        if first_key != "Tab":
            expect(player.page.locator(".board :focus")).to_be_attached()
            keyboard.press("Tab")
        expect(player.button("Go back")).to_be_focused()
        for _ in range(8):
            keyboard.press("Tab")
        expect(player.button("Undo")).to_be_focused()


def test_review_steps_shows_a_solution_and_plays_on(open_game):
    player = at_dead_end(open_game)
    player.press("Review")
    expect(player.coach).to_contain_text("The move that lost it")
    for button, count in (("Last", len(HASTY_MOVES)), ("First", 0), ("Next", 1), ("Previous", 0)):
        player.press(f"{button} move")
        player.sees(after(LOST_BY_HASTE, HASTY_MOVES[:count]))
    player.press("Watch a solution")
    expect(player.coach).to_contain_text("Solution: move 2 of")
    player.press("Stop the solution", "Last move")
    assert "pyramid" not in player.places().values()
    player.has_status("stuck")
    player.press("Back to my moves", "Next move", "Play on from here")
    player.has_status("playing")
    player.sees(after(LOST_BY_HASTE, HASTY_MOVES[:1]))
    assert player.figures()["Won"] == "0"


def test_the_reason_is_in_the_hooks_and_the_labels(open_game):
    player = at_dead_end(open_game)
    cause = explain(after(LOST_BY_HASTE, HASTY_MOVES))
    expect(player.page.locator("[data-coach] p")).to_contain_text(str(cause))
    expect(player.table).to_have_attribute("data-reason", cause.kind)
    assert player.marked("blamed") == set(map(str, cause.cards))
    assert player.table.aria_snapshot().count("part of the reason") == len(cause.cards)


def test_a_sheet_folds_away_by_finger_and_by_key(open_game):
    player = at_dead_end(open_game, viewport=(260, 443), touch=True)
    blamed = player.marked("blamed")
    player.take_in()
    player.button("Fold away").tap()
    expect(player.words).to_be_hidden()
    assert player.marked("blamed") == blamed
    player.press("Help", "Close")
    player.button("Show the puffin's words").focus()
    player.page.keyboard.press("Enter")
    expect(player.words).to_be_visible()
    expect(player.button("Fold away")).to_be_focused()


def test_the_strip_follows_a_finger_and_the_keys(open_game):
    moves = hasty_moves(Position.deal(DODGED_THEN_LOST))
    player = Player(open_game(storage=stored_after(f"#deal={DODGED_THEN_LOST}", moves), touch=True))
    player.press("Review")
    marks, slider = player.page.locator(".strip-marks span"), player.page.get_by_role("slider")
    expect(marks).to_have_count(2)
    dodged, slip = (
        (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        for box in (mark.bounding_box() for mark in marks.all())
    )
    player.fingers("Start", slip)
    for x in (slip[0] - 20, dodged[0] + 20, dodged[0]):
        player.fingers("Move", (x, slip[1]))
    expect(player.words).to_contain_text("You dodged a trap")  # before the finger has lifted
    player.fingers("End")
    player.sees(after(DODGED_THEN_LOST, moves[:11]))
    slider.focus()
    for key, count in (("ArrowRight", 12), ("End", len(moves)), ("Home", 0)):
        player.page.keyboard.press(key)
        player.has_made(count)
    expect(slider).to_have_attribute("aria-valuetext", "Move 1 of 38.")
    player.press("Next turning point", "Next turning point")
    expect(player.words).to_contain_text("The move that lost it")


def test_a_double_tap_with_one_tap_pairing_is_one_move(open_game):
    link = arranged("Tc 9d 5c 5d 5h 5s 6c", stock="3d 4h 2c")
    player = Player(open_game(link, touch=True))
    player.press("Menu", "Settings")
    player.choose("Pair in one tap when there is only one partner")
    player.press("Close")
    player.taps(player.centre("3d"), 2, 150)
    player.has_made(1)
    assert [player.places()[card] for card in ("3d", "Tc", "4h")] == ["tray", "tray", "stock"]


def test_your_own_deal_is_checked_solved_and_played(open_game):
    player = Player(open_game("#deal=1"))
    opening = Position.deal(617)
    cards = [str(card).upper().replace("T", "10") for card in opening.pyramid + opening.stock]
    player.press("Menu", "Your own deal")
    box = player.dialog.get_by_role("textbox")
    for typed, fault in (
        (" ".join(cards[:-1]), "4 of hearts"),
        ("<img src=x> " + " ".join(cards[1:]), "img"),
        ("7d " * 40_000, "100 kB"),
    ):
        box.fill(typed)
        player.press("Play")
        expect(player.dialog.get_by_role("alert")).to_contain_text(fault)
        expect(box).to_have_value(typed)
    box.fill(", ".join(cards))
    player.press("See it solved")
    expect(player.coach).to_contain_text("Solution")
    player.press("Play this deal")
    player.sees(opening)
    expect(player.part("deal-name")).to_have_text("Your own deal")
