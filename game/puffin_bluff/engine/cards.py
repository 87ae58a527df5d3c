"""The 52 cards and their text forms."""

from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.engine.errors import MalformedError, Reason, because

KING = 13
RANK_LETTERS = "A23456789TJQK"
RANK_NAMES = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


class Card(NamedTuple):
    """A playing card. Its text form is `Th`, and its name is "10 of hearts"."""

    rank: int
    suit: str

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_TEXT[text]
        except KeyError:
            raise MalformedError(because("NOT_A_CARD", text=text)) from None

    @property
    def is_king(self) -> bool:
        return self.rank == KING

    @property
    def partner_rank(self) -> int:
        """The rank that this card pairs with; 0 for a King, which needs none."""
        return KING - self.rank

    @property
    def rank_name(self) -> str:
        return RANK_NAMES[self.rank - 1]

    @property
    def name(self) -> str:
        return f"{self.rank_name} of {SUIT_NAMES[self.suit]}"

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit


Cards = tuple[Card, ...]
Deck = Cards  # all 52

ORDERED_DECK: Deck = tuple(Card(rank, suit) for rank in range(1, KING + 1) for suit in SUIT_NAMES)
_BY_TEXT = {str(card): card for card in ORDERED_DECK}


def parse_cards(text: str) -> Cards:
    """Text forms between spaces, in either case. No card may come twice."""
    return distinct(tuple(Card.parse(word.capitalize()) for word in text.split()))


def distinct(cards: Cards) -> Cards:
    """Return `cards`, or name those that are repeated."""
    if repeated := _repeated(cards):
        raise MalformedError(_wrong_cards(repeated, []))
    return cards


def whole_deck(cards: Sequence[Card]) -> Deck:
    """Return `cards` as a deck, or name the cards that are repeated or missing."""
    present = set(cards)
    if strangers := present.difference(ORDERED_DECK):
        raise MalformedError(because("NOT_A_CARD", text=repr(strangers.pop())))
    if len(cards) == len(present) == len(ORDERED_DECK):
        return tuple(cards)
    missing = [card for card in ORDERED_DECK if card not in present]
    reason = _wrong_cards(_repeated(cards), missing)
    if len(cards) != len(ORDERED_DECK):
        reason = because("NOT_52_CARDS", reason=reason, size=str(len(cards)))
    raise MalformedError(reason)


def _repeated(cards: Sequence[Card]) -> list[Card]:
    return sorted(card for card in set(cards) if cards.count(card) > 1)


def _wrong_cards(repeated: list[Card], missing: list[Card]) -> Reason:
    if not missing:
        return because("REPEATED", repeated=repeated, count=len(repeated))
    if not repeated:
        return because("MISSING", missing=missing, count=len(missing))
    code = "ONE_REPEATED_AND_MISSING" if len(repeated) == 1 else "SOME_REPEATED_AND_MISSING"
    return because(code, repeated=repeated, missing=missing, count=len(missing))
