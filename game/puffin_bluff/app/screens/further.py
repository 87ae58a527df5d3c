"""A solved puzzle from beyond the lighthouse: its stars, what it taught, and the player's level."""

from puffin_bluff.app.screens.win import WinScreen
from puffin_bluff.app.state import State
from puffin_bluff.app.table.stars import best_of_game
from puffin_bluff.app.view import View, shown, text
from puffin_bluff.describe import puzzles, results, stars
from puffin_bluff.play.level import level
from puffin_bluff.policies.further import FurtherPolicy, NextPuzzlePolicy


class Further(WinScreen):
    template = "further"

    def view(self, state: State) -> View:
        game, policy, today = self._game, state.table.policy, state.records.daily(state.today)
        assert isinstance(policy, NextPuzzlePolicy), "no other names this screen"
        name, lesson = policy.news(state)
        return {
            **self._story_view(state, today),
            "effort": text(results.effort(game, timer=False)),
            "par": text(stars.par(best_of_game(game, state))),
            "idea": text(name),
            "lesson": text(lesson),
            **level_view(state, is_shown=isinstance(policy, FurtherPolicy)),
            "map": shown(today.is_won),
        }


def level_view(state: State, *, is_shown: bool) -> View:
    reached = level(state.records.first_tries())
    return {
        "level": {**shown(is_shown), "--level": reached},
        "level-name": text(puzzles.level(reached)),
    }
