"""Keeps a press off whatever has only just appeared under it.

A part of the page that is new gets `data-fresh` for a moment, and `press-guard.css` makes its
controls transparent to the pointer. If the control that was pressed has gone or changed its
meaning, a fresh patch covers that spot too. The cards and the stock are never fresh.
"""

from functools import partial

from pyodide.ffi import create_once_callable
from pyscript import document, ffi, when, window

from puffin_bluff.play.gesture import DOUBLE_TAP_MS
from puffin_bluff.web.dom import Js, Timer, closest

CLICK_FOLLOWS_MS = 100  # A finger's click comes a little after it has lifted.


class PressGuard:
    def __init__(self, showing: dict[str, object]) -> None:
        self._patch = document.querySelector(".press-patch")
        self._showing = showing
        self._timers: dict[str, Timer] = {}
        self._overdue: set[str] = set()
        self._click: Js = None
        self._is_held = False
        when("pointerdown", [window], capture=True)(self._on_press)
        for event_name in ("pointerup", "pointercancel"):
            when(event_name, [window], capture=True)(self._on_release)
        when("click", [window], capture=True)(self._on_click)

    def follow(self, showing: dict[str, object]) -> None:
        """Take what each selector is about to show, and guard those for which that is new."""
        before, self._showing = self._showing, showing
        for selector, content in showing.items():
            if content != before.get(selector):
                self.cover_click_in(selector)
                if content:
                    self.guard(selector)

    def guard_when_resized(self, selector: str) -> None:
        """A centred sheet that grows or shrinks moves all its controls."""

        def resized(entries: Js, _: Js) -> None:
            if entries[0].contentRect.height:
                self._make_fresh(selector).start(DOUBLE_TAP_MS)  # The frame is being drawn now.

        window.ResizeObserver.new(ffi.create_proxy(resized)).observe(
            document.querySelector(selector)
        )

    def guard(self, selector: str) -> None:
        """The time runs from the frame that shows the change, which is late on a slow phone."""
        timer = self._make_fresh(selector)
        window.requestAnimationFrame(create_once_callable(lambda _: timer.start(DOUBLE_TAP_MS)))

    def _make_fresh(self, selector: str) -> Timer:
        """Returns the timer that will lift the guard, stopped."""
        document.querySelector(selector).setAttribute("data-fresh", "")
        if selector not in self._timers:
            self._timers[selector] = Timer(partial(self._lift, selector))
        self._overdue.discard(selector)
        self._timers[selector].stop()
        return self._timers[selector]

    def _lift(self, selector: str) -> None:
        if self._is_held:  # That press began too early, however long it lasts.
            self._overdue.add(selector)
        else:
            document.querySelector(selector).removeAttribute("data-fresh")

    def cover_click_in(self, selector: str) -> None:
        click = self._click
        if click and click.detail and closest(click, selector):  # A key has no detail.
            self._patch.style.cssText = f"left:{click.clientX}px;top:{click.clientY}px"
            self.guard(".press-patch")

    def _on_press(self, event: Js) -> None:
        self._is_held = not event.button  # A menu may swallow another button's release.
        self._click = None

    def _on_release(self, _: Js) -> None:
        self._is_held = False
        while self._overdue:
            self._timers[self._overdue.pop()].start(CLICK_FOLLOWS_MS)

    def _on_click(self, event: Js) -> None:
        self._click = event
