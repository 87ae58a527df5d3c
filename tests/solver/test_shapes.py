"""The numbering of shapes, against the pyramid's plain geometry."""

import pytest

from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.shapes import EMPTY, EVERY_SHAPE, FREE, STRIDE, shape_of, totals

OPENING = Position.deal(1)


def free_slots(pyramid):
    return {pyramid.index(card) for card in OPENING._replace(pyramid=pyramid).free_pyramid_cards()}


def without(pyramid, slot):
    return (*pyramid[:slot], None, *pyramid[slot + 1 :])


@pytest.fixture(scope="module")
def pyramids():
    found, latest = set(), {OPENING.pyramid}
    while latest:
        found |= latest
        latest = {without(pyramid, slot) for pyramid in latest for slot in free_slots(pyramid)}
    return found


def test_each_shape_has_a_bit_of_its_own(pyramids):
    assert sorted(map(shape_of, pyramids)) == [1 << number for number in range(1430)]
    assert sum(map(shape_of, pyramids)) == EVERY_SHAPE
    assert shape_of([None] * PYRAMID.size) == EMPTY


def test_a_mask_and_a_shift_take_a_free_card_and_no_other(pyramids):
    for pyramid in pyramids:
        free = free_slots(pyramid)
        for slot in range(PYRAMID.size):
            expected = shape_of(without(pyramid, slot)) if slot in free else 0
            assert (shape_of(pyramid) & FREE[slot]) >> STRIDE[slot] == expected


def test_totals_are_listed_by_shape_number(pyramids):
    listed = totals([1 << slot for slot in range(PYRAMID.size)])
    assert len(listed) == len(pyramids)
    for pyramid in pyramids:
        slots = sum(1 << slot for slot, card in enumerate(pyramid) if card)
        assert listed[shape_of(pyramid).bit_length() - 1] == slots
