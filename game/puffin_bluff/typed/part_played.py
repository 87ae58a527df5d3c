"""A game that is under way: whether a text says so, and which of its cards lie where.

A card that is left out has gone, so no count can show a slip. Whatever is in doubt is refused.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from puffin_bluff.deals.notation import DECK_SIZE, GAP_WORD, Word, are_cards
from puffin_bluff.engine.layouts import PYRAMID, Layout
from puffin_bluff.typed.faults import Faults, blamed, located, unknown_labels, wrong_words
from puffin_bluff.typed.labels import IN_PLAY, Label
from puffin_bluff.typed.lines import Line, cards_in
from puffin_bluff.typed.notes import speaks_of_passes
from puffin_bluff.typed.order import APEX_FIRST, ROW_COUNT, ROWS, STOCK, Labelled, Order
from puffin_bluff.typed.written import Words, Written
from puffin_bluff.words.reasons import Why


def is_part_played(lines: Sequence[Line]) -> bool:
    """Beside all 52 cards, a gap is only punctuation, and an empty waste says nothing."""
    gapped = [line.with_gaps() for line in lines]
    if not cards_in(gapped):
        return False
    if any(line.notes.keys() - {"goal"} for line in lines):
        return True
    order = Order(gapped)
    if any(row.pile in IN_PLAY and _cards(row) for row in order.written):
        return True
    has_waste = any(label.is_known and label.pile == "waste" for label in order.labels)
    has_gap = any(GAP_WORD in row.words for row in order.written if not _is_empty_pile(row))
    return (has_waste or has_gap) and len(cards_in(lines)) not in (0, DECK_SIZE)


class PartPlayed:
    """A pile's label holds until the next. Other rows are the pyramid's, and then the stock's."""

    def __init__(self, lines: Sequence[Line], layout: Layout) -> None:
        self._layout = layout
        self._lines, self._order = lines, Order([line.with_gaps() for line in lines])
        self._piles: dict[str, list[Labelled]] = {pile: [] for pile in ("", "stock", *IN_PLAY)}
        pile, rows = "", self._order.written
        for at, row in enumerate(rows):
            if row.place == STOCK or row.pile in IN_PLAY:
                pile = "stock" if row.place == STOCK else row.pile
            elif _names_no_pile(row) or (not self._piles[""] and _starts_pyramid(rows[at:])):
                pile = ""
            self._piles[pile].append(row)
        self._rows = self._piles[""]
        if all(row.place in ROWS for row in self._rows):
            self._rows.sort(key=lambda row: row.number or 0)
        self._has_stock_label = bool(self._piles["stock"] or self._labels_of("stock"))

    @property
    def written(self) -> Written:
        words = tuple(word for row in self._rows for word in row.words)
        notes = {name: said for line in self._lines for name, said in line.notes.items()}
        has_waste = self._labels_of("waste")
        # Empty rows at the bottom may be left out, if something follows to show that they are.
        if (self._has_stock_label or has_waste) and any(len(words) == row.stop for row in ROWS):
            words += (GAP_WORD,) * (PYRAMID.size - len(words))
        waste = self._words_of("waste")
        is_top_first = any(label.says_top_first for label in self._remarks_on("waste"))
        return Written(
            words[: PYRAMID.size],
            words[PYRAMID.size :] + self._words_of("stock"),
            waste[:: -1 if is_top_first else 1] if has_waste else None,
            self._words_of("tray"),
            notes,
            any(label.is_top_last for label in self._remarks_on("stock")),
        ).on(self._layout)

    def faults(self) -> Faults:
        """Of the text. The likeliest cause comes first."""
        order = self._order
        for label in order.labels:
            if speaks_of_passes(label.text):
                yield blamed(label, Why.PASS_IN_DOUBT)
        yield from wrong_words(order, list(self._skipped_cards()))
        yield from (blamed(label, Why.UNKNOWN_LABEL) for label in unknown_labels(order))
        yield from self._doubts()
        yield from self._wrong_shapes()

    def _labels_of(self, pile: str) -> list[Label]:
        return [label for label in self._order.labels if label.is_known and label.pile == pile]

    def _remarks_on(self, pile: str) -> list[Label]:
        return [label for row in self._piles[pile] for label in row.labels]

    def _words_of(self, pile: str) -> Words:
        return tuple(chain.from_iterable(map(_cards, self._piles[pile])))

    def _skipped_cards(self) -> Iterator[Label]:
        """Below the first cards, or after a pile's label, a row with a slip is no title."""
        has_begun = False
        for label in self._order.labels:
            has_begun |= label.names_a_place or label.line >= self._order.lines[0]
            if has_begun and label.words and are_cards(label.words):
                yield label

    def _doubts(self) -> Faults:
        piles = self._piles
        if self._words_of("discards"):
            yield blamed(self._remarks_on("discards")[0], Why.WASTE_IN_DOUBT)
        for label in self._remarks_on("waste"):
            if label.says_reversed:
                yield blamed(label, Why.WASTE_IN_DOUBT)
        for label in self._remarks_on(""):
            if label.is_top_last and self._rows[0].place not in ROWS:
                yield blamed(label, Why.REVERSED_IN_DOUBT)
        if not (self._has_stock_label or self.written.stock or self._layout.reserve_rows):
            for row in piles["waste"][1:] + piles["tray"][1:]:
                yield located(Why.STOCK_IN_DOUBT(label="Stock:"), row.line)
        for pile in ("stock", "waste"):
            for row in [row for row in piles[pile] if row.pile][1:]:
                yield blamed(row.labels[0], Why.SAID_TWICE)
        for name in ("pass", "of", "goal"):
            noted = [line for line in self._lines if name in line.notes]
            for line in (line for line in noted if line.notes[name] != noted[0].notes[name]):
                yield located(Why.SAID_TWICE(text=line.text), line.number)

    def _wrong_shapes(self) -> Faults:
        rows, written = self._rows, self.written
        sizes, lines = [len(row.words) for row in rows], self._order.lines
        if sizes[:2] == [ROW_COUNT, ROW_COUNT - 1]:
            yield located(Why.ROWS_IN_DOUBT(base="Row 7:", apex="Row 1:"), *lines)
        # Lines that are not the pyramid's rows are one run of words, however it is wrapped.
        is_wrapped = len(set(sizes[:-1])) <= 1 and sizes[-1:] <= sizes[:1]
        if PYRAMID.size in sizes[1:] or (sizes[1:3] == [1, 2] and sizes[0] > 1):
            yield located(Why.STOCK_FIRST(label="Stock:"), *lines)
        if not (is_wrapped or sizes[0] >= PYRAMID.size) or (rows[:1] and rows[0].place in ROWS):
            for row, size in zip(rows, APEX_FIRST, strict=False):
                if len(row.words) != size:
                    yield located(Why.WRONG_ROW(row=size, size=len(row.words)), row.line)
        is_long = sum(sizes) > PYRAMID.size
        if len(written.pyramid) < PYRAMID.size or (is_long and self._has_stock_label):
            yield located(Why.WRONG_PYRAMID(size=sum(sizes), slots=PYRAMID.size), *lines)
        if GAP_WORD in written.stock + (written.waste or ()) + written.tray:
            yield located(Why.GAP_IN_PILE(), *lines)


def _starts_pyramid(rows: Sequence[Labelled]) -> bool:
    sizes = [len(row.words) for row in rows[:2] if not row.pile]
    return sizes == APEX_FIRST[:2] or len(rows[0].words) >= PYRAMID.size


def _names_no_pile(row: Labelled) -> bool:
    """Whether its label is the pyramid's, a row's, or such as `Rest`."""
    return any(one.names_a_place or not (one.is_remark or one.number) for one in row.labels)


def _is_empty_pile(row: Labelled) -> bool:
    return row.words == [GAP_WORD] and (row.place == STOCK or row.pile in IN_PLAY)


def _cards(row: Labelled) -> list[Word]:
    """Of a pile's row. A dash alone says that it has none."""
    return [] if row.words == [GAP_WORD] else row.words
