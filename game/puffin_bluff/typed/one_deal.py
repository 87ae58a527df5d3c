"""Reading one deal, from its name or its cards."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.notation import (
    DECK_SIZE,
    Spelling,
    Word,
    bare_rank,
    has_other_ranks,
    read_number,
    spelling,
    tidied,
    with_suits,
)
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import no_such_deal
from puffin_bluff.policies import policy_of
from puffin_bluff.policies.links import parse_link
from puffin_bluff.typed.faults import faults_in, located
from puffin_bluff.typed.lines import LINK, LONGEST_TEXT, Line, cards_in, classify, read_line
from puffin_bluff.typed.order import Order
from puffin_bluff.words.reasons import Why

Outcome = Deal | MalformedError


class Reading(NamedTuple):
    deal: Outcome  # under the rules that were given, unless a link has its own
    spelling: Spelling
    slots: Sequence[Word | None] = (None,) * DECK_SIZE
    written: int = 0  # how many cards the text has; none if it names its deal
    is_reversed: bool = False  # whether the last card written for the stock is its top


def read_text(
    text: str, rules: Rules, today: date, *, reverse_stock: bool | None = None
) -> Reading:
    """Read a text that is one deal. Unless `reverse_stock` is given, the stock's label decides."""
    if len(text) > LONGEST_TEXT or len(text.encode(errors="replace")) > LONGEST_TEXT:
        return Reading(Why.TEXT_TOO_LONG.error(), spelling())
    lines, spelt = _lines_and_spelling(text)
    plain, written = tidied(text), len(cards_in(lines))
    if written != DECK_SIZE and (named := _only_name(lines, rules, today)):
        if isinstance(named, Deal):
            return Reading(named, spelt, named.setup.cards)
        return Reading(named, spelt)
    if re.fullmatch(r"[-+#]*[\d.,]{1,20}", plain):
        return Reading(no_such_deal(plain), spelt)
    if not written:
        why = Why.NO_NUMBER_OR_CARDS(text=plain) if plain else Why.NOTHING_TYPED()
        return Reading(MalformedError(why), spelt)
    return lay_out(lines, rules, spelt, reverse_stock=reverse_stock)


def lay_out(
    lines: Sequence[Line], rules: Rules, spelt: Spelling, *, reverse_stock: bool | None
) -> Reading:
    order = Order(lines)
    if reverse_stock is None:
        reverse_stock = any(label.is_top_last for label in order.of_stock)
    slots = order.slots(reverse_stock=reverse_stock)
    cards = [card for card in with_suits(slots) if isinstance(card, Card)]
    deal = next(faults_in(order), None) or Deal.of(cards, rules)
    return Reading(deal, spelt, slots, len(cards_in(lines)), reverse_stock)


def deal_named(name: str, rules: Rules, today: date, *, line: int = 0) -> Outcome:
    try:
        if (number := read_number(name)) is not None:
            return Deal.of(number, rules)
        links = (_linked(link, rules, today) for link in dict.fromkeys(re.findall(LINK, name)))
        first = next(links)
        if any(other != first for other in links):
            raise Why.SEVERAL_DEALS.error()
    except MalformedError as error:
        return located(error.reason, line)
    return first


def _linked(fragment: str, rules: Rules, today: date) -> Deal:
    link = parse_link(fragment, rules, today)
    if not isinstance(link, Deal):
        raise Why.LINK_TO_ANY_DEAL.error()
    if not policy_of(link).counts:
        raise Why.LINK_TO_PUZZLE.error()
    return link


def _only_name(lines: list[Line], rules: Rules, today: date) -> Outcome | None:
    """`Deal` above `617` is one name, but 617 above 618 is not 617,618, and 9 above 4 is ranks."""
    links = [line for line in lines if line.kind == "link"]
    lines = links or [line for line in lines if line.text and line.kind != "comment"]
    numbered = [line.text for line in lines if re.search(r"\d", line.text)]
    if links or len(numbered) < 2:
        _, name = classify(" ".join(line.text for line in lines))
        return deal_named(name, rules, today) if name else None
    is_list = all(line.name for line in lines[:3]) and not all(map(bare_rank, numbered))
    return Why.SEVERAL_DEALS.error() if is_list else None


def _lines_and_spelling(text: str) -> tuple[list[Line], Spelling]:
    """In German, `10 D` is a diamond, or a ten and a Queen. The rest of the text decides.

    No whole deal reads both ways: one has hearts and clubs, and the other has not.
    """
    texts = list(enumerate(text.splitlines(), start=int(len(text.strip().splitlines()) > 1)))
    lines = [read_line(line, number, spelling()) for number, line in texts]
    cards = sum(isinstance(word, Card) for word in cards_in(lines))
    if 0 < cards <= 2 * DECK_SIZE and has_other_ranks():
        suitless = [read_line(line, number, spelling(suited=False)) for number, line in texts]
        # A card makes at most two ranks, so any more were written without a suit.
        if sum(bool(bare_rank(word)) for word in cards_in(suitless)) > 2 * cards:
            return suitless, spelling(suited=False)
    return lines, spelling()
