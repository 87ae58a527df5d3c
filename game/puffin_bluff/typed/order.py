"""Sorting rows of cards into the order of a deal, by their labels."""

from typing import NamedTuple

from puffin_bluff.deals.notation import Word
from puffin_bluff.engine import layouts
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.typed.labels import Label
from puffin_bluff.typed.rows import Row

APEX_FIRST = [len(row) for row in layouts.PYRAMID.rows]
PYRAMID, STOCK = range(layouts.PYRAMID.size), range(layouts.PYRAMID.size, len(ORDERED_DECK))
_BETWEEN = STOCK.start - 1  # where rows sort that belong to no label


class Placed(NamedTuple):
    row: Row
    place: range | None  # the slots that its label names


class Order:
    """A label takes rows until its place is full. The others fill what is left."""

    def __init__(self, rows: list[Row]) -> None:
        self.written = list(map(Placed, rows, _places(rows)))
        keys, key, room = [], _BETWEEN, 0
        for row, place in self.written:
            if place:
                key, room = place.start, len(place)
            keys.append(key if room > 0 else _BETWEEN)
            room -= len(row.words)
        self.dealt = [self.written[at] for at in sorted(range(len(rows)), key=keys.__getitem__)]

    @property
    def stock_labels(self) -> list[Label]:
        return [label for row, place in self.written if place == STOCK for label in row.labels]

    @property
    def is_top_last(self) -> bool:
        return any(label.is_top_last for label in self.stock_labels)

    def slots(self, *, reverse_stock: bool) -> list[Word | None]:
        """The word in each of the 52, even if the deal is unfinished."""
        slots: list[Word | None] = []
        for row, place in self.dealt:
            slots += [None] * (place.start - len(slots) if place else 0) + row.words
        slots = (slots + [None] * STOCK.stop)[: STOCK.stop]
        return (
            slots[: layouts.PYRAMID.size]
            + slots[layouts.PYRAMID.size :][:: -1 if reverse_stock else 1]
        )


def pile_of(row: Row) -> str:
    return next((label.pile for label in row.labels if label.is_known and label.pile), "")


def _number_of(row: Row) -> int | None:
    return next((label.number for label in row.labels[::-1] if label.number is not None), None)


def _places(rows: list[Row]) -> list[range | None]:
    """Numbers that only count the lines are no labels.

    At the very top, "Pyramid" may name the game, and "Deck" all of its cards.
    """
    numbers = [number for number in map(_number_of, rows) if number is not None]
    sizes = [len(row.words) for row in rows]
    are_shuffled = numbers != sorted(numbers) and len(set(numbers)) == len(numbers)
    are_rows = sizes[: len(layouts.PYRAMID.rows)] != APEX_FIRST and (
        are_shuffled or numbers == sizes[-len(layouts.PYRAMID.rows) :]
    )
    is_pyramid_below = (
        "pyramid" in map(pile_of, rows[1:])
        or sizes[-len(layouts.PYRAMID.rows) :] == APEX_FIRST != sizes
        or sizes[1:][-1:] == [layouts.PYRAMID.size]
    )

    def place(row: Row) -> range | None:
        pile, number, is_first = pile_of(row), _number_of(row), row is rows[0]
        if pile == "stock" or (pile == "deck" and (is_pyramid_below or not is_first)):
            return STOCK
        if are_rows and number and number <= len(layouts.PYRAMID.rows):
            return layouts.PYRAMID.rows[number - 1]
        return PYRAMID if pile == "pyramid" and not is_first else None

    return list(map(place, rows))
