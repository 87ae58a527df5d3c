"""The moments of a game at which it could be lost."""

from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.engine.moves import Move


class TurningPoint(NamedTuple):
    made_from: int  # the index of the position
    losing: Move
    dodged: bool


def turning_points(
    moves: Sequence[Move], losing: Sequence[Sequence[Move]]
) -> tuple[TurningPoint, ...]:
    """`losing` has, for each move, the pairs that would have lost then, and the move if it did.

    A pair that stays on offer for several moves is one point: where it is taken, or else where
    it appears.
    """
    points: dict[int, TurningPoint] = {}
    for index, made in enumerate(moves):
        if made in losing[index]:
            points[index] = TurningPoint(index, made, dodged=False)
            continue
        for pair in losing[index]:
            is_new = index == 0 or pair not in losing[index - 1]
            if is_new and not _is_taken(pair, moves[index:], losing[index:]):
                points.setdefault(index, TurningPoint(index, pair, dodged=True))
    return tuple(points.values())


def _is_taken(pair: Move, moves: Sequence[Move], losing: Sequence[Sequence[Move]]) -> bool:
    """Whether it is taken before it stops being a losing offer."""
    for made, on_offer in zip(moves, losing, strict=True):
        if pair not in on_offer or made == pair:
            return pair in on_offer
    return False
