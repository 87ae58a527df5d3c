"""A win: the celebration, the screen with the score item by item, and what to do next."""

from puffin_bluff.app import intents, names
from puffin_bluff.app.panel import Action, Panel
from puffin_bluff.app.state import Screen, State, Won
from puffin_bluff.app.view import Allows, View, items, shown, text, text_or_hidden
from puffin_bluff.engine.scoring import REMOVAL_POINTS, score
from puffin_bluff.play.game import Game
from puffin_bluff.words import formats, phrase, say, say_counted


class Win(Screen):
    template = "win"
    title = phrase("You won!")

    def __init__(self, game: Game, *, just_won: bool = False) -> None:
        self._game = game
        self._just_won = just_won

    def view(self, state: State, allows: Allows) -> View:
        game, number = self._game, formats().number
        points, moves, time = score(game.position), len(game.moves), names.duration(game.elapsed_ms)
        removals, first_pass = points.removals // REMOVAL_POINTS, game.position.pass_number == 1
        early = say("Won in the first pass") if first_pass else say("Won in the second pass")
        parts = {
            say_counted(
                "{count} pair or King", "{count} pairs and Kings", removals
            ): points.removals,
            say("All seven rows"): points.rows,
            early: points.early_win,
            say("Magic unspent"): points.magic_unspent,
        }
        return {
            "deal": text(names.deal(game.deal)),
            "effort": text(
                say_counted("{count} move in {time}", "{count} moves in {time}", moves, time=time)
                if state.settings.timer
                else say_counted("{count} move", "{count} moves", moves)
            ),
            "parts": items(
                {"name": text(name), "points": text(number(earned))}
                for name, earned in parts.items()
                if earned
            ),
            "total": text(number(points.total)),
            "note": text_or_hidden(_note(game, state)),
            "unsaved": shown(state.world.records.has_unsaved),
            "replay": shown(game.day and not self._just_won),
        }


def celebrate(won: Won, state: State) -> None:
    state.effects.append(lambda device: device.keep_storage())
    if won.celebrating:
        state.animate("win")


def end_celebration(won: Won, state: State) -> None:
    if won.celebrating and not state.screen:
        state.open(Win(won.game, just_won=True))
    won.celebrating = False


def what_next() -> Panel:
    """It cannot be dismissed, since there is nothing else on the table."""
    actions = (
        Action(say("New deal"), intents.NEW_DEAL(), primary=True),
        Action(say("Share"), intents.SHARE()),
        Action(say("Review"), intents.REVIEW()),
        Action(say("Score"), intents.OPEN("win")),
        Action(say("Replay"), intents.RESTART()),
    )
    return Panel(say("You won!"), say("The pyramid is clear."), actions)


def _note(game: Game, state: State) -> str:
    if game.practice:
        return say("A practice game: your statistics stay as they were.")
    if game.day and (streak := state.world.records.calendar(state.today).streak):
        return say_counted("Daily streak: {count} day.", "Daily streak: {count} days.", streak)
    return "" if game.aids else say("Won with no help at all.")
