"""What counts: when a game starts, what result it leaves, and how results add up to games."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.identity import common_names
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.scoring import score
from puffin_bluff.engine.setup import DealKey, Setup
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import BestResult, StarsKey

_LINK = "+"  # An id may start with another game's and this sign. The two then count as one.
_LONGEST_LINKED_ID = 48
_IN_ORDER = attrgetter("stamp", "id")

# What is the same in two accounts of one ending, whenever they were written.
fact_of = attrgetter("id", "won", "on_time", "aided", "move_count", "elapsed_ms", "score")


class Result(NamedTuple):
    """A fact: a game came to this end. One that was copied to another device may come to two."""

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
    extras: str = ""  # further columns: `tries`, `slips`, and any that a later version adds
    counts_apart: bool = False  # typed cards that earned stars as a deal of their own

    @property
    def deal(self) -> Deal:
        return Deal(Setup(self.rules, self.deal_key), self.kind, str(self.day or ""))

    @property
    def tries(self) -> int | None:
        """Like `slips`, it is None for a game from before they were counted."""
        return self._extra("t") or None

    @property
    def slips(self) -> int | None:
        return self._extra("s")

    def _extra(self, letter: str) -> int | None:
        column = re.search(f" {letter}([0-9]{{1,9}})(?![^ ])", self.extras)
        return int(column[1]) if column else None

    @property
    def stars_key(self) -> StarsKey:
        return self.deal_key, self.rules

    @property
    def as_best(self) -> BestResult:
        return BestResult(None, self.won, self.move_count if self.won and not self.aided else None)

    @property
    def rank(self) -> tuple[object, ...]:
        """Of two accounts, go by the higher. Every tab and device must decide alike."""
        figures = (self.counts_apart, self.extras, fact_of(self))
        return (self.won, self.winnable is not None, -self.stamp, *figures)


class Filter(NamedTuple):
    """Which games to count. An empty choice means all."""

    rule_set: str = ""
    passes: str = ""
    kind: str = ""

    def admits(self, rules: Rules, kind: str) -> bool:
        return (
            self.kind in ("", kind)
            and self.rule_set in ("", rules.name)
            and self.passes in ("", passes_of(rules))
        )


def passes_of(rules: Rules) -> str:
    """For a filter. Rules with no stock are under no number of passes."""
    return rules.passes_text if rules.has_stock else ""


def note_start(game: Game, today: date) -> None:
    """A game counts from its first move, even if that is undone."""
    if game.moves and game.started_on is None:
        game.started_on = today


class GameFinished(NamedTuple):
    """A game has been won or given up. All that is kept of its end follows from this."""

    game: Game
    stamp: int
    today: date

    def result(self) -> Result:
        game, won = self.game, self.game.position.is_won
        return Result(
            id=game.id,
            stamp=self.stamp,
            finished_on=self.today,
            deal_key=game.deal.key,
            day=None,
            rules=game.rules,
            kind=game.deal.kind,
            won=won,
            winnable=won or None,
            on_time=False,
            aided=bool(game.help_had),
            move_count=len(game.moves),
            elapsed_ms=game.elapsed_ms,
            score=score(game.position).total,
            extras=f" t{game.tries} s{len(game.slips)}" if game.tries else "",
        )


def results_of(key: DealKey, results: Sequence[Result]) -> list[Result]:
    """Those of this deal, however it was named, and under any rules."""
    names = common_names([key, *(result.deal_key for result in results)])
    wanted = names.get(key, key)
    return [result for result in results if names.get(result.deal_key, result.deal_key) == wanted]


def linked_id(game_id: str, other_id: str) -> str:
    """An id that makes a game count as one with another."""
    return f"{counts_as(other_id)[:_LONGEST_LINKED_ID]}{_LINK}{game_id.rpartition(_LINK)[2]}"


def counts_as(game_id: str) -> str:
    return game_id.partition(_LINK)[0]


def merged(results: Iterable[Result]) -> list[Result]:
    """The union: each fact once, oldest first, whatever the order and repeats of `results`."""
    return sorted(_one_each(list(results), fact_of), key=_IN_ORDER)


def news_among(offered: Iterable[Result], known: Sequence[Result]) -> list[Result]:
    """The new facts, and the better accounts of those that are known."""
    rivals = dict(zip(map(fact_of, known), known, strict=True))
    pairs = ((result, rivals.get(fact_of(result))) for result in offered)
    return [new for new, old in pairs if old is None or (new != old and new.rank > old.rank)]


def counted(results: Sequence[Result]) -> Sequence[Result]:
    """One of these for each game, still oldest first: its first win, if it has any."""
    games = _one_each(results, lambda result: counts_as(result.id))
    return games if games is results else sorted(games, key=_IN_ORDER)


def _one_each(results: Sequence[Result], name: Callable[[Result], object]) -> Sequence[Result]:
    if len(set(map(name, results))) == len(results):
        return results
    best: dict[object, Result] = {}
    for result in results:
        rival = best.setdefault(name(result), result)
        if rival is not result and result.rank > rival.rank:
            best[name(result)] = result
    return list(best.values())
