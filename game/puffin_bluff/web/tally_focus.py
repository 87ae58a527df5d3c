"""Takes the focus into the tally as it opens, so that it is read out, and brings it back."""

from pyscript import document

from puffin_bluff.app.frame import Frame
from puffin_bluff.web.dom import Js


class TallyFocus:
    def __init__(self) -> None:
        self._is_open = False
        self._tray: Js = None  # if that opened it. Otherwise `Page` goes back to the cursor.

    def follow(self, frame: Frame, focused: Js) -> None:
        """`focused` had the focus before this frame was painted."""
        was_open, self._is_open = self._is_open, frame.tallies
        if frame.tallies == was_open or frame.paused or frame.dialog:
            return
        if frame.tallies:
            self._tray = focused and focused.closest(".tray")
            document.querySelector(".tally-body").focus()
        elif self._tray and focused and focused.closest(".tally"):
            self._tray.focus()
