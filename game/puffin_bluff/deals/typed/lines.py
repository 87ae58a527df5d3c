"""The grammar of a line. It names a deal, or it is parts: each a label and the words after it."""

import re
from datetime import date
from typing import Literal, NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.links import parse_link
from puffin_bluff.deals.notation import (
    Word,
    bare_rank,
    is_ranks,
    read_number,
    read_words,
    split_ranks,
)
from puffin_bluff.engine.cards import KING, ORDERED_DECK, Card
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.words.reasons import Why

LONGEST_TEXT = 100_000
DECK_SIZE = len(ORDERED_DECK)

LINK = r"(?i)(?:^#|^[^#]+#)((?:deal|cards|daily|kind|rules|passes)(?:=|%3d)[^\s\"”\]]*)"
# A date, a time, or a spreadsheet's column numbers.
NO_RANKS = r"\d{4}[-/.]\d\d?[-/.]\d|^\d\d?[-/.]\d\d?[-/.]\d+$|\d:\d\d$|13\W+14\W+15"
_PLACE = r"\b(?:pyramid|stock|row ?#?\d{1,9})\b|^\d{1,9}[.)] |\b\d{1,9}(?=:)"
_CAPTION = r"^(?:(?:deal|game) #?\d+|deck|cards)\b|(?:\b[a-z_]{3,}|\b\w+\")? ?:"
_LABEL = f'(?ai)({_PLACE})(?:"? ?:)?|({_CAPTION})'
_TOP_LAST = r"(?i)top\W+(?:card )?last|bottom\W+(?:card )?(?:first|to|up)|reversed"
_NEAR_MISS = r"(?i)(?:\d\d?|[ajqkt])\D|.[cdhs]"  # Only the rank or the suit is right.

Label = Literal["", "pyramid", "stock", "stock, top last"] | int


class Part(NamedTuple):
    line: int
    label: Label
    kind: Literal["cards", "ranks", "title"]
    words: list[Word]
    sizes: list[int]  # of its groups, where brackets, bars or runs of ranks set rows apart


def read_name(text: str, rules: Rules, today: date) -> tuple[Deal | MalformedError, Rules] | None:
    """The deal that a number or a link names, and its rules; None if `text` is neither."""
    try:
        if match := re.match(LINK, text):
            link = parse_link(match[1], rules, today)
            if not (link and link.deal):
                raise MalformedError(Why.LINK_TO_ANY_DEAL())
            return link.deal, link.rules
        number = read_number(text.strip(' ,;"“”\ufffd'))
        return None if number is None else (Deal.numbered(number), rules)
    except MalformedError as error:
        return error, rules


def read_parts(text: str, line: int) -> list[Part]:
    """`text` is one tidied line."""
    if text.startswith("#") or re.match(LINK, text):
        return []
    pieces = ["", "", *re.split(_LABEL, text)]
    parts = []
    for place, caption, written in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        is_note = caption and len(written) < KING  # "Passes: 3"
        may_be_ranks = not is_note and not re.search(NO_RANKS, text)
        parts.append(_part(written, line, _label(place, text), may_be_ranks=may_be_ranks))
    if any(part.kind != "title" for part in parts):
        return parts
    # A heading gives its first label to the lines below. "Out of stock" is no heading.
    is_heading = re.search(r":\W*$", text) or not any(part.words for part in parts)
    headings = [part._replace(words=[]) for part in parts if part.label and is_heading]
    return headings[:1] or [part._replace(label="") for part in parts if part.words]


def looks_like_card(word: Word) -> bool:
    return isinstance(word, Card) or bool(re.fullmatch(_NEAR_MISS, word))


def _part(text: str, line: int, label: Label, *, may_be_ranks: bool) -> Part:
    words = read_words(text)
    groups = [group for piece in re.split("[]|/]", text) if (group := read_words(piece))]
    if may_be_ranks and is_ranks(words):
        groups = [run for group in groups for run in split_ranks(group)]
        words = [rank for group in groups for rank in group]
        return Part(line, label, "ranks", words, list(map(len, groups)))
    if len(words) == DECK_SIZE + 1 and str(words[0]).isdecimal():
        del words[0]  # A spreadsheet's row number.
    # A title may hold the odd card, such as "As" or "Ah".
    likely = sum(map(looks_like_card, words))
    suitless = sum(bool(bare_rank(word)) for word in words if not looks_like_card(word))
    are_cards = (likely + suitless if likely else 0) * 2 > len(words)
    return Part(line, label, "cards" if are_cards else "title", words, list(map(len, groups)))


def _label(place: str | None, text: str) -> Label:
    if not place:
        return ""
    if number := re.search(r"\d+", place):
        return int(number[0])
    if place.lower() == "pyramid":
        return "pyramid"
    return "stock, top last" if re.search(_TOP_LAST, text) else "stock"
