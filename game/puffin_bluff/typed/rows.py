"""Cutting a line at its labels, into rows of words. Each row is cards, or else a label or title."""

import re
from collections.abc import Sequence
from itertools import compress, groupby
from typing import NamedTuple

from puffin_bluff.deals.notation import Spelling, Word, are_cards, has_suits, tidied
from puffin_bluff.engine.errors import MalformedError, Reason
from puffin_bluff.typed.labels import COUNTER, LABEL_END, Label, label_among_cards, read_label
from puffin_bluff.typed.names import links_in
from puffin_bluff.words.reasons import Why

_NUMBER_BEFORE_COLON = r"\b\d{1,9}$"


class Row(NamedTuple):
    line: int
    words: list[Word]
    is_cards: bool
    labels: Sequence[Label] = ()  # those above the cards; or, for a title, what it says itself


class _Piece(NamedTuple):
    text: str
    groups: list[list[Word]]  # none, for a label
    is_cards: bool


def read_rows(text: str, line: int, spelling: Spelling) -> list[Row]:
    text = tidied(text)
    if text.startswith("#") or links_in(text):
        return []
    rows: list[Row] = []
    if counter := re.match(COUNTER, text):
        label = read_label(counter[0], line, is_ended=True)
        rows.append(Row(line, [], is_cards=False, labels=[label]))
        text = text[counter.end() :]
    parts = [*re.split(LABEL_END, text), ""]
    for part, ending in zip(parts[::2], parts[1::2], strict=True):
        rows += _rows_of(_pieces(part.strip(), ending, spelling), line, ending, spelling)
    return rows


def _pieces(text: str, ending: str, spelling: Spelling) -> list[_Piece]:
    """A label's word in a title, as in "A board game", makes no cards of the words beside it."""
    texts = re.split(label_among_cards(), text)
    if ending == ":" and (number := re.search(_NUMBER_BEFORE_COLON, texts[-1])):
        texts[-1:] = texts[-1][: number.start()], number[0]
    groups = [[] if at % 2 else spelling.groups(piece) for at, piece in enumerate(texts)]
    words = [[word for group in each for word in group] for each in groups]
    others = [word for each in words for word in each]
    are_headings = len(texts) // 2 >= max(2, len(others)) and not has_suits(others)  # id,stock,…
    has_cards = are_cards(others) and not are_headings
    return [
        _Piece(piece, groups[at], has_cards and are_cards(words[at]))
        for at, piece in enumerate(texts)
        if piece
    ]


def _rows_of(pieces: list[_Piece], line: int, ending: str, spelling: Spelling) -> list[Row]:
    rows: list[Row] = []
    runs = [list(run) for _, run in groupby(pieces, key=lambda piece: piece.is_cards)]
    for run in runs:
        groups = [group for piece in run for group in piece.groups]
        text, is_ended = "".join(piece.text for piece in run), bool(ending) or run is not runs[-1]
        if run[0].is_cards:
            rows += (Row(line, group, is_cards=True) for group in groups)
        elif rows and not is_ended:  # As in `8s (waste)`, it labels nothing, and is no card.
            rows[-1].words.extend(spelling.words(text))
        elif spelling.words(text):
            label = read_label(text.strip(), line, is_ended=is_ended)
            words = [] if label.names_a_place else [word for group in groups for word in group]
            rows.append(Row(line, words, is_cards=False, labels=[label]))
    return rows


def cards_and_titles(rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """Labels go to the next row of cards."""
    cards, titles, labels = [], [], list[Label]()
    for row, counts in zip(rows, _which_are_cards(rows), strict=True):
        if counts:
            cards.append(row._replace(labels=labels))
            labels = []
            continue
        text = " ".join(map(str, row.words))
        label = row.labels[0] if row.labels else read_label(text, row.line, is_ended=False)
        titles.append(row._replace(labels=[label]))
        if label.is_known and label.pile:  # What came before was a title, or an empty pile.
            labels = []
        labels.append(label)
    return cards, titles


def words_of(rows: Sequence[Row]) -> list[Word]:
    return [word for row in compress(rows, _which_are_cards(rows)) for word in row.words]


def _which_are_cards(rows: Sequence[Row]) -> list[bool]:
    """Beside suits, a row with none is a title."""
    suited = [row.is_cards and has_suits(row.words) for row in rows]
    return suited if any(suited) else [row.is_cards for row in rows]


def located(reason: Reason, first: int, last: int = 0) -> MalformedError:
    """The only line of a text has the number 0, and needs no mention."""
    why = Why.ON_LINE if last in (0, first) else Why.ON_LINES
    return MalformedError(why(first=str(first), last=str(last), reason=reason) if first else reason)
