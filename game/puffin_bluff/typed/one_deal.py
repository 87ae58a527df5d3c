"""Reading one deal, or naming the word and the line at fault."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.notation import (
    Spelling,
    Word,
    bare_rank,
    has_other_ranks,
    has_suits,
    is_card_like,
    spelling,
    tidied,
    with_suits,
)
from puffin_bluff.engine.cards import ORDERED_DECK, Card, whole_deck
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import no_such_deal
from puffin_bluff.typed.doubts import order_in_doubt, part_played
from puffin_bluff.typed.names import read_only_name
from puffin_bluff.typed.order import Order
from puffin_bluff.typed.rows import Row, cards_and_titles, located, read_rows, words_of
from puffin_bluff.words.reasons import Why

LONGEST_TEXT = 100_000
DECK_SIZE = len(ORDERED_DECK)


class Reading(NamedTuple):
    deal: Deal | MalformedError
    rules: Rules  # as they were given, unless a link has its own
    spelling: Spelling
    slots: Sequence[Word | None] = (None,) * DECK_SIZE
    written: int = 0  # how many cards the text has; none if it names its deal
    is_reversed: bool = False  # whether the last card written for the stock is its top


def read_text(
    text: str, rules: Rules, today: date, *, reverse_stock: bool | None = None
) -> Reading:
    """Read a text that is one deal. Unless `reverse_stock` is given, the stock's label decides."""
    if len(text) > LONGEST_TEXT or len(text.encode(errors="replace")) > LONGEST_TEXT:
        return Reading(MalformedError(Why.TEXT_TOO_LONG()), rules, spelling())
    rows, spelt = _rows_and_spelling(text)
    plain, written = tidied(text), len(words_of(rows))
    if written != DECK_SIZE and (named := read_only_name(text, rules, today)):
        reading = Reading(named.deal, named.rules, spelt)
        return (
            reading._replace(slots=named.deal.setup.cards)
            if isinstance(named.deal, Deal)
            else reading
        )
    if re.fullmatch(r"[-+#]*[\d.,]{1,20}", plain):
        return Reading(no_such_deal(plain), rules, spelt)
    if not written:
        why = Why.NO_NUMBER_OR_CARDS(text=plain) if plain else Why.NOTHING_TYPED()
        return Reading(MalformedError(why), rules, spelt)
    return lay_out(rows, rules, spelt, reverse_stock=reverse_stock)


def lay_out(
    rows: Sequence[Row], rules: Rules, spelt: Spelling, *, reverse_stock: bool | None
) -> Reading:
    cards, titles = cards_and_titles(rows)
    order = Order(cards)
    is_reversed = order.is_top_last if reverse_stock is None else reverse_stock
    slots = order.slots(reverse_stock=is_reversed)
    fault = (
        part_played(order)
        or _wrong_word(cards, titles)
        or _wrong_cards(cards)
        or order_in_doubt(order, titles)
    )
    deal = fault or Deal.of_cards(
        [card for card in with_suits(slots) if isinstance(card, Card)], rules
    )
    return Reading(deal, rules, spelt, slots, len(words_of(cards)), is_reversed)


def _rows_and_spelling(text: str) -> tuple[list[Row], Spelling]:
    """In German, `10 D` is a diamond, or a ten and a Queen. The rest of the text decides.

    No whole deal reads both ways: one has hearts and clubs, and the other has not.
    """
    lines = list(enumerate(text.splitlines(), start=int(len(text.strip().splitlines()) > 1)))

    def read(spelt: Spelling) -> tuple[list[Row], Spelling]:
        return [row for number, line in lines for row in read_rows(line, number, spelt)], spelt

    suited = read(spelling())
    words = words_of(suited[0])
    if not (has_other_ranks() and has_suits(words)) or len(words) > 2 * DECK_SIZE:
        return suited
    suitless = read(spelling(suited=False))
    ranks = sum(bool(bare_rank(word)) for word in words_of(suitless[0]))
    # A card makes at most two ranks, so any more were written without a suit.
    return suitless if ranks > 2 * sum(isinstance(word, Card) for word in words) else suited


def _wrong_word(cards: list[Row], titles: list[Row]) -> MalformedError | None:
    """A row with a bad slip looks like a title, and gives itself away by what the deal lacks."""
    words = words_of(cards)
    suited, lacking = has_suits(words), DECK_SIZE - len(words)
    for row in cards + [title for title in titles if _is_nearly_cards(title.words, lacking)]:
        for word in row.words:
            if isinstance(word, str) and (suited or not bare_rank(word)):
                return located(Why.NOT_A_TYPED_CARD(text=word), row.line)
    return None


def _is_nearly_cards(words: list[Word], most: int) -> bool:
    likely = sum(is_card_like(word) or is_card_like(str(word)[:-1]) for word in words)
    return len(words) <= min(2 * likely, most)


def _wrong_cards(rows: list[Row]) -> MalformedError | None:
    words, lines = words_of(rows), (rows[0].line, rows[-1].line)
    cards = with_suits(words)
    if fifth := next(filter(None, map(bare_rank, cards)), None):
        return located(Why.FIFTH_OF_A_RANK(card=Card(fifth, "c")), *lines)
    try:
        whole_deck([card for card in cards if isinstance(card, Card)])
    except MalformedError as error:
        reason = error.reason if has_suits(words) else Why.TOO_FEW_RANKS(size=len(words))
        return located(reason, *lines)
    return None
