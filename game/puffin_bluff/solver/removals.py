"""The ways in which one deal's cards can leave its pyramid, as steps between sets of shapes."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.solver.shapes import FREE, STRIDE, Shapes


class Removal(NamedTuple):
    legal_in: Shapes
    stride: int
    cards: tuple[Card, ...]  # only those in the pyramid


class Removals:
    """Every list runs from the apex down."""

    def __init__(self, pyramid: Sequence[Card | None]) -> None:
        self.singles = [
            Removal(free, stride, (card,))
            for free, stride, card in zip(FREE, STRIDE, pyramid, strict=True)
            if card
        ]
        # By the rank of the talon card that they take. Kings take none, and are at 0.
        self.taking: list[list[Removal]] = [[] for _ in range(KING)]
        for single in self.singles:
            self.taking[single.cards[0].partner_rank].append(single)
        self.kings = self.taking[0]
        # Two cards of which one lies over the other are never free together.
        self.pairs = [
            Removal(both_free, a.stride + b.stride, a.cards + b.cards)
            for a, b in combinations(self.singles, 2)
            if a.cards[0].rank + b.cards[0].rank == KING and (both_free := a.legal_in & b.legal_in)
        ]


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
