"""The table fits every screen: nothing is too small, covered, cut off or in need of scrolling.

One page is resized again and again, and is given the longest words that the game can show.
"""

from itertools import combinations, pairwise, product

import pytest
from playwright.sync_api import expect

from e2e.table_faults import (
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
from tools.tour import resize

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

SPEECH = {"text": "The Queen of diamonds is covered by the Queen of hearts and the 8 of diamonds."}
NO_FIRST_PAIR = 8  # This deal opens with the longest tip.
PICKER = ""  # The button that shows only an icon.
WHY = "The Queen of diamonds needs an Ace, and each one left lies beneath it or on top of it."
STRANDS = "That strands the Queen of diamonds: it needs an Ace, and the other two lie on top of it."
SEEN = "You could have seen it coming."
ADVICE = {
    "speech": SPEECH,
    "choice": {
        "text": "Pair the Queen of hearts and the Ace of spades.",
        "more": f"Don't pair the Queen of clubs and the Ace of diamonds. {STRANDS}",
    },
    "dead end": {
        "title": "Dead end.",
        "text": WHY,
        "more": SEEN,
        "replies": ["Go back"],
        "others": ["Magic", "Review", "Restart", "New deal", PICKER],
    },
    "hopeless": {
        "title": "Dead end.",
        "text": f"This deal never could be won without magic. {WHY}",
        "replies": ["New deal", PICKER],
        "others": ["Review", "Restart"],
    },
    "review": {
        "title": "Move 112 of 128.",
        "text": f"The move that lost it: pair the Queen of clubs and the Ace of hearts. {STRANDS}",
        "more": f"{SEEN} Better: draw from the stock.",
        "replies": ["Play on from here", "Watch a solution"],
        "reviewing": True,
    },
    "notice": {
        "text": "Your history could not be saved. You can play on, and export it to keep it.",
        "replies": ["Export"],
    },
}

DRESS = """async ({ hand, advice }) => {
  const part = (name, within = document) => within.querySelector(`[data-part="${name}"]`);
  document.documentElement.dataset.hand = hand;
  const longest = { "deal-name": "Practice · #2147483647", moves: "128", par: "48",
    time: "1:02:34", score: "1480", "stock-passes": "No passes left" };
  for (const name of ["title", "text", "more"]) longest[`coach-${name}`] = advice[name] ?? "";
  for (const [name, text] of Object.entries(longest)) part(name).textContent = text;
  part("redo").removeAttribute("data-absent");
  part("par-counter").hidden = false;
  part("coach").hidden = !advice.text;
  part("coach-close").hidden = !advice.replies;
  part("coach-lane").toggleAttribute("data-long", Boolean(advice.more || advice.replies));
  part("strip").hidden = !advice.reviewing;
  part("table").toggleAttribute("data-reviewing", Boolean(advice.reviewing));
  for (const name of ["replies", "others"]) {
    const template = part(`coach-${name}`).querySelector("template");
    part(`coach-${name}`).replaceChildren(template, ...(advice[name] ?? []).map((label) => {
      const button = part("action", template.content).cloneNode(true);
      part(label ? "icon" : "label", button).remove();
      if (label) part("label", button).textContent = label;
      else button.ariaLabel = "Kind of deal";
      return button;
    }));
  }
  // The game looks at what the bubble covers whenever its size changes.
  const laidOut = () => new Promise((resolve) => {
    new ResizeObserver((_, self) => resolve(self.disconnect())).observe(document.body);
  });
  part("coach").hidden = true;
  await laidOut();
  part("coach").hidden = !advice.text;
  await laidOut();
}"""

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
STEADY = {name: TABLE[name] for name in ("pyramid", "waste", "turned card", "stock", "tray")}


def open_table(open_game, rules="puffin"):
    """A game with three cards in the waste, so that Classic's fan is at its widest."""
    page = open_game(f"#deal=617&rules={rules}")
    for _ in range(3):
        page.locator('[data-pile="stock"]').click()
    expect(page.locator("html[data-ready]")).to_be_visible()
    expect(page.locator(TABLE["waste"])).to_have_count(3)
    return page


def set_text_size(page, percent):
    page.evaluate("(size) => { document.documentElement.style.fontSize = size }", f"{percent}%")


def dress(page, hand="right", advice=None):
    page.evaluate(DRESS, {"hand": hand, "advice": advice or {}})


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
    # Like the tools, the strip may lie under a sheet, and is then reached by folding that away.
    is_under = coach["tab"] and covers(sheet, coach["strip"])
    controls = f".game :is(button, input){':not(.strip *)' if is_under else ''}"
    yield from (f"{name} is out of reach" for name in page.evaluate(OUT_OF_REACH, controls))
    if covers(sheet, table["shelf buttons"]):
        yield "the shelf is covered"
    ranks = [box._replace(top=box.top + 4) for box in table["pyramid"] + table["stock"]]
    if (covers(sheet, ranks) or not table["tools"]) and not coach["tab"]:
        yield "it covers something, and cannot be folded"
    is_roomy = min(screen.width, screen.height) >= 375 and max(screen.width, screen.height) >= 553
    if percent == 100 and is_roomy and covers(sheet, ranks):
        yield "it covers cards"


def faults_in_every_state(page, size, screen, percent=100):
    resize(page, size)
    for hand in HANDS:
        dress(page, hand)
        at_rest = measure(page, STEADY)
        yield from (f"{size}, {hand}: {fault}" for fault in table_faults(page, screen))
        for state, advice in ADVICE.items():
            dress(page, hand, advice)
            faults = coach_faults(page, screen, at_rest, percent)
            yield from (f"{size}, {hand}, {state}: {fault}" for fault in faults)


@pytest.mark.parametrize("percent", [100, 200])
def test_everything_fits_at_every_size_with_normal_and_doubled_text(open_game, percent):
    page = open_table(open_game, "sweep")  # Puffin Bluff's table, and a tag.
    set_text_size(page, percent)
    faults = []
    for size in SIZES + (ZOOMED if percent == 100 else []):
        faults += faults_in_every_state(page, size, Box(0, 0, *size), percent)
    assert not faults, "\n".join(faults)


def test_the_classic_table_fits_too(open_game):
    page = open_table(open_game, "classic")
    faults = []
    for size, percent, hand in product(SIZES, (100, 200), HANDS):
        set_text_size(page, percent)
        resize(page, size)
        dress(page, hand)
        faults += [f"{percent}%, {size}: {fault}" for fault in table_faults(page, Box(0, 0, *size))]
    assert not faults, "\n".join(faults)


def test_the_longest_tip_covers_no_card(open_game):
    page = open_game(f"#deal={NO_FIRST_PAIR}&rules=relaxed")
    for words in ("Relaxed:", "Nothing makes 13?", "Queen 12"):
        expect(page.locator(COACH["bubble"])).to_contain_text(words)
    for size in SIZES:
        resize(page, size)
        assert not covers(measure(page, COACH)["bubble"], measure(page)["pyramid"]), size


def test_a_plain_hint_leaves_the_tools_in_view(open_game):
    page = open_table(open_game)
    for size in SIZES + ZOOMED:
        resize(page, size)
        dress(page, advice={"text": "Pair the Queen of diamonds and the Ace of diamonds."})
        assert len(measure(page)["tools"]) == 5, size
        assert not measure(page, COACH)["tab"], size


def test_a_review_is_whole_where_phone_browsers_leave_least(open_game):
    page = open_table(open_game)
    for size in ((390, 664), (375, 553), (844, 340), (844, 290)):
        resize(page, size)
        dress(page, advice=ADVICE["review"])
        assert not page.evaluate(IS_SCROLLED), size


def test_everything_keeps_clear_of_a_notch(open_game):
    page = open_table(open_game)
    devtools = page.context.new_cdp_session(page)
    faults = []
    for (width, height), insets in NOTCHES.items():
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        left, top, right, bottom = (insets.get(side, 0) for side in Box._fields)
        screen = Box(left, top, width - right, height - bottom)
        faults += faults_in_every_state(page, (width, height), screen)
        dress(page)
        assert measure(page)["stock"][0].width >= LEAST_CARD_WIDTHS[width, height]
    assert not faults, "\n".join(faults)


def test_the_table_at_rest(open_game):
    page = open_table(open_game)
    dress(page)
    page.locator("[data-part=redo]").evaluate("(redo) => { redo.dataset.absent = '' }")
    steady = {name: TABLE[name] for name in ("pyramid", "stock", "tools")}
    steady["shelf"] = '.shelf-button:not([data-part="redo"])'
    plain = {}
    for size in SIZES:
        resize(page, size)
        boxes, plain[size] = measure(page), measure(page, steady)
        assert_cards_are_large_and_show_their_ranks(boxes["pyramid"], size)
        assert_the_shelf_and_stock_are_clear_of_the_pyramid(boxes, size)
    for size in SIZES:
        resize(page, size)
        dress(page)
        assert measure(page, steady) == plain[size], f"Redo shifts something at {size}"
        right = measure(page)
        dress(page, "left")
        assert_mirrored(measure(page), right, size)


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


def test_the_classic_fan_shows_its_ranks(open_game):
    page = open_table(open_game, "classic")
    for size in SIZES:
        resize(page, size)
        boxes = measure(page)
        assert_cards_are_large_and_show_their_ranks(boxes["pyramid"], size)
        fan = sorted(box.left for box in boxes["waste"])
        assert (fan[-1] - fan[0]) / 2 >= boxes["pyramid"][0].width * 0.42, size


def test_the_title_fits_at_every_size(open_game):
    page = open_game()
    faults = []
    for size, percent in product(SIZES, (100, 200)):
        set_text_size(page, percent)
        resize(page, size)
        boxes = measure(page, TITLE)
        assert len(boxes["buttons"]) == 3
        assert all(box.height >= TARGET - SLACK for box in boxes["buttons"])
        found = misplacements(boxes, Box(0, 0, *size))
        faults += [f"{percent}% text, {size}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
