"""The win screen, with the score item by item."""

from puffin_bluff.app import words
from puffin_bluff.app.dialogs import Screen
from puffin_bluff.app.session import Session
from puffin_bluff.app.view import View, items, shown, text, text_or_hidden
from puffin_bluff.engine.grammar import counted
from puffin_bluff.engine.scoring import REMOVAL_POINTS, score


class Win(Screen):
    template = "win"
    title = "You won!"

    def __init__(self, session: Session) -> None:
        self._session = session

    def view(self) -> View:
        game = self._session.game
        points = score(game.position)
        which_pass = "first" if game.position.pass_number == 1 else "second"
        parts = {
            f"{points.removals // REMOVAL_POINTS} pairs and Kings": points.removals,
            "All seven rows": points.rows,
            f"Won in the {which_pass} pass": points.early_win,
            "Magic unspent": points.magic_unspent,
        }
        return {
            "deal": text(words.deal_name(game.deal)),
            "moves": text(len(game.moves)),
            "timer": shown(self._session.settings.timer),
            "time": text(words.duration(game.elapsed_ms) if self._session.settings.timer else ""),
            "parts": items(
                {"name": text(name), "points": text(f"{earned:,}")}
                for name, earned in parts.items()
                if earned
            ),
            "total": text(f"{points.total:,}"),
            "note": text_or_hidden(self._note()),
        }

    def _note(self) -> str:
        session, game = self._session, self._session.game
        if game.practice:
            return "A practice game: your statistics stay as they were."
        if game.deal.day and (streak := session.keeper.calendar().streak(session.device.today())):
            return f"Daily streak: {counted(streak, 'day')}."
        return "" if game.aids else "Won with no help at all."
