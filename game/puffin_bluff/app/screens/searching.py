"""The wait for a search: how it is going, its best so far, and a way to stop it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, text
from puffin_bluff.deals.deal import Deal
from puffin_bluff.describe import goals, steps
from puffin_bluff.solver import UndecidedError
from puffin_bluff.words import phrase, say

STRETCH = 1000  # steps of the search, between two paints
_DOING = {
    "first": phrase("Looking for a way."),
    "most": phrase("Looking for a better way."),
    **dict.fromkeys(("shortest", "done"), phrase("Looking for a shorter way.")),
}


class Searching(Screen):
    """For a line to follow or, if the deal is to be played, only for its goal's target."""

    template = "searching"
    title = phrase("Still thinking…")

    def __init__(self, deal: Deal, *, is_to_play: bool, has_suits: bool = True) -> None:
        from puffin_bluff.solver.best import BestLine  # A first deal does not wait for it.

        self.deal, self.is_to_play, self.has_suits = deal, is_to_play, has_suits
        self.best = BestLine(deal.setup.start())
        self._tried, self._steps = 0, self._search()

    def work(self) -> Iterator[None] | None:
        return None if self.is_ready else islice(self._steps, STRETCH)

    @property
    def answer(self) -> str:
        return goals.can_be_had(self.best.aimed, len(self.best.line or ()))

    def view(self, state: State) -> View:
        doing = _DOING[self.best.stage] if self.best.line else _DOING["first"]
        return {
            "doing": text(say(doing)),
            "tried": text(say("Positions tried: {count}", count=self._tried)),
            "best": text(steps.so_far(self.answer) if self.best.line else ""),
        }

    def _search(self) -> Iterator[None]:
        with suppress(UndecidedError):
            for _ in self.best.find_most() if self.is_to_play else self.best.find_shortest():
                self._tried += 1
                yield
        self.is_ready = True
