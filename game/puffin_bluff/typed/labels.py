"""What the words before some cards say about them. A label is known only if every word is."""

import re
from typing import NamedTuple

from puffin_bluff.deals.notation import before_a_number
from puffin_bluff.deals.vocabulary import any_of, unaccented, words_for
from puffin_bluff.words import per_language, typed

_ENDING = r":|[-=]{1,2}>|[→⇒]|= "
_COUNTERS = (
    r"\d{1,9}(?:\.(?= |$)|\.?\))",  # 1. or 1)
    r"\d{1,9}(?= ?[-–—.,;|] ?(?:10|\w)(?i:[cdhs♠-♧]))",  # 1,Jd or 1 - Jd
    rf"\d{{1,9}}(?= ?(?:{_ENDING})(?!\d))",  # 1: or 1 ->, but not 10:30
    r"[\[(]\d{1,9}[])](?= ?[\w♠-♧])",  # [1], but not the apex in [9] [1 12]
)
COUNTER = f"^(?:{'|'.join(_COUNTERS)})"
LABEL_END = rf"""({_ENDING}|,(?= ?["'][^"']{{1,30}}["'] ?:))"""  # or the comma before a JSON key

_LETTER = r"[^\W\d_]"
MEANINGS = {
    **{meaning: (message,) for meaning, message in (typed.PILES | typed.DIRECTIONS).items()},
    "row": (typed.ROW,),
    "cards": (typed.CARDS, typed.DEAL),
    "filler": (typed.FILLERS,),
}
# The meanings of a remark's words, in order, when it says that one end of the pile comes first.
_STARTS_AT = "from {0} (to )?{1} |{0} to {1} |from {0} |{0} first |first {0} |{1} last |last {1} "
_TOP_FIRST = f"({_STARTS_AT.format('top', 'bottom')})*|top "
_TOP_LAST = f"({_STARTS_AT.format('bottom', 'top')}|reversed )+"
_WHICH_ROW = "bottom |first |last "


class Label(NamedTuple):
    """Any text that is not cards, and so also a title."""

    line: int
    text: str
    is_known: bool
    pile: str  # a key of `typed.PILES`, or nothing
    is_row: bool
    number: int | None  # of a row, or of a line
    is_top_last: bool
    is_remark: bool  # such as "top card", which says nothing unless a place is named too
    heads_columns: bool  # as `stock,pyramid` does

    @property
    def names_a_place(self) -> bool:
        return self.is_known and bool(self.pile or self.is_row)


def read_label(text: str, line: int, *, is_ended: bool) -> Label:
    """`is_ended` says that a colon or cards follow. Without them, "Out of stock" names no pile."""
    meanings = _meanings_in(text)
    piles = [meaning for meaning in meanings if meaning in typed.PILES]
    remark = "".join(f"{meaning} " for meaning in meanings if meaning in typed.DIRECTIONS)
    is_row, is_top_last = "row" in meanings, bool(re.fullmatch(_TOP_LAST, remark))
    is_top_first = re.fullmatch(f"{_TOP_FIRST}|{_WHICH_ROW}" if is_row else _TOP_FIRST, remark)
    is_known = None not in meanings and bool(is_top_last or is_top_first)
    # Of several headings the first comes first, but a waste is never passed over.
    pile = "waste" if "waste" in piles else next(iter(piles), "")
    heads_columns = "pyramid" in piles and ("stock" in piles or piles[0] == "deck")
    return Label(
        line=line,
        text=text.strip(" ,;\"'[]{}"),
        is_known=is_known,
        pile=pile if is_known or is_ended or heads_columns or text.endswith(")") else "",
        is_row=is_row,
        number=_number_in(text) if is_known and (is_ended or is_row) else None,
        is_top_last=is_top_last,
        is_remark=not (piles or is_row or set(meanings) <= {"cards"}),
        heads_columns=heads_columns,
    )


@per_language
def label_among_cards() -> str:
    """A pattern for the labels that need no colon to part them from cards."""
    name = any_of(words_for(*typed.PILES.values(), typed.CARDS))
    deal = rf"^{any_of(words_for(typed.DEAL))} ?{before_a_number()}\d+\b"
    remark = r"(?: ?\([^()]{1,60}\))?"
    return rf"(?i)((?:(?<!{_LETTER}){name}(?!{_LETTER})|{_row()}){remark}|{deal})"


@per_language
def _row() -> str:
    word = f"{any_of(words_for(typed.ROW))}[ _-]?{before_a_number()}"
    return rf"(?<!{_LETTER})(?:{word}|r)\d{{1,9}}\b"  # Row no. 3, or R3


def _number_in(text: str) -> int | None:
    match = re.search(rf"(?i){_row()}|^[\[(]?\d{{1,9}}[.)\]]*$", text)
    return int(re.sub(r"\D", "", match[0])) if match else None


def _meanings_in(text: str) -> list[str | None]:
    """None stands for an unknown word. Numbers such as `24` and `2nd` mean nothing."""
    pattern, meanings = _vocabulary()
    text = re.sub(rf"(?i){_row()}", " row ", text)
    words = re.findall(rf"\d+(?:{_LETTER}{{1,2}}\b)?|({_LETTER}+)", unaccented(text.lower()))
    found = re.findall(pattern, " ".join(filter(None, words)))
    return [meanings.get(word.replace(" ", "")) for word in found]


@per_language
def _vocabulary() -> tuple[str, dict[str, str]]:
    meanings = {
        word.replace("’", " "): meaning
        for meaning, lists in MEANINGS.items()
        for word in words_for(*lists)
    }
    joined = {word.replace(" ", ""): meaning for word, meaning in meanings.items()}
    return rf"{any_of(meanings)}(?!\S)|\S+", joined
