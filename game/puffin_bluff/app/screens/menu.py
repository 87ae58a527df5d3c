"""The Menu."""

from puffin_bluff.app import intents
from puffin_bluff.app.screens.kinds import kind_button_view
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, note, shown, text
from puffin_bluff.deals.daily import daily_rules, has_dailies
from puffin_bluff.describe import daily, names, puzzles
from puffin_bluff.play.own_slips import first_due
from puffin_bluff.policies.daily import place_of
from puffin_bluff.words import phrase, say
from puffin_bluff.words.labels import RULE_SETS


class Menu(Screen):
    template = "menu"
    title = phrase("Menu")
    shows_today = True

    def view(self, state: State) -> View:
        game, policy, records = state.table.shown_game, state.table.policy, state.records
        has_slip = bool(first_due(records.own_slips(), state.today))
        return {
            "playing": text(names.facts(policy.game_name(game), names.rules(game.rules))),
            "ordinary": shown(state.allows(intents.ORDINARY())),
            "spare": shown(state.allows(intents.SPARE())),
            **kind_button_view(state),
            "today": text(daily.status(state.today, is_won=records.daily(state.today).is_won)),
            **_rules_view(state),
            "path": text(puzzles.status(records.progress(), has_slip=has_slip)),
            "unsaved": shown(records.has_unsaved),
        }


def _rules_view(state: State) -> View:
    """The two deals name their rules only when the daily one cannot have the player's choice."""
    chosen = state.settings.rule_set
    if has_dailies(chosen):
        return {"next-rules": note(""), "today-rules": note("")}
    game = state.records.restore(place_of(state.today))
    todays = game.rules if game and game.started_on else daily_rules(chosen)
    return {
        "next-rules": note(say("{name} rules", name=say(RULE_SETS[chosen]))),
        "today-rules": note(say("{name} rules", name=say(RULE_SETS[todays.name]))),
    }
