"""The general search: best first, over whole positions, for any layout, rules and goal.

It knows only the public rules, so it is slow, and gives up once it has met too many positions.
"""

from collections.abc import Generator
from functools import cache
from heapq import heappop, heappush
from itertools import count

from puffin_bluff.engine.cards import Card, Cards
from puffin_bluff.engine.layouts import Layout
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position

MOST_POSITIONS = 30_000
HASTE = 30  # Where any win will do, each move that must still be made weighs this much more.
SMALL_TRAY = 28  # With so many cards gone, the shortest win costs little more than any other.


class UndecidedError(Exception):
    """The search reached its limit, and doesn't know."""


def general_search(
    start: Position, *, shortest: bool, most: int = MOST_POSITIONS
) -> Generator[None, None, list[Move] | None]:
    """A winning line without magic, or None if there is none."""
    is_small = len(start.tray) >= SMALL_TRAY
    counts_moves = shortest or is_small or start.goal.moves_left is not None
    order = count()
    queue: list[tuple[int, int, Position, list[Move]]] = [(0, 0, start, [])]
    met: dict[object, list[tuple[int, int]]] = {}
    while queue:
        _, _, position, line = heappop(queue)
        if position.is_won:
            return line
        # With the same cards, it never hurts to have used fewer passes and moves.
        passes, moves = position.pass_number, len(line) if counts_moves else 0
        earlier = met.setdefault((position.pyramid, position.stock, position.waste), [])
        if any(p <= passes and m <= moves for p, m in earlier):
            continue
        earlier.append((passes, moves))
        for move in reversed(position.legal_moves()):  # Between equals, the latest is tried first.
            after = position.after(move)
            cards, left = needed(after), after.goal.moves_left
            fewest = (len(cards) + sum(card.is_king for card in cards) + 1) // 2
            if (left is not None and left < fewest) or (move.cards and stranded(after, cards)):
                continue
            if (number := next(order)) > most:
                raise UndecidedError
            outlook = len(line) + fewest * (1 if counts_moves else HASTE)
            heappush(queue, (outlook, -number, after, [*line, move]))
        yield
    return None


def needed(position: Position) -> Cards:
    """The cards that must leave: those that the goal asks for, and all that lie on them."""
    pyramid, cards = position.pyramid, dict.fromkeys(position.goal.to_go(position))
    for card, covers in zip(pyramid, position.rules.layout.covering, strict=True):
        if card in cards:
            cards.update((cover, None) for slot in covers if (cover := pyramid[slot]))
    return tuple(cards)


def stranded(position: Position, cards: Cards) -> tuple[Card, Cards] | None:
    """The lowest of `cards` whose partners all lie on it or beneath it, with those partners."""
    pyramid, in_piles = position.pyramid, {card.rank for card in position.stock + position.waste}
    if position.rules.traits.covered_pairs:
        return None
    on = lying_on(position.rules.layout)
    for slot, card in reversed(list(enumerate(pyramid))):
        if card and card.partner_rank not in in_piles and not card.is_king and card in cards:
            partners = {s: c for s, c in enumerate(pyramid) if c and c.rank == card.partner_rank}
            if all(other in on[slot] or slot in on[other] for other in partners):
                return card, tuple(partners.values())
    return None


@cache
def lying_on(layout: Layout) -> list[set[int]]:
    """For each slot, all that must be emptied to free it."""
    slots = [set(covers) for covers in layout.covering]
    for covers in reversed(slots):
        covers.update(*(slots[cover] for cover in list(covers)))
    return slots
