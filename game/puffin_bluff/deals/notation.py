"""Cards and deal numbers, spelt as people spell them."""

import re

from puffin_bluff.engine.cards import RANK_LETTERS, RANK_NAMES, SUIT_NAMES, Card
from puffin_bluff.engine.shuffle import LAST_DEAL, no_such_deal

# A card, or else the text that stood in a card's place.
Word = Card | str

_RANKS = {
    spelling.lower(): rank
    for spellings in (RANK_LETTERS, RANK_NAMES)
    for rank, spelling in enumerate(spellings, start=1)
}
_SUITS = {
    spelling: suit
    for suit, symbols in {"c": "♣♧", "d": "♦♢", "h": "♥♡❤", "s": "♠♤"}.items()
    for spelling in (SUIT_NAMES[suit], suit, *symbols)
}

# Emoji selectors, zero-width and direction marks, byte-order marks and the end-of-file mark of DOS.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200d\u200e\u200f\u2060\ufeff\xad\x1a"))
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_PLAIN = _INVISIBLE | _FULL_WIDTH

# Patterns stay as text until they are used: compiling them all would slow the page's start.
_RANK = "10|[2-9atjqk]"
_SUIT = f"[{''.join(spelling for spelling in _SUITS if len(spelling) == 1)}]"
_CARD = f"({_RANK})({_SUIT})"
_SEPARATORS = r""" ,、;*|/.\-–—"'“”‘’`()\[\]"""
_TERMINAL_COLOUR = r"\x1b\[[\d;]*m"
_SPELLINGS = (
    f"(?P<run>(?:{_CARD})++)",  # 10h, or Th9c
    f"(?P<suit_first>{_SUIT})(?P<rank_last>{_RANK})",  # ♥10
    f"(?P<rank>{'|'.join(_RANKS)}) (?:of )?(?P<suit>{'|'.join(_SUITS)})",  # 10 ♥, 10 of hearts
)
_WORD = f"(?ai)(?:{'|'.join(_SPELLINGS)})(?![^{_SEPARATORS}])|[^{_SEPARATORS}]+"
_NUMBER = (
    r"(?:(?:deal|game|number|no\b\.?|easy|medium|hard|random|[#№:·]) ?)*"
    r"(\d+|\d{1,3}(?:[,.'’_ ]\d{2,3})*[,.'’_ ]\d{3})\.?"
)


def tidied(text: str) -> str:
    """`text` in plain letters, without invisible marks, and with single spaces."""
    return " ".join(re.sub(_TERMINAL_COLOUR, "", text).translate(_PLAIN).split())


def read_words(text: str) -> list[Word]:
    """The cards in `text`, in order, with any other words left as they are."""
    words: list[Word] = []
    for match in re.finditer(_WORD, tidied(text)):
        if match["run"]:
            words += (_card(*parts) for parts in re.findall(f"(?ai){_CARD}", match["run"]))
        elif rank := match["rank"] or match["rank_last"]:
            words.append(_card(rank, match["suit"] or match["suit_first"]))
        else:
            words += _split_run(match[0])
    return words


def read_number(text: str) -> int | None:
    """Read `617`, `Deal #617` or `1,234,567`; None if `text` is no whole number."""
    match = re.fullmatch(_NUMBER, tidied(text).lower())
    if not match:
        return None
    digits = "".join(filter(str.isdecimal, match[1])).lstrip("0") or "0"
    if len(digits) > len(str(LAST_DEAL)):  # `int` refuses thousands of digits.
        raise no_such_deal(match[1])
    return int(digits)


def _card(rank: str, suit: str) -> Card:
    return Card(_RANKS[rank.lower()], _SUITS[suit.lower()])


def _split_run(word: str) -> list[Word]:
    """Pick the mistakes out of cards that were run together; leave any other word whole."""
    pieces = re.findall(f"(?ai){_CARD}|((?:(?!{_CARD}).)+)", word)
    words = [other or _card(rank, suit) for rank, suit, other, *_ in pieces]
    cards = sum(isinstance(piece, Card) for piece in words)
    return words if cards >= 3 and cards * 4 > len(word) else [word]
