"""The map of the Cliff Path."""

from puffin_bluff.app import intents
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, items, note, text
from puffin_bluff.deals.puzzles import PUZZLES, STOP_SIZE, STOPS, puzzles_of
from puffin_bluff.describe import stars
from puffin_bluff.play.game import Game
from puffin_bluff.play.keepsakes import OF_STOP
from puffin_bluff.play.path import WINS_TO_GO_ON, Progress
from puffin_bluff.play.stars import MOST_STARS, BestResult
from puffin_bluff.words import phrase, say, say_counted, say_in
from puffin_bluff.words.path import LESSONS, STOP_NAMES


class PathScreen(Screen):
    template = "path"
    title = phrase("Cliff Path")

    def __init__(self, game: Game) -> None:
        self._puzzle = game.puzzle.number if game.puzzle else None
        self._is_unfinished = not game.position.is_won

    def view(self, state: State, allows: Allows) -> View:
        records = state.world.records
        progress = records.progress()
        started = {saved.puzzle for saved in records.puzzle_games().values() if saved.in_progress}
        here, earned = self._here(progress), sum(progress.best_of(n).stars for n in PUZZLES)

        def stone(number: int) -> View:
            marks = {"is_here": number == here, "is_started": number in started}
            return _stone_view(number, progress.best_of(number), allows, **marks)

        return {
            "total": text(
                say("{stars} of {most} stars", stars=earned, most=MOST_STARS * len(PUZZLES))
            ),
            "stops": items(
                {**_stop_view(stop, progress), "puzzles": items(map(stone, puzzles_of(stop)))}
                for stop in STOPS
            ),
        }

    def _here(self, progress: Progress) -> int | None:
        """Where the puffin stands: on the puzzle in hand, or else on the next to win."""
        if self._puzzle and self._is_unfinished:
            return self._puzzle
        return progress.next_after(self._puzzle or max(progress.best, default=0))


def _stop_view(stop: int, progress: Progress) -> View:
    is_open = progress.is_open(stop)
    closed = (
        ""
        if is_open
        else say_counted(
            "Solve {count} more of the stop before to open this one.",
            "Solve {count} more of the stop before to open this one.",
            WINS_TO_GO_ON - progress.wins(stop - 1),
        )
    )
    return {
        "stop": {"data-stop": stop, "data-closed": not is_open},
        "name": text(say(STOP_NAMES[stop])),
        "lesson": text(say(LESSONS[stop])),
        "count": text(say("{wins} of {size}", wins=progress.wins(stop), size=STOP_SIZE)),
        "closed": note(closed),
        "keepsake": {
            "data-keepsake": OF_STOP[stop],
            "data-unfound": not progress.is_finished(stop),
        },
    }


def _stone_view(
    number: int, best: BestResult, allows: Allows, *, is_here: bool, is_started: bool
) -> View:
    label = [say("Puzzle {number}", number=number)]
    label += [stars.count(best)] if best.won else []
    label += [say_in("label of a puzzle", "started")] if is_started else []
    return {
        "puzzle": {
            "data-value": number,
            "data-earned": best.stars,
            "data-started": is_started,
            "aria-label": ", ".join(label),
            "aria-current": is_here and "step",
            "autofocus": is_here,
            "disabled": not allows(intents.PUZZLE(number)),
        },
        "number": text(number),
    }
