"""Refusing cards whose order is not certain, since a guess would be another deal."""

from itertools import accumulate, takewhile
from string import ascii_lowercase

from puffin_bluff.engine import layouts
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.typed.labels import Label
from puffin_bluff.typed.order import APEX_FIRST, STOCK, Order, pile_of
from puffin_bluff.typed.rows import Row, located
from puffin_bluff.words.reasons import Why

# The labels that advice gives. They are read in every language.
_ADVISED = {"pyramid": "Pyramid:", "stock": "Stock:", "top_last": "Stock (top last):"}


def part_played(order: Order) -> MalformedError | None:
    for row, _ in order.written:
        if pile_of(row) == "waste":
            return _blamed(row.labels[0], Why.PART_PLAYED)
    return None


def order_in_doubt(order: Order, titles: list[Row]) -> MalformedError | None:
    unknown = _unknown_label(order)
    if unknown and unknown.pile:  # That is the cause, whatever shape the lines then seem to have.
        return _blamed(unknown, Why.UNKNOWN_LABEL)
    return (
        _misplaced_label(order)
        or _doubtful_shape(order)
        or _stray_reversal(order, titles)
        or (unknown and _blamed(unknown, Why.UNKNOWN_LABEL))
    )


def _misplaced_label(order: Order) -> MalformedError | None:
    starts = [0, *accumulate(len(row.words) for row, _ in order.dealt)]
    if misplaced := [
        (row.line, len(place))
        for start, (row, place) in zip(starts, order.dealt, strict=False)
        if place and (start != place.start or place.stop not in starts)
    ]:
        line, count = min(misplaced)
        return located(Why.WRONG_FOR_LABEL(count=count), line)
    return None


def _doubtful_shape(order: Order) -> MalformedError | None:
    """Lines that are as long as the pyramid, its rows or the stock must be in their places."""
    sizes = [len(row.words) for row, _ in order.dealt]
    lines = (order.written[0].row.line, order.written[-1].row.line)
    if sizes[: len(layouts.PYRAMID.rows)] == APEX_FIRST:
        return None
    has_rows = set(sizes) >= set(APEX_FIRST)
    if has_rows and sizes[-len(layouts.PYRAMID.rows) :] != APEX_FIRST:
        return located(Why.ROWS_IN_DOUBT(base="Row 7:", apex="Row 1:"), *lines)
    starts_as_stock = sizes[0] == len(STOCK) != sizes[1] and layouts.PYRAMID.size not in accumulate(
        sizes
    )
    if has_rows or starts_as_stock or layouts.PYRAMID.size in sizes[1:]:
        return located(Why.STOCK_FIRST(label=_ADVISED["stock"]), *lines)
    return None


def _unknown_label(order: Order) -> Label | None:
    """The first that stands between some cards and the name of their place, if they have one."""
    for at, (row, _) in enumerate(order.written):
        nearest = list(takewhile(lambda label: not label.names_a_place, reversed(row.labels)))
        is_placed = len(nearest) < len(row.labels)
        for label in nearest:
            is_clear = label.is_known and (is_placed or not label.is_remark)
            is_lettered = label.text.lower() == ascii_lowercase[at : at + 1]
            if not (is_clear or is_lettered or (at == 0 and _is_title(label, order))):
                return label
    return None


def _is_title(label: Label, order: Order) -> bool:
    """Whether unknown words above the first cards are about the whole deal, and not one pile."""
    sizes, first = [len(row.words) for row, _ in order.written], order.written[0]
    if len(sizes) == 1:
        return not label.heads_columns or label.pile == "pyramid"
    if label.pile in ("stock", "waste") or not (
        first is order.dealt[0] or first.place in layouts.PYRAMID.rows
    ):
        return False
    starts_a_deal = sizes[: len(layouts.PYRAMID.rows)] == APEX_FIRST or sizes[0] in (
        layouts.PYRAMID.size,
        sizes[1],
    )
    return label.line < first.row.line or starts_a_deal


def _stray_reversal(order: Order, titles: list[Row]) -> MalformedError | None:
    """Only the stock can be turned. An empty waste and numbered rows are the same either way."""
    of_stock = set(order.stock_labels)
    harmless = ("waste", "pyramid") if order.dealt[0].place in layouts.PYRAMID.rows else ("waste",)
    for [label] in (title.labels for title in titles):
        if label.is_top_last and label not in of_stock and label.pile not in harmless:
            return _blamed(label, Why.REVERSED_IN_DOUBT)
    return None


def _blamed(label: Label, why: Why) -> MalformedError:
    return located(why(text=label.text, **_ADVISED), label.line)
