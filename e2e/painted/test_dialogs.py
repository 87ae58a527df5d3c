"""Dialogs on the smallest, lowest and most zoomed screens, and with doubled text."""

import pytest
from playwright.sync_api import expect

from e2e.painted.dialog_faults import DIALOG_FAULTS, OUT_OF_REACH
from e2e.painted.findings import assert_none
from e2e.painted.tour import tour
from puffin_bluff import solve
from puffin_bluff.engine.shuffle import shuffled
from tests.app.desk import Desk
from tests.memory_store import MemoryStore
from tests.wins import LINK, over_par
from tools.bench.history_data import history_items

SMALLEST = [(320, 568), (568, 320)]
LOW = [(844, 290), (844, 340), (375, 553)]
ZOOMED = [(260, 443), (195, 332)]  # A phone at 150% and at 200%.

SCROLL = """() => {
    const body = document.querySelector("dialog[open] .dialog-body");
    return body.scrollHeight > body.clientHeight ? ["it scrolls"] : [];
}"""
# Those that are too small, scrolled away or covered.
OUT_OF_VIEW = """(elements) => elements.filter((element) => {
    const { left, top, width, height, bottom } = element.getBoundingClientRect();
    const isHit = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
    const isSmall = element.matches("button") && Math.min(width, height) < 44;
    return isSmall || !isHit(top + 2) || !isHit(bottom - 2);
}).map((element) => element.outerHTML)"""
COUNT_LINES = """(all) => all.map((figure) => {
    const range = document.createRange();
    range.selectNodeContents(figure);
    return range.getClientRects().length;
})"""


def look_over(easel, frames, sizes, *checks, percent=100):
    easel.set_text_size(percent)
    found = {}
    for size in sizes:
        easel.resize(size)
        for name, frame in frames.items():
            easel.show(frame)
            found[name, size, percent] = [fault for check in checks for fault in easel.run(check)]
    return found


def dialogs():
    return {name: frame for name, frame in tour().items() if frame.dialog}


def button(easel, name):
    return easel.page.locator("dialog[open]").get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize("percent", [100, 200])
def test_every_dialog_fits_the_smallest_phones(easel, percent):
    assert_none(look_over(easel, dialogs(), SMALLEST, DIALOG_FAULTS, percent=percent))


def test_every_dialog_is_in_reach_on_low_and_zoomed_screens(easel):
    assert_none(look_over(easel, dialogs(), [*ZOOMED, LOW[0]], OUT_OF_REACH))


@pytest.mark.smoke
def test_the_menu_and_the_kinds_of_deal_need_no_scrolling_on_low_screens(easel):
    desk, frames = Desk("#deal=617"), {}
    desk.send("draw")
    desk.choose("rule_set", "relaxed")  # The two deals then name their rules.
    desk.send("today")  # The Menu then offers the way back.
    for screen in ("menu", "kinds"):
        desk.send("open", screen)
        frames[screen] = desk.app.frame()
    assert_none(look_over(easel, frames, LOW, SCROLL))


def test_the_fullest_win_screen_is_whole_on_phones_and_in_reach_when_zoomed(easel):
    """A date that was won with help, and cannot be saved, has every button and note."""
    desk, full = Desk("#daily=2026-12-21"), MemoryStore(capacity=0)
    desk.send("hint")
    desk.play(solve(desk.position), think=False)
    full.items = {key: text for key, text in desk.store.items.items() if ":stars:" not in key}
    win = {"win": Desk(store=full).app.frame()}
    phones = [*SMALLEST, *LOW, (390, 664), (667, 331)]
    found = look_over(easel, win, phones, DIALOG_FAULTS, SCROLL)
    for name in ("Export", "New deal", "Today's deal", "More"):
        expect(button(easel, name)).to_be_visible()
    for sizes, percent in ((ZOOMED, 100), ([(375, 553), (844, 290)], 200)):
        found |= look_over(easel, win, sizes, DIALOG_FAULTS, OUT_OF_REACH, percent=percent)
    assert_none(found)


def test_a_late_par_brings_the_third_star_and_moves_no_button(easel):
    desk = Desk()
    desk.send("link", LINK, think=False)
    desk.play(over_par(1), think=False)
    desk.send("open", "win", think=False)
    frames = {"The third star is still being worked out": desk.app.frame()}
    desk.send("refresh")
    frames["Three stars!"] = desk.app.frame()
    for size in ((375, 553), (844, 290), (1440, 900)):
        easel.resize(size)
        boxes = []
        for verdict, frame in frames.items():
            easel.show(frame)
            expect(easel.page.locator("#win-verdict[role=status]")).to_contain_text(verdict)
            names = ("New deal", "Today's deal", "More")
            boxes.append([button(easel, name).bounding_box() for name in names])
        assert boxes[0] == boxes[1], size


def test_a_long_history_keeps_its_figures_whole(easel):
    desk = Desk("#deal=1")
    desk.store.items.update(history_items(12_358))
    desk.send("open", "statistics", think=False)
    assert_none(look_over(easel, {"long": desk.app.frame()}, SMALLEST[:1], DIALOG_FAULTS))
    figures = easel.page.locator("dialog[open] dd")
    expect(figures.first).to_have_text("12,358")
    assert set(figures.evaluate_all(COUNT_LINES)) == {1}
    expect(easel.page.locator("[data-part=awaited]")).to_contain_text("Still checking")


def test_the_tour_has_the_chart_of_slips_for_the_other_checks_to_see():
    assert len(tour()["statistics"].dialog.body["slip-bars"]["items"]) > 1


def test_the_pad_and_the_drawing_are_in_view_together(easel):
    desk, found = Desk("#deal=1"), {}
    desk.send("open", "own-deal")
    for card in shuffled(617)[:51]:
        desk.send("add-rank", str(card.rank))
    both = easel.page.locator(".own-drawing [role=img] span, .own-pad button")
    for percent in (100, 200):
        easel.set_text_size(percent)
        for size in (*SMALLEST, *LOW[1:], (390, 664), (390, 844), (820, 1180)):
            easel.resize(size)
            easel.show(desk.app.frame())
            if percent > 100:
                button(easel, "Take back").evaluate("(key) => key.scrollIntoView(false)")
            found[size, percent] = both.evaluate_all(OUT_OF_VIEW)
    assert both.count() == 52 + 15
    assert_none(found)


def test_six_rule_sets_take_one_look_in_settings_and_even_rows_beside_the_pad(easel):
    rules = easel.page.get_by_role("group", name="Rules")
    easel.resize((375, 553))
    easel.show(tour()["settings"])
    assert rules.bounding_box()["height"] < 360
    expect(rules.get_by_role("radio", name="Giza", exact=True)).to_have_accessible_description(
        "Clear all 52 cards, all face up."
    )
    easel.show(tour()["own-deal"])
    for width in (320, 1024):
        easel.resize((width, 568))
        tops = [label.bounding_box()["y"] for label in rules.locator("label").all()]
        assert [tops.count(top) for top in tops] == [3] * 6


def test_a_new_tab_opens_at_the_pages_own_address_and_not_its_folders(easel):
    easel.show(tour()["install"])
    link, page = easel.run("""() => {
        history.replaceState(null, "", "index.html");
        return [document.querySelector("dialog [data-part=embedded] a").href, location.href];
    }""")
    assert link == page


def test_a_change_of_rules_shows_its_notice_without_a_scroll(easel):
    desk = Desk("#deal=617")
    desk.send("open", "settings")
    desk.send("choose", "rule_set", "relaxed")
    easel.resize((375, 553))
    easel.show(desk.app.frame())
    assert easel.page.locator("dialog[open] .next-deal > *").evaluate_all(OUT_OF_VIEW) == []
