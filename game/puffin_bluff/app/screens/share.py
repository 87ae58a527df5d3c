"""What Share sends, and the screen that shows it where there is no share sheet."""

from puffin_bluff.app import names
from puffin_bluff.app.state import AtTable, Screen, State
from puffin_bluff.app.view import Allows, View, text
from puffin_bluff.deals.links import format_link
from puffin_bluff.engine.scoring import score
from puffin_bluff.words import phrase, phrase_counted, say, say_counted

_WON = phrase_counted(
    "I won Puffin Bluff Solitaire ({deal}) in {count} move, with {points} points.",
    "I won Puffin Bluff Solitaire ({deal}) in {count} moves, with {points} points.",
)
_WON_WITH_TIME = phrase_counted(
    "I won Puffin Bluff Solitaire ({deal}) in {count} move and {time}, with {points} points.",
    "I won Puffin Bluff Solitaire ({deal}) in {count} moves and {time}, with {points} points.",
)


def share(table: AtTable, state: State) -> None:
    game = table.shown_game
    deal, time = names.deal(game.deal), names.duration(game.elapsed_ms)
    if game.position.is_won:
        won, points = _WON_WITH_TIME if state.settings.timer else _WON, score(game.position).total
        words = say_counted(*won, len(game.moves), deal=deal, time=time, points=points)
    else:
        words = say("Can you win this deal of Puffin Bluff Solitaire ({deal})?", deal=deal)
    state.effects.append(lambda device: device.share(words, format_link(game.deal, game.rules)))


class SharedLink(Screen):
    template = "share"
    title = phrase("Share")

    def __init__(self, message: str, copied: bool) -> None:
        self._message = message
        self._copied = copied

    def view(self, state: State, allows: Allows) -> View:
        copied = say("Link copied. Paste it anywhere.")
        status = copied if self._copied else say("Copy this link to share it.")
        return {"status": text(status), "link": {"value": self._message}}
