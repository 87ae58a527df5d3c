"""Reading a text that is one deal: a number, a link, or 52 cards in any layout."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.notation import Word, tidied
from puffin_bluff.deals.typed.layout import lay_out, rows_of, words_of
from puffin_bluff.deals.typed.lines import DECK_SIZE, LONGEST_TEXT, read_name, read_parts
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import no_such_deal
from puffin_bluff.words.reasons import Why


class Reading(NamedTuple):
    deal: Deal | MalformedError
    rules: Rules  # as they were given, unless a link has its own
    slots: Sequence[Word | None] = (None,) * DECK_SIZE
    written: int = 0  # how many cards or ranks the text has; none if it names its deal


def read_text(text: str, rules: Rules, today: date, *, reverse_stock: bool = False) -> Reading:
    if len(text) > LONGEST_TEXT or len(text.encode(errors="replace")) > LONGEST_TEXT:
        return Reading(MalformedError(Why.TEXT_TOO_LONG()), rules)
    plain = tidied(text)
    lines = enumerate(map(tidied, text.splitlines()), start=len(text.strip().splitlines()) > 1)
    parts = [part for number, line in lines for part in read_parts(line, number)]
    written = len(words_of(rows_of(parts)))
    if written != DECK_SIZE and (named := read_name(plain, rules, today)):
        deal, rules = named
        return Reading(deal, rules, deal.cards) if isinstance(deal, Deal) else Reading(deal, rules)
    if re.fullmatch(r"[-+#]*[\d.,]{1,20}", plain):
        return Reading(no_such_deal(plain), rules)
    if not written:
        why = Why.NO_NUMBER_OR_CARDS(text=plain) if plain else Why.NOTHING_TYPED()
        return Reading(MalformedError(why), rules)
    slots, deal = lay_out(parts, reverse_stock=reverse_stock)
    return Reading(deal, rules, slots, written)
