"""Goals: what wins a game, and how far off that is. Each has a text form, such as `within 11`."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, ClassVar, Self, get_args

from puffin_bluff.engine.cards import RANK_LETTERS, Card, Cards, parse_cards
from puffin_bluff.engine.errors import MalformedError, Reason, because
from puffin_bluff.engine.scoring import (
    MOST_FOR_REMOVALS,
    REMOVAL_POINTS,
    ROW_BONUSES,
    points_in_play,
)

if TYPE_CHECKING:
    from puffin_bluff.engine.position import Position


class _Goal:
    """What a goal does unless it says otherwise."""

    name: ClassVar[str]
    marks_cards = False  # Whether the table rings the cards that are wanted.
    clears_table = False
    moves_left: int | None = None

    @classmethod
    def parse(cls, details: str) -> Self | None:
        """From what follows the name."""
        return None if details else cls()

    def __str__(self) -> str:
        return self.name

    def to_go(self, position: "Position") -> Cards:
        """The cards that have still to leave."""
        piles = position.waste + position.stock if position.rules.traits.clears_piles else ()
        return (*filter(None, position.pyramid), *piles)

    def wanted(self, position: "Position") -> Cards:
        """Those that it is about, though it may not need them all."""
        return self.to_go(position)

    def is_met(self, position: "Position") -> bool:
        return not self.to_go(position)

    def objection(self, position: "Position") -> Reason | None:
        """Why no move can be made, if the game is over."""
        if self.is_met(position):
            return because("ALREADY_WON")
        return because("NO_MOVES_LEFT") if self.moves_left == 0 else None

    def after_a_move(self) -> Self:
        return self


@dataclass(frozen=True)
class Clear(_Goal):
    """Clear the pyramid and, under some rules, the piles."""

    name = "clear"
    clears_table = True


@dataclass(frozen=True)
class Marked(_Goal):
    """Remove these cards, wherever they lie."""

    name = "marked"
    marks_cards = True
    cards: Cards

    @classmethod
    def parse(cls, details: str) -> Self | None:
        return cls(parse_cards(details)) if details else None

    def __str__(self) -> str:
        return " ".join([self.name, *map(str, self.cards)])

    def to_go(self, position: "Position") -> Cards:
        return tuple(card for card in self.cards if card not in position.tray)


@dataclass(frozen=True)
class Within(_Goal):
    """Clear the table in so many moves. Each move counts them down."""

    name = "within"
    clears_table = True
    moves_left: int

    @classmethod
    def parse(cls, details: str) -> Self | None:
        return cls(int(details)) if re.fullmatch("0|[1-9][0-9]{0,2}", details) else None

    def __str__(self) -> str:
        return f"{self.name} {self.moves_left}"

    def after_a_move(self) -> Self:
        return type(self)(self.moves_left - 1)


@dataclass(frozen=True)
class Counted(_Goal):
    """Bring a count up to a target, before the table is cleared and play ends.

    With no target it asks for the most that can be had, which is for the solver to find.
    """

    step: ClassVar[int]  # The count is a multiple of this.
    target: int | None = field(default=None, kw_only=True)

    def count(self, position: "Position") -> int:
        """From the deal, so that it follows from the position alone."""
        raise NotImplementedError

    def aiming_at(self, target: int | None) -> Self:
        return replace(self, target=target)

    def is_met(self, position: "Position") -> bool:
        return self.target is not None and self.count(position) >= self.target

    def objection(self, position: "Position") -> Reason | None:
        is_cleared = CLEAR.is_met(position)
        return super().objection(position) or (because("TABLE_CLEARED") if is_cleared else None)


@dataclass(frozen=True)
class Rank(Counted):
    """Remove cards of one rank: `rank:A`, or `rank:A 3` until three Aces are in the tray."""

    name, step, marks_cards = "rank", 1, True
    rank: int

    @classmethod
    def parse(cls, details: str) -> Self | None:
        match = re.fullmatch(f"([{RANK_LETTERS}])(?: ([1-4]))?", details.upper().replace("10", "T"))
        return match and cls(RANK_LETTERS.index(match[1]) + 1, target=int(match[2] or 0) or None)

    def __str__(self) -> str:
        letter = RANK_LETTERS[self.rank - 1].replace("T", "10")
        return f"{self.name}:{letter} {self.target or ''}".strip()

    def count(self, position: "Position") -> int:
        return sum(card.rank == self.rank for card in position.tray)

    def wanted(self, position: "Position") -> Cards:
        return tuple(card for card in position.on_table if card.rank == self.rank)

    def to_go(self, position: "Position") -> Cards:
        cards = self.wanted(position)
        return cards if self.count(position) + len(cards) == self.target else ()


@dataclass(frozen=True)
class Points(Counted):
    """Score for removals and rows: `points`, or `points 270`."""

    name, step = "points", REMOVAL_POINTS

    @classmethod
    def parse(cls, details: str) -> Self | None:
        is_sound = re.fullmatch("([1-9][0-9]{0,3})?", details)
        return cls(target=int(details or 0) or None) if is_sound else None

    def __str__(self) -> str:
        return f"{self.name} {self.target or ''}".strip()

    def count(self, position: "Position") -> int:
        return sum(points_in_play(position))

    def to_go(self, position: "Position") -> Cards:
        """The rows without whose bonuses even every removal would fall short."""
        short, cards = (self.target or 0) - MOST_FOR_REMOVALS, list[Card | None]()
        for row, slots in reversed(list(enumerate(position.rules.layout.pyramid_rows))):
            cards += position.pyramid[slots.start : slots.stop] if short > 0 else ()
            short -= ROW_BONUSES[row]
        return tuple(filter(None, cards))


Goal = Clear | Marked | Within | Rank | Points
CLEAR = Clear()
# What a player may ask of any game.
CHOICES: tuple[Goal, ...] = (CLEAR, Points(), *(Rank(r + 1) for r in range(len(RANK_LETTERS))))


def parse_goal(text: str) -> Goal:
    name, details, *_ = *re.split("[ :]", text, maxsplit=1), ""
    kinds: dict[str, type[Goal]] = {kind.name: kind for kind in get_args(Goal)}
    if name not in kinds or not (goal := kinds[name].parse(details.strip())):
        raise MalformedError(because("NO_SUCH_GOAL", text=text))
    return goal


def parse_choice(text: str) -> Goal:
    """One of `CHOICES`, in either case."""
    with suppress(MalformedError):
        if (goal := parse_goal(text.strip().lower())) in CHOICES:
            return goal
    raise MalformedError(because("NO_SUCH_CHOICE", text=text, names=("clear", "points", "rank:A")))


def asks_for_most(goal: Goal) -> bool:
    """Such a goal can be solved, but needs its target before it can be played."""
    return isinstance(goal, Counted) and goal.target is None
