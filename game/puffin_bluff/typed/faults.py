"""Why some cards are no deal. An order in doubt is a fault, since a guess would be another deal."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from string import ascii_lowercase

from puffin_bluff.deals.notation import (
    DECK_SIZE,
    GAP_WORD,
    bare_rank,
    has_suits,
    is_card_like,
    with_suits,
)
from puffin_bluff.engine.cards import Card, whole_deck
from puffin_bluff.engine.errors import MalformedError, Reason
from puffin_bluff.engine.layouts import PYRAMID, Layout
from puffin_bluff.typed.labels import IN_PLAY, Label
from puffin_bluff.typed.lines import Line
from puffin_bluff.typed.order import APEX_FIRST, ROW_COUNT, ROWS, STOCK, Order
from puffin_bluff.words.reasons import Why

# The labels that advice gives. They are read in every language.
_ADVISED = {
    "pyramid": "Pyramid:",
    "stock": "Stock:",
    "top_last": "Stock (top last):",
    "waste": "Waste:",
    "tray": "Tray:",
    "note": "Pass 2 of 3",
}

Faults = Iterator[MalformedError]


def faults_in(order: Order) -> Faults:
    """The likeliest cause comes first."""
    yield from _wrong_cards(order)
    unknown = next(unknown_labels(order), None)
    # One that names a pile is the cause, whatever shape the lines then seem to have.
    if not (unknown and unknown.pile):
        yield from _wrong_shapes(order)
        # Only the stock can be turned. An empty waste and numbered rows are the same either way.
        harmless = (*IN_PLAY, "pyramid") if order.dealt[0].place in ROWS else IN_PLAY
        for label in order.labels:
            if label.is_top_last and label.pile not in harmless and label not in order.of_stock:
                yield blamed(label, Why.REVERSED_IN_DOUBT)
    if unknown:
        yield blamed(unknown, Why.UNKNOWN_LABEL)


def columns_in_doubt(lines: Sequence[Line], layout: Layout) -> Faults:
    """A reserve that is written a column to a line would be read as another."""
    if reserve := layout.reserve_rows:
        rows = [r for r in Order([line.with_gaps() for line in lines]).dealt if r.pile != "tray"]
        last = rows[-len(reserve[0]) :]
        is_wrapped = len(rows[0].words) == len(reserve)
        if not is_wrapped and [len(row.words) for row in last] == [len(reserve)] * len(reserve[0]):
            yield located(Why.COLUMNS_IN_DOUBT(), last[0].line, last[-1].line)


def located(reason: Reason, first: int, last: int = 0) -> MalformedError:
    """The only line of a text has the number 0, and needs no mention."""
    why = Why.ON_LINE if last in (0, first) else Why.ON_LINES
    return MalformedError(why(first=str(first), last=str(last), reason=reason) if first else reason)


def blamed(label: Label, why: Why) -> MalformedError:
    return located(why(text=label.text, **_ADVISED), label.line)


def wrong_words(order: Order, slips: list[Label]) -> Faults:
    """`slips` are rows that were taken for titles."""
    words = [word for row in order.written for word in row.words]
    for row in order.written + slips:
        for word in (word for word in row.words if isinstance(word, str) and word != GAP_WORD):
            if has_suits(words) or not bare_rank(word):
                yield located(Why.NOT_A_TYPED_CARD(text=word), row.line)
    for fifth in filter(None, map(bare_rank, with_suits(words))):
        yield located(Why.FIFTH_OF_A_RANK(card=Card(fifth, "c")), *order.lines)


def _wrong_cards(order: Order) -> Faults:
    """A row with a bad slip looks like a title, and gives itself away by what the deal lacks."""
    words = [word for row in order.written for word in row.words]
    slips = [title for title in order.labels if _is_nearly_cards(title, DECK_SIZE - len(words))]
    yield from wrong_words(order, slips)
    try:
        whole_deck([card for card in with_suits(words) if isinstance(card, Card)])
    except MalformedError as error:
        reason = error.reason if has_suits(words) else Why.TOO_FEW_RANKS(size=len(words))
        yield located(reason, *order.lines)


def _is_nearly_cards(title: Label, most: int) -> bool:
    likely = sum(is_card_like(word) or is_card_like(str(word)[:-1]) for word in title.words)
    return len(title.words) <= min(2 * likely, most)


def _wrong_shapes(order: Order) -> Faults:
    """Lines that are labelled, or as long as the pyramid, its rows or the stock, must fit."""
    sizes = [len(row.words) for row in order.dealt]
    starts = [0, *accumulate(sizes)]
    for row, start in sorted(zip(order.dealt, starts, strict=False), key=lambda at: at[0].line):
        if row.place and (start != row.place.start or row.place.stop not in starts):
            yield located(Why.WRONG_FOR_LABEL(count=len(row.place)), row.line)
    if sizes[:ROW_COUNT] == APEX_FIRST:
        return
    has_rows = set(sizes) >= set(APEX_FIRST)
    if has_rows and sizes[-ROW_COUNT:] != APEX_FIRST:
        yield located(Why.ROWS_IN_DOUBT(base="Row 7:", apex="Row 1:"), *order.lines)
    starts_as_stock = sizes[0] == len(STOCK) != sizes[1] and PYRAMID.size not in starts
    if has_rows or starts_as_stock or PYRAMID.size in sizes[1:]:
        yield located(Why.STOCK_FIRST(label=_ADVISED["stock"]), *order.lines)


def unknown_labels(order: Order) -> Iterator[Label]:
    """Those that stand between some cards and the name of their place, if they have one."""
    for at, row in enumerate(order.written):
        nearest = list(takewhile(lambda one: not one.names_a_place, reversed(row.labels)))
        is_placed = len(nearest) < len(row.labels)
        for label in nearest:
            is_clear = label.is_known and (is_placed or not label.is_remark)
            is_lettered = label.text.lower() == ascii_lowercase[at : at + 1]
            if not (is_clear or is_lettered or (at == 0 and _is_title(label, order))):
                yield label


def _is_title(label: Label, order: Order) -> bool:
    """Whether unknown words above the first cards are about the whole deal, and not one pile."""
    sizes, first = [len(row.words) for row in order.written], order.written[0]
    if len(sizes) == 1:
        return not label.heads_columns or label.pile == "pyramid"
    if label.pile in ("stock", *IN_PLAY) or not (first is order.dealt[0] or first.place in ROWS):
        return False
    starts_a_deal = sizes[:ROW_COUNT] == APEX_FIRST or sizes[0] in (PYRAMID.size, sizes[1])
    return label.line < first.line or starts_a_deal
