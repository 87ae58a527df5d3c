"""Layouts: the slots that a deal's first cards fill, what covers what, and where each is drawn."""

from typing import Literal, NamedTuple

Part = Literal["pyramid", "reserve"]


class Slot(NamedTuple):
    part: Part
    row: int  # from the top of its part
    column: int  # its place in that row, from the left
    across: float  # from its part's axis to its centre, in cards' widths

    def lies_on(self, other: "Slot") -> bool:
        is_next_row = (self.part, self.row) == (other.part, other.row + 1)
        return is_next_row and abs(self.across - other.across) < 1


class Layout:
    """Each part is a picture, in which `#` is a slot and each character is half a card wide.

    Slots are numbered in reading order, the pyramid's first. A card covers those that it overlaps
    in the row above, so the rules and the drawing cannot disagree.
    """

    def __init__(self, pyramid: str, reserve: str = "") -> None:
        self.slots = slots = (*_slots("pyramid", pyramid), *_slots("reserve", reserve))
        self.size = len(slots)
        starts = [number for number, slot in enumerate(slots) if not slot.column]
        self.rows = tuple(map(range, starts, [*starts[1:], self.size]))  # of both parts
        self.pyramid_rows = tuple(row for row in self.rows if slots[row.start].part == "pyramid")
        self.reserve_rows = self.rows[len(self.pyramid_rows) :]
        self.pyramid_size = self.pyramid_rows[-1].stop
        # For each slot, the one or two that lie on it, or none.
        self.covering = tuple(
            tuple(number for number, other in enumerate(slots) if other.lies_on(slot))
            for slot in slots
        )

    def width(self, part: Part) -> float:
        """In cards."""
        return max((2 * slot.across + 1 for slot in self.slots if slot.part == part), default=0)


def _slots(part: Part, picture: str) -> list[Slot]:
    lines = [line for line in picture.splitlines() if "#" in line]
    marks = [[at for at, mark in enumerate(line) if mark == "#"] for line in lines]
    axis = (min(row[0] for row in marks) + max(row[-1] for row in marks)) / 2 if marks else 0
    return [
        Slot(part, row, column, (at - axis) / 2)
        for row, places in enumerate(marks)
        for column, at in enumerate(places)
    ]


_SEVEN_ROWS = """
          #
         # #
        # # #
       # # # #
      # # # # #
     # # # # # #
    # # # # # # #
"""
_EIGHT_COLUMNS = """
   # # # # # # # #
   # # # # # # # #
   # # # # # # # #
"""
PYRAMID = Layout(_SEVEN_ROWS)
PYRAMID_AND_RESERVE = Layout(_SEVEN_ROWS, _EIGHT_COLUMNS)
