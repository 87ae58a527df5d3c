"""A position as a player knows it: the bottom of the stock is some cards in no known order."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from math import factorial, prod
from random import Random
from typing import NamedTuple

from puffin_bluff.engine.cards import Cards
from puffin_bluff.engine.position import Position


def never_turned(position: Position) -> int:
    """How many stock cards are still unseen by one who came straight here, with no Undo."""
    if position.pass_number > 1:
        return 0
    return max(len(position.stock) - position.rules.traits.stock_top_is_free, 0)


class Sight(NamedTuple):
    """It has lost the true order, so whatever is worked out from it can't peek.

    Which cards are unseen is no secret: they are those that are nowhere else.
    """

    position: Position  # Its unseen cards are sorted.
    unseen: int

    @staticmethod
    def of(position: Position, unseen: int | None = None) -> "Sight":
        """`unseen` is for a player who has seen further, before an Undo or a Restart."""
        unturned = never_turned(position)
        true = Sight(position, unturned if unseen is None else min(unseen, unturned))
        return true._replace(position=true._with(tuple(sorted(true.unseen_cards))))

    @property
    def seen_stock(self) -> Cards:
        return self.position.stock[: len(self.position.stock) - self.unseen]

    @property
    def unseen_cards(self) -> Cards:
        return self.position.stock[len(self.position.stock) - self.unseen :]

    @property
    def order_count(self) -> int:
        """In how many orders the unseen ranks could lie. Suits affect no rule."""
        alike = Counter(card.rank for card in self.unseen_cards)
        return factorial(self.unseen) // prod(map(factorial, alike.values()))

    def every_order(self) -> list[Position]:
        """One position for each. It is only for a handful of cards."""
        by_ranks = {
            tuple(c.rank for c in cards): cards for cards in permutations(self.unseen_cards)
        }
        return [self._with(cards) for cards in by_ranks.values()]

    def shuffles(self, count: int) -> Iterator[Position]:
        """The same on every device: Python promises the sequence of `random`, not of `shuffle`."""
        chance = Random(self.unseen).random
        for _ in range(count):
            yield self._with(tuple(sorted(self.unseen_cards, key=lambda _: chance())))

    def _with(self, unseen: Cards) -> Position:
        return self.position._replace(stock=self.seen_stock + unseen)
