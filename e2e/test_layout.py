"""The table fits every screen: nothing is too small, covered, cut off or in need of scrolling.

One page is resized again and again, and is given the longest words that the game can show.
"""

from itertools import combinations, pairwise, product
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

LEAST_CARD_WIDTHS = {(390, 844): 50, (844, 390): 58, (820, 1180): 95, (1440, 900): 100}
LEAST_WIDTHS_BESIDE_A_PANEL = {(320, 568): 38, (568, 320): 36, **LEAST_CARD_WIDTHS}
ROOMY = [(390, 844), (820, 1180), (1440, 900)]
PHONES = [(320, 568), (360, 640), (390, 664), (375, 760), (390, 844)]
PHONES += [(568, 320), (667, 375), (844, 390), (960, 539)]
LARGER = [(600, 600), (640, 900), (800, 800), (820, 1180), (1080, 1920)]
LARGER += [(640, 540), (801, 800), (960, 540), (1024, 768), (1280, 720), (1440, 900), (2560, 1440)]
SIZES = PHONES + LARGER
NOTCHES = {
    (390, 844): {"top": 47, "bottom": 34},
    (844, 390): {"left": 47, "right": 47, "bottom": 21},
}
HANDS = ("right", "left")
TARGET = 44
SLACK = 0.5  # Lengths are rounded to fractions of a pixel.

SPEECH = (
    "The Queen of diamonds is still covered by the Queen of hearts and by the Jack of diamonds."
)
NO_FIRST_PAIR = 8  # This deal opens with the longest tip.
STEP = ""  # A button that shows only an icon.
PANELS = {
    "no panel": None,
    "dead end": {
        "title": "This deal never could be won",
        "text": "It could still be won 112 moves ago. Magic on the Queen of diamonds rescues it.",
        "actions": ["Go back", "Magic", "Review", "Restart", "New deal"],
    },
    "review": {
        "title": "Review · move 112 of 128",
        "text": "The move that lost it: pair the Queen of diamonds and the Ace of diamonds. "
        "Better: pair the Queen of hearts and the Ace of spades.",
        "actions": [STEP, STEP, STEP, STEP, "Play on from here", "Watch a solution"],
    },
    "solution": {
        "title": "Solution · move 112 of 128",
        "text": "Pair the Queen of diamonds and the Ace of diamonds.",
        "actions": [STEP, STEP, STEP, STEP, STEP, "Back to my moves"],
    },
    "notice": {
        "title": "Not saving",
        "text": "Your history could not be saved. You can play on, and export it to keep it.",
        "actions": ["Export"],
        "quiet": True,
    },
}

DRESS = """({ hand, speech, panel }) => {
  const part = (name, within = document) => within.querySelector(`[data-part="${name}"]`);
  document.documentElement.dataset.hand = hand;
  const longest = { "deal-name": "Practice · #2147483647", moves: "128", time: "1:02:34",
    score: "1,480", "stock-passes": "No passes left", speech };
  for (const [name, text] of Object.entries(longest)) part(name).textContent = text;
  part("speech").hidden = !speech;
  part("redo").removeAttribute("data-absent");
  part("panel").hidden = !panel;
  part("table").toggleAttribute("data-reviewing", Boolean(panel?.actions.includes("")));
  if (!panel) return;
  part("panel").toggleAttribute("data-quiet", Boolean(panel.quiet));
  part("panel-title").textContent = panel.title;
  part("panel-text").textContent = panel.text;
  const template = part("panel-actions").querySelector("template");
  part("panel-actions").replaceChildren(template, ...panel.actions.map((label) => {
    const button = part("action", template.content).cloneNode(true);
    part(label ? "icon" : "label", button).remove();
    if (label) part("label", button).textContent = label;
    else button.ariaLabel = "Step";
    return button;
  }));
}"""

MEASURE = """(selectors) => Object.fromEntries(Object.entries(selectors).map(([name, selector]) => [
  name,
  [...document.querySelectorAll(selector)]
    .filter((node) => node.offsetParent && getComputedStyle(node).opacity !== "0")
    .map((node) => {
      const { left, top, right, bottom } = node.getBoundingClientRect();
      return [left, top, right, bottom];
    }),
]))"""

OVERFLOWING = """() => [...document.querySelectorAll("html, .panel, .game button")]
  .filter((node) => node.scrollHeight > node.clientHeight + 1
    || node.scrollWidth > node.clientWidth + 1)
  .map((node) => node.className || node.localName)"""

TABLE = {
    "pyramid": '.card[data-place="pyramid"]',
    "waste": '.card[data-place="waste"]',
    "turned card": '.card[data-place="stock"]:not([data-face-down])',
    "stock": ".stock",
    "passes": ".stock-passes",
    "tray": ".tray",
    "house rules": ".house-rules",
    "name": ".deal-name",
    "counters": ".counters",
    "tools": ".tool",
    "shelf buttons": ".shelf-button",
    "puffin": ".game > .puffin",
    "panel": ".panel",
    "speech": ".speech",
    "panel words": ".panel > :is(h2, p)",
    "panel buttons": ".panel button",
}
TITLE = {"heading": ".title h1", "buttons": ".title button", "puffin": ".title .puffin"}
CONTROLS = ("tools", "shelf buttons", "panel buttons")
# Where room is short, the speech takes the place of the panel's words, wholly inside the panel.
MAY_HOLD = [("panel", "panel words"), ("panel", "panel buttons"), ("panel", "speech")]
MAY_HOLD += [("tray", "house rules")]
MAY_OVERLAP = [{"panel words", "panel buttons"}]  # The title's padding lies under Dismiss.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return min(across, down) > SLACK

    def holds(self, other):
        before = min(other.left - self.left, other.top - self.top)
        after = min(self.right - other.right, self.bottom - other.bottom)
        return min(before, after) > -SLACK


def open_table(open_game, rules="puffin"):
    """A game with three cards in the waste, so that Classic's fan is at its widest."""
    page = open_game(f"#deal=617&rules={rules}")
    for _ in range(3):
        page.locator('[data-pile="stock"]').click()
    expect(page.locator("html[data-ready]")).to_be_visible()
    expect(page.locator(TABLE["waste"])).to_have_count(3)
    return page


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_function(
        "([w, h]) => innerWidth === w && innerHeight === h", arg=list(size), polling=20
    )


def set_text_size(page, percent):
    page.evaluate("(size) => { document.documentElement.style.fontSize = size }", f"{percent}%")


def dress(page, hand="right", speech="", panel=None):
    page.evaluate(DRESS, {"hand": hand, "speech": speech, "panel": panel})


def measure(page, selectors=TABLE):
    found = page.evaluate(MEASURE, selectors)
    return {name: [Box(*box) for box in boxes] for name, boxes in found.items()}


def misplacements(boxes, screen):
    for name, group in boxes.items():
        if not all(map(screen.holds, group)):
            yield f"{name} cut off"
    for one, other in combinations(boxes, 2):
        for a, b in product(boxes[one], boxes[other]):
            nested = (one, other) in MAY_HOLD and a.holds(b)
            if a.overlaps(b) and not nested and {one, other} not in MAY_OVERLAP:
                yield f"{one} overlaps {other}"
                break


def table_faults(page, screen):
    boxes = measure(page)
    assert len(boxes["pyramid"]) == 28
    assert boxes["speech"]
    assert boxes["counters"] or boxes["panel"]
    yield from misplacements(boxes, screen)
    yield from (f"{name} overflows" for name in page.evaluate(OVERFLOWING))
    for name in CONTROLS:
        if any(min(box.width, box.height) < TARGET - SLACK for box in boxes[name]):
            yield f"{name} too small"
    if boxes["puffin"][0].width < TARGET:
        yield "puffin too small"


def faults_in_every_state(page, size, screen):
    resize(page, size)
    for hand, (state, panel) in product(HANDS, PANELS.items()):
        dress(page, hand, SPEECH, panel)
        yield from (f"{size}, {hand}, {state}: {fault}" for fault in table_faults(page, screen))


@pytest.mark.parametrize("rules", ["sweep", "classic"])  # Sweep is Puffin Bluff's table, and a tag.
def test_everything_fits_at_every_size_with_normal_and_doubled_text(open_game, rules):
    page = open_table(open_game, rules)
    faults = []
    for size, percent in product(SIZES, (100, 200)):
        set_text_size(page, percent)
        found = faults_in_every_state(page, size, Box(0, 0, *size))
        faults += [f"{percent}% text, {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_a_word_on_the_rules_fits_beside_a_first_tip(open_game):
    page = open_game(f"#deal={NO_FIRST_PAIR}&rules=relaxed")
    for words in ("Relaxed:", "Nothing makes 13?"):
        expect(page.locator(TABLE["speech"])).to_contain_text(words)
    faults = []
    for size, percent in product(SIZES, (100, 200)):
        set_text_size(page, percent)
        resize(page, size)
        faults += [f"{percent}%, {size}: {fault}" for fault in table_faults(page, Box(0, 0, *size))]
    assert not faults, "\n".join(faults)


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
    steady = {name: TABLE[name] for name in ("pyramid", "stock", "tools", "shelf buttons")}
    plain = {}
    for size in SIZES:
        resize(page, size)
        boxes, plain[size] = measure(page), measure(page, steady)
        assert_cards_are_large_and_show_their_ranks(boxes["pyramid"], size)
        assert_the_shelf_and_stock_are_clear_of_the_pyramid(boxes, size)
    for size in SIZES:
        resize(page, size)
        dress(page, "right", SPEECH)
        assert measure(page, steady) == plain[size], f"speech or Redo shifts something at {size}"
        right = measure(page)
        dress(page, "left", SPEECH)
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


def test_panels_take_little_from_the_cards(open_game):
    page = open_table(open_game)
    for size, least in LEAST_WIDTHS_BESIDE_A_PANEL.items():
        resize(page, size)
        dress(page)
        at_rest = measure(page)["pyramid"]
        for state, panel in PANELS.items():
            dress(page, panel=panel)
            boxes = measure(page)
            cards = boxes["pyramid"]
            assert cards[0].width >= least, (size, state)
            if state == "notice":
                assert boxes["counters"], size
                assert cards[0].width > at_rest[0].width - 1, size
            if size in ROOMY or (state == "notice" and size != (320, 568)):
                assert cards[0] == pytest.approx(at_rest[0], abs=SLACK), (size, state)
            steps = boxes["panel buttons"][:5] if state == "solution" else []
            assert len({box.top for box in steps}) <= 1, size


def test_the_title_fits_at_every_size(open_game):
    page = open_game()
    faults = []
    for size, percent in product(SIZES, (100, 200)):
        set_text_size(page, percent)
        resize(page, size)
        boxes = measure(page, TITLE)
        assert len(boxes["buttons"]) == 2
        assert all(box.height >= TARGET - SLACK for box in boxes["buttons"])
        found = misplacements(boxes, Box(0, 0, *size))
        faults += [f"{percent}% text, {size}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
