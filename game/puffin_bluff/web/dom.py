"""Finding and measuring the table's elements, and waiting for the browser."""

from collections.abc import Callable
from typing import Any

from pyscript import document, ffi, window

from puffin_bluff.app.intents import parse_target
from puffin_bluff.play.geometry import Box
from puffin_bluff.play.spots import Target

Js = Any  # Any JavaScript object. Its `null` is falsy, but it is not None.

CLICK_FOLLOWS_MS = 700  # A finger's click may come a little after it has lifted.

# Looking up a JavaScript method costs more than calling it, and every tap calls these.
_set_timeout, _clear_timeout = window.setTimeout, window.clearTimeout
_find = document.querySelector


def when_answered(request: Js, then: Callable[[str], None] = lambda _: None) -> None:
    """Follow a promise that the browser is free to refuse. `then` gets the error's name, if any."""

    def answered(future: Js) -> None:
        error = future.exception()
        then(getattr(error, "name", "Error") if error else "")

    request.add_done_callback(answered)


def closest(event: Js, selector: str) -> Js:
    """The nearest element around the event's target that matches, if any."""
    nearest = getattr(event.target, "closest", None)
    return nearest and nearest(selector)


def box_of(element: Js) -> Box:
    rect = element.getBoundingClientRect()
    return Box(rect.left, rect.top, rect.width, rect.height)


def element_of(target: object) -> Js:
    """The element of a card or a pile."""
    return _find(f'[data-card="{target}"], [data-pile="{target}"]')


def target_of(event: Js) -> Target | None:
    """The card or the stock that an event happened on."""
    element = closest(event, '[data-card], [data-pile="stock"]')
    return parse_target(element.getAttribute("data-card") or "stock") if element else None


class Timer:
    """A timeout that can be set again and again with one proxy."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._proxy = ffi.create_proxy(self._ring)
        self._handle: int | None = None

    @property
    def waiting(self) -> bool:
        return self._handle is not None

    def start(self, delay_ms: float) -> None:
        self.stop()
        self._handle = _set_timeout(self._proxy, delay_ms)

    def stop(self) -> None:
        if self._handle is not None:
            _clear_timeout(self._handle)
            self._handle = None

    def _ring(self) -> None:
        self._handle = None
        self._action()


class NextFrame:
    """Acts as soon as the next frame has been drawn, which is when an observer first reports."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._observer = window.IntersectionObserver.new(ffi.create_proxy(self._on_report))
        self.await_it = self._observer.observe.bind(self._observer, document.body)

    def _on_report(self, *_: Js) -> None:
        self._observer.disconnect()
        self._action()
