"""A solved puzzle: its stars, how its stop stands, and the way on."""

from puffin_bluff.app import intents
from puffin_bluff.app.screens.win_parts import can_be_bettered, story_view, today_view
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, enabled, shown, text
from puffin_bluff.deals.puzzles import STOP_SIZE, STOPS, Puzzle
from puffin_bluff.describe import names, results
from puffin_bluff.play.game import Game
from puffin_bluff.play.keepsakes import OF_STOP
from puffin_bluff.play.path import WINS_TO_GO_ON, Progress
from puffin_bluff.words import phrase, say, say_counted
from puffin_bluff.words.labels import KEEPSAKES
from puffin_bluff.words.path import STOP_NAMES


class Solved(Screen):
    template = "solved"
    title = phrase("Solved!")
    shows_today = is_between_games = True

    def __init__(self, game: Game, puzzle: Puzzle) -> None:
        self._game = game
        self._puzzle = puzzle

    def view(self, state: State, allows: Allows) -> View:
        game, puzzle, records = self._game, self._puzzle, state.world.records
        progress, can_better = records.progress(), can_be_bettered(game, state)
        onward = progress.next_after(puzzle.number)
        today = records.daily(state.today)
        # A newcomer has one way on until the first stop is behind them.
        is_learning = puzzle.stop == STOPS[0] and not progress.is_finished(puzzle.stop)
        return {
            **story_view(game, state),
            "deal": text(names.deal(game.deal)),
            "effort": text(results.effort(game, timer=False)),
            "par": text(say("Par {moves}", moves=puzzle.par)),
            **_stop_view(puzzle.stop, progress, state),
            "next": {**shown(onward), "data-value": onward or puzzle.number},
            "map": {"data-primary": not onward},
            **today_view(today._replace(is_won=today.is_won or is_learning)),
            "next-steps": shown(can_better),
            "watch": enabled(allows(intents.WATCH_SHORTEST())),
            "warning": shown(can_better),
        }


def _stop_view(stop: int, progress: Progress, state: State) -> View:
    keepsake, is_found = OF_STOP[stop], progress.is_finished(stop)
    is_shelved = state.settings.keepsake == keepsake
    counts = {"name": say(STOP_NAMES[stop]), "wins": progress.wins(stop), "size": STOP_SIZE}
    return {
        "stop": {"data-found": is_found},
        "keepsake": {"data-keepsake": keepsake, "data-unfound": not is_found},
        "stop-name": text(
            say(KEEPSAKES[keepsake]) if is_found else say("{name} · {wins} of {size}", **counts)
        ),
        "stop-note": text(_stop_note(stop, progress)),
        "shelve": {**shown(is_found), "data-value": keepsake, **enabled(not is_shelved)},
        "shelve-label": text(say("On your shelf") if is_shelved else say("Put it on my shelf")),
    }


def _stop_note(stop: int, progress: Progress) -> str:
    wins = progress.wins(stop)
    if progress.is_finished(stop):
        return say("All eight solved! I found you this on the shore.")
    if stop != STOPS[-1] and wins < WINS_TO_GO_ON:
        return say_counted(
            "Solve {count} more to open the next stop.",
            "Solve {count} more to open the next stop.",
            WINS_TO_GO_ON - wins,
        )
    return say_counted(
        "Solve {count} more, and I'll find you a keepsake.",
        "Solve {count} more, and I'll find you a keepsake.",
        STOP_SIZE - wins,
    )
