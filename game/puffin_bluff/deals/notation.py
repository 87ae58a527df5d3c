"""Cards, ranks and deal numbers, spelt as people spell them."""

import re
from collections.abc import Sequence

from puffin_bluff.engine.cards import KING, ORDERED_DECK, RANK_LETTERS, RANK_NAMES, SUIT_NAMES, Card
from puffin_bluff.engine.shuffle import LAST_DEAL, no_such_deal

# A card, or else the text that stood in a card's place.
Word = Card | str

_RANK_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = {
    spelling.lower(): rank
    for spellings in (RANK_LETTERS, RANK_NAMES, _RANK_WORDS, "1")
    for rank, spelling in enumerate(spellings, start=1)
}
_BARE_RANKS = {**_RANKS, "0": 10, "11": 11, "12": 12, "13": 13}
_SUITS = {
    spelling: suit
    for suit, symbols in {"c": "♣♧", "d": "♦♢", "h": "♥♡❤", "s": "♠♤"}.items()
    for spelling in (SUIT_NAMES[suit], suit, *symbols)
}

# Emoji selectors, zero-width and direction marks, byte-order marks and the end-of-file mark of DOS.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200d\u200e\u200f\u2060\ufeff\xad\x1a"))
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_PICTURES = {  # 🂡 to 🃞. Unicode has a Knight between the Jack and the Queen.
    first + rank + (rank > 11): f" {letter}{suit} "
    for suit, first in zip("shdc", range(0x1F0A0, 0x1F0E0, 16), strict=True)
    for rank, letter in enumerate(RANK_LETTERS, start=1)
}
_PLAIN = _INVISIBLE | _FULL_WIDTH | _PICTURES

# Patterns stay as text until they are used: compiling them all would slow the page's start.
_RANK = "10|[1-9atjqk]"
_SUIT = f"[{''.join(spelling for spelling in _SUITS if len(spelling) == 1)}]"
_CARD = f"({_RANK})({_SUIT})"
# U+FFFD is what the quotes and dashes of an older encoding, such as Windows-1252, are read as.
_SEPARATORS = r""" ,、;:=*•◦·|/.\-–—"'“”‘’`()\[\]{}\ufffd"""
_TERMINAL_COLOUR = r"\x1b\[[\d;]*m"
_SPELLINGS = (
    f"(?P<run>(?:{_CARD})++)",  # 10h, or Th9c
    f"(?P<suit_first>{_SUIT})(?P<rank_last>{_RANK})",  # ♥10
    f"(?P<rank>{'|'.join(_RANKS)})[ _-](?:of[ _-])?(?P<suit>{'|'.join(_SUITS)})",  # ten of hearts
)
_WORD = f"(?ai)(?:{'|'.join(_SPELLINGS)})(?![^{_SEPARATORS}])|[^{_SEPARATORS}]+"
_RUN = "(?ai)[0-9atjqk]+"  # of ranks, as in 7k1
_NEAR_MISS = r"(?i)(?:\d\d?|[ajqkt])\D|.[cdhs]"  # Only the rank or the suit is right.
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


def bare_rank(word: Word | None) -> int | None:
    """The rank of a word that has no suit, such as `Q` or `12`."""
    return _BARE_RANKS.get(word.lower()) if isinstance(word, str) else None


def with_suits(words: Sequence[Word | None]) -> list[Word | None]:
    """Give each rank that has no suit the next of c, d, h and s. A fifth stays as it is."""
    unused = [iter(SUIT_NAMES) for _ in range(KING + 1)]
    return [
        Card(rank, suit) if (rank := bare_rank(word)) and (suit := next(unused[rank], "")) else word
        for word in words
    ]


def different_cards(words: Sequence[Word]) -> int:
    return len({word for word in with_suits(words) if isinstance(word, Card)})


def has_suits(words: Sequence[Word | None]) -> bool:
    return any(isinstance(word, Card) for word in words)


def is_card_like(word: Word) -> bool:
    return isinstance(word, Card) or bool(bare_rank(word) or re.fullmatch(_NEAR_MISS, word))


def are_cards(words: Sequence[Word]) -> bool:
    """A title may hold the odd card, such as "As", and a date two ranks."""
    likely = sum(map(is_card_like, words))
    return likely * 2 > len(words) if has_suits(words) else likely * 4 >= len(words) * 3 > 0


def read_groups(text: str) -> list[list[Word]]:
    """The words of `text`, in the groups that brackets, bars or runs of ranks make of them."""
    words = read_words(text)
    runs = [str(word) for word in words if re.fullmatch(_RUN, str(word)) and not bare_rank(word)]
    if runs and not has_suits(words) and (len(words) == 1 or not "".join(runs).isdecimal()):
        # Where 1 is an Ace and 0 a ten, `10` is two cards.
        rank = "." if re.search("(?<!1)0|1(?!0)", text) else "10|."
        return [re.findall(rank, w) if re.fullmatch(_RUN, w) else [w] for w in map(str, words)]
    if len(words) == len(ORDERED_DECK) + 1 and has_suits(words) and str(words[0]).isdecimal():
        return [words[1:]]  # A spreadsheet's row number.
    groups = [group for piece in re.split("[]|/]", text) if (group := read_words(piece))]
    return [words] if len(groups) == len(words) else groups  # A bar after each card ends no row.


def without_last_word(line: str) -> str:
    """`line` up to its last card, rank or other word."""
    line = tidied(line)
    *_, last = None, *re.finditer(_WORD, line)
    if last and (last["run"] or (re.fullmatch(_RUN, last[0]) and not bare_rank(last[0]))):
        return re.sub(f"(?ai)(?:{_CARD}|10|.)$", "", line[: last.end()], count=1)
    return line[: last.start()] if last else ""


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
