"""The map of the Cliff Path."""

from puffin_bluff.app import intents
from puffin_bluff.app.screens.further import level_view
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, items, keepsake_picture, note, shown, text
from puffin_bluff.deals.puzzles import STOP_SIZE, STOPS, puzzles_of
from puffin_bluff.describe import names, puzzles
from puffin_bluff.play.game import Game
from puffin_bluff.play.keepsakes import OF_STOP
from puffin_bluff.play.own_slips import first_due
from puffin_bluff.play.path import Progress
from puffin_bluff.policies import policy_of
from puffin_bluff.policies.puzzle import PuzzlePolicy
from puffin_bluff.words import say


class PathScreen(Screen):
    template = "path"
    title = puzzles.TITLE

    def view(self, state: State) -> View:
        progress, games = state.records.progress(), state.records.games_under
        started = {int(s.deal.tag) for s in games(PuzzlePolicy.prefix).values() if s.in_progress}
        here = _here(state.table.game, progress)
        has_slip = bool(first_due(state.records.own_slips(), state.today))

        def stone(number: int) -> View:
            best, is_started = progress.best_of(number), number in started
            properties = {
                "data-value": number,
                "data-earned": best.stars,
                "data-started": is_started,
                "aria-label": puzzles.stone(number, best, is_started=is_started),
                "aria-current": number == here and "step",
                "autofocus": number == here,
                "disabled": not state.allows(intents.PUZZLE(number)),
            }
            return {"puzzle": properties, "number": text(number)}

        return {
            "total": text(puzzles.total(progress)),
            **level_view(state, is_shown=not has_slip),
            "slip": shown(has_slip),
            "stops": items(
                {**_stop_view(stop, progress), "puzzles": items(map(stone, puzzles_of(stop)))}
                for stop in STOPS
            ),
        }


def _here(game: Game, progress: Progress) -> int | None:
    """Where the puffin stands: on the puzzle in hand, or else on the next to win."""
    if isinstance(policy := policy_of(game.deal), PuzzlePolicy):
        return progress.next_after(policy.number) if game.position.is_won else policy.number
    return progress.next_after(max(progress.best, default=0))


def _stop_view(stop: int, progress: Progress) -> View:
    return {
        "stop": {"data-stop": stop, "data-closed": not progress.is_open(stop)},
        "name": text(say(puzzles.STOP_NAMES[stop])),
        "lesson": text(say(puzzles.LESSONS[stop])),
        "count": text(names.wins_of(progress.wins(stop), STOP_SIZE)),
        "closed": note(puzzles.closed(stop, progress)),
        "keepsake": keepsake_picture(OF_STOP[stop], progress.is_finished(stop)),
    }
