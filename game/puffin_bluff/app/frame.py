"""A frame: everything that the bridge needs to bring the page up to date."""

from typing import NamedTuple

from puffin_bluff.app.coach.following import buttons_view
from puffin_bluff.app.coach.review import review_view
from puffin_bluff.app.state import AtTable, Paused, State, Stepping, Title, Won
from puffin_bluff.app.table.cards import undealt_view
from puffin_bluff.app.table.gestures import cursor_target
from puffin_bluff.app.table.view import is_casting, table_view
from puffin_bluff.app.view import View, shown, text
from puffin_bluff.play.spots import Target
from puffin_bluff.settings import LOOKS
from puffin_bluff.words import say


class Dialog(NamedTuple):
    identity: object  # the same for as long as one screen stays on show
    template: str
    head: View
    body: View
    arrivals: int


class Frame(NamedTuple):
    view: View
    dialog: Dialog | None
    cursor: Target | None  # None on the title screen
    paused: bool
    is_won: bool
    casting: bool
    offers: tuple[str, ...] | None  # the verbs of the coach's buttons; None while it has none
    speaks: bool
    tallies: bool


def frame(state: State) -> Frame:
    mode, advice = state.mode, state.advice
    has_buttons = advice.title or advice.notice or advice.actions
    cursor = None
    if isinstance(mode, AtTable):
        cursor = cursor_target(mode, state)
        table = {**table_view(mode, state, cursor), **review_view(mode, state)}
        table |= buttons_view(state)
    else:
        table = {"table": {"data-status": "playing"}, **undealt_view()}
    return Frame(
        {**_page_view(state), **table},
        _dialog(state),
        cursor,
        isinstance(mode, Paused),
        isinstance(mode, Won),
        is_casting(mode),
        tuple(action.intent.verb.name for action in advice.actions) if has_buttons else None,
        bool(advice.words or advice.aside),
        isinstance(mode, AtTable) and mode.shows_tally,
    )


def _page_view(state: State) -> View:
    looks = {f"data-{name}": getattr(state.settings, name) for name in LOOKS}
    automatic = "dusk" if state.device.features.prefers_dark else "seaglass"
    return {
        "page": {
            **looks,
            "data-cloth": state.settings.cloth or automatic,
            "data-screen": "title" if isinstance(state.mode, Title) else "table",
            "data-between-games": _is_between_games(state),
        }
    }


def _is_between_games(state: State) -> bool:
    """Whether the page could be reloaded for an update, and interrupt or lose nothing."""
    in_progress, screen = state.game and state.game.in_progress, state.screen
    reading = isinstance(state.mode, Stepping) or (screen and not screen.is_between_games)
    return not (in_progress or reading or state.records.has_unsaved)


def _dialog(state: State) -> Dialog | None:
    if not (screen := state.screen):
        return None
    head = {
        "dialog": {"data-template": screen.template},
        "dialog-title": text(say(screen.title)),
        "dialog-back": shown(len(state.screens) > 1),
    }
    return Dialog(screen, screen.template, head, screen.view(state), screen.arrivals(state))
