"""Focus stays where a keyboard can use it, and only what is cheap to move is moved."""

from playwright.sync_api import expect

from e2e.warm.player import CELEBRATION_MS

ANIMATED = """document.getAnimations().filter(({ playState }) => playState === "running")
    .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys))"""


def test_enter_deals_the_cards(start):
    player = start()
    player.page.keyboard.press("Enter")
    expect(player.page.locator("[data-table][data-status=playing][data-deal]")).to_be_visible()
    expect(player.page.get_by_role("toolbar").locator("[data-card]:focus")).to_have_count(1)


def test_a_first_tab_goes_to_the_cards_and_a_win_to_its_main_button(start):
    player = start("#puzzle=1")
    focused = player.page.locator(":focus")
    player.page.keyboard.press("Tab")
    expect(focused).to_have_attribute("data-card", "6s")
    for key in ("Enter", "ArrowRight", "Enter") * 2 + ("Enter",):
        player.page.keyboard.press(key)
    player.wait(CELEBRATION_MS)
    expect(focused).to_have_accessible_name("Next puzzle")


def test_focus_survives_a_removal_an_undo_and_a_pause(player):
    keyboard, focused = player.page.keyboard, player.page.locator(":focus")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight"):
        keyboard.press(key)
    expect(focused).to_have_accessible_name("King of diamonds, row 7, card 4, free")
    for key, name in (("Enter", "10 of clubs"), ("p", "Resume"), ("Enter", "10 of clubs")):
        keyboard.press(key)
        assert name in focused.aria_snapshot()
    keyboard.press("u")
    player.button("Redo").focus()
    keyboard.press("Enter")
    expect(focused).to_have_attribute("data-place", "pyramid")


def test_reduced_motion_stills_everything(player):
    player.click("Kd", "stock")
    player.press("Hint")
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_only_transform_and_opacity_move_and_an_idle_table_rests(start):
    player = start("#deal=617", motion=True)
    properties = set(player.page.evaluate(ANIMATED))
    for target in ("Kd", "stock", "7d", "3d"):
        player.click(target)
        properties |= set(player.page.evaluate(ANIMATED))
    moved = properties - {"offset", "computedOffset", "easing", "composite"}
    assert {"transform"} <= moved <= {"transform", "translate", "scale", "rotate", "opacity"}
    player.wait(30_000)
    player.page.wait_for_function(f"() => {ANIMATED}.length === 0")
