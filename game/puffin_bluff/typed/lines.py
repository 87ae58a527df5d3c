"""Telling the lines of a file apart: each names a deal, holds cards, or is a title."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.notation import (
    Word,
    before_a_number,
    has_suits,
    is_spreadsheet_row,
    spelling,
    tidied,
)
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.typed.names import Named, links_in, read_name
from puffin_bluff.typed.one_deal import LONGEST_TEXT
from puffin_bluff.typed.rows import Row, read_rows, words_of
from puffin_bluff.words.reasons import Why

NEARLY_WHOLE = 40  # cards
_MOST_TITLES = 50  # rows that are kept, above one line
_SHARED_DAILY = "Puffin Bluff Solitaire"  # starts the lines that Share writes above a date's link
_NEARLY_A_NUMBER = r"(?i)[^#:\d]?\d{1,10}(?:[-., a-z]\d{0,9})?"  # 6l7, O17, -5


class Count(NamedTuple):
    """The number that a line starts with, which may be its place in a list."""

    number: int
    before: str  # as in `Game 2` or `[2]`
    after: str  # as in `2.`
    is_alone: bool

    def follows(self, other: "Count | None") -> bool:
        return other is not None and (self.number - 1, self.before, self.after) == other[:3]


class Line(NamedTuple):
    number: int
    rows: list[Row]  # those of the titles and headings above it, then its own
    words: list[Word]
    name: Named | None = None
    text: str = ""
    place: Count | None = None
    may_be_title: bool = False  # as `Deal 617` and `2.` are, if cards follow
    in_list: bool = False  # of one deal to a line and no title, where every line is a deal


Lines = Iterator[Line | None]  # None says that their writer has paused


def read_lines(texts: Iterable[str | None], rules: Rules, today: date) -> Lines:
    """The lines that hold cards, and those that may name a deal."""
    number, is_titled, in_list = 0, None, False
    rows: list[Row] = []
    heading: list[Row] = []  # of columns, which holds for every line below it
    for text in texts:
        if text is None:
            yield None
            continue
        number += 1
        in_list &= not text.startswith(_SHARED_DAILY)
        line = _read_line(text, number, rules, today, in_list=in_list)
        if is_titled is None and re.search(r"\w", text):
            is_titled = bool(line.may_be_title or not (line.words or line.name))
        if len(line.words) > NEARLY_WHOLE:
            rows += heading
        elif not line.words and any(row.labels[0].heads_columns for row in line.rows if row.labels):
            heading = line.rows
        rows = rows[-_MOST_TITLES:] + line.rows
        if line.words or line.name:
            yield line._replace(rows=rows, in_list=in_list)
            in_list = not is_titled and bool(line.name or len(line.words) > NEARLY_WHOLE)
            rows = []
    yield from (Line(number, rows, []), None)


def _read_line(text: str, number: int, rules: Rules, today: date, *, in_list: bool) -> Line:
    if len(text) > LONGEST_TEXT:
        return Line(number, [], [], Named(MalformedError(Why.LINE_TOO_LONG()), rules))
    text, rows = tidied(text), read_rows(text, number, spelling())
    words, place = words_of(rows), _count(text)
    if links_in(text):
        return Line(number, [], [], read_name(text, rules, today), text, place)
    if text.startswith("#") or has_suits(words):
        return Line(number, rows, words, None, text, place)
    name = read_name(text, rules, today)
    if name and re.search(r"[^\W\d_]", text):
        return Line(number, [], [], name, text, place, may_be_title=True)
    if place and place.is_alone and place.after:
        name = name or Named(MalformedError(Why.EMPTY_ENTRY(text=text)), rules)
        return Line(number, rows, words, name, text, place, may_be_title=True)
    is_stray = in_list and not words and any(row.words for row in rows)
    if not name and (is_stray or re.fullmatch(_NEARLY_A_NUMBER, text)):
        name = Named(MalformedError(Why.NO_NUMBER_OR_CARDS(text=text)), rules)
    return Line(number, rows, words, name, text, place)


def _count(text: str) -> Count | None:
    match = re.match(rf'(?i)"?([\[(]|{before_a_number()})(\d{{1,9}}+) ?([].):](?!\d))?', text)
    if not match:
        return None
    before, digits, after = match.groups("")
    is_alone = not re.search(r"\w", text[match.end() :])
    if is_alone or before or after or is_spreadsheet_row(spelling().words(text)):
        return Count(int(digits), before.lower(), after, is_alone)
    return None


def words_in(lines: Sequence[Line]) -> list[Word]:
    return words_of([row for line in lines for row in line.rows])
