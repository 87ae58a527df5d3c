"""A win: the celebration, and the screen with the score item by item."""

from puffin_bluff.app.state import Screen, State, Won
from puffin_bluff.app.view import Allows, View, items, note, shown, text
from puffin_bluff.describe import names, results
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.game import Game
from puffin_bluff.words import formats, phrase


class Win(Screen):
    template = "win"
    title = phrase("You won!")

    def __init__(self, game: Game, *, just_won: bool = False) -> None:
        self._game = game
        self._just_won = just_won

    def view(self, state: State, allows: Allows) -> View:
        game, unsaved = self._game, state.world.records.has_unsaved
        offers_replay = bool(game.day) and not self._just_won
        streak = state.world.records.calendar(state.today).streak if game.day else 0
        effort = results.effort(game, timer=state.settings.timer)
        return {
            "deal": text(names.deal(game.deal)),
            "effort": text(names.facts(names.house_rules(game.rules), effort)),
            "parts": items(
                {"name": text(name), "points": text(points)}
                for name, points in results.score_items(game).items()
            ),
            "total": text(formats().number(score(game.position).total)),
            "note": note(results.remark(game, streak)),
            "unsaved": shown(unsaved),
            "replay": shown(offers_replay),
            "portrait": {"data-crowded": unsaved or offers_replay},
        }


def celebrate(won: Won, state: State) -> None:
    state.effects.append(lambda device: device.keep_storage())
    if won.celebrating:
        state.animate("win")


def end_celebration(won: Won, state: State) -> None:
    if won.celebrating and not state.screen:
        state.open(Win(won.game, just_won=True))
    won.celebrating = False
