"""Passes fingers, pens and the mouse on the table to the app's one gesture."""

from pyodide.ffi import create_proxy

from puffin_bluff.app.controls import parse_target
from puffin_bluff.play.gesture import Touch
from puffin_bluff.web.dom import Js, closest, document, element_of, listen, target_name, window
from puffin_bluff.web.page import Page

CLICK_FOLLOWS_MS = 700


class Pointer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._pointer_id: int | None = None
        self._released_at = -CLICK_FOLLOWS_MS
        self._dragged_style: Js = None
        self._on_move_proxy = create_proxy(self._on_move)
        board = document.querySelector(".board")
        listen(document, "pointerdown", self._on_press)
        listen(document, "pointerup", self._on_release)
        for target, event_name in (
            (document, "pointercancel"),
            (window, "blur"),
            (window, "resize"),
        ):
            listen(target, event_name, lambda _: self._cancel())
        listen(board, "mousedown", self._on_mouse_down)
        listen(board, "click", self._on_click)
        listen(board, "contextmenu", lambda event: event.preventDefault())
        listen(board, "touchend", self._on_touch_end, passive=False)

    def _on_press(self, event: Js) -> None:
        page = self._page
        page.wake()
        self._cancel()  # A second finger sends the first one's card home.
        if (
            not event.isPrimary
            or event.button
            or closest(event, "button, .panel, dialog, [data-fresh]")
        ):
            return
        with page.guarded():
            page.device.motion.end_deal()
            page.app.controls.press(parse_target(target_name(event)), _touch(event))
            self._pointer_id = event.pointerId
            # Only while pressed, so that a hovering mouse costs nothing.
            document.addEventListener("pointermove", self._on_move_proxy)

    def _on_mouse_down(self, event: Js) -> None:
        if gesture := self._page.app.session.hand.gesture:
            gesture.clicks = event.detail
            # Focus is for the keyboard. Taking it here would cost each click a second layout.
            if document.hasFocus():
                event.preventDefault()
                document.activeElement.blur()

    def _on_move(self, event: Js) -> None:
        page = self._page
        if event.pointerId != self._pointer_id:
            return
        with page.guarded():
            if page.app.controls.slide(_touch(event)):
                page.paint()
            gesture = page.app.session.hand.gesture
            if gesture and gesture.drag:
                self._dragged_style = self._dragged_style or element_of(gesture.drag.card).style
                for axis, pixels in zip("xy", gesture.offset, strict=True):
                    self._dragged_style.setProperty(f"--drag-{axis}", f"{pixels}px")

    def _on_release(self, event: Js) -> None:
        self._released_at = event.timeStamp
        if event.pointerId == self._pointer_id:
            self._let_go()
            self._page.change(lambda: self._page.app.release(_touch(event)))

    def _on_click(self, event: Js) -> None:
        """A screen reader clicks without pressing."""
        if event.timeStamp - self._released_at > CLICK_FOLLOWS_MS and (name := target_name(event)):
            self._page.send("tap", name)

    def _on_touch_end(self, event: Js) -> None:
        # No zoom on a double tap, and no late click on a panel that opened under the finger.
        if event.cancelable and not closest(event, "button"):
            event.preventDefault()

    def _cancel(self) -> None:
        if self._pointer_id is not None:
            self._let_go()
            self._page.send("cancel")

    def _let_go(self) -> None:
        self._pointer_id = self._dragged_style = None
        document.removeEventListener("pointermove", self._on_move_proxy)


def _touch(event: Js) -> Touch:
    return Touch(event.clientX, event.clientY, event.timeStamp)
