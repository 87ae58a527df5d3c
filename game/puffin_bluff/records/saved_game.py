"""A game as it is stored. Reading one is cheap; restoring it replays every move."""

import re
from datetime import date
from typing import NamedTuple, get_args

from puffin_bluff.deals.deal import KINDS
from puffin_bluff.engine.errors import IllegalMoveError, MalformedError, quoted
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.game import Aid, Game
from puffin_bluff.records import notation
from puffin_bluff.records.envelope import CLOCK_FIELD, Fields, choice_field, field, list_field

AIDS: tuple[Aid, ...] = get_args(Aid)
MAX_MOVES_TEXT = 50_000  # Hours of nothing but drawing; it bounds the time that a replay takes.
MAX_ELAPSED_MS = 10**12 - 1


class SavedGame(NamedTuple):
    id: str
    deal_text: str
    kind: str
    day: date | None
    rules: Rules
    practice: bool
    started_on: date | None
    won: bool
    aids: frozenset[Aid]
    moves: str
    redo: str  # the next to redo comes first
    elapsed_ms: int

    @staticmethod
    def of(game: Game) -> "SavedGame":
        return SavedGame(
            id=game.id,
            deal_text=notation.deal_text(game.deal),
            kind=game.deal.kind,
            day=game.deal.day,
            rules=game.rules,
            practice=game.practice,
            started_on=game.started_on,
            won=game.position.is_won,
            aids=frozenset(game.aids),
            moves=notation.moves_text(game.moves),
            redo=notation.moves_text(reversed(game.undone)),
            elapsed_ms=min(max(int(game.elapsed_ms), 0), MAX_ELAPSED_MS),
        )

    @staticmethod
    def parse(fields: Fields) -> "SavedGame":
        aids = list_field(fields, "aids", str)
        if unknown := set(aids).difference(AIDS):
            raise MalformedError(f"{quoted(min(unknown))} is not an aid.")
        saved = SavedGame(
            id=field(fields, "id", str),
            deal_text=notation.checked_deal_text(field(fields, "deal", str)),
            kind=choice_field(fields, "kind", KINDS),
            day=_date_field(fields, "day"),
            rules=Rules.parse(field(fields, "rules", str)),
            practice=field(fields, "practice", bool),
            started_on=_date_field(fields, "started"),
            won=field(fields, "won", bool),
            aids=frozenset(aid for aid in AIDS if aid in aids),
            moves=field(fields, "moves", str),
            redo=field(fields, "redo", str),
            elapsed_ms=field(fields, CLOCK_FIELD, int),
        )
        if not re.fullmatch(notation.ID_PATTERN, saved.id):
            raise MalformedError(f"{quoted(saved.id)} is not a game's id.")
        if not 0 <= saved.elapsed_ms <= MAX_ELAPSED_MS:
            raise MalformedError(f"{quoted(saved.elapsed_ms)} is not a play time.")
        if len(saved.moves) + len(saved.redo) > MAX_MOVES_TEXT:
            raise MalformedError("A game has far too many moves.")
        if saved.moves and saved.started_on is None:
            raise MalformedError("A game has moves but no starting date.")
        return saved

    @property
    def in_progress(self) -> bool:
        return self.started_on is not None and not self.won

    @property
    def identity(self) -> str | date:
        """What its result is counted under; see `Result.identity`."""
        return self.day or self.id

    def is_same_but_for_clock(self, other: "SavedGame") -> bool:
        return self._replace(elapsed_ms=other.elapsed_ms) == other

    def fields(self) -> Fields:
        return {
            "id": self.id,
            "deal": self.deal_text,
            "kind": self.kind,
            "day": self.day and self.day.isoformat(),
            "rules": str(self.rules),
            "practice": self.practice,
            "started": self.started_on and self.started_on.isoformat(),
            "won": self.won,
            "aids": sorted(self.aids),
            "moves": self.moves,
            "redo": self.redo,
            CLOCK_FIELD: self.elapsed_ms,  # last, for `without_clock`
        }

    def restore(self) -> Game:
        """The whole game, or `MalformedError` if any move, redo included, breaks the rules."""
        deal = notation.parse_deal(self.deal_text, self.kind, self.day)
        game = Game(self.id, deal, self.rules, practice=self.practice)
        try:
            game.replay(notation.parse_moves(self.moves))
            move_count = len(game.moves)
            game.replay(notation.parse_moves(self.redo))
        except IllegalMoveError as error:
            raise MalformedError(f"Move {len(game.moves) + 1} is illegal. {error}") from None
        game.rewind(move_count)
        if game.position.is_won != self.won:
            raise MalformedError("A game's moves do not lead to its outcome.")
        game.elapsed_ms = self.elapsed_ms
        game.started_on = self.started_on
        game.aids.update(self.aids)
        return game


def _date_field(fields: Fields, name: str) -> date | None:
    if fields.get(name, "") is None:
        return None
    return notation.parse_day(field(fields, name, str))
