"""Opening and closing the tally. It stays open through moves, and is no aid."""

from puffin_bluff.app.advice import Advice
from puffin_bluff.app.state import AtTable, Playing, Reviewing, State
from puffin_bluff.app.table.moves import put_back
from puffin_bluff.app.view import View, shown


def can_open(table: AtTable, *_: State) -> bool:
    return isinstance(table, Playing | Reviewing)


def is_open(table: AtTable, *_: State) -> bool:
    return table.shows_tally


def toggle(table: AtTable, state: State) -> None:
    table.shows_tally = not table.shows_tally
    if isinstance(table, Playing) and (table.hand.picked or table.hand.casting):
        put_back(table, state)  # as a tap anywhere else on the table does


def close(table: AtTable, _: State) -> None:
    table.shows_tally = False


def give_way(state: State, before: Advice) -> None:
    """It lies in the bubble's place, and must not hide news such as a dead end."""
    now = state.advice
    is_news = now.title not in ("", before.title) or now.notice not in ("", before.notice)
    if is_news and isinstance(state.mode, Playing):
        close(state.mode, state)


def tally_view(table: AtTable) -> View:
    if not table.shows_tally:
        return {"tally": shown(False)}
    from puffin_bluff.app.table.tally_sheet import sheet_view  # The start does not wait for it.

    return {"tally": shown(True), **sheet_view(table.sight)}
