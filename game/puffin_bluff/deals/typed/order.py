"""Sorting rows of cards by their labels, and refusing an order that is in doubt."""

import re
from itertools import accumulate

from puffin_bluff.deals.notation import Word
from puffin_bluff.deals.typed.rows import Row, located
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.pyramid import ROW_COUNT, ROWS, SLOT_COUNT
from puffin_bluff.words.reasons import Why

APEX_FIRST = [len(row) for row in ROWS]
_PYRAMID, _STOCK = range(SLOT_COUNT), range(SLOT_COUNT, len(ORDERED_DECK))
_BETWEEN = _STOCK.start - 1  # where rows sort that belong to no label
_TOP_LAST = r"stock.*(?:top\W+(?:card )?last|bottom\W+(?:card )?(?:first|to)|reversed)"


class Order:
    """A label takes rows until its place is full. The others fill what is left."""

    def __init__(self, rows: list[Row]) -> None:
        self._lines = (rows[0].line, rows[-1].line)
        keyed, key, room = [], _BETWEEN, 0
        for row, place in zip(rows, _places(rows), strict=True):
            if place:
                key, room = place.start, len(place)
            keyed.append((key if room > 0 else _BETWEEN, row, place))
            room -= len(row.words)
        self._sorted = sorted(keyed, key=lambda entry: entry[0])

    def slots(self, *, reverse_stock: bool) -> list[Word | None]:
        """The word in each of the 52, even if the deal is unfinished."""
        slots: list[Word | None] = []
        for _, row, place in self._sorted:
            slots += [None] * (place.start - len(slots) if place else 0) + row.words
            reverse_stock |= bool(re.search(_TOP_LAST, row.label))
        slots = (slots + [None] * _STOCK.stop)[: _STOCK.stop]
        return slots[:SLOT_COUNT] + slots[SLOT_COUNT:][:: -1 if reverse_stock else 1]

    def fault(self) -> MalformedError | None:
        """Every label must be in its place, and so must rows that are as long as the pyramid's."""
        sizes = [len(row.words) for _, row, _ in self._sorted]
        starts = [0, *accumulate(sizes)]
        if misplaced := [
            (row.line, len(place))
            for start, (_, row, place) in zip(starts, self._sorted, strict=False)
            if place and (start != place.start or place.stop not in starts)
        ]:
            line, count = min(misplaced)
            return located(Why.WRONG_FOR_LABEL(count=count), line)
        has_rows = set(sizes) >= set(APEX_FIRST)
        if sizes[:ROW_COUNT] == APEX_FIRST or (SLOT_COUNT not in sizes[1:] and not has_rows):
            return None
        if has_rows and sizes[-ROW_COUNT:] != APEX_FIRST:
            return located(Why.ROWS_IN_DOUBT(base="Row 7:", apex="Row 1:"), *self._lines)
        return located(Why.STOCK_FIRST(label="Stock:"), *self._lines)


def _places(rows: list[Row]) -> list[range | None]:
    """Numbers that only count the lines are no labels, and nor is "Pyramid" at the very top."""
    numbers = [int(digits) for row in rows for digits in re.findall(r"(?<!\()\b\d+", row.label)]
    sizes = [len(row.words) for row in rows]
    are_shuffled = numbers != sorted(numbers) and len(set(numbers)) == len(numbers)
    are_rows = sizes[:ROW_COUNT] != APEX_FIRST and (are_shuffled or numbers == sizes[-ROW_COUNT:])

    def place(row: Row) -> range | None:
        if "stock" in row.label:
            return _STOCK
        if are_rows and (number := re.search(r"(?<![(\d])0?([1-7])\b", row.label)):
            return ROWS[int(number[1]) - 1]
        return _PYRAMID if re.search("pyramid|tableau", row.label) and row != rows[0] else None

    return list(map(place, rows))
