"""Coming back: a new day's deal is offered, and never over a game that is being played."""

from datetime import date

from puffin_bluff.app.screens.kinds import kind_button_view
from puffin_bluff.app.state import AtTable, Following, Screen, State, Stepping
from puffin_bluff.app.view import View, note, shown, text
from puffin_bluff.deals.daily import daily_grade
from puffin_bluff.describe import daily
from puffin_bluff.play.game import Game
from puffin_bluff.policies import policy_of
from puffin_bluff.words import formats, say
from puffin_bluff.words.labels import KINDS


class Morning(Screen):
    template = "morning"
    title = daily.MORNING
    shows_today = is_between_games = True

    def view(self, state: State) -> View:
        from puffin_bluff.app.screens.companions import companions_view  # Few starts need it.

        today = state.today
        return {
            **companions_view(state, today, "daily"),
            "date": text(formats().date(today, "long")),
            "grade": text(say(KINDS[daily_grade(today)])),
            "streak": note(daily.streak(state.records.daily(today).streak)),
            **kind_button_view(state),
            "path": shown(policy_of(state.table.game.deal).has_map),
        }


def arrive(state: State) -> None:
    """At the start of a visit, and at the first look on a new day."""
    if not state.visible or state.arrived_on == state.today:
        return
    mode, state.arrived_on = state.mode, state.today
    if not isinstance(mode, AtTable) or isinstance(mode, Following):  # Its player is in mid-game.
        return
    is_won = mode.game.position.is_won
    mode.has_just_arrived = not is_won
    # A review's buttons have the place where the offer would lie on the cloth.
    is_reading = isinstance(mode, Stepping)
    if is_reading or (is_won and _won_on(mode.game, state) < state.today):
        is_idle = not state.screen or state.screen.is_between_games
        if is_idle and not state.records.daily(state.today).is_won:
            state.screens = [Morning()]


def set_visible(_: object, state: State, visible: bool) -> None:
    state.visible = visible
    arrive(state)


def _won_on(game: Game, state: State) -> date:
    """Practice leaves no result, so there the day that it began must do."""
    own = (result for result in state.records.recent() if result.id == game.id)
    return next((result.finished_on for result in own), game.started_on or state.today)
