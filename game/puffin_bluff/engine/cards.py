"""The 52 cards and their text forms."""

from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.engine.errors import MalformedError, quoted
from puffin_bluff.engine.grammar import listed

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
            raise MalformedError(f"{quoted(text)} is not a card.") from None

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


Deck = tuple[Card, ...]

ORDERED_DECK: Deck = tuple(Card(rank, suit) for rank in range(1, KING + 1) for suit in SUIT_NAMES)
_BY_TEXT = {str(card): card for card in ORDERED_DECK}


def whole_deck(cards: Sequence[Card]) -> Deck:
    """Return `cards` as a deck, or name the cards that are repeated or missing."""
    present = set(cards)
    if strangers := present.difference(ORDERED_DECK):
        raise MalformedError(f"{quoted(repr(strangers.pop()))} is not a card.")
    if len(cards) == len(present) == len(ORDERED_DECK):
        return tuple(cards)
    repeated = [card for card in ORDERED_DECK if cards.count(card) > 1]
    missing = [card for card in ORDERED_DECK if card not in present]
    faults = [
        f"{_named(wrong)} {'is' if len(wrong) == 1 else 'are'} {fault}"
        for wrong, fault in ((repeated, "repeated"), (missing, "missing"))
        if wrong
    ]
    count = "" if len(cards) == len(ORDERED_DECK) else f" A deal has 52 cards, not {len(cards)}."
    raise MalformedError(f"The {', and the '.join(faults)}.{count}")


def _named(cards: Sequence[Card], most: int = 4) -> str:
    names = [f"{card.name} ({card})" for card in cards[:most]]
    if len(cards) > most:
        names.append(f"{len(cards) - most} more")
    return listed(names)
