"""The same game in other cards: families change places, and so do the two ranks within one."""

from itertools import islice, permutations
from math import factorial
from typing import NamedTuple

from puffin_bluff.engine.cards import KING, Card, Cards
from puffin_bluff.engine.goals import Goal, Marked, Rank
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.setup import LaidOut, Setup

_FAMILIES = range(1, 7)  # each by its lower rank
_ORDER_STEP, _SWAP_STEP = 307, 37  # Each comes to every choice in turn, and strays far at once.


class Disguise(NamedTuple):
    ranks: tuple[int, ...]  # what each becomes, by rank
    is_mirrored: bool

    @staticmethod
    def numbered(number: int) -> "Disguise":
        """0 changes nothing. A number means the same disguise for ever."""
        skipped = number * _ORDER_STEP % factorial(len(_FAMILIES))
        order, swaps = next(islice(permutations(_FAMILIES), skipped, None)), number * _SWAP_STEP
        lows = [KING - low if swaps >> bit & 1 else low for bit, low in enumerate(order)]
        ranks = 0, *lows, *(KING - rank for rank in reversed(lows)), KING
        return Disguise(ranks, is_mirrored=number % 2 == 1)

    @property
    def undone(self) -> "Disguise":
        return self._replace(ranks=tuple(map(self.ranks.index, range(KING + 1))))

    def of_move(self, move: Move) -> Move:
        return Move.remove(*self._of_cards(move.cards)) if move.cards else move

    def of_setup(self, setup: Setup) -> Setup:
        """For a game at its start, with no waste."""
        if self == Disguise.numbered(0):
            return setup
        start = setup.start()
        rows = (start.pyramid[row.start : row.stop] for row in setup.layout.rows)
        slots = (card for row in rows for card in (row[::-1] if self.is_mirrored else row))
        pyramid = tuple(card and self._of_card(card) for card in slots)
        stock = self._of_cards(start.stock)
        is_whole = not isinstance(setup.opening, LaidOut)
        opening = (*filter(None, pyramid), *stock) if is_whole else LaidOut(pyramid, stock)
        return Setup(setup.rules, opening, self._of_goal(setup.goal))

    def _of_goal(self, goal: Goal) -> Goal:
        if isinstance(goal, Rank):
            return Rank(self.ranks[goal.rank], target=goal.target)
        return Marked(self._of_cards(goal.cards)) if isinstance(goal, Marked) else goal

    def _of_cards(self, cards: Cards) -> Cards:
        return tuple(map(self._of_card, cards))

    def _of_card(self, card: Card) -> Card:
        return Card(self.ranks[card.rank], card.suit)
