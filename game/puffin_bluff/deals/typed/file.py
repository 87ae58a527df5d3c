"""Finding the deals in a file, as it arrives. One mistake costs one deal."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.notation import has_suits, with_suits
from puffin_bluff.deals.typed.lines import DECK_SIZE, LINK, LONGEST_TEXT, Line, read_line, read_name
from puffin_bluff.deals.typed.one_deal import APEX_FIRST, lay_out, located, rows_of, words_of
from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.words.reasons import Why

_NEARLY_WHOLE = 40  # cards
_MOST_LINES = 200  # that one deal and its titles may take
_NEARLY_A_NUMBER = r"(?i)[^#:\d]?\d{1,10}(?:[-., a-z]\d{0,9})?"  # 6l7, O17, -5


class Entry(NamedTuple):
    """One deal of a file, or what is wrong with it."""

    line: int  # where it starts, counting from 1
    deal: Deal | MalformedError
    rules: Rules  # as they were given, unless a link has its own


def read_file(
    texts: Iterable[str | None], rules: Rules, today: date, *, reverse_stock: bool = False
) -> Iterator[Entry]:
    """Yield each deal in turn. A None among the lines says that their writer has paused."""
    for lines in _grouped(_read_lines(texts, rules, today)):
        if _are_names(lines):
            yield from _names(lines)
            continue
        deal, rows = lay_out(lines, rules, reverse_stock=reverse_stock).deal, rows_of(lines)
        if isinstance(deal, Deal):  # Then a number beside its rows was no card.
            yield from _names([line for line in lines if line.words and line not in rows])
        yield Entry(rows[0].number, deal, rules)


def _names(lines: list[Line]) -> Iterator[Entry]:
    names = [(line, *line.name) for line in lines if line.name]
    for line, deal, rules in names:
        at = line.number
        if line.may_be_title and len(names) > 1:
            yield Entry(at, located(Why.TITLE_OR_DEAL(text=line.text), at), rules)
        else:
            yield Entry(at, deal if isinstance(deal, Deal) else located(deal.reason, at), rules)


def _read_lines(texts: Iterable[str | None], rules: Rules, today: date) -> Iterator[Line | None]:
    """In a list with one deal to a line and no title, every line with words is a deal."""
    number, has_begun, is_titled, in_list = 0, False, False, False
    for text in texts:
        if text is None:
            yield None
            continue
        number += 1
        line = _read_line(text, number, rules, today, in_list=in_list)
        if line.words or (line.name and not line.may_be_title):
            has_begun = True
            in_list = not is_titled and bool(line.name or len(line.words) > _NEARLY_WHOLE)
        elif not has_begun and re.search(r"\w", text):
            is_titled = True
        if line.words or line.skipped or line.labels or line.name:
            yield line


def _read_line(text: str, number: int, rules: Rules, today: date, *, in_list: bool) -> Line:
    if len(text) > LONGEST_TEXT:
        return read_line("", number)._replace(name=(MalformedError(Why.LINE_TOO_LONG()), rules))
    line = read_line(text, number)
    if re.match(LINK, line.text):
        return line._replace(name=read_name(line.text, rules, today))
    if line.text.startswith("#") or has_suits(line.words):
        return line
    if name := read_name(line.text, rules, today):
        if re.search(r"[^\W\d_]", line.text):  # Deal 617
            return Line(number, line.text, [], [], [], [], name, may_be_title=not in_list)
        return line._replace(name=name)
    if re.fullmatch(_NEARLY_A_NUMBER, line.text) or (in_list and line.skipped and not line.words):
        return line._replace(name=(MalformedError(Why.NO_NUMBER_OR_CARDS(text=line.text)), rules))
    return line


def _grouped(lines: Iterable[Line | None]) -> Iterator[list[Line]]:
    """The lines of each deal, with the titles around it, as soon as its end is known."""
    held: list[Line] = []
    for line in lines:
        rows = [old for old in held if old.words]
        if line and (line.words or line.name) and _starts_a_deal(line, rows):
            end = max((at + 1 for at, old in enumerate(held) if old.words or old.name), default=0)
            # The card above a second row is its apex, even if the deal before lacks that card.
            is_second_row = rows and (len(rows[-1].words), len(line.words)) == (1, 2)
            if is_second_row and (rows[-1].name or not line.name):
                yield held[: end - 1]
                del held[: end - 1]
            else:
                yield held
                del held[:end]
        held += [line] if line else []
        if _is_over(held, has_paused=not line):
            yield held
            held = []
    yield held


def _starts_a_deal(line: Line, rows: list[Line]) -> bool:
    if not (rows and line.words):
        return bool(rows or line.may_be_title)
    *before, size = sizes = [len(row.words) for row in (*rows, line)]
    different = _different_cards([*rows, line])
    if sizes[2:] and sizes[:2] == sizes[-2:] == [1, 2] and different < sum(sizes):
        return True  # A second pyramid.
    was_suited, is_suited = has_suits(words_of(rows)), has_suits(line.words)
    is_amid_ranks = not was_suited and sum(before) > KING
    if _are_names(rows) or (line.name and not is_amid_ranks):  # `9` is a row only if one is due.
        is_column = max(sizes) == 1 and len(sizes) <= DECK_SIZE and (was_suited or not is_suited)
        return not (is_column or sizes == APEX_FIRST[: len(sizes)])
    if is_suited and not was_suited:
        return is_amid_ranks  # Fewer are a title, or rows with their suits left off.
    new = different - _different_cards(rows)
    if sum(sizes) > DECK_SIZE:
        return size > _NEARLY_WHOLE or new * 2 <= size
    stands_apart = size > 1 or line.number > rows[-1].number + 1
    return sum(before) > _NEARLY_WHOLE and stands_apart and not new


def _is_over(held: list[Line], *, has_paused: bool) -> bool:
    is_name = any(line.name for line in held) and _are_names(held)
    if has_paused:  # Whoever writes may be waiting for an answer.
        return is_name or len(words_of(held)) >= DECK_SIZE
    last, size = held[-1], len(held[-1].words)
    if size == 1 or last.may_be_title or not (size or last.name):  # The next line will tell.
        return len(held) > _MOST_LINES
    is_alone = is_name and sum(bool(line.words) for line in held) <= 1
    is_whole = size >= DECK_SIZE or _different_cards(held) == DECK_SIZE
    return is_alone or is_whole


def _are_names(lines: list[Line]) -> bool:
    """Small numbers are deals, unless they lead into other ranks or make up a deck."""
    rows = [line for line in lines if line.words]
    return all(row.name for row in rows) and _different_cards(rows) < DECK_SIZE


def _different_cards(lines: list[Line]) -> int:
    return len({word for word in with_suits(words_of(lines)) if isinstance(word, Card)})
