"""Shows the top screen in the page's one `<dialog>`, which the phone's Back button closes."""

from collections.abc import Callable

from pyscript import document, ffi, when, window

from puffin_bluff.app.frame import Dialog
from puffin_bluff.web.dom import Js, NextFrame
from puffin_bluff.web.painter import Painter

_HISTORY_MARK = "dialog"


class DialogBox:
    def __init__(self, close: Callable[[], None]) -> None:
        self._close = close
        self._element = document.querySelector("dialog.dialog")
        self._body = self._element.querySelector(".dialog-body")
        self._head = Painter(self._element)
        self._content = Painter(self._body)
        self._screen: object = None
        self._next_frame = NextFrame(self._focus_main_button)
        self._going_back = False
        self._pressed_backdrop = False
        window.history.replaceState(None, "")  # A reload closes the dialog, but keeps its entry.
        when("close", [self._element])(self._on_close)
        when("pointerdown", [self._element])(self._on_press)
        when("click", [self._element])(self._on_click)
        when("popstate", [window])(self._on_history)

    def paint(self, dialog: Dialog | None) -> None:
        screen = dialog.identity if dialog else None
        changed, self._screen = screen is not self._screen, screen
        if dialog and changed:
            template = document.getElementById(f"screen-{dialog.template}")
            self._body.replaceChildren(template.content.cloneNode(True))
            self._content = Painter(self._body)
        if dialog:
            self._head.paint(dialog.head)
            self._content.paint(dialog.body)
        if changed:
            self._present()
            self._match_history()

    def _present(self) -> None:
        if not self._screen:
            self._element.close()
            self._body.replaceChildren()
            return
        is_unasked = not self._element.open and document.activeElement == document.body
        if not self._element.open:
            self._element.showModal()
        if is_unasked:  # Orca passes over the first focus in a dialog that comes by itself.
            self._body.focus()
            self._next_frame.await_it()
        else:
            self._focus_main_button()
        self._body.scrollTop = 0
        if current := self._body.querySelector('[aria-current="step"]'):
            current.scrollIntoView(False)

    def _focus_main_button(self) -> None:
        (self._body.querySelector("[autofocus]") or self._body).focus(
            ffi.to_js({"preventScroll": True})
        )

    def _match_history(self) -> None:
        """Keep one entry in the browser's history for as long as a screen is open."""
        marked = window.history.state == _HISTORY_MARK
        if self._going_back or marked == bool(self._screen):
            return
        if marked:
            self._going_back = True
            window.history.back()
        else:
            window.history.pushState(_HISTORY_MARK, "")

    def _on_history(self, _: Js) -> None:
        ours, self._going_back = self._going_back, False
        if window.location.hash:
            return  # A link has arrived, and decides for itself what stays open.
        if self._screen and not ours:
            self._close()
        self._match_history()

    def _on_close(self, _: Js) -> None:
        if self._screen and not self._element.open:
            self._close()

    def _on_press(self, event: Js) -> None:
        self._pressed_backdrop = event.target == self._element

    def _on_click(self, event: Js) -> None:
        # Selecting text can end on the backdrop too, so the press must have begun there.
        if self._pressed_backdrop and event.target == self._element:
            self._close()
