"""A foreseeable slip from one of the player's games, which comes back as a puzzle."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from puffin_bluff.engine.position import Position
from puffin_bluff.engine.setup import LaidOut, Setup

MOST_SLIPS = 50
REST = timedelta(days=3)


class OwnSlip(NamedTuple):
    stamp: int
    setup: Setup  # the position just before it
    unseen: int  # how many cards of that stock the player had never seen
    due: date
    misses: int = 0
    is_solved: bool = False  # It stays as a mark, so that no older export brings it back.

    @staticmethod
    def made(before: Position, unseen: int, stamp: int, today: date) -> "OwnSlip":
        opening = LaidOut(before.pyramid, before.stock, before.waste, before.pass_number)
        return OwnSlip(stamp, Setup(before.rules, opening), unseen, today + REST)

    def after_a_try(self, today: date, *, is_solved: bool) -> "OwnSlip":
        if is_solved:
            return self._replace(is_solved=True)
        return self._replace(misses=self.misses + 1, due=today + REST)

    def merged_with(self, other: "OwnSlip") -> "OwnSlip":
        """The one that has got further. Of two slips in one game, the first."""

        def progress(slip: OwnSlip) -> tuple[bool, int, int, date, str]:
            return slip.is_solved, slip.misses, -slip.stamp, slip.due, str(slip.setup)

        return max(self, other, key=progress)


OwnSlips = Mapping[str, OwnSlip]  # by the id of the game


def latest(slips: OwnSlips) -> dict[str, OwnSlip]:
    kept = sorted(slips, key=lambda game_id: (slips[game_id].stamp, game_id))[-MOST_SLIPS:]
    return {game_id: slips[game_id] for game_id in kept}


def first_due(slips: OwnSlips, today: date) -> str | None:
    due = (game_id for game_id, slip in slips.items() if slip.due <= today and not slip.is_solved)
    return min(due, key=lambda game_id: (slips[game_id].due, game_id), default=None)
