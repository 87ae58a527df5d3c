"""Reading deals that were typed or pasted: one from the page's box, or many from a file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.notation import Word, read_number, read_words, tidied
from puffin_bluff.engine.cards import ORDERED_DECK, Card
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.shuffle import no_such_deal
from puffin_bluff.words.reasons import Why

LONGEST_TEXT = 100_000
DECK_SIZE = len(ORDERED_DECK)

_LABEL = r"(?i)[^:]*:|\d+[.)] |(?:row|deal|game) #?\d+\b|(?:pyramid|stock|deck|cards)\b"
_NEAR_MISS = r"(?i)(?:\d\d?|[ajqkt])\D|.[cdhs]"  # Only the rank or the suit is right.

# What tells one wrong deal from the next in a file.
_LOOK_AHEAD = 3 * DECK_SIZE  # cards; enough for a wrong deal and all of the one after it
_LONGEST_PART = 40  # A line with more cards than this was meant as a whole deal.
_MOST_REPEATS = 7  # A line that brings more repeated cards than this belongs to another deal.
_GAP_WEIGHT = 1.5  # A blank line or a title is better evidence than one card.


class Entry(NamedTuple):
    """One deal of a file, or what is wrong with it."""

    line: int  # where it starts, counting from 1
    deal: Deal | MalformedError


class _Row(NamedTuple):
    """A line that holds cards."""

    line: int
    words: Sequence[Word]
    after_gap: bool = False  # whether a blank line or a title came just before it


def read_deal(text: str) -> Deal:
    """Read a deal number, or 52 cards in any layout."""
    if len(text) > LONGEST_TEXT or len(text.encode(errors="replace")) > LONGEST_TEXT:
        raise MalformedError(Why.TEXT_TOO_LONG())
    if (number := read_number(text)) is not None:
        return Deal.numbered(number)
    lines = enumerate(map(_cards_on, text.splitlines()), start=1)
    if rows := [_Row(line, words) for line, words in lines if words]:
        return _deal_of(rows, name_lines=len(text.strip().splitlines()) > 1)
    text = tidied(text)
    if not text:
        raise MalformedError(Why.NOTHING_TYPED())
    if re.fullmatch(r"[-+#.,\d ]+", text):
        raise no_such_deal(text)
    raise _neither(text)


def read_deals(lines: Iterable[str]) -> Iterator[Entry]:
    """Yield each deal of a file: a number or 52 cards on a line, or cards over several lines."""
    rows: list[_Row] = []  # read, but not yet part of a deal
    begun = titled = after_gap = in_list = False
    found: Deal | MalformedError | list[Word]
    for line, text in enumerate(lines, start=1):
        try:
            # In a list of deals, one to a line, other text is a mistake, unless a title came first.
            found = _read_line(text, titles_allowed=titled or not in_list)
        except MalformedError as error:
            found = _located(error, line)
        if isinstance(found, Deal | MalformedError):
            yield from _take_deals(rows, more_to_come=False)
            yield Entry(line, found)
        elif found:
            rows.append(_Row(line, found, after_gap))
            yield from _take_deals(rows, more_to_come=True)
        elif not begun and read_words(text):
            titled = True
        if found:
            begun = True
            in_list = not isinstance(found, list) or len(found) > _LONGEST_PART
        after_gap = not found
    yield from _take_deals(rows, more_to_come=False)


def _read_line(text: str, *, titles_allowed: bool) -> Deal | list[Word]:
    if len(text) > LONGEST_TEXT:
        raise MalformedError(Why.LINE_TOO_LONG())
    if words := _cards_on(text):
        return words
    text = tidied(text).strip(' ,;"')
    if text[:1].isdecimal() and (number := read_number(text)) is not None:
        return Deal.numbered(number)
    if titles_allowed or text.startswith("#") or not any(map(str.isalnum, text)):
        return []
    raise _neither(text)


def _cards_on(line: str) -> list[Word]:
    """The cards of a line, mistakes included; nothing if it is blank, a title or a comment."""
    line = tidied(line)
    if line.startswith("#"):
        return []
    label = re.match(_LABEL, line)
    if label and not _are_cards(read_words(label[0])):
        line = line[label.end() :]
    words = read_words(line)
    if len(words) == DECK_SIZE + 1 and str(words[0]).isdecimal():
        del words[0]  # A spreadsheet's row number.
    return words if _are_cards(words) else []


def _are_cards(words: Sequence[Word]) -> bool:
    """Whether words were meant as cards. A title may hold the odd one, such as "As" or "Ah"."""
    likely = [word for word in words if isinstance(word, Card) or re.fullmatch(_NEAR_MISS, word)]
    return len(likely) * 2 > len(words)


def _take_deals(rows: list[_Row], *, more_to_come: bool) -> Iterator[Entry]:
    """Remove from the front of `rows` each deal whose end is known."""
    while rows:
        if (end := _plain_end(rows)) is None:
            held = sum(len(row.words) for row in rows)
            if more_to_come and held < _LOOK_AHEAD and len(rows[-1].words) < DECK_SIZE:
                return
            end = _likeliest_end(rows)
        try:
            yield Entry(rows[0].line, _deal_of(rows[:end], name_lines=True))
        except MalformedError as error:
            yield Entry(rows[0].line, error)
        del rows[:end]


def _plain_end(rows: Sequence[_Row]) -> int | None:
    """How many of the first rows make up a whole deck, if they clearly do."""
    words: list[Word] = []
    for end, row in enumerate(rows, start=1):
        words += row.words
        if len(words) >= DECK_SIZE:
            may_be_next_apex = row.after_gap and len(row.words) == 1
            is_whole = len(words) == DECK_SIZE and set(words) == set(ORDERED_DECK)
            return end if is_whole and not may_be_next_apex else None
    return None


def _likeliest_end(rows: Sequence[_Row]) -> int:
    """Cut where this deal and the next have the fewest faults, so that one mistake stays one."""
    costs = {}
    for end, faults in enumerate(_faults_by_row(rows), start=1):
        rest = rows[end:]
        at_gap = not rest or rest[0].after_gap
        costs[end] = faults + min(_faults_by_row(rest), default=0) - _GAP_WEIGHT * at_gap
    return min(costs, key=costs.__getitem__)


def _faults_by_row(rows: Iterable[_Row]) -> Iterator[int]:
    """After each row that could belong to one deal, how many cards are missing or repeated."""
    seen: set[Word] = set()
    count = 0
    for row in rows:
        is_first, stands_alone = not count, len(row.words) > _LONGEST_PART
        seen.update(row.words)
        count += len(row.words)
        repeats = count - len(seen)
        if not is_first and (stands_alone or repeats > _MOST_REPEATS):
            return
        yield abs(DECK_SIZE - len(seen)) + repeats
        if stands_alone:
            return


def _deal_of(rows: Sequence[_Row], *, name_lines: bool) -> Deal:
    cards = []
    for row in rows:
        for word in row.words:
            if isinstance(word, str):
                error = MalformedError(Why.NOT_A_TYPED_CARD(text=word))
                raise _located(error, row.line) if name_lines else error
            cards.append(word)
    try:
        return Deal.of_cards(cards)
    except MalformedError as error:
        raise (_located(error, rows[0].line, rows[-1].line) if name_lines else error) from None


def _located(error: MalformedError, first: int, last: int | None = None) -> MalformedError:
    why = Why.ON_LINE if last in (None, first) else Why.ON_LINES
    return MalformedError(why(first=str(first), last=str(last), reason=error.reason))


def _neither(text: str) -> MalformedError:
    return MalformedError(Why.NO_NUMBER_OR_CARDS(text=text))
