"""Keeps the page in step with the app: paints it, moves focus, and runs the timers."""

import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from pyscript import document, window

from puffin_bluff import words
from puffin_bluff.app import intents
from puffin_bluff.app.app import App
from puffin_bluff.app.frame import Frame
from puffin_bluff.app.intents import Intent
from puffin_bluff.app.view import View
from puffin_bluff.records.saving import WritableRecords
from puffin_bluff.web.coach_room import CoachRoom
from puffin_bluff.web.device import BrowserDevice
from puffin_bluff.web.dialog import DialogBox
from puffin_bluff.web.dom import Js, NextFrame, Timer, element_of
from puffin_bluff.web.language import page_language
from puffin_bluff.web.painter import Painter
from puffin_bluff.web.press_guard import PressGuard
from puffin_bluff.web.storage import LocalStore
from puffin_bluff.web.tally_focus import TallyFocus

SLICE_MS = 5
IDLE_AFTER_MS = 20_000
SNAPSHOT_DELAY_MS = 600  # A tap does not wait for its snapshot, and quick ones share one.
PAUSE = '[data-part="pause"]'


class Page:
    def __init__(self, shown: View | None) -> None:
        self.device = BrowserDevice(self.send)
        self._snapshotter = Timer(self._keep_snapshot)
        store = LocalStore(on_change=self.keep_snapshot_soon)
        self._records = WritableRecords(store, lambda: int(window.Date.now()))
        self.app = App(self.device, self._records, Random())
        self._root = document.documentElement
        self._painter = Painter(self._root, shown)
        self._dialog = DialogBox(lambda: self.send(intents.CLOSE()))
        # What the snapshot has been showing is not new.
        is_paused = bool(shown and not shown["pause-cover"]["hidden"])
        self._press_guard = PressGuard(
            {".title": True, ".pause-cover": is_paused, PAUSE: is_paused}
        )
        self._press_guard.guard_when_resized("dialog")
        self._coach_room = CoachRoom()
        self._tally_focus = TallyFocus()
        self._failed = False
        self._thinker = Timer(self._think)
        self._ticker = Timer(self._tick)
        self._idler = Timer(self._fall_idle)
        self._next_frame = NextFrame(lambda: self.change(self.app.settle))

    def send(self, intent: Intent) -> None:
        self.change(lambda: self.app.handle(intent))

    def tap(self, intent: Intent) -> None:
        """Like `send`, but the next frame waits only for the cards."""
        if not self._failed:
            with self.guarded():
                if cards := self.app.begin(intent):
                    self._thinker.stop()
                    self._painter.paint(cards)
                    self._next_frame.await_it()
                else:
                    self.paint()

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
                self._press_guard.guard("#apology")

    def recover(self) -> None:
        """Start afresh from the saved game. The records stay: they may hold what storage can't."""
        self._failed = False
        self._press_guard.cover_click_in("#apology")
        try:
            self.app = App(self.device, self._records, Random())
            self.app.tick()  # The clock waits for a first intent.
            self.paint()
        except Exception:
            window.location.reload()

    def follow_words(self) -> None:
        """`words.js` has changed the language, and has written over some labels that are ours."""
        words.speak(page_language())
        self.device.language = window.words.language.choice
        self._painter.forget()
        self.keep_snapshot_soon()
        self.send(intents.REFRESH())

    def paint(self) -> None:
        focused, frame = document.activeElement, self.app.frame()
        on_board = focused and focused.closest(".cards, .stock")
        self._guard_presses(frame)
        self._painter.paint(frame.view)
        self._dialog.paint(frame.dialog)
        if frame.speaks:
            self._coach_room.look_again()
        if not frame.dialog and (on_board or _has_vanished(focused)):
            self.focus_cursor(frame)
        self._tally_focus.follow(frame, focused)
        if not self._thinker.waiting:
            self._thinker.start(0)
        self._wind_ticker()

    def focus_cursor(self, frame: Frame) -> None:
        if frame.paused:
            document.querySelector(".pause-cover button").focus()
        elif frame.is_won:  # No card is left. Until the puffin offers a way on, nothing is read.
            if button := document.querySelector(".coach:not([hidden], [data-folded]) .button"):
                button.focus()
        elif frame.cursor:
            element_of(frame.cursor).focus()

    def wake(self) -> None:
        """The player has done something, so the scene may move again."""
        if not self._idler.waiting:
            self._root.removeAttribute("data-idle")
        self._idler.start(IDLE_AFTER_MS)

    def keep_snapshot_soon(self) -> None:
        if not self._snapshotter.waiting:
            self._snapshotter.start(SNAPSHOT_DELAY_MS)

    def hurry_snapshot(self) -> None:
        """The page may be about to close."""
        if self._snapshotter.waiting:
            self._snapshotter.stop()
            self._keep_snapshot()

    def _keep_snapshot(self) -> None:
        if not self._failed and (snapshot := self.app.snapshot()):
            window.snapshots.keep(json.dumps(snapshot.view, separators=(",", ":")), *snapshot.keys)

    def _guard_presses(self, frame: Frame) -> None:
        self._press_guard.follow(
            {
                ".title": frame.cursor is None,
                "dialog": frame.dialog and (frame.dialog.identity, frame.dialog.arrivals),
                ".coach": frame.offers is not None and (True, *frame.offers),
                ".pause-cover": frame.paused,
                PAUSE: frame.paused,
                '[data-part="magic"]': frame.casting,
                ".tray": frame.tallies,
                ".tally": frame.tallies,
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
            if self.app.tick():
                self.paint()
            else:
                self._painter.paint(self.app.time_view())
                self._wind_ticker()

    def _wind_ticker(self) -> None:
        if (delay_ms := self.app.ms_to_next_tick) is None:
            self._ticker.stop()
        elif not self._ticker.waiting:
            self._ticker.start(delay_ms)


def _has_vanished(element: Js) -> bool:
    """Whether the focused control has just been hidden or removed, which would strand focus."""
    gone = '[hidden], [data-absent], [data-screen="table"] .title'
    return bool(element) and (not element.isConnected or bool(element.closest(gone)))
