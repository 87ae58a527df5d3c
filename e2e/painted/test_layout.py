"""The table fits every screen: nothing is too small, covered, cut off or in need of scrolling."""

from itertools import combinations, pairwise, product

import pytest

from e2e.painted.bubbles import full_table, saying, speeches
from e2e.painted.findings import assert_none
from e2e.painted.table_faults import (
    COACH,
    OVERFLOWING,
    SLACK,
    TABLE,
    TARGET,
    TITLE,
    Box,
    covers,
    measure,
    misplacements,
    table_faults,
    too_small,
)
from e2e.painted.tour import tour
from tests.app.desk import Desk
from tests.games import arranged
from tests.samples import times

LEAST_CARD_WIDTHS = {(390, 844): 50, (844, 390): 58, (820, 1180): 95, (1440, 900): 100}
PHONES = [(320, 568), (360, 640), (390, 664), (375, 760), (390, 844)]
PHONES += [(375, 553), (568, 320), (667, 375), (844, 390), (844, 340), (844, 290), (960, 539)]
ZOOMED = [(260, 443), (195, 332)]
LARGER = [(600, 600), (640, 900), (800, 800), (820, 1180), (1080, 1920)]
LARGER += [(640, 540), (801, 800), (960, 540), (1024, 768), (1280, 720), (1440, 900), (2560, 1440)]
SIZES = PHONES + LARGER
NOTCHES = {
    (390, 844): {"top": 47, "bottom": 34},
    (844, 390): {"left": 47, "right": 47, "bottom": 21},
}
HANDS = ("right", "left")
TEXTS_AND_HANDS = times([(100, "right"), (200, "left")], list(product((100, 200), HANDS)))
NO_FIRST_PAIR = 8  # This deal opens with the longest tip.

# Each control that shows must take a press at its middle, if need be after a scroll.
OUT_OF_REACH = """(selector) => [...document.querySelectorAll(selector)]
  .filter((node) => node.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
  .filter((node) => {
    if (node.closest(".coach-body")) node.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return !node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })
  .map((node) => node.ariaLabel || node.textContent)"""
COACH_TYPE = "() => parseFloat(getComputedStyle(document.querySelector('[data-coach] p')).fontSize)"
IS_SCROLLED = "() => document.querySelector('[data-coach] p').hasAttribute('tabindex')"
STEADY = {
    name: TABLE[name] for name in ("pyramid", "reserve", "waste", "turned card", "stock", "tray")
}


def coach_faults(page, screen, at_rest, percent):
    if measure(page, STEADY) != at_rest:
        yield "the cards move"
    if page.evaluate(COACH_TYPE) < {100: 16, 200: 24}[percent]:
        yield "the words are too small"
    yield from (f"{name} overflows" for name in page.evaluate(OVERFLOWING))
    coach, table = measure(page, COACH), measure(page)
    buttons = coach["replies"] + coach["dismiss"] + coach["tab"]
    if not all(map(screen.holds, coach["bubble"] + coach["tab"] + coach["strip"])):
        yield "cut off"
    if too_small(buttons, screen):
        yield "a button is too small"
    if any(a.overlaps(b) for a, b in combinations(buttons, 2)):
        yield "buttons overlap"
    sheet = coach["bubble"] + coach["replies"]
    # Like the tools, the strip or the tray may lie under a sheet, until that is folded away.
    is_under = coach["tab"] and covers(sheet, coach["strip"])
    controls = f".game :is(button, input){':not(.strip *)' if is_under else ''}"
    controls += ":not(.tray)" if coach["tab"] and covers(sheet, table["tray"]) else ""
    yield from (f"{name} is out of reach" for name in page.evaluate(OUT_OF_REACH, controls))
    if covers(sheet, table["shelf buttons"]):
        yield "the shelf is covered"
    ranks = [
        box._replace(top=box.top + 4)
        for box in table["pyramid"] + table["reserve"] + table["stock"]
    ]
    if (covers(sheet, ranks) or not table["tools"]) and not coach["tab"]:
        yield "it covers something, and cannot be folded"
    is_roomy = min(screen.width, screen.height) >= 375 and max(screen.width, screen.height) >= 553
    if percent == 100 and is_roomy and covers(sheet, ranks):
        yield "it covers cards"


def faults_in_every_state(easel, size, screen, hand, percent=100, rule_set="sweep"):
    """Clean Sweep has Puffin Bluff's table, and a tag."""
    easel.resize(size)
    table = full_table(rule_set)
    easel.show(table, hand=hand)
    at_rest = measure(easel.page, STEADY)
    found = {(size, hand): list(table_faults(easel.page, screen))}
    for state, speech in speeches().items():
        easel.show(saying(table, speech), hand=hand)
        found[size, hand, state] = list(coach_faults(easel.page, screen, at_rest, percent))
    return found


@pytest.mark.parametrize(("percent", "hand"), TEXTS_AND_HANDS)
def test_everything_fits_at_every_size_with_normal_and_doubled_text(easel, percent, hand):
    easel.set_text_size(percent)
    found = {}
    for size in SIZES + (ZOOMED if percent == 100 else []):
        found |= faults_in_every_state(easel, size, Box(0, 0, *size), hand, percent)
    assert_none(found)


@pytest.mark.parametrize(("percent", "hand"), TEXTS_AND_HANDS)
def test_the_classic_table_fits_too_and_its_fan_shows_its_ranks(easel, percent, hand):
    easel.set_text_size(percent)
    easel.show(full_table("classic"), hand=hand)
    found = {}
    for size in SIZES:
        easel.resize(size)
        found[size] = list(table_faults(easel.page, Box(0, 0, *size)))
        if percent == 100:
            boxes = measure(easel.page)
            assert_cards_are_large_and_show_their_ranks(boxes["pyramid"], size)
            fan = sorted(box.left for box in boxes["waste"])
            assert (fan[-1] - fan[0]) / 2 >= boxes["pyramid"][0].width * 0.42, size
    assert_none(found)


def test_a_folded_bubble_is_only_its_tab(easel):
    easel.show(tour()["folded"])
    for size in SIZES:
        easel.resize(size)
        assert easel.page.locator(".coach").bounding_box()["width"] <= TARGET, size


def test_the_longest_tip_covers_no_card_and_a_plain_hint_no_tool(easel):
    page, tip = easel.page, Desk(f"#deal={NO_FIRST_PAIR}")
    assert all(words in tip.words for words in ("Nothing makes 13?", "Queen 12"))
    hint = Desk(arranged("Qd Ad 2c 2d 2h 3c 3d", stock="4c"))
    hint.send("hint")
    assert hint.words == "Pair the Ace of diamonds and the Queen of diamonds."
    for size in SIZES + ZOOMED:
        easel.resize(size)
        easel.show(saying(full_table("puffin"), hint.app.frame()))
        assert len(measure(page)["tools"]) == 5, size
        assert not measure(page, COACH)["tab"], size
        if size in SIZES:
            easel.show(tip.app.frame())
            assert not covers(measure(page, COACH)["bubble"], measure(page)["pyramid"]), size


def test_a_review_is_whole_where_phone_browsers_leave_least(easel):
    easel.show(saying(full_table("puffin"), speeches()["review"]))
    for size in ((390, 664), (375, 553), (844, 340), (844, 290)):
        easel.resize(size)
        assert not easel.run(IS_SCROLLED), size


def test_the_main_button_stays_put_from_step_to_step(easel):
    """It is pressed again and again, under one line of words or two."""
    table, main = saying(full_table("puffin"), tour()["show me"]), {"main": ".coach .button"}
    for size in ((320, 568), (390, 844), (568, 320), (844, 290), (844, 390), (1440, 900)):
        easel.resize(size)
        boxes = []
        for said in ("Look.", speeches()["choice"].view["coach-text"]["text"]):
            easel.show(table._replace(view={**table.view, "coach-text": {"text": said}}))
            boxes += measure(easel.page, main)["main"]
        assert boxes[0] == pytest.approx(boxes[1], abs=SLACK), size


def test_everything_keeps_clear_of_a_notch(open_easel):
    easel = open_easel()
    devtools, found = easel.page.context.new_cdp_session(easel.page), {}
    for (width, height), insets in NOTCHES.items():
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        left, top, right, bottom = (insets.get(side, 0) for side in Box._fields)
        screen = Box(left, top, width - right, height - bottom)
        for hand in HANDS:
            found |= faults_in_every_state(easel, (width, height), screen, hand)
        assert measure(easel.page)["stock"][0].width >= LEAST_CARD_WIDTHS[width, height]
    assert_none(found)


def test_the_table_at_rest(easel):
    page, steady = easel.page, {name: TABLE[name] for name in ("pyramid", "stock", "tools")}
    steady["shelf"] = '.shelf-button:not([data-part="redo"])'
    for size in SIZES:
        easel.resize(size)
        easel.show(full_table("puffin", redo=False))
        boxes, plain = measure(page), measure(page, steady)
        assert_cards_are_large_and_show_their_ranks(boxes["pyramid"], size)
        assert_the_shelf_and_stock_are_clear_of_the_pyramid(boxes, size)
        easel.show(full_table("puffin"))
        assert measure(page, steady) == plain, f"Redo shifts something at {size}"
        right = measure(page)
        easel.show(full_table("puffin"), hand="left")
        assert_mirrored(measure(page), right, size)


def five_rows(columns):
    """The top five rows, and a card at each end of the lowest. The other 35 are in the stock."""
    table = full_table("puffin")
    cards = [dict(item["card"]) for item in table.view["cards"]["items"]]
    for card, side in zip(cards[15:17], (-1, 1), strict=True):
        card |= {"--row": 4, "--across": side * (columns - 1) / 2}
    for order, card in enumerate(cards[17:]):
        card |= {"data-place": "stock", "data-face-down": True, "--order": order}
    stage = {"--rows": 5, "--columns": columns}
    view = {**table.view, "stage": stage, "cards": {"items": [{"card": card} for card in cards]}}
    return table._replace(view=view)


@pytest.mark.parametrize("columns", [7, 9])
def test_a_layout_of_another_shape_fits_too(open_easel, columns):
    easel, found = open_easel(unseen=True), {}
    easel.show(five_rows(columns))
    for size in SIZES:
        easel.resize(size)
        boxes = measure(easel.page)
        assert len(boxes["pyramid"]) == 17
        found[size] = list(misplacements(boxes, Box(0, 0, *size)))
    assert_none(found)


def assert_cards_are_large_and_show_their_ranks(pyramid, size):
    card = pyramid[0]
    assert card.width >= LEAST_CARD_WIDTHS.get(size, 42), size
    assert card.height == pytest.approx(card.width * 7 / 5, abs=SLACK), size
    rows = sorted({round(box.top, 1) for box in pyramid})
    assert (rows[-1] - rows[0]) / 6 >= card.height * 0.42, size
    base = sorted(pyramid, key=lambda box: (box.top, box.left))[-7:]
    assert all(1 <= b.left - a.right <= card.width / 20 for a, b in pairwise(base)), size


def assert_the_shelf_and_stock_are_clear_of_the_pyramid(boxes, size):
    """Below it in portrait, and else beside it."""
    for box in boxes["shelf buttons"] + boxes["stock"]:
        if size[1] >= size[0]:
            assert box.top > max(card.bottom for card in boxes["pyramid"]), size
        else:
            assert box.left > max(card.right for card in boxes["pyramid"]), size


def assert_mirrored(left, right, size):
    assert right["stock"][0].middle > right["turned card"][0].middle > right["waste"][0].middle
    for name in ("stock", "turned card", "waste", "tray", "shelf buttons", "puffin"):
        mirrored = [size[0] - box.middle for box in right[name]]
        assert [box.middle for box in left[name]] == pytest.approx(mirrored, abs=SLACK), (
            size,
            name,
        )


def test_the_title_fits_at_every_size(easel):
    easel.show(tour()["title"])
    found = {}
    for size in [*SIZES, (667, 280), *ZOOMED]:
        easel.resize(size)
        for percent in (200, 100) if size in SIZES else [100]:
            easel.set_text_size(percent)
            boxes = measure(easel.page, TITLE)
            assert len(boxes["buttons"]) == 3
            assert size in ZOOMED or all(box.height >= TARGET - SLACK for box in boxes["buttons"])
            found[size, percent] = set(misplacements(boxes, Box(0, 0, *size)))
        boxes = measure(easel.page, {**TITLE, "pyramid": ".title-progress"})
        # Only the empty corners of the puffin's box and the pyramid's meet.
        found[size] = set(misplacements(boxes, Box(0, 0, *size))) - {"puffin overlaps pyramid"}
    assert_none(found)
