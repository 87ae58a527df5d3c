"""Measures the table and the title, and says what is cut off, overlaps or is too small."""

import json
from itertools import combinations, product
from typing import NamedTuple

TARGET = 44
SLACK = 0.5  # Lengths are rounded to fractions of a pixel.

MEASURE = """(selectors) => JSON.stringify(selectors.map((selector) =>
  [...document.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .map((node) => {
      const { left, top, right, bottom } = node.getBoundingClientRect();
      return [left, top, right, bottom];
    }),
))"""

OVERFLOWING = """() => [...document.querySelectorAll("html, .game button:not(.coach-fold, .tray)")]
  .filter((node) => node.scrollHeight > node.clientHeight + 1
    || node.scrollWidth > node.clientWidth + 1)
  .map((node) => node.className || node.localName)"""

TABLE = {
    "pyramid": '.card[data-place="pyramid"]',
    "reserve": '.card[data-place="reserve"]',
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
}
COACH = {
    "bubble": "[data-coach]",
    "replies": "[data-coach] :is(.coach-replies, .coach-others) button",
    "dismiss": ".coach-close",
    "tab": ".coach-fold",
    "strip": ".strip",
}
TITLE = {"heading": ".title h1", "buttons": ".title button", "puffin": ".title .puffin"}
MAY_HOLD = [("tray", "house rules")]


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


def measure(page, selectors=TABLE):
    found = json.loads(page.evaluate(MEASURE, list(selectors.values())))  # Text crosses quickest.
    return {name: [Box(*box) for box in each] for name, each in zip(selectors, found, strict=True)}


def misplacements(boxes, screen):
    for name, group in boxes.items():
        if not all(map(screen.holds, group)):
            yield f"{name} cut off"
    for one, other in combinations(boxes, 2):
        for a, b in product(boxes[one], boxes[other]):
            nested = (one, other) in MAY_HOLD and a.holds(b)
            if a.overlaps(b) and not nested:
                yield f"{one} overlaps {other}"
                break


def too_small(boxes, screen):
    least = min(TARGET, (screen.width - 8) / 5) - SLACK
    return any(min(box.width, box.height) < least for box in boxes)


def table_faults(page, screen):
    boxes = measure(page)
    assert len(boxes["pyramid"]) == 28
    assert boxes["counters"]
    yield from misplacements(boxes, screen)
    yield from (f"{name} overflows" for name in page.evaluate(OVERFLOWING))
    if too_small(boxes["tools"] + boxes["shelf buttons"], screen):
        yield "a button is too small"
    if boxes["puffin"][0].width < min(TARGET, screen.width / 6):
        yield "puffin too small"


def covers(boxes, others):
    return any(a.overlaps(b) for a, b in product(boxes, others))
