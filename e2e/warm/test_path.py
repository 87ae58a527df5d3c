"""The Cliff Path: a newcomer's route."""

from playwright.sync_api import expect

from puffin_bluff.deals.puzzles import puzzles_of

SHELF_ART = "() => getComputedStyle(document.querySelector('.shelf-shell')).backgroundImage"


def tap_the_arrows(player):
    """The puffin's own, or else a hint's."""
    if not player.marked("hint"):
        player.press("Hint")
        expect(player.table.locator("[data-hint]").first).to_be_attached()
    targets = player.marked("hint")
    for target in targets:
        player.tap(target)
    player.wait(400)


def test_a_newcomer_goes_from_learn_to_play_to_the_first_keepsake(start):
    player = start(touch=True, viewport=(375, 553))
    page = player.page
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
                player.reload()
        player.wait(2500)
        expect(player.dialog.get_by_role("heading")).to_have_text("Solved!")
    expect(player.dialog).to_contain_text("Starfish")
    player.press("Put it on my shelf", "More", "Map")
    expect(player.dialog.get_by_role("button", name="Puzzle 9", exact=True)).to_be_focused()
    expect(player.dialog.get_by_role("button", name="Puzzle 9", exact=True)).to_be_in_viewport()
    expect(player.dialog.get_by_role("button", name="Puzzle 17", exact=True)).to_be_disabled()
    player.reload()
    assert "starfish" in page.evaluate(SHELF_ART)
    assert player.figures()["Played"] == "0"
