"""The score. It follows from the position alone, so undo cannot farm it."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from puffin_bluff.engine.position import Position

REMOVAL_POINTS = 5
MOST_FOR_REMOVALS = REMOVAL_POINTS * (24 + 4)  # every pair, and every King
ROW_BONUSES = (500, 250, 150, 100, 75, 50, 25)  # from the apex down
PASS_BONUSES = {1: 200, 2: 100}
MAGIC_BONUS = 100


class Score(NamedTuple):
    """Points, by what earned them."""

    removals: int
    rows: int
    early_win: int
    magic_unspent: int

    @property
    def total(self) -> int:
        return sum(self)


@lru_cache(maxsize=2)  # A tap asks several times.
def emptied_rows(position: "Position") -> list[int]:
    pyramid, rows = position.pyramid, position.rules.layout.pyramid_rows
    return [row for row, slots in enumerate(rows) if not any(pyramid[slots.start : slots.stop])]


def points_in_play(position: "Position") -> tuple[int, int]:
    """For removals, and for rows."""
    kings = sum(card.is_king for card in position.tray)
    pairs = (len(position.tray) - kings) // 2
    return REMOVAL_POINTS * (kings + pairs), sum(ROW_BONUSES[row] for row in emptied_rows(position))


def score(position: "Position") -> Score:
    has_bonuses = position.is_won and position.rules.has_stock
    return Score(
        *points_in_play(position),
        early_win=PASS_BONUSES.get(position.pass_number, 0) if has_bonuses else 0,
        magic_unspent=MAGIC_BONUS if has_bonuses and not position.magic_spent else 0,
    )
