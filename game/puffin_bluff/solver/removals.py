"""The ways in which one deal's cards can leave its pyramid, as steps between sets of shapes."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.shapes import FREE, STRIDE, Shapes


class Removal(NamedTuple):
    legal_in: Shapes
    stride: int
    cards: tuple[Card, ...]  # only those in the pyramid


class Removals:
    """Every list runs from the apex down."""

    def __init__(self, position: Position) -> None:
        covered_pairs = position.rules.traits.covered_pairs
        self.singles = [
            Removal(free, stride, (card,))
            for free, stride, card in zip(FREE, STRIDE, position.pyramid, strict=True)
            if card
        ]
        # By the rank of the talon card that they take. Kings take none, and are at 0.
        self.taking: list[list[Removal]] = [[] for _ in range(KING)]
        for single in self.singles:
            self.taking[single.cards[0].partner_rank].append(single)
        self.kings = self.taking[0]
        self.pairs: list[Removal] = []
        for upper, lower in combinations(self.singles, 2):
            if upper.cards[0].rank + lower.cards[0].rank == KING:
                # The upper card must be free now or, for a covered pair, once the lower has gone.
                free = before(upper.legal_in, [lower]) if covered_pairs else upper.legal_in
                if legal_in := free & lower.legal_in:
                    stride = upper.stride + lower.stride
                    self.pairs.append(Removal(legal_in, stride, upper.cards + lower.cards))
        self._takes = [(*one[:2], one.cards[0].partner_rank) for one in self.singles]

    def offers(self, shapes: Shapes) -> list[Shapes]:
        """For each rank, the shapes that are left once a talon card of that rank is taken."""
        left = [0] * KING
        for legal_in, stride, rank in self._takes:
            if showing := shapes & legal_in:
                left[rank] |= showing >> stride
        return left


def after(shapes: Shapes, removals: Iterable[Removal]) -> Shapes:
    """Where one of the removals can lead."""
    reached = 0
    for legal_in, stride, _ in removals:
        reached |= (shapes & legal_in) >> stride
    return reached


def before(shapes: Shapes, removals: Iterable[Removal]) -> Shapes:
    """The shapes from which one of the removals leads into `shapes`."""
    sources = 0
    for legal_in, stride, _ in removals:
        sources |= shapes << stride & legal_in
    return sources


def leading_to(shapes: Shapes, removals: Sequence[Removal]) -> Shapes:
    """The shapes from which any number of the removals, or none, lead into `shapes`."""
    known = 0
    while known != shapes:
        known = shapes
        for legal_in, stride, _ in removals:
            shapes |= shapes << stride & legal_in
    return shapes


def following(shapes: Shapes, removals: Sequence[Removal]) -> Shapes:
    """Where any number of the removals, or none, can lead."""
    known = 0
    while known != shapes:
        known = shapes
        for legal_in, stride, _ in reversed(removals):
            shapes |= (shapes & legal_in) >> stride
    return shapes
