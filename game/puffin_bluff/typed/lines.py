"""The grammar of a line: which kind it is, and the labels and rows of cards that are on it."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from puffin_bluff.deals.notation import (
    DIGITS,
    GAP_WORD,
    Spelling,
    Word,
    are_cards,
    before_a_number,
    has_suits,
    is_spreadsheet_row,
    tidied,
)
from puffin_bluff.deals.vocabulary import any_of, words_for
from puffin_bluff.policies.links import FIELDS
from puffin_bluff.typed.labels import LETTER, Label, row_label
from puffin_bluff.typed.notes import Notes, split_notes
from puffin_bluff.words import per_language, typed

LONGEST_TEXT = 100_000

_FIELD = f"(?:{'|'.join(FIELDS)})(?:=|%3d)"
LINK = rf"(?i:#({_FIELD}[^\s\"”»<\]]*))"
_COLON = r":|[-=]{1,2}>|[→⇒]|= "
_LABEL_END = rf"""({_COLON}|,(?= ?["'][^"']{{1,30}}["'] ?:))"""  # or the comma before a JSON key
_COUNTERS = (
    r"\d{1,9}(?:\.(?= |$)|\.?\))",  # 1. or 1)
    r"\d{1,9}(?= ?[-–—.,;|] ?(?:10|\w)(?i:[cdhs♠-♧]))",  # 1,Jd or 1 - Jd
    rf"\d{{1,9}}(?= ?(?:{_COLON})(?!\d))",  # 1: or 1 ->, but not 10:30
    r"[\[(]\d{1,9}[])](?= ?[\w♠-♧])",  # [1], but not the apex in [9] [1 12]
)
_COUNTER = f"(?:{'|'.join(_COUNTERS)})"
_GAP = r"(?<![.\-<\w])(?:\.\.|--)(?![.\->\w])|(?<=: )-$"  # The last is an empty pile.
_WITHOUT_CARDS = ("link", "hashed", "comment", "listed name", "named")  # Other kinds may be ranks.


@per_language
def _kinds() -> dict[str, str]:
    """A line is of the first kind that fits. The group `name` is what may name a deal."""
    quotes = '[ ,;"“”„«»]*+'
    number = f"{quotes}[#№:· ]*+(?P<name>{DIGITS}){quotes}"
    named = f"{quotes}{before_a_number()}(?P<name>{DIGITS}){quotes}"
    return {
        "link": rf"(?!#(?!\d|{_FIELD}))(?P<name>.*?#{_FIELD}.*)",  # anywhere but in a comment
        "hashed": f"(?=#){number}",  # #617, which in a file is a comment
        "comment": "#.*",
        "dotted": rf"{quotes}(?P<name>\d+)\.{quotes}",  # 2.
        "listed number": f"{_COUNTER}:? {number}",  # 1. 617
        "listed name": f"{_COUNTER}:? {named}",  # 1. Deal 617
        "number": number,  # 617
        "named": named,  # Deal 617
        "entry": rf'"?(?:[\[(]|{before_a_number()})\d{{1,9}} ?[].):]\W*',  # 2), [2] or Game 2:
        "slip": r"[^#:\d]?\d{1,10}(?:[-., a-z]\d{0,9})?",  # 6l7, O17 or -5
        "title": ".*",  # unless it has cards
    }


@per_language
def _label_among_cards() -> str:
    """A pattern for the labels that need no colon to part them from cards."""
    pile = any_of(words_for(*typed.PILES.values(), typed.CARDS))
    place = rf"(?:(?<!{LETTER}){pile}(?!{LETTER})|{row_label()})(?: ?\([^()]{{1,60}}\))?"
    deal = rf"^{any_of(words_for(typed.DEAL))} ?{before_a_number()}\d+\b"
    return rf"(?i)({place}|{deal}|\b\d{{1,9}} ?:$)"


class Row(NamedTuple):
    line: int
    words: list[Word]


class Line(NamedTuple):
    number: int
    text: str
    kind: str  # one of `_kinds`, "cards", "game" or "too long"
    parts: list[Row | Label]
    name: str = ""
    entry: tuple[str, int] | None = None  # its style and number, if it may start an entry of a list
    size: int = 0  # in cards
    in_list: bool = False  # of one deal to a line and no title, where every line is a deal
    notes: Notes = {}  # noqa: RUF012
    # In a whole deal, `--` and `..` only part the cards. So a line that has any is read both ways.
    parts_with_gaps: list[Row | Label] | None = None
    lines: tuple["Line", ...] = ()  # of a game that has been gathered into this one

    def with_gaps(self) -> "Line":
        return self._replace(parts=self.parts_with_gaps or self.parts)

    def follows(self, other: "Line") -> bool:
        return other.entry is not None and self.entry == (other.entry[0], other.entry[1] + 1)


def read_line(text: str, number: int, spelling: Spelling) -> Line:
    if len(text) > LONGEST_TEXT:
        return Line(number, "", "too long", [])
    # Windows-1252 quotes arrive as U+FFFD. One alone may be a damaged digit.
    text = re.sub("\ufffd([^\ufffd]+)\ufffd$", r'"\1"', tidied(text))
    kind, name = classify(text)
    line = Line(number, text, kind, [], name, _entry(text, spelling))
    if kind not in _WITHOUT_CARDS:
        line = _with_parts(line, spelling)
    cards = cards_in([line])
    is_cards = cards and (kind == "title" or has_suits(cards))  # `9h` is no slip.
    return line._replace(kind="cards" if is_cards else kind, size=len(cards))


def classify(text: str) -> tuple[str, str]:
    """The kind of a tidied line, and the number or the links by which it may name a deal."""
    tried = ((kind, re.fullmatch(form, text, re.IGNORECASE)) for kind, form in _kinds().items())
    return next((kind, match.groupdict().get("name", "")) for kind, match in tried if match)


def rows_in(lines: Sequence[Line]) -> list[Row]:
    rows = [part for line in lines for part in line.parts if isinstance(part, Row)]
    is_suited = any(has_suits(row.words) for row in rows)
    return [row for row in rows if is_in_keeping(row, is_suited=is_suited)]


def is_in_keeping(row: Row, *, is_suited: bool) -> bool:
    """Beside suits, a row with none is a title, unless it is all gaps."""
    return has_suits(row.words) == is_suited or set(row.words) == {GAP_WORD}


def cards_in(lines: Sequence[Line]) -> list[Word]:
    return [word for row in rows_in(lines) for word in row.words]


def _with_parts(line: Line, spelling: Spelling) -> Line:
    text, notes = split_notes(line.text)
    parts = list(_parts(text, line.number, spelling))
    has_rows = any(isinstance(part, Row) for part in parts)
    if notes and not has_rows and not all(isinstance(p, Label) and p.is_known for p in parts):
        text, notes = line.text, {}  # "Won on pass 2" is a title.
        parts = list(_parts(text, line.number, spelling))
    gapped = re.sub(_GAP, f" {GAP_WORD} ", text).strip()
    is_heading = parts and not has_rows and gapped.startswith(GAP_WORD)  # -- Stock --
    has_gaps = GAP_WORD in gapped and not is_heading
    with_gaps = list(_parts(gapped, line.number, spelling)) if has_gaps else None
    return line._replace(parts=parts, notes=notes, parts_with_gaps=with_gaps)


def _entry(text: str, spelling: Spelling) -> tuple[str, int] | None:
    """`2.`, `[2]` and `Game 2` may start one. A bare 2 before cards may be a rank instead."""
    match = re.match(rf'(?i)"?([\[(]|{before_a_number()})(\d{{1,9}}+) ?([].):](?!\d))?', text)
    if not match:
        return None
    before, digits, after = match.groups("")
    is_alone = not re.search(r"\w", text[match.end() :])
    is_entry = is_alone or before or after or is_spreadsheet_row(spelling.words(text))
    return (f"{before.lower()}N{after}", int(digits)) if is_entry else None


def _parts(text: str, line: int, spelling: Spelling) -> Iterator[Row | Label]:
    if counter := re.match(_COUNTER, text):
        yield Label(line, counter[0], [], is_ended=True)
        text = text[counter.end() :]
    clauses = [*re.split(_LABEL_END, text), ""]
    for clause, ending in zip(clauses[::2], clauses[1::2], strict=True):
        yield from _clause_parts(clause.strip(), ending, line, spelling)


def _clause_parts(clause: str, ending: str, line: int, spelling: Spelling) -> list[Row | Label]:
    """Cards and other text, by turns. In "A board game", the label makes no card of the A."""
    texts = re.split(_label_among_cards(), f"{clause}:" if ending == ":" else clause)
    groups = [[] if at % 2 else spelling.groups(text) for at, text in enumerate(texts)]
    others = [word for each in groups for word in chain(*each)]
    are_headings = len(texts) // 2 >= max(2, len(others)) and not has_suits(others)  # id,stock,…
    has_cards = are_cards(others) and not are_headings
    parts: list[Row | Label] = []
    label, words = "", list[Word]()
    for text, each in zip(texts, groups, strict=True):
        if has_cards and are_cards([*chain(*each)]):
            parts += [Label(line, label, words, is_ended=True)] if spelling.words(label) else []
            parts += (Row(line, group) for group in each)
            label, words = "", []
        else:
            label += text
            words += chain(*each)
    if parts and not ending:  # As in `8s (waste)`, it labels nothing, and is no card.
        parts[-1].words.extend(spelling.words(label))
    elif spelling.words(label):
        parts.append(Label(line, label, words, is_ended=bool(ending)))
    return parts
