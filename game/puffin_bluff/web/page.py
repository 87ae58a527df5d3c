"""Keeps the page in step with the app: paints it, moves focus, and runs the clock and the coach."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from puffin_bluff.app.app import App
from puffin_bluff.records.keeper import Keeper
from puffin_bluff.web.device import BrowserDevice
from puffin_bluff.web.dialog import DialogBox
from puffin_bluff.web.dom import Js, Timer, document, element_of, window
from puffin_bluff.web.painter import Painter
from puffin_bluff.web.press_guard import PressGuard
from puffin_bluff.web.storage import LocalStore

SLICE_MS = 5
IDLE_AFTER_MS = 20_000


class Page:
    def __init__(self) -> None:
        self.device = BrowserDevice(self.send)
        self._keeper = Keeper(LocalStore(), lambda: int(window.Date.now()))
        self.app = App(self.device, self._keeper, Random())
        self._root = document.documentElement
        self._painter = Painter(self._root)
        self._dialog = DialogBox(lambda: self.send("close"))
        self._press_guard = PressGuard({".title": True})
        self._press_guard.guard_when_resized("dialog")
        self._failed = False
        self._thinker = Timer(self._think)
        self._ticker = Timer(self._tick)
        self._idler = Timer(self._fall_idle)

    def send(self, intent: str, value: str = "") -> None:
        self.change(lambda: self.app.handle(intent, value))

    def change(self, action: Callable[[], None]) -> None:
        """Let the app do something, and show the result."""
        if not self._failed:  # An app that has failed must not save what it was halfway through.
            with self.guarded():
                action()
                self.paint()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Answer a fault with an apology and a way back, never with a frozen table."""
        try:
            yield
        except Exception:
            window.console.error(traceback.format_exc())
            self._thinker.stop()
            self._ticker.stop()
            if not self._failed:
                self._failed = True
                document.getElementById("apology").showModal()
                self._guard_presses()

    def recover(self) -> None:
        """Start afresh from the saved game. The keeper stays: it may hold what storage can't."""
        self._failed = False
        try:
            self.app = App(self.device, self._keeper, Random())
            self.paint()
        except Exception:
            window.location.reload()

    def paint(self) -> None:
        focused = document.activeElement
        on_board = focused and focused.closest(".cards, .stock")
        self._guard_presses()
        self._painter.paint(self.app.view())
        self._dialog.paint(self.app.session.dialogs)
        if not self.app.session.dialogs.top and (on_board or _has_vanished(focused)):
            self.focus_cursor()
        if not self._thinker.waiting:
            self._thinker.start(0)
        self._wind_ticker()

    def focus_cursor(self) -> None:
        if not self.app.session.on_title:
            paused = self.app.session.paused
            resume = document.querySelector(".pause-cover button") if paused else None
            (resume or element_of(self.app.controls.cursor_target)).focus()

    def wake(self) -> None:
        """The player has done something, so the scene may move again."""
        if not self._idler.waiting:
            self._root.removeAttribute("data-idle")
        self._idler.start(IDLE_AFTER_MS)

    def _guard_presses(self) -> None:
        session, panel = self.app.session, self.app.panel
        self._press_guard.follow(
            {
                ".title": session.on_title,
                "dialog": session.dialogs.top,
                "#apology": self._failed,
                ".panel": panel and (True, *(action.intent for action in panel.actions)),
                ".pause-cover": session.paused,
                '[data-part="pause"]': session.paused,
                '[data-part="magic"]': session.hand.casting,
            }
        )

    def _fall_idle(self) -> None:
        self._root.setAttribute("data-idle", "")
        self.device.speaker.rest()

    def _think(self) -> None:
        with self.guarded():
            now = self.device.monotonic_ms
            deadline = now() + SLICE_MS
            more, changed = self.app.think(lambda: now() >= deadline)
            if changed:
                self.paint()
            elif more:
                self._thinker.start(0)

    def _tick(self) -> None:
        with self.guarded():
            self._painter.paint(self.app.tick())
            self._wind_ticker()

    def _wind_ticker(self) -> None:
        session = self.app.session
        if not session.clock.running:
            self._ticker.stop()
        elif not self._ticker.waiting:
            self._ticker.start(1005 - session.game.elapsed_ms % 1000)


def _has_vanished(element: Js) -> bool:
    """Whether the focused control has just been hidden or removed, which would strand focus."""
    gone = '[hidden], [data-absent], [data-screen="table"] .title'
    return bool(element) and (not element.isConnected or bool(element.closest(gone)))
