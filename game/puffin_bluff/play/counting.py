"""What counts: when a game starts, what result it leaves, and which of two results stands."""

from collections.abc import Iterable
from datetime import date
from operator import attrgetter
from typing import NamedTuple, Protocol

from puffin_bluff.deals.deal import Deal, DealKey
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import Challenge, Standing

Identity = str | date  # A game counts once, by its id. So does a date, however often it is tried.


class Result(NamedTuple):
    id: str
    stamp: int  # orders the history
    finished_on: date
    deal_key: DealKey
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
    extras: str = ""  # further columns, such as a later version may add

    @property
    def deal(self) -> Deal:
        return Deal.of_key(self.deal_key, self.kind, self.day)

    @property
    def identity(self) -> Identity:
        return self.day or self.id

    @property
    def challenge(self) -> Challenge:
        return self.deal_key, self.rules

    @property
    def standing(self) -> Standing:
        return Standing.of_win(self.move_count, aided=self.aided) if self.won else Standing()

    def outranks(self, other: "Result") -> bool:
        """Whether this is the account to keep. Every tab and device must decide alike."""
        return self._rank() > other._rank()

    def _rank(self) -> tuple[object, ...]:
        figures = (self.extras, self.id, self.aided, self.move_count, self.elapsed_ms, self.score)
        return (self.won, self.on_time, self.winnable is not None, -self.stamp, *figures)


class Kept(Protocol):
    """What is known of a stored game without replaying it."""

    @property
    def identity(self) -> Identity: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def kind(self) -> str: ...
    @property
    def in_progress(self) -> bool: ...
    @property
    def practice(self) -> bool: ...
    @property
    def move_count(self) -> int: ...


def awaits_result(game: Kept) -> bool:
    return game.in_progress and not game.practice


def is_ended_by(game: Kept, results: Iterable[Result]) -> bool:
    """A game that has gone further here than where it was given up may still be won."""
    own = (result for result in results if result.identity == game.identity)
    return awaits_result(game) and any(r.won or r.move_count >= game.move_count for r in own)


def note_start(game: Game, today: date) -> None:
    """A game counts from its first move, even if that is undone."""
    if game.moves and game.started_on is None:
        game.started_on = today


def result_of(game: Game, stamp: int, today: date) -> Result | None:
    """What a game leaves behind when it is won or given up. Not every game leaves anything."""
    won = game.position.is_won
    if game.practice or game.started_on is None or (game.day and not won):
        return None
    return Result(
        id=game.id,
        stamp=stamp,
        finished_on=today,
        deal_key=game.deal.key,
        day=game.day,
        rules=game.rules,
        kind=game.deal.kind,
        won=won,
        winnable=won or None,
        on_time=bool(game.day and game.started_on <= game.day),
        aided=bool(game.aids),
        move_count=len(game.moves),
        elapsed_ms=game.elapsed_ms,
        score=score(game.position).total,
    )


def earlier_result(deal: Deal, rules: Rules, results: Iterable[Result]) -> Result | None:
    """The result that would make a game of this deal practice. A date has one under any rules."""
    if deal.day:
        return next((result for result in results if result.day == deal.day), None)
    key = deal.key
    return next((r for r in results if r.deal_key == key and r.rules == rules), None)


def resumes(game: Game, deal: Deal, rules: Rules, *, is_replay: bool) -> bool:
    """Whether asking for this deal means going back to `game`, rather than dealing afresh."""
    if game.day and game.started_on:
        return game.day == deal.day
    is_same = (game.deal.cards, game.day, game.rules) == (deal.cards, deal.day, rules)
    return is_same and (game.in_progress or (not game.started_on and game.practice == is_replay))


def merged(results: Iterable[Result]) -> list[Result]:
    """One result for each identity, oldest first, whatever the order and repeats of `results`."""
    best: dict[Identity, Result] = {}
    for result in results:
        rival = best.setdefault(result.identity, result)
        if rival is not result and result.outranks(rival):
            best[result.identity] = result
    return sorted(best.values(), key=attrgetter("stamp", "id"))
