"""A solved puzzle: its stars, how its stop stands, and the way on."""

from puffin_bluff.app import intents
from puffin_bluff.app.screens.win import WinScreen
from puffin_bluff.app.state import State
from puffin_bluff.app.view import View, enabled, keepsake_picture, shown, text
from puffin_bluff.deals.puzzles import stop_of
from puffin_bluff.describe import puzzles, results
from puffin_bluff.play.keepsakes import OF_STOP
from puffin_bluff.play.path import Progress
from puffin_bluff.policies.puzzle import PuzzlePolicy
from puffin_bluff.words import say


class Solved(WinScreen):
    template = "solved"
    title = puzzles.WORDING.won

    def view(self, state: State) -> View:
        game, records = self._game, state.records
        policy, progress = PuzzlePolicy(game.deal), records.progress()
        stop, onward = stop_of(policy.number), progress.next_after(policy.number)
        today, can_better = records.daily(state.today), self._can_be_bettered(state)
        # A newcomer has one way on until the first stop is behind them.
        is_learning = policy.is_guided and not progress.is_finished(stop)
        return {
            **self._story_view(state, today._replace(is_won=today.is_won or is_learning)),
            "effort": text(results.effort(game, timer=False)),
            **_stop_view(stop, progress, state),
            "next": {**shown(onward), "data-value": onward or policy.number},
            "map": {"data-primary": not onward},
            "next-steps": shown(can_better),
            "warning": shown(can_better),
            "watch": enabled(state.allows(intents.WATCH_SHORTEST())),
        }


def _stop_view(stop: int, progress: Progress, state: State) -> View:
    keepsake, is_found = OF_STOP[stop], progress.is_finished(stop)
    is_shelved = state.settings.keepsake == keepsake
    return {
        "stop": {"data-found": is_found},
        "keepsake": keepsake_picture(keepsake, is_found),
        "stop-name": text(puzzles.stop_news(stop, progress)),
        "stop-note": text(puzzles.stop_note(stop, progress)),
        "shelve": {**shown(is_found), "data-value": keepsake, **enabled(not is_shelved)},
        "shelve-label": text(say(puzzles.SHELVED if is_shelved else puzzles.SHELVE)),
    }
