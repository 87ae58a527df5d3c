"""Reading one game, from its name or its cards."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from puffin_bluff.deals.deal import KINDS, Deal
from puffin_bluff.deals.notation import (
    BLANK_WORD,
    DECK_SIZE,
    bare_rank,
    has_other_ranks,
    read_number,
    spelling,
    tidied,
)
from puffin_bluff.deals.tables import NotFetchedError
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import Setup
from puffin_bluff.engine.shuffle import no_such_deal
from puffin_bluff.policies.links import parse_link
from puffin_bluff.typed.faults import columns_in_doubt, faults_in, located
from puffin_bluff.typed.lines import LINK, LONGEST_TEXT, Line, cards_in, classify, read_line
from puffin_bluff.typed.order import Order
from puffin_bluff.typed.part_played import PartPlayed, is_part_played
from puffin_bluff.typed.written import Written
from puffin_bluff.words.reasons import Why

Outcome = Deal | MalformedError


class Reading(NamedTuple):
    deal: Outcome  # under the rules that were given, unless the text has its own
    written: Written = Written()
    is_named: bool = False  # by a number or a link, and not card by card
    is_reversed: bool = False  # whether the last card written for the stock is its top
    position: Position | None = None  # It keeps the tray's order and the magic, as `deal` doesn't.


def read_position(text: str, rules: Rules) -> Position:
    deal, *_, position = read_text(text, rules, date.today())
    if isinstance(deal, MalformedError):
        raise deal
    return position or deal.setup.start()


def read_text(
    text: str, rules: Rules, today: date, *, reverse_stock: bool | None = None
) -> Reading:
    """Read a text that is one deal. Unless `reverse_stock` is given, the stock's label decides."""
    if len(text) > LONGEST_TEXT or len(text.encode(errors="replace")) > LONGEST_TEXT:
        return Reading(Why.TEXT_TOO_LONG.error())
    lines = _read_lines(text)
    plain, size = tidied(text), len(cards_in(lines))
    if is_part_played(lines) and all(line.kind != "link" for line in lines):
        return lay_out(lines, rules, reverse_stock=reverse_stock)
    if size != DECK_SIZE and (named := _only_name(lines, rules, today)):
        if isinstance(named, Deal):
            return Reading(named, Written.of(named.setup.start()), is_named=True)
        return Reading(named)
    if re.fullmatch(r"[-+#]*[\d.,]{1,20}", plain):
        return Reading(no_such_deal(plain))
    if not size:
        why = Why.NO_NUMBER_OR_CARDS(text=plain) if plain else Why.NOTHING_TYPED()
        return Reading(MalformedError(why))
    return lay_out(lines, rules, reverse_stock=reverse_stock)


def lay_out(
    lines: Sequence[Line], rules: Rules, *, reverse_stock: bool | None, line: int = 0
) -> Reading:
    """`line` is where the game starts in a file, for a fault that is in no line of its own."""
    if is_part_played(lines):
        game = PartPlayed(lines, rules.layout)
        written, faults = game.written, game.faults()
    else:
        order = Order(lines)
        written, faults = _whole_deal(order, lines).on(rules.layout), faults_in(order)
    is_reversed = written.is_top_last if reverse_stock is None else reverse_stock
    if fault := next(chain(faults, columns_in_doubt(lines, rules.layout)), None):
        return Reading(fault, written, is_reversed=is_reversed)
    try:
        position = written.position(rules, is_reversed=is_reversed)
    except MalformedError as error:
        return Reading(located(error.reason, line), written, is_reversed=is_reversed)
    return Reading(Deal(Setup.of(position)), written, False, is_reversed, position)


def _whole_deal(order: Order, lines: Sequence[Line]) -> Written:
    words = tuple(word or BLANK_WORD for word in order.slots())
    notes = {name: said for line in lines for name, said in line.notes.items()}
    is_top_last = any(label.is_top_last for label in order.of_stock)
    return Written(words[: PYRAMID.size], words[PYRAMID.size :], None, (), notes, is_top_last)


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
    try:
        link = parse_link(fragment, rules, today)
    except NotFetchedError:  # Only puzzles are in those tables.
        raise Why.LINK_TO_PUZZLE.error() from None
    if not isinstance(link, Deal):
        raise Why.LINK_TO_ANY_DEAL.error()
    if link.kind not in KINDS:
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


def _read_lines(text: str) -> list[Line]:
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
            return suitless
    return lines
