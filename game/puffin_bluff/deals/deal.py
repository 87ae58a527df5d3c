"""A deck, and how the player came by it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.puzzles import Puzzle, puzzle
from puffin_bluff.engine.cards import Card, Deck, whole_deck
from puffin_bluff.engine.shuffle import shuffled

GRADED_KINDS = ("easy", "medium", "hard")
SUPPLIED_KINDS = (*GRADED_KINDS, "random")
KINDS = (*SUPPLIED_KINDS, "daily", "own")
PUZZLE_KIND = "puzzle"  # It is in no statistic, so it is none of those.

DealKey = int | Deck  # The least that names a deal: its number, or else its cards.


class Deal(NamedTuple):
    cards: Deck
    kind: str = "own"  # one of KINDS; "own" is a number or cards that were typed or linked
    number: int | None = None  # None for typed cards
    day: date | None = None  # the date of a daily deal
    puzzle: Puzzle | None = None

    @staticmethod
    def numbered(number: int, kind: str = "own", day: date | None = None) -> "Deal":
        return Deal(shuffled(number), kind, number, day)

    @staticmethod
    def of_cards(cards: Sequence[Card]) -> "Deal":
        return Deal(whole_deck(cards))

    @staticmethod
    def of_puzzle(number: int) -> "Deal":
        return Deal(puzzle(number).cards, PUZZLE_KIND, puzzle=puzzle(number))

    @staticmethod
    def of_key(key: DealKey, kind: str, day: date | None) -> "Deal":
        return Deal.numbered(key, kind, day) if isinstance(key, int) else Deal(key, kind, None, day)

    @property
    def key(self) -> DealKey:
        return self.number or self.cards
