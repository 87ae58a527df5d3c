"""The talon: the waste, from its bottom, and then the stock, as one string of ranks.

Drawing and recycling never change that order. They only move a cursor, the index of the waste's
top card (0 if there is none, as the first card is then only a draw away). Kings are left out:
each can leave as soon as it shows, so none is ever in the way.

If the stock's top is free, neighbours in the talon can pair as the cursor passes between them. That
matters only for reaching a card beneath them, so the search leaves such pairs in place until it
wants that card, and then takes them to have left on the way.
"""

from puffin_bluff.engine.cards import KING, Card, Cards
from puffin_bluff.engine.position import Position

Talon = bytes

# Added to the rank of a card that was really drawn onto its partner: for this pass, their chance
# to pair has gone. A sum with a marked card is never 13.
MISSED = 16
RANK = bytes(code % MISSED for code in range(256))  # also a table for `bytes.translate`

# A tally counts the cards of each rank, in four bits a rank. This is one card's share.
Tally = int
TALLY_OF: tuple[Tally, ...] = tuple(
    1 << 4 * (rank - 1) if 0 < rank < KING else 0 for rank in RANK[: 2 * MISSED]
)
_GUARD_BITS = 8 * sum(TALLY_OF[:KING])


def shortfall(wanted: Tally, held: Tally) -> Tally:
    """Subtract rank by rank, stopping at zero."""
    difference = wanted + _GUARD_BITS - held
    not_negative = difference & _GUARD_BITS
    return difference & (not_negative - (not_negative >> 3))


def tally(talon: Talon) -> Tally:
    return sum(map(TALLY_OF.__getitem__, talon))


def count_of(cards: Tally, rank: int) -> int:
    return cards >> 4 * (rank - 1) & 15


def ranks_in(pile: Cards) -> bytes:
    """With its Kings, for a search in which they cost moves or are worth something."""
    return bytes(card.rank for card in pile)


def talon_cards(position: Position) -> list[Card]:
    return [card for card in position.waste + position.stock if not card.is_king]


def talon_of(position: Position) -> tuple[Talon, int]:
    """The position's talon and cursor."""
    codes = [card.rank for card in talon_cards(position)]
    waste_size = sum(not card.is_king for card in position.waste)
    if position.rules.traits.stock_top_is_free:
        for index in reversed(range(1, waste_size)):
            if codes[index - 1] + codes[index] == KING:
                codes[index] += MISSED
    return bytes(codes), max(waste_size - 1, 0)


def pairs_off(talon: Talon) -> bool:
    """Whether the whole talon can leave in pairs of neighbours, within this pass."""
    waiting: list[int] = []
    for code in talon:
        if waiting and waiting[-1] + code == KING:
            waiting.pop()
        else:
            waiting.append(RANK[code])
    return not waiting


def dig(talon: Talon, cursor: int, buried: int) -> list[tuple[int, int]]:
    """The fewest pairs of neighbours that uncover the waste card at `buried`; empty if none do.

    They nest like brackets, and fill the indices from `buried + 1` to the last pair's second.
    """
    pairs = []
    waiting: list[int] = []
    for index in range(buried + 1, len(talon)):
        if waiting and RANK[talon[waiting[-1]]] + talon[index] == KING:
            pairs.append((waiting.pop(), index))
            if not waiting and index >= cursor:
                return pairs
        else:
            waiting.append(index)
    return []
