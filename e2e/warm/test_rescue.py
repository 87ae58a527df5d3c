"""A game from elsewhere, entered and followed with one thumb on a small phone."""

from playwright.sync_api import expect

from puffin_bluff import solve
from puffin_bluff.engine.cards import RANK_NAMES
from tests.app.pad import pad_keys
from tests.games import HALF_PLAYED

SMALL_PHONE = (375, 553)


def test_a_half_played_game_is_entered_and_followed_to_its_end(start):
    player = start("#deal=1", viewport=SMALL_PHONE, touch=True)
    player.press("Menu", "Your own deal")
    keys = {("add-rank", str(at + 1)): player.spot(name) for at, name in enumerate(RANK_NAMES)}
    keys["pad-onward",] = player.spot("Gap")
    assert max(y for _, y in keys.values()) < SMALL_PHONE[1] - 22  # Each is wholly in view.
    first, *rest = pad_keys(HALF_PLAYED)
    player.tap_at(*keys["add-rank", "6"])  # A slip, to be corrected at the end.
    for key in rest:
        player.tap_at(*keys[key])
    expect(player.dialog.get_by_role("alert")).to_contain_text("leave in pairs")
    player.take_in()
    box = player.dialog.locator(".own-rows [data-rank]").first.bounding_box()
    player.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.tap_at(*keys[first])
    player.take_in()
    player.dialog.get_by_label("The pass in progress").select_option("2")
    player.tap_at(*player.spot("See it solved"))
    player.take_in()

    line = solve(HALF_PLAYED, shortest=True)
    expect(player.words).to_contain_text(f"It can be won, in {len(line)} moves.")
    thumb, back = player.spot("Next"), player.spot("Back")
    assert min(thumb[1], back[1]) > SMALL_PHONE[1] - 60
    player.taps(thumb, 3, gap_ms=120)
    player.tap_at(*back)
    expect(player.words).to_contain_text("Step 3 of")
    words, marks = player.words.inner_text(), player.marked("hint")
    player.reload()
    assert (player.words.inner_text(), player.marked("hint")) == (words, marks)
    player.taps(thumb, len(line) - 4, gap_ms=40)  # Those past the end do nothing.
    expect(player.words).to_contain_text("Solved!")
    player.has_made(len(line))


def test_keys_step_through_a_goals_line_and_the_list_opens_at_its_place(start):
    player = start("#deal=1", viewport=SMALL_PHONE)
    player.press("Menu", "Your own deal")
    player.dialog.get_by_role("textbox").fill("16")
    player.dialog.get_by_label("Goal").select_option(label="The most 4s")
    player.press("See it solved")
    expect(player.words).to_contain_text("3 of the 4 Fours can go, in 18 moves.")
    expect(player.table).to_have_attribute("data-goal", "rank")
    for key in ("ArrowDown", "ArrowLeft"):
        player.page.keyboard.press(key)
    player.press("Steps")
    current = player.dialog.locator('[aria-current="step"]')
    expect(current).to_be_focused()
    expect(current).to_be_in_viewport(ratio=1)
    player.press("Play this deal")
    expect(player.page.get_by_role("region", name="Goal")).to_contain_text("3 to go")
    player.has_made(0)
