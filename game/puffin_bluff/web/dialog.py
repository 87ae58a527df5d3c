"""Shows the top screen in the page's one `<dialog>`, which the phone's Back button closes."""

from collections.abc import Callable

from puffin_bluff.app.dialogs import Dialogs, Screen
from puffin_bluff.app.view import shown, text
from puffin_bluff.web.dom import Js, document, listen, window
from puffin_bluff.web.painter import Painter

_HISTORY_MARK = "dialog"


class DialogBox:
    def __init__(self, close: Callable[[], None]) -> None:
        self._close = close
        self._element = document.querySelector("dialog.dialog")
        self._body = self._element.querySelector(".dialog-body")
        self._frame = Painter(self._element)
        self._content = Painter(self._body)
        self._screen: Screen | None = None
        self._going_back = False
        self._pressed_backdrop = False
        window.history.replaceState(None, "")  # A reload closes the dialog, but keeps its entry.
        listen(self._element, "close", self._on_close)
        listen(self._element, "pointerdown", self._on_press)
        listen(self._element, "click", self._on_click)
        listen(window, "popstate", self._on_history)

    def paint(self, dialogs: Dialogs) -> None:
        screen, changed = dialogs.top, dialogs.top is not self._screen
        self._screen = screen
        if screen and changed:
            template = document.getElementById(f"screen-{screen.template}")
            self._body.replaceChildren(template.content.cloneNode(True))
            self._content = Painter(self._body)
            self._frame.paint(
                {
                    "dialog": {"data-template": screen.template},
                    "dialog-title": text(screen.title),
                    "dialog-back": shown(len(dialogs.stack) > 1),
                }
            )
        if screen:
            self._content.paint(screen.view())
        if changed:
            self._present()
            self._match_history()

    def _present(self) -> None:
        if not self._screen:
            self._element.close()
            self._body.replaceChildren()
            return
        if not self._element.open:
            self._element.showModal()
        (self._body.querySelector("[autofocus]") or self._body).focus()
        self._body.scrollTop = 0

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
        self._pressed_backdrop = event.target.matches("dialog:not([data-fresh])")

    def _on_click(self, event: Js) -> None:
        # Selecting text can end on the backdrop too, so the press must have begun there.
        if self._pressed_backdrop and event.target == self._element:
            self._close()
