"""The coach in the page."""

import re

from playwright.sync_api import expect

from e2e.player import stored_after
from puffin_bluff import Position, explain
from tests.games import DODGED_THEN_LOST, LOST_BY_HASTE, after, hasty_moves

HASTY_MOVES = hasty_moves(Position.deal(LOST_BY_HASTE))


def at_dead_end(start, **options):
    storage = stored_after(f"#deal={LOST_BY_HASTE}", HASTY_MOVES[:-1])
    player = start(storage=storage, **options)
    player.play(HASTY_MOVES[-1:])
    player.take_in()
    player.has_status("stuck")
    expect(player.coach.locator("[data-primary]")).to_have_text("Go back")
    expect(player.coach.locator("[data-part=action]")).to_have_text(["Go back", "Show me", "More"])
    return player


def test_the_coachs_buttons_are_one_key_away_and_trap_nobody(start):
    player = at_dead_end(start)
    keyboard = player.page.keyboard
    for before in ("nothing", "a click", "an arrow"):
        if before == "a click":
            player.page.mouse.click(5, player.centre("tray")[1] - 60)
        if before == "an arrow":
            keyboard.press("ArrowLeft")
            expect(player.page.locator(".board :focus")).to_be_attached()
        keyboard.press("Tab")
        expect(player.button("Go back")).to_be_focused()
        for _ in range(6):
            keyboard.press("Tab")
        expect(player.button("Undo")).to_be_focused()


def test_review_steps_shows_a_solution_and_plays_on(start):
    player = at_dead_end(start)
    player.press("More", "Review")
    expect(player.coach).to_contain_text("This move lost it")
    for button, count in (("Last", len(HASTY_MOVES)), ("First", 0), ("Next", 1), ("Previous", 0)):
        player.press(f"{button} move")
        player.sees(after(LOST_BY_HASTE, HASTY_MOVES[:count]))
    player.press("Watch a solution")
    player.press("Watch it")
    player.wait(1000)
    expect(player.coach).to_contain_text("Solution 2/")
    player.press("Stop", "Last move")
    assert "pyramid" not in player.places().values()
    player.has_status("stuck")
    player.press("Back to my moves", "Next move", "Play on from here")
    player.has_status("playing")
    player.sees(after(LOST_BY_HASTE, HASTY_MOVES[:1]))
    assert player.figures()["Won"] == "0"


def test_the_reason_is_in_the_hooks_and_the_labels(start):
    player = at_dead_end(start)
    cause = explain(after(LOST_BY_HASTE, HASTY_MOVES))
    expect(player.page.locator("[data-coach] p")).to_contain_text(cause.cards[0].name)
    expect(player.table).to_have_attribute("data-luck", "foreseeable")
    expect(player.table).to_have_attribute("data-reason", cause.kind)
    assert player.marked("blamed") == set(map(str, cause.cards))
    assert player.table.aria_snapshot().count("part of the reason") == len(cause.cards)


def test_show_me_goes_step_by_step_by_finger_and_by_key(start):
    player = at_dead_end(start, touch=True)
    for name, step in (("Show me", "1/"), ("Next", "2/")):
        player.tap_at(*player.spot(name))
        player.take_in()
        expect(player.words).to_contain_text(step)
    assert len(player.marked("subject")) == 1
    keyboard = player.page.keyboard
    keyboard.press("Escape")
    player.button("Show me").focus()
    for key, step in (("Enter", "1/"), ("ArrowRight", "2/"), ("ArrowLeft", "1/")):
        keyboard.press(key)
        expect(player.words).to_contain_text(step)
    keyboard.press("Tab")
    while not player.button("Done").is_visible():
        expect(player.button("Next")).to_be_focused()
        keyboard.press("Enter")
    keyboard.press("Enter")
    expect(player.words).to_contain_text("Dead end")


def test_a_sheet_folds_away_by_finger_and_by_key(start):
    player = at_dead_end(start, viewport=(260, 443), touch=True)
    blamed = player.marked("blamed")
    player.take_in()
    player.tap_at(*player.spot("Fold away"))
    expect(player.words).to_be_hidden()
    assert player.marked("blamed") == blamed
    player.press("Help", "Close")
    player.button("Show the puffin's words").focus()
    player.page.keyboard.press("Enter")
    expect(player.words).to_be_visible()
    expect(player.button("Fold away")).to_be_focused()


def test_words_that_must_be_scrolled_can_be_reached_by_key(start):
    player = at_dead_end(start)
    expect(player.table).not_to_have_attribute("data-coach-covers", re.compile("cards"))
    expect(player.words).not_to_have_attribute("tabindex", "0")
    player.page.evaluate("document.documentElement.style.fontSize = '300%'")
    player.resize((260, 300))
    expect(player.table).to_have_attribute("data-coach-covers", re.compile("cards"))
    expect(player.words).to_have_attribute("tabindex", "0")


def test_the_strip_follows_a_finger_and_the_keys(start):
    moves = hasty_moves(Position.deal(DODGED_THEN_LOST))
    player = start(storage=stored_after(f"#deal={DODGED_THEN_LOST}", moves), touch=True)
    player.press("More", "Review")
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
    expect(player.words).to_contain_text("This move lost it")
