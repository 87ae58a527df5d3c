"""The win screen at each level and size, a par that comes late, and stars in Statistics."""

import pytest
from playwright.sync_api import expect

from e2e.dialog_faults import DIALOG_FAULTS, assert_none
from e2e.player import TOMORROW, Player, stored_after
from e2e.test_access import AXE, RUN_AXE
from puffin_bluff import solve
from tests.app.desk import Desk
from tests.wins import LINK, over_par, shortest
from tools.bench.history_data import history_items

PHONES = ((390, 664), (375, 553), (320, 568), (844, 340), (844, 290), (667, 331), (568, 320))
ZOOMED = ((260, 443), (195, 332))
SCROLL = """() => {
    const body = document.querySelector("dialog[open] .dialog-body");
    return body.scrollHeight - body.clientHeight;
}"""
OUT_OF_REACH = """() => [...document.querySelectorAll("dialog[open] button")].filter((button) => {
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return width && !button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((button) => button.outerHTML)"""
REFUSE_TO_STORE = "Storage.prototype.setItem = () => { throw new DOMException('Full') }"
# The search runs on timeouts of no length. This holds them back until `letThink` is called.
HOLD_THOUGHT = """{
    const set = window.setTimeout, held = [];
    let holding = true;
    window.setTimeout = (action, ms, ...rest) =>
        holding && ms === 0 && action.type ? -held.push(action) : set(action, ms, ...rest);
    window.letThink = () => { holding = false; held.forEach((action) => set(action)) };
}"""


def without_stars(items):
    return {key: text for key, text in items.items() if ":stars:" not in key}


def resize(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.page.evaluate("() => new Promise(requestAnimationFrame)")
    player.take_in()


def test_the_fullest_win_screen_is_whole_on_phones_and_in_reach_when_zoomed(open_game):
    """A date that was won with help, and cannot be saved, has every button and note."""
    desk = Desk("#daily=2026-12-21", day=TOMORROW)
    desk.send("hint")
    desk.play(solve(desk.game.position), think=False)
    stored = without_stars(desk.store.items)
    player = Player(
        open_game(storage=stored, before=lambda page: page.add_init_script(REFUSE_TO_STORE))
    )
    page, found = player.page, {}
    for name in ("Export", "Today's deal", "Replay", "Try for three stars"):
        expect(player.button(name)).to_be_visible()
    for size in PHONES:
        resize(player, size)
        scroll = page.evaluate(SCROLL)
        found[size] = page.evaluate(DIALOG_FAULTS) + ([f"scrolls {scroll} px"] if scroll else [])
    for size, font in (*((size, 16) for size in ZOOMED), ((375, 553), 32), ((844, 290), 32)):
        page.evaluate("(font) => { document.documentElement.style.fontSize = `${font}px` }", font)
        resize(player, size)
        found[size, font] = page.evaluate(DIALOG_FAULTS) + page.evaluate(OUT_OF_REACH)
    assert_none(found)


@pytest.mark.parametrize("size", [(375, 553), (844, 290), (1440, 900)])
def test_a_late_par_brings_the_third_star_and_moves_no_button(open_game, size):
    stored = without_stars(stored_after(LINK, over_par(1)))
    player = Player(
        open_game(
            storage=stored, viewport=size, before=lambda page: page.add_init_script(HOLD_THOUGHT)
        )
    )
    names = ("New deal", "Share", "Review", "Watch the shortest win")
    verdict = player.dialog.locator("#win-verdict[role=status]")
    expect(verdict).to_contain_text("Par is still being worked out")
    assert player.table.get_attribute("data-stars") is None
    before = [player.button(name).bounding_box() for name in names]
    player.page.evaluate("letThink()")
    expect(verdict).to_contain_text("Three stars!")
    expect(player.table).to_have_attribute("data-stars", "3")
    assert [player.button(name).bounding_box() for name in names] == before


def test_a_replay_by_keyboard_earns_the_third_star(open_game):
    player = Player(open_game(storage=stored_after(LINK, over_par(3))))
    page = player.page
    page.evaluate(AXE.read_text(encoding="utf-8"))
    expect(player.table).to_have_attribute("data-stars", "2")
    expect(player.button("Watch the shortest win")).to_have_accessible_description(
        "Once you watch, this deal earns no more stars."
    )
    assert page.evaluate(RUN_AXE) == []
    for _ in ("the kind of deal", "Today's deal", "Share", "Review", "Try for three stars"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(player.part("par")).to_have_text(str(len(shortest())))
    player.take_in()
    player.play(shortest())
    expect(player.dialog).to_contain_text("right on par")
    assert page.evaluate(RUN_AXE) == []
    assert player.figures()["Fewest moves"] == str(len(over_par(3)))
    expect(player.dialog.locator(".games").get_by_role("img")).to_have_accessible_name("3 stars")


def test_the_celebration_moves_only_transform_and_opacity_and_ends(open_game):
    player = Player(open_game(storage=stored_after(LINK, shortest()), motion=True))
    player.press("Close", "Score")
    animations = 'document.querySelector(".win-scene").getAnimations({ subtree: true })'
    properties = player.page.evaluate(
        f"{animations}.flatMap(({{ effect }}) => effect.getKeyframes().flatMap(Object.keys))"
    )
    moved = set(properties) - {"offset", "computedOffset", "easing", "composite"}
    assert {"transform"} <= moved <= {"transform", "translate", "scale", "opacity"}
    player.page.wait_for_function(f"() => {animations}.length === 0")


def test_a_long_history_keeps_its_figures_whole_and_says_what_is_awaited(open_game):
    player = Player(open_game("#deal=1", storage=history_items(12_358), viewport=(320, 568)))
    assert player.figures()["Played"] == "12,358"
    lines = """(all) => all.map((figure) => {
        const range = document.createRange();
        range.selectNodeContents(figure);
        return range.getClientRects().length;
    })"""
    assert set(player.dialog.locator("dd").evaluate_all(lines)) == {1}
    assert player.page.evaluate(DIALOG_FAULTS) == []
    awaited = player.dialog.locator("[data-part=awaited]")
    expect(awaited).to_contain_text("still being worked out")
    expect(awaited).not_to_have_text(awaited.text_content())
