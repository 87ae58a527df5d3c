"""Putting the cards of one deal in their places, or naming the word and the line at fault."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.notation import Word, bare_rank, with_suits
from puffin_bluff.deals.typed.lines import DECK_SIZE, Label, Part, looks_like_card
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.pyramid import ROW_COUNT, ROWS, SLOT_COUNT
from puffin_bluff.words.language import Reason
from puffin_bluff.words.reasons import Why

APEX_FIRST = [len(row) for row in ROWS]
_STOCK = range(SLOT_COUNT, DECK_SIZE)
_SLOTS: dict[Label, range] = {
    "pyramid": range(SLOT_COUNT),
    "stock": _STOCK,
    "stock, top last": _STOCK,
}
_SLOTS.update(enumerate(ROWS, start=1))


class Layout(NamedTuple):
    slots: Sequence[Word | None]  # 52, filled as far as the text goes
    deal: Deal | MalformedError


def lay_out(parts: Sequence[Part], *, reverse_stock: bool) -> Layout:
    """Labelled cards go where their labels say. The others fill what is left, in order."""
    places = _by_place(parts)
    taken = {slot for label in places for slot in _SLOTS.get(label, ())}
    free = [slot for slot in range(DECK_SIZE) if slot not in taken]
    slots: list[Word | None] = [None] * DECK_SIZE
    for label, rows in places.items():
        for slot, word in zip(_SLOTS.get(label, free), words_of(rows), strict=False):
            slots[slot] = word
    if reverse_stock or "stock, top last" in places:
        slots[SLOT_COUNT:] = slots[SLOT_COUNT:][::-1]
    fault = next(_faults(parts, places), None)
    cards = [card for card in with_suits(slots) if isinstance(card, Card)]
    return Layout(slots, fault or Deal.of_cards(cards))


def rows_of(parts: Sequence[Part]) -> list[Part]:
    """The parts that hold the deal. Beside cards with suits, what could be ranks is a title."""
    kind = "cards" if has_suits(parts) else "ranks"
    return [part for part in parts if part.kind in (kind, "cards")]


def has_suits(parts: Sequence[Part]) -> bool:
    rows = (part for part in parts if part.kind == "cards")
    return any(isinstance(word, Card) for row in rows for word in row.words)


def words_of(parts: Sequence[Part]) -> list[Word]:
    return [word for part in parts for word in part.words]


def located(reason: Reason, first: int, last: int = 0) -> MalformedError:
    """The only line of a text has the number 0, and needs no mention."""
    why = Why.ON_LINE if last in (0, first) else Why.ON_LINES
    return MalformedError(why(first=str(first), last=str(last), reason=reason) if first else reason)


def _by_place(parts: Sequence[Part]) -> dict[Label, list[Part]]:
    """A label holds until its place is full. Numbers may name rows, or only count lines."""
    rows = rows_of(parts)
    numbers = [part.label for part in parts if isinstance(part.label, int)]
    sizes = [len(part.words) for part in parts if isinstance(part.label, int)]
    is_upright = [len(row.words) for row in rows[:ROW_COUNT]] == APEX_FIRST
    numbers_are_rows = (numbers == sizes or numbers != sorted(numbers)) and not is_upright
    places: dict[Label, list[Part]] = {}
    label: Label = ""
    for part in parts:
        if part.label == "pyramid" and not places:  # At the top, it may be the game's name.
            label = ""
        elif part.label and (isinstance(part.label, str) or numbers_are_rows):
            label = part.label
        elif len(words_of(places.get(label, []))) >= len(_SLOTS.get(label, ())):
            label = ""
        if part in rows:
            places.setdefault(label, []).append(part)
    return places


def _faults(parts: Sequence[Part], places: dict[Label, list[Part]]) -> Iterator[MalformedError]:
    rows, suited = rows_of(parts), has_suits(parts)
    words = words_of(rows)
    for part in parts:
        # A row with a bad slip looks like a title, and gives itself away by what the deal lacks.
        size, likely = len(part.words), sum(map(_is_nearly_a_card, part.words))
        if part in rows or size <= min(2 * likely, DECK_SIZE - len(words)):
            for word in part.words:
                if isinstance(word, str) and (suited or not bare_rank(word)):
                    yield located(Why.NOT_A_TYPED_CARD(text=word), part.line)
    if reason := _wrong_cards(words):
        yield located(reason, rows[0].line, rows[-1].line)
    for label, held in places.items():
        if reason := _wrong_size(label, held) or _doubt([n for row in held for n in row.sizes]):
            yield located(reason, held[0].line, held[-1].line)


def _is_nearly_a_card(word: Word) -> bool:
    return looks_like_card(word) or looks_like_card(str(word)[:-1]) or bool(bare_rank(word))


def _wrong_cards(words: list[Word]) -> Reason | None:
    cards = with_suits(words)
    if fifth := next(filter(None, map(bare_rank, cards)), None):
        return Why.FIFTH_OF_A_RANK(card=Card(fifth, "c"))
    try:
        Deal.of_cards([card for card in cards if isinstance(card, Card)])
    except MalformedError as error:
        return error.reason if cards == words else Why.TOO_FEW_RANKS(size=len(words))
    return None


def _wrong_size(label: Label, rows: list[Part]) -> Reason | None:
    if label not in _SLOTS:
        return Why.NO_SUCH_ROW(row=label) if label else None
    count, size = len(_SLOTS[label]), len(words_of(rows))
    return Why.WRONG_FOR_LABEL(count=count, size=size) if size != count else None


def _doubt(sizes: list[int]) -> Reason | None:
    """Lines with no labels are read in order, unless their lengths show another order."""
    sevens = [sizes[start : start + ROW_COUNT] for start in range(len(sizes))]
    if sevens[0] == APEX_FIRST:
        return None
    if APEX_FIRST[::-1] in sevens:
        return Why.BASE_FIRST(base="Row 7:", apex="Row 1:")
    is_stock_first = APEX_FIRST in sevens or (sizes[1:] and sizes[-1] == SLOT_COUNT)
    return Why.STOCK_FIRST(label="Stock:") if is_stock_first else None
