"""Sorting rows of cards into the order of a deal, by their labels."""

from collections.abc import Sequence

from puffin_bluff.deals.notation import DECK_SIZE, Word, has_suits
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.typed.labels import Label
from puffin_bluff.typed.lines import Line, Row, cards_in, is_in_keeping

ROWS, ROW_COUNT = PYRAMID.rows, len(PYRAMID.rows)
APEX_FIRST = [len(row) for row in ROWS]
STOCK = range(PYRAMID.size, DECK_SIZE)
_BETWEEN = STOCK.start - 1  # where rows sort that belong to no label


class Labelled:
    """A row of cards, with what the labels that lead up to it say."""

    def __init__(self, row: Row, labels: list[Label]) -> None:
        self.line, self.words, self.labels = row.line, row.words, labels
        self.pile = labels[0].pile if labels and labels[0].is_known else ""
        self.number = next((one.number for one in labels[::-1] if one.number is not None), None)
        self.place: range | None = None  # the slots that they name


class Order:
    """A label takes rows until its place is full. The others fill what is left."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.written, self.labels = _under_labels(lines)
        self.lines = (self.written[0].line, self.written[-1].line)
        _give_places(self.written)
        starts, start, room = {}, _BETWEEN, 0
        for row in self.written:
            if row.place:
                start, room = row.place.start, len(row.place)
            starts[row] = start if room > 0 else _BETWEEN
            room -= len(row.words)
        self.dealt = sorted(self.written, key=starts.__getitem__)
        self.of_stock = {label for row in self.dealt if row.place == STOCK for label in row.labels}

    def slots(self) -> list[Word | None]:
        """Each word at its place in the deal, even if that is unfinished or too long."""
        slots: list[Word | None] = []
        for row in self.dealt:
            slots += [None] * (row.place.start - len(slots) if row.place else 0) + row.words
        return slots


def _under_labels(lines: Sequence[Line]) -> tuple[list[Labelled], list[Label]]:
    """The rows of cards; and all that is no card, as labels."""
    rows, labels, first, suited = [], list[Label](), 0, has_suits(cards_in(lines))
    for part in (part for line in lines for part in line.parts):
        if isinstance(part, Label):
            if part.is_known and part.pile:  # What came before was a title, or an empty pile.
                first = len(labels)
            labels.append(part)
        elif is_in_keeping(part, is_suited=suited):
            rows.append(Labelled(part, labels[first:]))
            first = len(labels)
        else:
            text = " ".join(map(str, part.words))
            labels.append(Label(part.line, text, part.words, is_ended=False))
    return rows, labels


def _give_places(rows: list[Labelled]) -> None:
    """Numbers that only count the lines are no labels.

    At the very top, "Pyramid" may name the game, and "Deck" all of its cards.
    """
    numbers = [row.number for row in rows if row.number is not None]
    sizes = [len(row.words) for row in rows]
    are_shuffled = numbers != sorted(numbers) and len(set(numbers)) == len(numbers)
    are_rows = sizes[:ROW_COUNT] != APEX_FIRST and (are_shuffled or numbers == sizes[-ROW_COUNT:])
    ends_in_pyramid = sizes[-ROW_COUNT:] == APEX_FIRST != sizes or sizes[1:][-1:] == [PYRAMID.size]
    is_pyramid_below = ends_in_pyramid or any(row.pile == "pyramid" for row in rows)
    for row in rows:
        if row.pile == "stock" or (row.pile == "deck" and (is_pyramid_below or row is not rows[0])):
            row.place = STOCK
        elif are_rows and row.number and row.number <= ROW_COUNT:
            row.place = ROWS[row.number - 1]
        elif row.pile == "pyramid" and row is not rows[0]:
            row.place = range(PYRAMID.size)
