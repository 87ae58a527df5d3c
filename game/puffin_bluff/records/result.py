"""A finished game, its one-line text form, and how two accounts of one game become one."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.errors import MalformedError, quoted
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.game import Game
from puffin_bluff.records import notation
from puffin_bluff.records.saved_game import SavedGame

MAX_STAMP = 10**15 - 1

_LINE = (
    rf"({notation.ID_PATTERN}) ([0-9]{{1,15}}) ([0-9]{{8}}) ([0-9A-Za-z]{{1,52}})(?:@([0-9]{{8}}))?"
    r" ([pc][123u][emhrdo][wtlxq]\+?) ([0-9]{1,9}) ([0-9]{1,12}) ([0-9]{1,9})"
)
_RULE_SETS = {"p": "puffin", "c": "classic"}
_PASSES = {"1": 1, "2": 2, "3": 3, "u": None}
_KINDS = {"e": "easy", "m": "medium", "h": "hard", "r": "random", "d": "daily", "o": "own"}
_OUTCOMES = {  # won, winnable, on time
    "w": (True, True, False),
    "t": (True, True, True),
    "l": (False, True, False),
    "x": (False, False, False),
    "q": (False, None, False),
}
_OUTCOME_LETTERS = {outcome: letter for letter, outcome in _OUTCOMES.items()}


class Result(NamedTuple):
    id: str
    stamp: int  # orders the history: milliseconds since 1970, but never behind the last result
    finished_on: date
    deal_text: str
    day: date | None
    rules: Rules
    kind: str
    won: bool
    winnable: bool | None  # None until the verdict is in
    on_time: bool  # a daily deal that counts for the calendar's streak
    aided: bool
    move_count: int
    elapsed_ms: int
    score: int

    @staticmethod
    def of(game: Game, stamp: int, today: date) -> "Result":
        saved = SavedGame.of(game)
        return Result(
            id=saved.id,
            stamp=stamp,
            finished_on=today,
            deal_text=saved.deal_text,
            day=saved.day,
            rules=saved.rules,
            kind=saved.kind,
            won=saved.won,
            winnable=saved.won or None,
            on_time=bool(saved.won and saved.day and (saved.started_on or today) <= saved.day),
            aided=bool(saved.aids),
            move_count=len(game.moves),
            elapsed_ms=saved.elapsed_ms,
            score=score(game.position).total,
        )

    @property
    def deal(self) -> Deal:
        return notation.parse_deal(self.deal_text, self.kind, self.day)

    @property
    def identity(self) -> str | date:
        """Results with one identity count once: a game has one result, and so has a date."""
        return self.day or self.id

    def outranks(self, other: "Result") -> bool:
        """Whether this is the account to keep. Every tab and device must decide alike."""
        return self._rank() > other._rank()

    def _rank(self) -> tuple[bool, bool, bool, int, str]:
        return (self.won, self.on_time, self.winnable is not None, -self.stamp, str(self))

    def __str__(self) -> str:
        deal = f"{self.deal_text}@{notation.day_text(self.day)}" if self.day else self.deal_text
        outcome = _OUTCOME_LETTERS[self.won, self.winnable, self.on_time]
        code = self.rules.name[0] + self.rules.passes_text[0] + self.kind[0] + outcome
        return (
            f"{self.id} {self.stamp} {notation.day_text(self.finished_on)} {deal} "
            f"{code}{'+' * self.aided} {self.move_count} {self.elapsed_ms} {self.score}"
        )


def parse_results(lines: Sequence[str]) -> list[Result]:
    rows = [match.groups() for match in map(re.compile(_LINE).fullmatch, lines) if match]
    if len(rows) < len(lines):
        faulty = next(line for line in lines if not re.fullmatch(_LINE, line))
        raise MalformedError(f"{quoted(faulty)} is not a finished game.")
    if not rows:
        return []
    # A column at a time, which is twice as quick: Statistics may have 10,000 lines to read.
    ids, stamps, finished, deals, days, codes, *figures = zip(*rows, strict=True)
    dates = {text: notation.parse_day(text) for text in {*finished, *days} if text}
    columns = (
        ids,
        map(int, stamps),
        map(dates.get, finished),
        map(notation.checked_deal_text, deals),
        map(dates.get, days),
        *zip(*map(_parse_code, codes), strict=True),
        *(map(int, column) for column in figures),
    )
    return list(map(Result._make, zip(*columns, strict=True)))


def salvage_results(text: str) -> list[Result]:
    """The results that are still whole in a damaged record."""
    results = []
    for match in re.finditer(f'"({_LINE})"', text):
        try:
            results += parse_results([match[1]])
        except MalformedError:
            continue
    return results


def merged(results: Iterable[Result]) -> list[Result]:
    """One result for each game, oldest first, whatever the order and repeats of `results`."""
    best: dict[str | date, Result] = {}
    for result in results:
        rival = best.setdefault(result.identity, result)
        if rival is not result and result.outranks(rival):
            best[result.identity] = result
    return sorted(best.values(), key=attrgetter("stamp", "id"))


@cache
def _parse_code(code: str) -> tuple[Rules, str, bool, bool | None, bool, bool]:
    rules = Rules(_RULE_SETS[code[0]], _PASSES[code[1]])
    return (rules, _KINDS[code[2]], *_OUTCOMES[code[3]], code.endswith("+"))
