"""Layouts: the slots that a deal's first cards fill, what covers what, and where each is drawn."""

from typing import NamedTuple


class Slot(NamedTuple):
    row: int  # from the top
    column: int  # its place in that row, from the left
    across: float  # from the table's axis to its centre, in cards' widths

    def lies_on(self, other: "Slot") -> bool:
        return self.row == other.row + 1 and abs(self.across - other.across) < 1


class Layout:
    """It is made from a picture, in which `#` is a slot and each character is half a card wide.

    Slots are numbered in reading order. A card covers those that it overlaps in the row above, so
    the rules and the drawing cannot disagree.
    """

    def __init__(self, picture: str) -> None:
        lines = [line for line in picture.splitlines() if "#" in line]
        marks = [[at for at, mark in enumerate(line) if mark == "#"] for line in lines]
        left, right = min(row[0] for row in marks), max(row[-1] for row in marks)
        self.width = (right - left) / 2 + 1  # in cards
        self.slots = slots = tuple(
            Slot(row, column, (at - (left + right) / 2) / 2)
            for row, places in enumerate(marks)
            for column, at in enumerate(places)
        )
        self.size = len(slots)
        starts = [number for number, slot in enumerate(slots) if not slot.column]
        self.rows = tuple(map(range, starts, [*starts[1:], self.size]))
        # For each slot, the one or two that lie on it, or none.
        self.covering = tuple(
            tuple(number for number, other in enumerate(slots) if other.lies_on(slot))
            for slot in slots
        )


PYRAMID = Layout("""
          #
         # #
        # # #
       # # # #
      # # # # #
     # # # # # #
    # # # # # # #
""")
