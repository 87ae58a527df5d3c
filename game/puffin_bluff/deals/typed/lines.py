"""Telling the lines of a file apart: each names a deal, holds cards, or is a title."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.notation import Word, different_cards, has_suits, tidied
from puffin_bluff.deals.typed.names import LINK, Named, read_name
from puffin_bluff.deals.typed.one_deal import DECK_SIZE, LONGEST_TEXT
from puffin_bluff.deals.typed.rows import Row, read_rows, words_of
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.words.reasons import Why

NEARLY_WHOLE = 40  # cards
_MOST_TITLES = 50  # rows that are kept, above one line
_NEARLY_A_NUMBER = r"(?i)[^#:\d]?\d{1,10}(?:[-., a-z]\d{0,9})?"  # 6l7, O17, -5


class Line(NamedTuple):
    number: int
    rows: list[Row]  # those of the titles and headings above it, then its own
    words: list[Word]
    name: Named | None = None
    as_title: str = ""  # the text of a name such as `Deal 617`, which is a title if cards follow
    in_list: bool = False  # of one deal to a line and no title, where every line is a deal


Lines = Iterator[Line | None]  # None says that their writer has paused


def read_lines(texts: Iterable[str | None], rules: Rules, today: date) -> Lines:
    """The lines that hold cards, and those that name a deal."""
    return _with_titles_settled(_with_numbers_settled(_read(texts, rules, today)))


def _read(texts: Iterable[str | None], rules: Rules, today: date) -> Lines:
    number, is_titled, in_list = 0, None, False
    rows: list[Row] = []
    for text in texts:
        if text is None:
            yield None
            continue
        number += 1
        line = _read_line(text, number, rules, today, in_list=in_list)
        if is_titled is None and re.search(r"\w", text):
            is_titled = bool(line.as_title or not (line.words or line.name))
        rows = rows[-_MOST_TITLES:] + line.rows
        if line.words or line.name:
            yield line._replace(rows=rows, in_list=in_list)
            in_list = not is_titled and bool(line.name or len(line.words) > NEARLY_WHOLE)
            rows = []
    yield from (Line(number, rows, []), None)


def _read_line(text: str, number: int, rules: Rules, today: date, *, in_list: bool) -> Line:
    if len(text) > LONGEST_TEXT:
        return Line(number, [], [], Named(MalformedError(Why.LINE_TOO_LONG()), rules))
    text, rows = tidied(text), read_rows(text, number)
    words = words_of(rows)
    if re.match(LINK, text):
        return Line(number, [], [], read_name(text, rules, today))
    if text.startswith("#") or has_suits(words):
        return Line(number, rows, words)
    name = read_name(text, rules, today)
    if name and re.search(r"[^\W\d_]", text):
        return Line(number, [], [], name, as_title=text)
    is_stray = in_list and not words and any(row.words for row in rows)
    if not name and (is_stray or re.fullmatch(_NEARLY_A_NUMBER, text)):
        name = Named(MalformedError(Why.NO_NUMBER_OR_CARDS(text=text)), rules)
    return Line(number, rows, words, name)


def _with_numbers_settled(lines: Lines) -> Lines:
    """`9` is deal 9, unless it is an apex, or part of a whole deck of ranks."""
    held: list[Line] = []
    for line in lines:
        held += [line] if line else []
        while held:
            sizes, words = [len(one.words) for one in held], words_in(held)
            are_ranks = sizes[0] == 1 and all(sizes) and not has_suits(words)
            is_deck_so_far = are_ranks and different_cards(words) == len(words)
            if is_deck_so_far and len(words) == DECK_SIZE:
                held = [one._replace(name=None) for one in held]
            elif line and (is_deck_so_far or sizes in ([1], [1, 2])):
                break
            elif _is_apex(held[:3]):
                held[:2] = [one._replace(name=None) for one in held[:2]]
            yield held.pop(0)
        if not line:
            yield None


def _is_apex(lines: list[Line]) -> bool:
    """Whether the first line is one: `9` above rows of 2 and 3 cards, or `9x` above any card."""
    sizes, name = [len(line.words) for line in lines], lines[0].name
    if name and isinstance(name.deal, MalformedError) and sizes[:2] == [1, 1]:
        return has_suits(lines[1].words)
    return sizes in ([1, 2], [1, 2, 3]) and not lines[-1].name


def _with_titles_settled(lines: Lines) -> Lines:
    """`Deal 617` is a title above cards. Above the first number, nobody can tell."""
    held = None
    for line in lines:
        if held and held.name and not (line and line.words and not line.name):
            if line and line.words and not held.in_list:
                doubt = MalformedError(Why.TITLE_OR_DEAL(text=held.as_title))
                held = held._replace(name=held.name._replace(deal=doubt))
            yield held
        held = line if line and line.as_title else None
        if not held:
            yield line


def words_in(lines: Sequence[Line]) -> list[Word]:
    return words_of([row for line in lines for row in line.rows])
