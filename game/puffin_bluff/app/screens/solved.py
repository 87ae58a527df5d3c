"""A solved puzzle: its stars, how its stop stands, and the way on."""

from puffin_bluff.app.screens.win import WinScreen
from puffin_bluff.app.state import State
from puffin_bluff.app.table.stars import best_of_game
from puffin_bluff.app.view import View, enabled, keepsake_picture, shown, text
from puffin_bluff.deals.puzzles import stop_of
from puffin_bluff.describe import puzzles, results, stars
from puffin_bluff.play.keepsakes import OF_STOP
from puffin_bluff.play.path import Progress
from puffin_bluff.policies.puzzle import PuzzlePolicy
from puffin_bluff.words import say


class Solved(WinScreen):
    template = "solved"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._number = PuzzlePolicy(self._game.deal).number
        self._was_on_shelf = state.settings.keepsake == OF_STOP[stop_of(self._number)]

    def view(self, state: State) -> View:
        game, progress, stop = self._game, state.records.progress(), stop_of(self._number)
        onward, today = progress.next_after(self._number), state.records.daily(state.today)
        # Beside the way on and More there is one button: a keepsake's, today's deal, or the map.
        offers_shelf = progress.is_finished(stop) and not self._was_on_shelf
        # A newcomer has one way on until the first stop is behind them.
        is_learning = state.table.policy.is_guided and not progress.is_finished(stop)
        offers_today = not (today.is_won or is_learning or offers_shelf)
        return {
            **self._story_view(state, today._replace(is_won=not offers_today)),
            "effort": text(results.effort(game, timer=False)),
            "par": text(stars.par(best_of_game(game, state))),
            **_stop_view(stop, progress, state, offers_shelf),
            "next": {**shown(onward), "data-value": onward or self._number},
            "map": {
                **shown(not (onward and (offers_shelf or offers_today))),
                "data-primary": not onward,
            },
        }


def _stop_view(stop: int, progress: Progress, state: State, offers_shelf: bool) -> View:
    keepsake, is_found = OF_STOP[stop], progress.is_finished(stop)
    is_shelved = state.settings.keepsake == keepsake
    return {
        "stop": {"data-found": is_found},
        "keepsake": keepsake_picture(keepsake, is_found),
        "stop-name": text(puzzles.stop_news(stop, progress)),
        "stop-note": text(puzzles.stop_note(stop, progress)),
        "shelve": {**shown(offers_shelf), "data-value": keepsake, **enabled(not is_shelved)},
        "shelve-label": text(say(puzzles.SHELVED if is_shelved else puzzles.SHELVE)),
    }
