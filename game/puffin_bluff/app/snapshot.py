"""A snapshot: the table as the next visit will open it, for the page to show before Python runs."""

from copy import copy
from typing import NamedTuple

from puffin_bluff.app.advice import Advice
from puffin_bluff.app.frame import frame
from puffin_bluff.app.live import LiveRegions
from puffin_bluff.app.state import Paused, Playing, State
from puffin_bluff.app.view import View
from puffin_bluff.play.calendar import Daily
from puffin_bluff.play.game import Game


class Snapshot(NamedTuple):
    view: View
    keys: tuple[str, ...]  # in the store; a change under any of them makes the view stale


def snapshot_of(game: Game, state: State) -> Snapshot:
    """Without all that a reload forgets: the hand, the puffin's words, a review, a dialog."""
    later = copy(state)
    later.show(game)
    if isinstance(state.mode, Paused):
        later.mode = Paused(Playing(game))
    later.cursor, later.advice, later.daily = None, Advice(), Daily()
    later.live_regions = LiveRegions()
    view = frame(later).view
    # The boot script chooses the looks itself, since the system's theme may have changed by then.
    table = {part: properties for part, properties in view.items() if part != "page"}
    return Snapshot(table, state.records.keys_behind(game))


def shows_the_same_game(first: View, second: View) -> bool:
    """Whether a tap on one means the same on the other."""
    return _layout(first) == _layout(second)


def _layout(view: View) -> object:
    """The cards are in the order of the deal. Marks don't count: the puffin may have added some."""
    cards = [item["card"] for item in view["cards"]["items"]]
    places = [(card["data-card"], card["data-place"], card["--order"]) for card in cards]
    return places, view["table"].get("data-rules"), view.get("pause-cover")
