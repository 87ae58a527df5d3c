"""What the words before some cards say about them. A label is known only if every word is."""

import re

from puffin_bluff.deals.notation import Word, before_a_number
from puffin_bluff.deals.vocabulary import any_of, unaccented, words_for
from puffin_bluff.words import per_language, typed

LETTER = r"[^\W\d_]"
_BARE_NUMBER = r"[\[(]?\d{1,9}[.)\]]*$"
IN_PLAY = ("waste", "tray", "discards")  # the piles that are empty at the deal
MEANINGS = {
    **{meaning: (message,) for meaning, message in (typed.PILES | typed.DIRECTIONS).items()},
    "row": (typed.ROW,),
    "cards": (typed.CARDS, typed.DEAL),
    "filler": (typed.FILLERS,),
}
# The meanings of a remark's words, in order, when it says that one end of the pile comes first.
_STARTS_AT = "from {0} (to )?{1} |{0} to {1} |from {0} |{0} first |first {0} |{1} last |last {1} "
_TOP_FIRST = f"({_STARTS_AT.format('top', 'bottom')}|downwards )*|top "
_TOP_LAST = f"({_STARTS_AT.format('bottom', 'top')}|reversed )+"
_WHICH_ROW = f"{_TOP_FIRST}|bottom |first |last "


class Label:
    """Any text that is not cards, and so also a title."""

    def __init__(self, line: int, text: str, words: list[Word], *, is_ended: bool) -> None:
        """`is_ended` says that a colon or cards follow. Without them, "Out of stock" is no pile."""
        text = text.strip(" :")
        meanings = _meanings_in(text)
        piles = [meaning for meaning in meanings if meaning in typed.PILES]
        remark = "".join(f"{meaning} " for meaning in meanings if meaning in typed.DIRECTIONS)
        is_top_first = re.fullmatch(_WHICH_ROW if "row" in meanings else _TOP_FIRST, remark)
        self.line, self.text = line, text.strip(" ,;\"'[]{}")
        self.is_top_last = bool(re.fullmatch(_TOP_LAST, remark))
        self.says_top_first = bool(remark and is_top_first)
        self.says_reversed = "reversed" in meanings  # but not from what
        self.is_known = None not in meanings and bool(self.is_top_last or is_top_first)
        self.heads_columns = "pyramid" in piles and ("stock" in piles or piles[0] == "deck")
        # Of several headings the first comes first, but cards in play are never passed over.
        pile = min(piles, key=lambda pile: pile not in IN_PLAY, default="")
        is_label = self.is_known or is_ended or self.heads_columns or text.endswith(")")
        self.pile = pile if is_label else ""
        self.names_a_place = self.is_known and bool(pile or "row" in meanings)
        self.is_remark = not set(meanings) <= {"cards"}  # "Top card" says nothing without a place.
        self.words = [] if self.names_a_place else words  # They may be cards with a bad slip.
        number = re.search(f"(?i){row_label()}", text) or (
            is_ended and re.match(_BARE_NUMBER, text)
        )
        self.number = int(re.sub(r"\D", "", number[0])) if number and self.is_known else None


@per_language
def row_label() -> str:
    word = f"{any_of(words_for(typed.ROW))}[ _-]?{before_a_number()}"
    return rf"(?<!{LETTER})(?:{word}|r)\d{{1,9}}\b"  # Row no. 3, or R3


def _meanings_in(text: str) -> list[str | None]:
    """None stands for an unknown word. Numbers such as `24` and `2nd` mean nothing."""
    pattern, meanings = _vocabulary()
    text = unaccented(re.sub(f"(?i){row_label()}", " row ", text).lower())
    words = re.findall(rf"\d+(?:{LETTER}{{1,2}}\b)?|({LETTER}+)", text)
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
