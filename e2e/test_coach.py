"""The coach in the page."""

import pytest
from playwright.sync_api import expect

from e2e.player import Player, stored_after
from puffin_bluff import Position, solve
from tests.games import LOST_BY_HASTE, after, arranged, hasty_moves

HASTY_MOVES = hasty_moves(Position.deal(LOST_BY_HASTE))


def at_dead_end(open_game):
    player = Player(open_game(storage=stored_after(f"#deal={LOST_BY_HASTE}", HASTY_MOVES[:-1])))
    player.play(HASTY_MOVES[-1:])
    player.has_status("stuck")
    expect(player.panel.locator(".button")).to_have_text(
        ["Go back", "Magic", "Review", "Restart", "New deal"]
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
    expect(player.panel).to_contain_text("Dead end")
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
    player.panel.get_by_role("button", name="Go back").click()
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
        for _ in range(7):
            keyboard.press("Tab")
        expect(player.button("Undo")).to_be_focused()


def test_review_steps_shows_a_solution_and_plays_on(open_game):
    player = at_dead_end(open_game)
    player.press("Review")
    expect(player.panel).to_contain_text("The move that lost it")
    for button, count in (("Last", len(HASTY_MOVES)), ("First", 0), ("Next", 1), ("Previous", 0)):
        player.press(f"{button} move")
        player.sees(after(LOST_BY_HASTE, HASTY_MOVES[:count]))
    player.press("Watch a solution")
    expect(player.panel).to_contain_text("Solution · move 2 of")
    player.press("Stop the solution", "Last move")
    assert "pyramid" not in player.places().values()
    player.has_status("stuck")
    player.press("Back to my moves", "Next move", "Play on from here")
    player.has_status("playing")
    player.sees(after(LOST_BY_HASTE, HASTY_MOVES[:1]))
    assert player.figures()["Won"] == "0"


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
    expect(player.panel).to_contain_text("Solution")
    player.press("Play this deal")
    player.sees(opening)
    expect(player.part("deal-name")).to_have_text("Your own deal")
