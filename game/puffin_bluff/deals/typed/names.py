"""Typed text that names its deal, by a number or by one of the game's links."""

import re
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.links import parse_link
from puffin_bluff.deals.notation import read_number
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.words.reasons import Why

LINK = r"(?i)[^#]*#((?:deal|cards|daily|kind|puzzle|rules|passes)(?:=|%3d)[^\s\"”\]]*)"


class Named(NamedTuple):
    deal: Deal | MalformedError
    rules: Rules  # as they were given, unless a link has its own


def read_name(text: str, rules: Rules, today: date) -> Named | None:
    """None if `text` is neither a number nor a link."""
    try:
        if match := re.match(LINK, text):
            link = parse_link(match[1], rules, today)
            if not (link and link.deal):
                raise MalformedError(Why.LINK_TO_ANY_DEAL())
            if link.deal.puzzle:
                raise MalformedError(Why.LINK_TO_PUZZLE())
            return Named(link.deal, link.rules)
        # Windows-1252 quotes arrive as U+FFFD. One alone may be a damaged digit.
        number = read_number(re.sub("^\ufffd(.*)\ufffd$", r"\1", text).strip(' ,;"“”'))
        return None if number is None else Named(Deal.numbered(number), rules)
    except MalformedError as error:
        return Named(error, rules)
