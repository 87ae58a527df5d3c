"""Stars in the page: a replay that earns more, and the celebration."""

from playwright.sync_api import expect

from e2e.player import stored_after
from tests.wins import LINK, over_par, shortest


def test_a_replay_by_keyboard_earns_the_third_star(start):
    player = start(storage=stored_after(LINK, over_par(3)))
    page = player.page
    expect(player.table).to_have_attribute("data-stars", "2")
    expect(player.table).to_have_attribute("data-puffin", "35")  # as in CPython
    expect(player.dialog).to_contain_text("You 37 · Puffin 35 · Perfect 34")
    for stops in (("Today's deal", "More"), ("Share", "Review", "Try for three stars")):
        for name in stops:
            page.keyboard.press("Tab")
            expect(player.button(name)).to_be_focused()
        page.keyboard.press("Enter")
        player.take_in()
    expect(player.part("par")).to_have_text(str(len(shortest())))
    player.take_in()
    player.play(shortest())
    player.sees_win_screen()
    expect(player.dialog).to_contain_text("right on par")
    assert player.figures()["Fewest moves"] == str(len(over_par(3)))
    expect(player.dialog.locator(".games").get_by_role("img")).to_have_accessible_name("3 stars")


def test_the_celebration_moves_only_transform_and_opacity_and_ends(start):
    player = start(storage=stored_after(LINK, shortest()), motion=True)
    player.press("Close", "More", "Score")
    animations = 'document.querySelector(".win-scene").getAnimations({ subtree: true })'
    properties = player.page.evaluate(
        f"{animations}.flatMap(({{ effect }}) => effect.getKeyframes().flatMap(Object.keys))"
    )
    moved = set(properties) - {"offset", "computedOffset", "easing", "composite"}
    assert {"transform"} <= moved <= {"transform", "translate", "scale", "opacity"}
    player.page.evaluate(f"{animations}.forEach((each) => each.finish())")  # An endless one throws.
