"""Stars: one for a win, two without an aid or magic, three for that near par or with the puffin.

Where there is no par to miss, a win without help has all three.
"""

from collections.abc import Mapping
from typing import NamedTuple

from puffin_bluff.deals.identity import DealName
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import DealKey

MOST_STARS = 3
LEEWAY = 2  # moves over par that still earn the third star
NO_PAR = 0  # Only magic can win it, every win has one length, or par is beyond the search.
PUFFIN_LOST, NO_PUFFIN = 0, -1  # in place of its moves. It plays no puzzle or bare setup.

StarsKey = tuple[DealKey, Rules]  # Par and stars belong to a deal under its rules.


class BestResult(NamedTuple):
    """How one win, or the best of several, stands against par and the puffin.

    It holds moves and not stars, so that a win can be noted before those two are known.
    """

    par: int | None = None  # None until it is worked out
    won: bool = False
    moves: int | None = None  # the fewest of any win without an aid or magic
    puffin: int | None = None  # its moves; None until it has played

    @property
    def over_par(self) -> int | None:
        return max(0, self.moves - self.par) if self.moves and self.par else None

    @property
    def most_for_three(self) -> int:
        """The most moves that are known to earn three stars, unless the puffin lost."""
        return max(self.par + LEEWAY if self.par else 0, self.puffin or 0)

    @property
    def stars(self) -> int:
        """Those that are certain. While it `awaits_star`, there may be one more."""
        if self.moves is None:
            return int(self.won)
        is_unopposed = self.par == NO_PAR or self.puffin == PUFFIN_LOST
        return MOST_STARS if is_unopposed or self.moves <= self.most_for_three else 2

    @property
    def awaits_star(self) -> bool:
        return (self.par is None or self.puffin is None) and self.stars == 2

    @property
    def awaits_figures(self) -> bool:
        """The chart of Statistics needs its par even if the stars don't."""
        return self.awaits_star or (self.moves is not None and self.par is None)

    def is_as_good_as(self, move_count: int, *, aided: bool) -> bool:
        """Whether a win like that would add nothing."""
        return self.won if aided else self.moves is not None and self.moves <= move_count

    def against(self, other: "BestResult") -> "BestResult":
        """This win, against the other's par and puffin."""
        return self._replace(par=other.par, puffin=other.puffin)

    def merged_with(self, other: "BestResult") -> "BestResult":
        """The best of both. Two pars differ only if one was tampered with, and this one's stays.

        Of two puffins the weaker stays, so that a change to its play could take no star away.
        """
        par = other.par if self.par is None else self.par
        ours, theirs = self.moves, other.moves
        moves = min(ours, theirs) if ours and theirs else ours or theirs
        puffins = [puffin for puffin in (self.puffin, other.puffin) if puffin is not None]
        puffin = PUFFIN_LOST if PUFFIN_LOST in puffins else max(puffins, default=None)
        return BestResult(par, self.won or other.won, moves, puffin)


BestResults = Mapping[tuple[DealName, Rules], BestResult]
