"""Sets of pyramid shapes, as the bits of one integer.

A shape is the slots that still hold a card. Each column of slots (a line running down and to the
left) empties from the bottom, and is never taller than the column on its left, so there are only
1,430 shapes. Number them in dictionary order of their column heights, and emptying a given slot
lowers the number by the same stride in every shape. So one mask and one shift,

    (shapes & FREE[slot]) >> STRIDE[slot]

take a card from all the shapes of a set at once.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.layouts import PYRAMID

Shapes = int

ROW_COUNT = len(PYRAMID.rows)
_COLUMNS = tuple(tuple(row[column] for row in PYRAMID.rows[column:]) for column in range(ROW_COUNT))


@cache
def _ways_to_fill(column: int, tallest: int) -> int:
    """How many ways there are to fill the columns from `column` on, none above `tallest`."""
    if column == ROW_COUNT:
        return 1
    heights = range(min(tallest, len(_COLUMNS[column])) + 1)
    return sum(_ways_to_fill(column + 1, height) for height in heights)


def _survey() -> tuple[list[int], list[Shapes]]:
    strides, free = [0] * PYRAMID.size, [0] * PYRAMID.size
    # By its height, the shapes that end with the previous column.
    ending_at = {ROW_COUNT: 1}
    for column, slots in enumerate(_COLUMNS):
        previous, ending_at = ending_at, {}
        offset = 0
        for height, slot in enumerate(slots, start=1):
            strides[slot] = stride = _ways_to_fill(column + 1, height - 1)
            offset += stride
            ending_at[height] = sum(s for tall, s in previous.items() if tall >= height) << offset
            # Each starts a run of shapes whose next column is too short to cover this slot.
            free[slot] = ending_at[height] * ((1 << stride) - 1)
    return strides, free


STRIDE, FREE = _survey()  # by slot; FREE is the shapes in which it holds a free card
EMPTY: Shapes = 1
EVERY_SHAPE: Shapes = (1 << _ways_to_fill(0, ROW_COUNT)) - 1


def shape_of(pyramid: Sequence[Card | None]) -> Shapes:
    """The set whose only member is this pyramid's shape."""
    return 1 << sum(stride for stride, card in zip(STRIDE, pyramid, strict=True) if card)


def numbers(shapes: Shapes) -> Iterator[int]:
    """Of the members of a set, the highest first."""
    while shapes:
        number = shapes.bit_length() - 1
        shapes ^= 1 << number
        yield number


def totals(weights: Sequence[int]) -> list[int]:
    """For each shape, by number, the sum of the weights of its slots."""
    rest = [[0]] * (ROW_COUNT + 1)  # totals of the columns to the right, by their height limit
    for slots in reversed(_COLUMNS):
        weight, limited = 0, [rest[0]]
        for slot, right in zip(slots, rest[1:], strict=False):
            weight += weights[slot]
            limited.append(limited[-1] + [weight + total for total in right])
        rest = [*limited, limited[-1]]
    return rest[-1]
