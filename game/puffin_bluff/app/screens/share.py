"""What Share sends, and the screen that shows it where there is no share sheet."""

from puffin_bluff.app.state import AtTable, Screen, State
from puffin_bluff.app.table.stars import best_of_game
from puffin_bluff.app.view import View, text
from puffin_bluff.policies import policy_of
from puffin_bluff.words import phrase, say

_COPIED = phrase("Link copied. Paste it anywhere.")
_NOT_COPIED = phrase("Copy this link to share it.")


def share(table: AtTable, state: State) -> None:
    game = state.records.win_behind(table.shown_game) or table.shown_game
    policy, win = policy_of(game.deal), best_of_game(game, state)
    words = policy.shared(game, win, state)
    state.effects.append(lambda device: device.share(words, policy.link))


class SharedLink(Screen):
    template = "share"
    title = phrase("Share")

    def __init__(self, message: str, copied: bool) -> None:
        self._message = message
        self._status = _COPIED if copied else _NOT_COPIED

    def view(self, state: State) -> View:
        return {"status": text(say(self._status)), "link": {"value": self._message}}
