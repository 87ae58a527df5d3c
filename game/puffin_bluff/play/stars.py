"""Stars: one for a win, two without an aid or magic, three for that within two moves of par."""

from collections.abc import Mapping
from typing import NamedTuple

from puffin_bluff.deals.identity import DealName
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import DealKey

MOST_STARS = 3
LEEWAY = 2  # moves over par that still earn the third star
NO_PAR = 0  # of a deal that cannot be won without magic, or whose par is beyond the search

StarsKey = tuple[DealKey, Rules]  # Par and stars belong to a deal under its rules.


class BestResult(NamedTuple):
    """How one win, or the best of several, stands against par.

    It holds moves and not stars, so that a win can be noted before its par is known.
    """

    par: int | None = None  # None until it is worked out
    won: bool = False
    moves: int | None = None  # the fewest of any win without an aid or magic

    @property
    def over_par(self) -> int | None:
        return max(0, self.moves - self.par) if self.moves and self.par else None

    @property
    def stars(self) -> int:
        """Those that are certain. While it `awaits_par`, there may be one more."""
        if self.moves is None:
            return int(self.won)
        return MOST_STARS if self.par and self.moves <= self.par + LEEWAY else 2

    @property
    def awaits_par(self) -> bool:
        return self.moves is not None and self.par is None

    def is_as_good_as(self, move_count: int, *, aided: bool) -> bool:
        """Whether a win like that would add nothing."""
        return self.won if aided else self.moves is not None and self.moves <= move_count

    def merged_with(self, other: "BestResult") -> "BestResult":
        """The best of both. Two pars differ only if one was tampered with, and this one's stays."""
        par = other.par if self.par is None else self.par
        ours, theirs = self.moves, other.moves
        moves = min(ours, theirs) if ours and theirs else ours or theirs
        return BestResult(par, self.won or other.won, moves)


BestResults = Mapping[tuple[DealName, Rules], BestResult]
