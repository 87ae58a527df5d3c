"""Goals: what wins a game, and how far off that is. Each has a text form, such as `within 11`."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Self, get_args

from puffin_bluff.engine.cards import Cards, parse_cards
from puffin_bluff.engine.errors import MalformedError, because

if TYPE_CHECKING:
    from puffin_bluff.engine.position import Position


class _Goal:
    """What a goal does unless it says otherwise."""

    name: ClassVar[str]
    marks_cards = False  # Whether the table rings the cards that are to go.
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

    def after_a_move(self) -> Self:
        return self


@dataclass(frozen=True)
class Clear(_Goal):
    """Clear the pyramid and, under some rules, the piles."""

    name = "clear"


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
    moves_left: int

    @classmethod
    def parse(cls, details: str) -> Self | None:
        return cls(int(details)) if re.fullmatch("[1-9][0-9]{0,2}", details) else None

    def __str__(self) -> str:
        return f"{self.name} {self.moves_left}"

    def after_a_move(self) -> Self:
        return type(self)(self.moves_left - 1)


Goal = Clear | Marked | Within
CLEAR = Clear()


def parse_goal(text: str) -> Goal:
    name, _, details = text.partition(" ")
    kinds: dict[str, type[Goal]] = {kind.name: kind for kind in get_args(Goal)}
    if name not in kinds or not (goal := kinds[name].parse(details.strip())):
        raise MalformedError(because("NO_SUCH_GOAL", text=text))
    return goal
