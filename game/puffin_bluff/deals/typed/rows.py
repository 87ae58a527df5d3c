"""Cutting a line at its labels and colons, into rows of words. Each row is cards, or a title."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.deals.notation import Word, are_cards, has_suits, read_groups, tidied
from puffin_bluff.deals.typed.names import LINK
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.words.language import Reason
from puffin_bluff.words.reasons import Why

_PILE = r"\b(?:the )?(?:pyramid|tableau|stock)(?:[ _]?(?:pile|cards))?\b"
_REMARK = r" \([^()]{1,30}\)|(?:,| [-–])(?: [a-z]{2,9}){1,4}(?=:|$)"  # Stock, top first
_ROW = r"\brow ?#?\d{1,9}\b|^\d{1,9}[.)] |\b\d{1,9}:(?!\d\d$)"  # but not 10:30
_CAPTION = r":|^(?:(?:deal|game) #?\d+|deck|cards)\b"
_CUT = f"(?ai)({_PILE}(?:{_REMARK})?|{_ROW})|{_CAPTION}"


class Row(NamedTuple):
    line: int
    label: str  # as it was written, in lower case
    words: list[Word]
    is_cards: bool


def read_rows(text: str, line: int) -> list[Row]:
    text = tidied(text)
    if text.startswith("#") or re.match(LINK, text):
        return []
    rows, pieces = [], ["", *re.split(_CUT, text)]
    for label, piece in zip(pieces[::2], pieces[1::2], strict=True):
        if label:
            rows.append(Row(line, f"{label.lower()} ", [], is_cards=False))
        groups = read_groups(piece)
        is_cards = are_cards([word for group in groups for word in group])
        rows += (Row(line, "", group, is_cards) for group in groups if group)
    if any(row.is_cards for row in rows):
        return rows
    # A label in a title ("Out of stock") is none, and of several headings the first comes first.
    return [row for row in rows if row.words] or rows[:1]


def cards_and_titles(rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """Each label goes to the next row of cards. Beside suits, a row with none is a title."""
    suited = any(row.is_cards and has_suits(row.words) for row in rows)
    cards, titles, label = [], [], ""
    for row in rows:
        label += row.label
        if row.is_cards and has_suits(row.words) == suited:
            cards.append(row._replace(label=label))
            label = ""
        else:
            titles.append(row)
    return cards, titles


def words_of(rows: Sequence[Row]) -> list[Word]:
    return [word for row in cards_and_titles(rows)[0] for word in row.words]


def located(reason: Reason, first: int, last: int = 0) -> MalformedError:
    """The only line of a text has the number 0, and needs no mention."""
    why = Why.ON_LINE if last in (0, first) else Why.ON_LINES
    return MalformedError(why(first=str(first), last=str(last), reason=reason) if first else reason)
