"""Plays the page through Selenium, with real mouse events."""

import time

from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from e2e.player import READ_PLACES, places
from tools.toolchain import BUILD

PATIENCE_SECONDS = 60
SCREENSHOTS = BUILD / "engines"

# Selenium cannot read these browsers' consoles, so the page keeps its own list.
WATCH = """() => {
    window.problems = [];
    const note = (problem) => problems.push(String(problem));
    console.error = note;
    addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
    addEventListener("unhandledrejection", (event) => note(event.reason));
    addEventListener("securitypolicyviolation", (event) => note(`Refused: ${event.blockedURI}`));
}"""
# Where a click reaches the element, once it is there and takes one.
POINT_ON = """([selector, name]) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const isNamed = (node) => !name || (node.ariaLabel ?? node.innerText.trim()) === name;
    const node = [...scope.querySelectorAll(selector)]
        .findLast((node) => node.offsetParent && isNamed(node));
    if (!node || document.querySelector("[data-fresh]")) return null;
    if (scope !== document) node.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = node.getBoundingClientRect();
    const point = [left + width / 2, top + height / 3].map(Math.round);
    return node.contains(document.elementFromPoint(...point)) && point;
}"""


def selector_of(target):
    return f"[data-card='{target}'], [data-pile='{target}']"


class Player:
    def __init__(self, driver):
        self.driver = driver
        self._zoom = 1

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def wait(self):
        return WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.05)

    def until(self, function, argument=None):
        return self.wait().until(
            lambda _: self.run(function, argument), f"{function} with {argument}"
        )

    def wait_for(self, selector):
        self.until("(selector) => document.querySelector(selector) !== null", selector)

    def follow(self, link):
        self.run("(link) => { location.hash = link }", link)
        self.until("() => location.hash === ''")

    def point_on(self, selector, name=None):
        """WebKit's driver takes the window's pixels, not the page's."""
        return [round(side * self._zoom) for side in self.until(POINT_ON, [selector, name])]

    def click(self, selector, name=None):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*self.point_on(selector, name)).click()
        actions.perform()

    def press(self, *names):
        for name in names:
            self.click("button", name)

    def drag(self, card, target):
        start, end = (self.point_on(selector_of(one)) for one in (card, target))
        actions = ActionBuilder(self.driver, duration=0)
        mouse = actions.pointer_action.move_to_location(*start).pointer_down()
        mouse.move_to_location(start[0], start[1] - 30).move_to_location(*end).pointer_up()
        actions.perform()

    def play(self, position, moves):
        for move in moves:
            for target in move.cards or ["stock"]:
                self.click(selector_of(target))
            self.sees(position := position.play(move))
        return position

    def sees(self, position):
        assert self.run(READ_PLACES) == places(position)
        assert self.run("() => window.problems") == []

    def visit(self, url):
        self.driver.get(url)
        self.run(WATCH)
        self.wait_for("html:is([data-ready], [data-failed]:not([data-failed=stall]))")
        assert self.run(
            "() => [window.problems, document.documentElement.dataset.failed ?? '']"
        ) == [[], ""]

    def set_window(self, size, zoom=1):
        """WebKit only. The size is the page's own, so the window grows with the zoom."""
        self._zoom = zoom
        request = {"size": [round(side * zoom) for side in size], "zoom": zoom}
        self.run("(request) => webkit.messageHandlers.window.postMessage(request)", request)
        self.until(
            "([w, h]) => Math.abs(innerWidth - w) + Math.abs(innerHeight - h) <= 2", list(size)
        )
        self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]()))"
        )

    def photograph(self, name):
        time.sleep(0.5)  # Without a graphics card, WebKitGTK paints some layers late.
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(SCREENSHOTS / f"{name}.png")
