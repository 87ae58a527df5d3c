"""Typed text that names its deal, by a number or by one of the game's links."""

import re
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.notation import bare_rank, read_number, tidied
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.policies import policy_of
from puffin_bluff.policies.links import parse_link
from puffin_bluff.typed.labels import COUNTER
from puffin_bluff.words.reasons import Why

_FIELD = "(?:deal|cards|daily|kind|puzzle|rules|passes)(?:=|%3d)"
_LINK = rf"(?i)#({_FIELD}[^\s\"”»<\]]*)"
_COMMENT = rf"(?i)#(?!\d|{_FIELD})"


class Named(NamedTuple):
    deal: Deal | MalformedError
    rules: Rules  # as they were given, unless a link has its own


def links_in(line: str) -> list[str]:
    """The fragment of each of the game's links, whatever stands around it, unless in a comment."""
    return [] if re.match(_COMMENT, line) else re.findall(_LINK, line)


def read_name(text: str, rules: Rules, today: date) -> Named | None:
    """None if `text` is neither a number nor a link."""
    try:
        if fragments := links_in(text):
            named = (_linked(fragment, rules, today) for fragment in dict.fromkeys(fragments))
            first = next(named)
            if any(other != first for other in named):
                raise MalformedError(Why.SEVERAL_DEALS())
            return first
        text = re.sub(rf"{COUNTER}:? (?=\S)", "", text)
        # Windows-1252 quotes arrive as U+FFFD. One alone may be a damaged digit.
        number = read_number(re.sub("^\ufffd(.*)\ufffd$", r"\1", text).strip(' ,;"“”„«»'))
        return None if number is None else Named(Deal.numbered(number, rules), rules)
    except MalformedError as error:
        return Named(error, rules)


def read_only_name(text: str, rules: Rules, today: date) -> Named | None:
    """The same for a text of any number of lines, in which 617 above 618 is not 617,618."""
    lines = list(filter(None, map(tidied, text.splitlines())))
    lines = [line for line in lines if not re.match(_COMMENT, line)] or lines
    numbered = [line for line in lines if re.search(r"\d", line)]
    if len(numbered) < 2 or any(map(links_in, lines)):
        return read_name(" ".join(lines), rules, today)
    are_names = all(read_name(line, rules, today) for line in lines[:3])
    is_list = are_names and not all(map(bare_rank, numbered))
    return Named(MalformedError(Why.SEVERAL_DEALS()), rules) if is_list else None


def _linked(fragment: str, rules: Rules, today: date) -> Named:
    link = parse_link(fragment, rules, today)
    if not isinstance(link, Deal):
        raise MalformedError(Why.LINK_TO_ANY_DEAL())
    if not policy_of(link).counts:
        raise MalformedError(Why.LINK_TO_PUZZLE())
    return Named(link, link.rules)
