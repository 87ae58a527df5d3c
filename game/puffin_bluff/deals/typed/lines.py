"""What a line is: the name of a deal, a row of cards with its labels, or a title."""

import re
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.links import parse_link
from puffin_bluff.deals.notation import (
    Word,
    are_cards,
    has_suits,
    read_groups,
    read_number,
    read_words,
    tidied,
)
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.words.reasons import Why

LONGEST_TEXT = 100_000
DECK_SIZE = len(ORDERED_DECK)

LINK = r"(?i)[^#]*#((?:deal|cards|daily|kind|rules|passes)(?:=|%3d)[^\s\"”\]]*)"
_PILE = r"\b(?:the )?(?:pyramid|tableau|stock)(?:[ _]?(?:pile|cards))?\b(?: \([^()]{1,30}\))?"
_ROW = r"\brow ?#?\d{1,9}\b|^\d{1,9}[.)] |\b\d{1,9}(?=:(?!\d\d$))"  # but not 10:30
_CAPTION = r"^(?:(?:deal|game) #?\d+|deck|cards)\b|(?:\b[a-z_]{3,}|\b\w+\")? ?:(?!\d\d$)"
_LABEL = f'(?ai)({_PILE}|{_ROW})(?:"? ?:)?|{_CAPTION}'
_HEADING = f"(?ai)^{_PILE} ?[-–,:]|:$"  # but not "Out of stock"

Named = tuple[Deal | MalformedError, Rules]


class Line(NamedTuple):
    number: int
    text: str
    words: list[Word]  # that were meant as cards
    skipped: list[Word]  # as a title or a note
    sizes: list[int]  # of the groups that labels, brackets and bars cut `words` into
    labels: list[tuple[int, str]]  # "pyramid", "stock" or digits, after so many of `words`
    name: Named | None = None  # in a file, what it is if it is no row: `9` may be an apex
    may_be_title: bool = False  # `Deal 617` is one if cards follow


def read_line(text: str, number: int) -> Line:
    line = Line(number, tidied(text), [], [], [], [])
    if line.text.startswith("#") or re.match(LINK, line.text):
        return line
    pieces, is_suited = ["", *re.split(_LABEL, line.text)], has_suits(read_words(line.text))
    for label, piece in zip(pieces[::2], pieces[1::2], strict=True):
        if label:
            name = [*re.findall(r"stock|\d+", label.lower()), "pyramid"][0]
            line.labels.append((len(line.words), name))
        groups = read_groups(piece)
        words = [word for group in groups for word in group]
        is_note = label is None and re.fullmatch(r'[ "]*\d+[ ",}]*', piece)  # Passes: 3
        if is_note or not are_cards(words) or (is_suited and not has_suits(words)):
            line.skipped.extend(words)
        else:
            line.words.extend(words)
            line.sizes.extend(map(len, groups))
    is_heading = not line.skipped or re.search(_HEADING, line.text)
    return line if line.words else line._replace(labels=line.labels[:1] if is_heading else [])


def read_name(text: str, rules: Rules, today: date) -> Named | None:
    """The deal that a number or a link names, and its rules; None if `text` is neither."""
    try:
        if match := re.match(LINK, text):
            link = parse_link(match[1], rules, today)
            if not (link and link.deal):
                raise MalformedError(Why.LINK_TO_ANY_DEAL())
            return link.deal, link.rules
        # Windows-1252 quotes arrive as U+FFFD. One alone may be a damaged digit.
        number = read_number(re.sub("^\ufffd(.*)\ufffd$", r"\1", text).strip(' ,;"“”'))
        return None if number is None else (Deal.numbered(number), rules)
    except MalformedError as error:
        return error, rules
