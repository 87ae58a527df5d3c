"""What Share sends, and the screen that shows it where there is no share sheet."""

from puffin_bluff.app.state import AtTable, Screen, State
from puffin_bluff.app.table.stars import best_of_game
from puffin_bluff.app.view import Allows, View, text
from puffin_bluff.deals.links import format_link
from puffin_bluff.describe import daily, puzzles, results
from puffin_bluff.words import phrase, say
from puffin_bluff.words.notes import LINK_COPIED, LINK_NOT_COPIED


def share(table: AtTable, state: State) -> None:
    game = state.world.records.win_behind(table.shown_game) or table.shown_game
    win = best_of_game(game, state)
    if game.puzzle:
        words = puzzles.shared(game, game.puzzle, win)
    elif game.day and win.won:
        words = daily.shared(game, game.day, win, state.world.records.daily(state.today).streak)
    else:
        words = results.shared(game, win, timer=state.settings.timer)
    state.effects.append(lambda device: device.share(words, format_link(game.deal, game.rules)))


class SharedLink(Screen):
    template = "share"
    title = phrase("Share")

    def __init__(self, message: str, copied: bool) -> None:
        self._message = message
        self._status = LINK_COPIED if copied else LINK_NOT_COPIED

    def view(self, state: State, allows: Allows) -> View:
        return {"status": text(say(self._status)), "link": {"value": self._message}}
