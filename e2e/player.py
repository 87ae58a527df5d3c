"""Plays the page as a person does, with real touch, mouse and key events."""

import time
from pathlib import Path

from playwright.sync_api import expect

from puffin_bluff.play.gesture import DOUBLE_TAP_MS
from tests.app.desk import Desk

READ_PLACES = """() => Object.fromEntries([...document.querySelectorAll("[data-table] [data-card]")]
    .map((card) => [card.dataset.card, card.dataset.place]))"""
# Hidden text counts too: it may name something, or be shown later.
READ_PAGE = """() => {
    const worded = ["title", "placeholder", "alt", "aria-label", "aria-description",
        "aria-roledescription", "aria-valuetext"];
    const texts = [];
    for (const element of document.querySelectorAll("*")) {
        if (element.closest("script, style, noscript, kbd[translate=no], option[lang]")) continue;
        texts.push(...worded.map((name) => element.getAttribute(name)));
        texts.push(...[...element.childNodes].map((node) => node.nodeType === 3 && node.data));
        if (element.matches("textarea")) texts.push(element.value);
    }
    return [...new Set(texts.filter(Boolean).map((text) => text.trim()))];
}"""
# A dialog tells of closing, or of a new size, a frame later. This works while the clock is stopped.
NEXT_FRAME = """() => new Promise((resolve) => {
    new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.body);
})"""
FILL_STORAGE = """() => {
    localStorage.filler = "";
    for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { localStorage.filler += "x".repeat(size) } catch {}
    }
}"""


def places(position):
    slots = zip(position.pyramid, position.rules.layout.slots, strict=True)
    piles = {name: getattr(position, name) for name in ("stock", "waste", "tray")}
    in_piles = {str(card): name for name, cards in piles.items() for card in cards}
    return {str(card): slot.part for card, slot in slots if card} | in_piles


def stored_after(link, moves):
    """What a browser would have stored after these moves, without the time that they take there."""
    desk = Desk(link)
    desk.play(moves, think=False)
    return desk.store.items


class Player:
    def __init__(self, page):
        self.page = page
        self.table = page.locator("[data-table]")
        self.dialog = page.locator("dialog[open]")
        self.coach = page.locator("[data-coach]")
        self.words = self.coach.locator("p")
        self.devtools = page.context.new_cdp_session(page)
        self._fingers_down = {}
        self.has_swiped = False

    def wait_until_ready(self):
        root = self.page.locator("html:is([data-ready], [data-failed]:not([data-failed=stall]))")
        root.wait_for(state="attached")
        assert root.get_attribute("data-ready") is not None, root.get_attribute("data-failed")

    def wait(self, milliseconds):
        self.page.wait_for_timeout(milliseconds)

    def element(self, target):
        return self.page.locator(f'[data-card="{target}"], [data-pile="{target}"]')

    def part(self, name):
        return self.table.locator(f'[data-part="{name}"]')

    def centre(self, target):
        return self.page.evaluate(
            """(name) => {
                const box = document.querySelector(`[data-card="${name}"], [data-pile="${name}"]`)
                    .getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            str(target),
        )

    def spot(self, name):
        """The middle of a button."""
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def corner(self, target):
        """A point near the top left, which shows even when the card is covered."""
        box = self.element(target).bounding_box()
        return box["x"] + box["width"] * 0.2, box["y"] + box["height"] * 0.15

    def fingers(self, phase, *points, **options):
        self._touch(phase, dict(enumerate(points)), **options)

    def finger(self, phase, number, point):
        """One of several. Chromium leaves the others where they are, but must be told of them."""
        down = self._fingers_down = self._fingers_down | {number: point}
        self._touch(phase, {number: down.pop(number)} if phase == "End" else down)

    def _touch(self, phase, points, **options):
        self.has_swiped |= phase == "Move"
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in points.items()]
        event = {"type": f"touch{phase}", "touchPoints": touches, **options}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def tap_at(self, x, y):
        self.fingers("Start", (x, y))
        self.fingers("End")

    def taps(self, point, count, gap_ms):
        """Stamped with their own times, so that a slow machine does not stretch the gaps."""
        start = time.time()
        for index in range(count):
            at = start + index * gap_ms / 1000
            self.fingers("Start", point, timestamp=at)
            self.fingers("End", timestamp=at + 0.03)
            self.wait(gap_ms)

    def tap(self, target):
        self.tap_at(*self.centre(target))

    def click(self, *targets):
        for target in targets:
            self.page.mouse.click(*self.centre(target))

    def carry(self, start, end):
        """Put a finger down and move it, without lifting it."""
        self.fingers("Start", start)
        # Far enough to be a drag, even if the two ends are side by side.
        self.fingers("Move", (start[0], start[1] - 30))
        self.fingers("Move", end)

    def drag(self, card, target):
        self.carry(self.centre(card), self.centre(target))
        self.fingers("End")

    def play_by_taps(self, move):
        for target in move.cards or ["stock"]:
            self.tap(target)
        if len(move.cards) == 1:  # Two Kings from one pile at once would be a double tap.
            self.wait(DOUBLE_TAP_MS + 1)

    def play_by_touch_drags(self, move):
        if move.cards:
            self.drag(*(*move.cards, "tray")[:2])
        else:
            self.tap("stock")

    def play_by_mouse_drags(self, move):
        if not move.cards:
            self.click("stock")
            return
        mouse, (card, target) = self.page.mouse, (*move.cards, "tray")[:2]
        mouse.move(*self.centre(card))
        mouse.down()
        mouse.move(*self.centre(target), steps=2)
        mouse.up()

    def play_by_clicks(self, move):
        if move.kind == "magic":
            self.press("Magic")
        self.click(*move.cards or ["stock"])

    def play(self, moves):
        for move in moves:
            self.play_by_clicks(move)

    def button(self, name):
        """The button in the open dialog; else the coach's; else on the table or the title."""
        scopes = [self.dialog] if self.dialog.count() else [self.coach, self.page]
        buttons = [scope.get_by_role("button", name=name, exact=True) for scope in scopes]
        return next((button for button in buttons if button.count()), buttons[-1])

    def press(self, *names):
        for name in names:
            self.take_in()
            self.button(name).click()
        if not self.dialog.count():  # The next thing may be a card, just where the button was.
            self.take_in()

    def take_in(self):
        """Wait until whatever has just appeared takes a press. Playwright would, but slowly."""
        self.page.wait_for_function("() => !document.querySelector('[data-fresh]')")

    def choose(self, name):
        self.take_in()
        self.dialog.get_by_label(name, exact=True).click()

    def follow(self, link):
        self.page.evaluate("(link) => { location.hash = link }", link)
        self.page.wait_for_function("() => location.hash === ''")

    def set_visibility(self, state):
        """A headless page is always visible, so say otherwise as a browser would."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "visibilityState", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            state,
        )

    def marked(self, mark):
        return set(
            self.table.locator(f":is([data-card], [data-pile])[data-{mark}]").evaluate_all(
                "(all) => all.map((one) => one.dataset.card ?? one.dataset.pile)"
            )
        )

    def places(self):
        return self.page.evaluate(READ_PLACES)

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def sees(self, position):
        assert self.places() == places(position)

    def has_made(self, move_count):
        expect(self.part("moves")).to_have_text(str(move_count))

    def has_status(self, status):
        expect(self.table).to_have_attribute("data-status", status)

    def sees_win_screen(self):
        expect(self.dialog.get_by_role("heading")).to_have_text("You won!")

    def exported(self):
        with self.page.expect_download() as download:
            self.press("Export")
        return Path(download.value.path()).read_bytes()

    def figures(self):
        """What Statistics shows, by name."""
        if self.dialog.count():
            self.press("Close")
        self.press("Menu", "Statistics")
        tiles = self.dialog.locator(".figures")
        names, figures = (tiles.locator(tag).all_text_contents() for tag in ("dt", "dd"))
        return dict(zip(names, figures, strict=True))
