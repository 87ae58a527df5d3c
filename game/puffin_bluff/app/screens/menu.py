"""The Menu."""

from puffin_bluff.app import intents
from puffin_bluff.app.screens.kinds import kind_button_view
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, note, shown, text
from puffin_bluff.deals.daily import FIRST_DAY, daily_grade, daily_rules, has_dailies
from puffin_bluff.deals.puzzles import PUZZLES
from puffin_bluff.describe import names
from puffin_bluff.play.game import Game
from puffin_bluff.words import formats, phrase, say, say_in
from puffin_bluff.words.labels import KINDS, RULE_SETS


class Menu(Screen):
    template = "menu"
    title = phrase("Menu")
    shows_today = True

    def __init__(self, game: Game) -> None:
        self._game = game

    def view(self, state: State, allows: Allows) -> View:
        return {
            "playing": text(names.facts(names.game(self._game), names.rules(self._game.rules))),
            "ordinary": shown(allows(intents.ORDINARY())),
            "spare": shown(allows(intents.SPARE())),
            **kind_button_view(state),
            "today": text(_today_note(state)),
            **_rules_view(state),
            "path": text(_path_note(state)),
            "unsaved": shown(state.world.records.has_unsaved),
        }


def _rules_view(state: State) -> View:
    """The two deals name their rules only when the daily one cannot have the player's choice."""
    chosen = state.settings.rule_set
    if has_dailies(chosen):
        return {"next-rules": note(""), "today-rules": note("")}
    game = state.world.records.game(state.today)
    todays = game.rules if game and game.started_on else daily_rules(chosen)
    return {
        "next-rules": note(say("{name} rules", name=say(RULE_SETS[chosen]))),
        "today-rules": note(say("{name} rules", name=say(RULE_SETS[todays.name]))),
    }


def _today_note(state: State) -> str:
    today = state.today
    if today < FIRST_DAY:
        return say("Check the date")
    won = state.world.records.daily(today).is_won
    status = say_in("one game", "Won") if won else say(KINDS[daily_grade(today)])
    return names.facts(formats().date(today, "short"), status)


def _path_note(state: State) -> str:
    if not (wins := len(state.world.records.progress().best)):
        return say("Short puzzles, and keepsakes to find")
    return say("{wins} of {size} puzzles solved", wins=wins, size=len(PUZZLES))
