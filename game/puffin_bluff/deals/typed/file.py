"""Finding the deals in a file, as it arrives. One mistake costs one deal."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.notation import tidied, with_suits
from puffin_bluff.deals.typed.layout import (
    APEX_FIRST,
    has_suits,
    lay_out,
    located,
    rows_of,
    words_of,
)
from puffin_bluff.deals.typed.lines import (
    DECK_SIZE,
    LINK,
    LONGEST_TEXT,
    NO_RANKS,
    Part,
    read_name,
    read_parts,
)
from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.words.reasons import Why

_NEARLY_WHOLE = 40  # cards
_MOST_LINES = 200  # that one deal and its titles may take
# A number with a slip in it is no title: 6l7, O17, -5.
_NEARLY_A_NUMBER = r"(?=.{2,12}$)(?!\d\D\D$)[^#:\d]?\d[\d., ]*(?:[^\W\d][\d., ]*){0,2}"


class Entry(NamedTuple):
    """One deal of a file, or what is wrong with it."""

    line: int  # where it starts, counting from 1
    deal: Deal | MalformedError
    rules: Rules  # as they were given, unless a link has its own


class _Line(NamedTuple):
    number: int
    parts: list[Part]
    size: int  # in cards or ranks
    alone: Entry | None  # what it is if it is no row: `9` may be an apex, or deal 9
    heading: str = ""  # `Deal 617`, which is a title if cards follow

    @property
    def is_number(self) -> bool:
        return self.alone is not None and isinstance(self.alone.deal, Deal)


def read_file(
    texts: Iterable[str | None], rules: Rules, today: date, *, reverse_stock: bool = False
) -> Iterator[Entry]:
    """Yield each deal in turn. A None among the lines says that their writer has paused."""
    for lines in _grouped(_read_lines(texts, rules, today)):
        parts, rows = _parts(lines), _rows(lines)
        if not _are_names(rows) or _is_whole(rows):
            deal = lay_out(parts, reverse_stock=reverse_stock).deal
            if rows[0].alone and has_suits(parts) and isinstance(deal, Deal):  # It was no apex.
                yield rows[0].alone
                del rows[0]
            yield Entry(rows[0].number, deal, rules)
            continue
        names = [(line.alone, line.heading) for line in lines if line.alone]
        for entry, heading in names:
            doubt = heading and names[1:] and located(Why.TITLE_OR_DEAL(text=heading), entry.line)
            yield entry._replace(deal=doubt or entry.deal)


def _read_lines(texts: Iterable[str | None], rules: Rules, today: date) -> Iterator[_Line | None]:
    """In a list with one deal to a line and no title, every line with words is a deal."""
    number, has_begun, is_titled, in_list = 0, False, False, False
    for text in texts:
        if text is None:
            yield None
            continue
        number += 1
        line = _read_line(text, number, rules, today, in_list=in_list)
        if line.size or (line.alone and not line.heading):
            has_begun = True
            in_list = not is_titled and bool(line.alone or line.size > _NEARLY_WHOLE)
        elif not has_begun and re.search(r"\w", text):
            is_titled = True
        if line.parts or line.alone:
            yield line


def _read_line(text: str, number: int, rules: Rules, today: date, *, in_list: bool) -> _Line:
    if len(text) > LONGEST_TEXT:
        return _Line(number, [], 0, Entry(number, located(Why.LINE_TOO_LONG(), number), rules))
    text = tidied(text)
    if text.startswith("#") and not re.match(LINK, text):
        return _Line(number, [], 0, None)
    parts = read_parts(text, number)
    size = len(words_of(rows_of(parts)))
    if named := read_name(text, rules, today):
        deal = named[0] if isinstance(named[0], Deal) else located(named[0].reason, number)
        alone = Entry(number, deal, named[1])
        if re.match(r'[ ,;"“]*\d[\d\W_]*$', text):
            return _Line(number, parts, size, alone)
        return _Line(number, [], 0, alone, "" if in_list or re.match(LINK, text) else text)
    is_slip = re.fullmatch(_NEARLY_A_NUMBER, text) and not re.search(NO_RANKS, text)
    if (is_slip and not has_suits(parts)) or (in_list and not size and words_of(parts)):
        error = located(Why.NO_NUMBER_OR_CARDS(text=text), number)
        return _Line(number, parts, size, Entry(number, error, rules))
    return _Line(number, parts, size, None)


def _grouped(lines: Iterable[_Line | None]) -> Iterator[list[_Line]]:
    """The lines of each deal, with the titles above it, as soon as its end is known."""
    held: list[_Line] = []
    for line in lines:
        if line and (line.size or line.alone) and _starts_a_deal(line, _rows(held)):
            ended, held = _cut(held, line)
            yield ended
        held += [line] if line else []
        if _is_over(held, has_paused=not line):
            yield held
            held = []
    yield held


def _starts_a_deal(line: _Line, rows: list[_Line]) -> bool:
    if not (rows and line.size):
        return bool(rows or line.heading)
    sizes = [row.size for row in (*rows, line)]
    was_suited, is_suited = has_suits(_parts(rows)), has_suits(line.parts)
    if _are_names(rows) or (line.alone and was_suited):  # A number is a row only where one is due.
        is_column = max(sizes) == 1 and len(sizes) <= DECK_SIZE and (was_suited or not is_suited)
        return not (is_column or sizes == APEX_FIRST[: len(sizes)])
    if is_suited and not was_suited:
        return sum(sizes[:-1]) > KING  # Fewer are a title, or rows with their suits left off.
    new = len(_cards([*rows, line])) - len(_cards(rows))
    if sum(sizes) > DECK_SIZE:
        return line.size > _NEARLY_WHOLE or new * 2 <= line.size
    stands_apart = line.size > 1 or line.number > rows[-1].number + 1
    return sum(sizes[:-1]) > _NEARLY_WHOLE and stands_apart and not new


def _cut(held: list[_Line], line: _Line) -> tuple[list[_Line], list[_Line]]:
    """The deal that `line` ends, and the start of the next. Titles between them go with both."""
    end = max((at + 1 for at, old in enumerate(held) if old.size or old.alone), default=0)
    if line.size == 2 and not line.is_number and end and held[end - 1].size == 1:
        return held[: end - 1], held[end - 1 :]  # The card above a second row is its apex.
    return held, held[end:]


def _is_over(held: list[_Line], *, has_paused: bool) -> bool:
    rows = _rows(held)
    if has_paused:  # Whoever writes may be waiting for an answer.
        is_named = any(line.alone for line in held) and _are_names(rows)
        return is_named or sum(row.size for row in rows) >= DECK_SIZE
    last = held[-1]
    if last.size == 1 or last.heading:  # The next line will tell what it is.
        return False
    is_name = bool(last.alone) and len(rows) <= 1
    return is_name or last.size >= DECK_SIZE or _is_whole(rows) or len(held) > _MOST_LINES


def _rows(lines: list[_Line]) -> list[_Line]:
    return [line for line in lines if line.size]


def _parts(lines: list[_Line]) -> list[Part]:
    return [part for line in lines for part in line.parts]


def _cards(lines: list[_Line]) -> set[Card]:
    words = with_suits(words_of(rows_of(_parts(lines))))
    return {card for card in words if isinstance(card, Card)}


def _is_whole(lines: list[_Line]) -> bool:
    return sum(line.size for line in lines) >= DECK_SIZE and len(_cards(lines)) == DECK_SIZE


def _are_names(rows: list[_Line]) -> bool:
    """`9`, `1 12` may be a deal and a slip; with `4 4 3` after them, they are a pyramid."""
    is_pyramid = any(row.size > 1 and not row.is_number for row in rows[2:])
    return all(row.alone for row in rows) and not is_pyramid
