"""The moves of each game that was won or given up, for as long as there is room for them."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from operator import or_
from typing import NamedTuple

from puffin_bluff.engine.errors import IllegalMoveError, MalformedError
from puffin_bluff.play.counting import Result
from puffin_bluff.play.game import Aid, Game
from puffin_bluff.records import notation
from puffin_bluff.records.games import MAX_MOVES_TEXT, SavedGame
from puffin_bluff.records.ledger import Ledger
from puffin_bluff.records.schema import parse_date
from puffin_bluff.records.storage import Storage

_WON, _GIVEN_UP, _NO_MOVES = "w", "l", "-"
_MAX_REVISION = 10**15 - 1


class Ending(NamedTuple):
    started_on: date
    won: bool
    revision: int
    aids: frozenset[Aid]
    moves: str

    def completes(self, saved: SavedGame) -> bool:
        """Whether this is a win, and that copy of the game holds nothing that it lacks."""
        is_later = self.won and self.revision >= saved.revision
        return is_later and self.moves.startswith(saved.moves + saved.redo)

    def won_game(self, result: Result) -> Game | None:
        """None unless these are the moves of that win."""
        game = Game(result.id, result.deal)
        with suppress(MalformedError, IllegalMoveError):
            game.replay(notation.parse_moves(self.moves))
        game.started_on, game.elapsed_ms = self.started_on, result.elapsed_ms
        game.aids.update(self.aids)
        game.tries = result.tries
        return game if game.position.is_won and len(game.moves) == result.move_count else None


Endings = frozenset[Ending]  # of one game, which may have gone on differently on two devices


def endings_of(saved: SavedGame) -> Endings:
    """The one that this game comes to if it ends now. A game that never began has none."""
    if not saved.started_on:
        return frozenset()
    revision = min(saved.revision, _MAX_REVISION)
    return frozenset([Ending(saved.started_on, saved.won, revision, saved.aids, saved.moves)])


def _read(game_id: str, *columns: str) -> tuple[str, Endings]:
    started, outcome, revision, aids, moves = columns
    figures = parse_date(started, "endings"), outcome == _WON, int(revision)
    ending = Ending(*figures, notation.parse_aids(aids), moves.removeprefix(_NO_MOVES))
    return game_id, frozenset([ending])


def _write(game_id: str, endings: Endings) -> Iterable[str]:
    for started_on, won, revision, aids, moves in endings:
        figures = f"{notation.date_text(started_on)} {_WON if won else _GIVEN_UP} {revision}"
        yield f"{game_id} {figures} {notation.aids_text(aids)} {moves or _NO_MOVES}"


def _month(day: date) -> str:
    return f":{day.isoformat()[:7]}"


ENDINGS: Ledger[str, Endings] = Ledger(
    "endings",
    pattern=(
        rf"({notation.WORD_PATTERN}) ([0-9]{{8}}) ([{_WON}{_GIVEN_UP}]) ([0-9]{{1,15}})"
        rf" ({notation.AIDS_PATTERN}) ([A-Za-z./*]{{1,{MAX_MOVES_TEXT}}}|{_NO_MOVES})"
    ),
    read=_read,
    write=_write,
    join=or_,
    section=lambda _, endings: _month(min(ending.started_on for ending in endings)),
)


def of_game(storage: Storage, saved: SavedGame) -> Endings:
    month = ENDINGS.section(storage, _month(saved.started_on)) if saved.started_on else {}
    return month.get(saved.id, frozenset())


def of_result(storage: Storage, result: Result) -> Endings:
    """A result doesn't say in which month its game began, but that is seldom long ago."""
    months = ENDINGS.sections(storage, last_first=True)
    return next((month[result.id] for month in months if result.id in month), frozenset())
