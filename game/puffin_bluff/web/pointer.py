"""Passes fingers, pens and the mouse on the table to the app's one gesture."""

from pyscript import document, ffi, when, window

from puffin_bluff.app import intents
from puffin_bluff.play.gesture import Touch
from puffin_bluff.web.dom import CLICK_FOLLOWS_MS, Js, closest, element_of, target_of
from puffin_bluff.web.page import Page

CONTROLS = "button, input"
OFF_THE_TABLE = f"{CONTROLS}, .coach, .tally, dialog, [data-fresh]"


class Pointer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._pointer_id: int | None = None
        self._is_on_card = False
        self._released_at = -CLICK_FOLLOWS_MS
        self._dragged_style: Js = None
        self._landing: object = None
        self._on_move_proxy = ffi.create_proxy(self._on_move)
        self._listen, self._stop_listening = (
            method.bind(document, "pointermove", self._on_move_proxy)
            for method in (document.addEventListener, document.removeEventListener)
        )
        board = document.querySelector(".board")
        when("pointerdown", [document])(self._on_press)
        when("pointerup", [document])(self._on_release)
        when("pointercancel", [document])(self._on_cancel)
        for event_name in ("blur", "resize"):
            when(event_name, [window])(self._cancel)
        when("mousedown", [board])(self._on_mouse_down)
        when("click", [board])(self._on_click)
        when("contextmenu", [board])(lambda event: event.preventDefault())
        when("touchend", [board], passive=False)(self._on_touch_end)

    def replay(self, event: Js) -> None:
        """Take an event that came before there was anything to listen to it."""
        handlers = {
            "pointerdown": self._on_press,
            "mousedown": self._on_mouse_down,
            "pointerup": self._on_release,
            "pointercancel": self._on_cancel,
            "click": self._on_click,
        }
        handlers[event.type](event)

    def _on_press(self, event: Js) -> None:
        page = self._page
        page.wake()
        target = target_of(event)
        is_second = self._is_on_card and event.pointerId != self._pointer_id
        if (is_second or not event.isPrimary) and not (target or closest(event, CONTROLS)):
            return  # A thumb has come to rest on the scenery.
        self._cancel()  # One that was there first gives way. A card in another finger goes home.
        if is_second or event.button or (not target and closest(event, OFF_THE_TABLE)):
            return
        with page.guarded():
            page.device.motion.end_deal()
            page.app.follow_hand(intents.PRESS(target, _touch(event)))
            self._pointer_id, self._is_on_card = event.pointerId, target is not None
            self._listen()  # Only while pressed, so that a hovering mouse costs nothing.

    def _on_mouse_down(self, event: Js) -> None:
        # Focus is for the keyboard. Taking it here would cost each click a second layout.
        if self._page.app.follow_hand(intents.COUNT_CLICKS(event.detail)) and document.hasFocus():
            event.preventDefault()
            document.activeElement.blur()

    def _on_move(self, event: Js) -> None:
        page = self._page
        if event.pointerId != self._pointer_id:
            return
        with page.guarded():
            gesture = page.app.follow_hand(intents.SLIDE(_touch(event)))
            if gesture and gesture.drag:
                if not self._dragged_style or gesture.landing != self._landing:
                    self._landing = gesture.landing
                    page.paint()
                self._dragged_style = self._dragged_style or element_of(gesture.drag.card).style
                for axis, pixels in zip("xy", gesture.offset, strict=True):
                    self._dragged_style.setProperty(f"--drag-{axis}", f"{pixels}px")

    def _on_release(self, event: Js) -> None:
        self._released_at = event.timeStamp
        if event.pointerId == self._pointer_id:
            self._let_go()
            self._page.tap(intents.RELEASE(_touch(event)))

    def _on_click(self, event: Js) -> None:
        """A screen reader clicks without pressing."""
        if event.timeStamp - self._released_at > CLICK_FOLLOWS_MS and (target := target_of(event)):
            self._page.send(intents.TAP(target))

    def _on_touch_end(self, event: Js) -> None:
        # No zoom on a double tap, and no late click on a button that opened under the finger.
        if event.cancelable and not closest(event, "button"):
            event.preventDefault()

    def _on_cancel(self, event: Js) -> None:
        if event.pointerId == self._pointer_id:
            self._cancel()

    def _cancel(self) -> None:
        if self._pointer_id is not None:
            self._let_go()
            self._page.send(intents.CANCEL())

    def _let_go(self) -> None:
        self._pointer_id = self._dragged_style = None
        self._is_on_card = False
        self._stop_listening()


def _touch(event: Js) -> Touch:
    return Touch(event.clientX, event.clientY, event.timeStamp)
