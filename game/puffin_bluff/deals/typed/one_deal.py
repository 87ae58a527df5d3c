"""Putting the cards of one deal in their places, or naming the word and the line at fault."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.notation import Word, bare_rank, has_suits, is_card_like, tidied, with_suits
from puffin_bluff.deals.typed.lines import DECK_SIZE, LONGEST_TEXT, Line, read_line, read_name
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.pyramid import ROW_COUNT, ROWS, SLOT_COUNT
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import no_such_deal
from puffin_bluff.words.language import Reason
from puffin_bluff.words.reasons import Why

_PLACES = {"pyramid": range(SLOT_COUNT), "stock": range(SLOT_COUNT, DECK_SIZE)}
_PLACES |= {str(len(row)): row for row in ROWS}
APEX_FIRST = [len(row) for row in ROWS]
_TOP_LAST = r"(?i)stock\b.{0,20}(?:top\W+(?:card )?last|bottom\W+(?:card )?(?:first|to)|reversed)"

_Label = tuple[int, range, Line]  # its first word, its slots, and where it stands


class Reading(NamedTuple):
    deal: Deal | MalformedError
    rules: Rules  # as they were given, unless a link has its own
    slots: Sequence[Word | None] = (None,) * DECK_SIZE
    written: int = 0  # how many cards the text has; none if it names its deal


def read_text(text: str, rules: Rules, today: date, *, reverse_stock: bool = False) -> Reading:
    """Read a text that is one deal: a number, a link, or 52 cards."""
    if len(text) > LONGEST_TEXT or len(text.encode(errors="replace")) > LONGEST_TEXT:
        return Reading(MalformedError(Why.TEXT_TOO_LONG()), rules)
    first = int(len(text.strip().splitlines()) > 1)
    lines = [read_line(line, number) for number, line in enumerate(text.splitlines(), first)]
    plain, written = tidied(text), len(words_of(lines))
    if written != DECK_SIZE and (named := read_name(plain, rules, today)):
        return Reading(*named, named[0].cards) if isinstance(named[0], Deal) else Reading(*named)
    if re.fullmatch(r"[-+#]*[\d.,]{1,20}", plain):
        return Reading(no_such_deal(plain), rules)
    if not written:
        why = Why.NO_NUMBER_OR_CARDS(text=plain) if plain else Why.NOTHING_TYPED()
        return Reading(MalformedError(why), rules)
    return lay_out(lines, rules, reverse_stock=reverse_stock)


def lay_out(lines: Sequence[Line], rules: Rules, *, reverse_stock: bool) -> Reading:
    """Each label takes as many cards as its place holds. The others fill what is left, in order."""
    words = words_of(lines)
    placed: dict[int, int] = {}  # the slot of each word
    labels = [label for label in _labels(lines) if label[0] < len(words)]
    for start, place, _ in labels:
        placed.update(zip(range(start, len(words)), place, strict=False))
    free = [slot for slot in range(DECK_SIZE) if slot not in placed.values()]
    placed.update(zip((at for at in range(len(words)) if at not in placed), free, strict=False))
    by_slot = {slot: words[at] for at, slot in placed.items()}
    slots = [by_slot.get(slot) for slot in range(DECK_SIZE)]
    if reverse_stock or any(re.search(_TOP_LAST, line.text) for *_, line in labels):
        slots[SLOT_COUNT:] = slots[SLOT_COUNT:][::-1]
    fault = next(_faults(lines, labels, placed), None)
    cards = [card for card in with_suits(slots) if isinstance(card, Card)]
    return Reading(fault or Deal.of_cards(cards), rules, slots, len(words))


def rows_of(lines: Sequence[Line]) -> list[Line]:
    """Beside cards with suits, a line that has none is a title."""
    rows = [line for line in lines if line.words]
    return [row for row in rows if has_suits(row.words)] or rows


def words_of(lines: Sequence[Line]) -> list[Word]:
    return [word for row in rows_of(lines) for word in row.words]


def located(reason: Reason, first: int, last: int = 0) -> MalformedError:
    """The only line of a text has the number 0, and needs no mention."""
    why = Why.ON_LINE if last in (0, first) else Why.ON_LINES
    return MalformedError(why(first=str(first), last=str(last), reason=reason) if first else reason)


def _labels(lines: Sequence[Line]) -> Iterator[_Label]:
    """Numbers that only count the lines are no labels."""
    rows = rows_of(lines)
    numbers = [int(name) for row in lines for _, name in row.labels if name.isdecimal()]
    if APEX_FIRST in _sevens([size for row in rows for size in row.sizes]):
        are_rows = numbers == APEX_FIRST
    else:
        are_rows = numbers != sorted(numbers) and len(set(numbers)) == len(numbers)
    count, row_numbers = 0, {row.number for row in rows}
    for line in lines:
        for at, name in line.labels:
            is_game = name == "pyramid" and not count + at  # At the top, it may be a title.
            if name in _PLACES and not is_game and (are_rows or name.isalpha()):
                yield count + at, _PLACES[name], line
        count += len(line.words) * (line.number in row_numbers)


def _faults(
    lines: Sequence[Line], labels: list[_Label], placed: dict[int, int]
) -> Iterator[MalformedError]:
    rows, words = rows_of(lines), words_of(lines)
    suited, row_numbers = has_suits(words), {row.number for row in rows}
    for line in lines:
        # A row with a bad slip looks like a title, and gives itself away by what the deal lacks.
        cards = line.words if line.number in row_numbers else []
        title = line.skipped if cards else line.words + line.skipped
        likely = sum(is_card_like(word) or is_card_like(str(word)[:-1]) for word in title)
        is_row = len(title) <= min(2 * likely, DECK_SIZE - len(words))
        for word in cards + title if is_row else cards:
            if isinstance(word, str) and (suited or not bare_rank(word)):
                yield located(Why.NOT_A_TYPED_CARD(text=word), line.number)
    if reason := _wrong_cards(words):
        yield located(reason, rows[0].number, rows[-1].number)
    sizes = [size for row in rows for size in row.sizes]
    starts = [0, *accumulate(sizes)]
    for start, place, line in labels:
        end = start + len(place)
        if end not in starts or {placed[at] for at in range(start, end)} != set(place):
            yield located(Why.WRONG_FOR_LABEL(count=len(place)), line.number)
    if reason := _doubt(sizes, [placed.get(start) for start in starts]):
        yield located(reason, rows[0].number, rows[-1].number)


def _wrong_cards(words: list[Word]) -> Reason | None:
    cards = with_suits(words)
    if fifth := next(filter(None, map(bare_rank, cards)), None):
        return Why.FIFTH_OF_A_RANK(card=Card(fifth, "c"))
    try:
        Deal.of_cards([card for card in cards if isinstance(card, Card)])
    except MalformedError as error:
        return error.reason if cards == words else Why.TOO_FEW_RANKS(size=len(words))
    return None


def _doubt(sizes: list[int], slots: list[int | None]) -> Reason | None:
    """Lines as long as the pyramid's rows, or as all of it, must have landed there."""
    found = [(at, run) for at, run in enumerate(_sevens(sizes)) if sorted(run) == APEX_FIRST]
    if any(slots[at : at + ROW_COUNT] == [ROWS[n - 1].start for n in run] for at, run in found):
        return None
    if found and APEX_FIRST not in _sevens(sizes):
        return Why.ROWS_IN_DOUBT(base="Row 7:", apex="Row 1:")
    is_stock_first = found or (sizes[-1] == SLOT_COUNT and slots[-2] != 0)
    return Why.STOCK_FIRST(label="Stock:") if is_stock_first else None


def _sevens(sizes: list[int]) -> list[list[int]]:
    return [sizes[start : start + ROW_COUNT] for start in range(len(sizes))]
