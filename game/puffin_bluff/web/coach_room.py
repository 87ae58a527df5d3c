"""Tells the style sheets what the puffin's bubble lies over, which they cannot work out.

The bubble never moves anything. What it covers is hidden, and it then offers to fold away.
"""

from pyscript import document, ffi, window

from puffin_bluff.web.coach_cover import covered
from puffin_bluff.web.dom import Js, box_of


class CoachRoom:
    def __init__(self) -> None:
        self._table = document.querySelector("[data-table]")
        self._coach = document.querySelector("[data-coach]")
        self._observer = window.ResizeObserver.new(ffi.create_proxy(self._measure))
        # After a zoom, WebKit's table settles a frame later than its page. The lane follows it.
        for element in (document.body, self._coach.parentElement, self._coach):
            self._observer.observe(element)

    def look_again(self) -> None:
        """After the next layout, before it is drawn."""
        self._observer.unobserve(self._coach)
        self._observer.observe(self._coach)

    def _measure(self, *_: Js) -> None:
        coach, names = self._coach, ""
        if coach.matches(":not([hidden], [data-folded])"):
            names = covered(lambda selector: map(box_of, document.querySelectorAll(selector)))
        self._table.setAttribute("data-coach-covers", names)
        words = coach.querySelector("p")
        if words.scrollHeight > words.clientHeight + 1:  # Then a keyboard must be able to scroll.
            words.setAttribute("tabindex", "0")
        else:
            words.removeAttribute("tabindex")
