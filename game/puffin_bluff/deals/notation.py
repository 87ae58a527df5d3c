"""Cards, ranks and deal numbers, spelt as people spell them."""

import re
from collections.abc import Sequence
from functools import partial
from unicodedata import normalize

from puffin_bluff.deals.vocabulary import any_of, words_for
from puffin_bluff.engine.cards import KING, ORDERED_DECK, RANK_LETTERS, SUIT_NAMES, Card
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.shuffle import LAST_DEAL, no_such_deal
from puffin_bluff.words import per_language, phrase, typed
from puffin_bluff.words.cards import RANKS, SUITS
from puffin_bluff.words.labels import KINDS

# A card, or else the text that stood in a card's place.
Word = Card | str

# Two words that only a layout has: a slot whose card has gone, and one that is yet to be filled.
GAP_WORD, BLANK_WORD = "□", "?"

DECK_SIZE = len(ORDERED_DECK)
_RANK_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ONLY_WITHOUT_SUIT = {"0": 10, "11": 11, "12": 12, "13": 13}
_PILE_SIZES = [DECK_SIZE - PYRAMID.size, PYRAMID.size]
_SUIT_SYMBOLS = {"c": "♣♧", "d": "♦♢", "h": "♥♡❤", "s": "♠♤"}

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
# U+FFFD is what the quotes and dashes of an older encoding, such as Windows-1252, are read as.
_SEPARATORS = r""" ,、;:=*•◦·|/.\-–—"'“”„‘’«»`()\[\]{}\ufffd"""
_TERMINAL_COLOUR = r"\x1b\[[\d;]*m"
_NEAR_MISS = r"(?i)(?:\d\d?|[ajqkt])\D|.[cdhs]"  # Only the rank or the suit is right.
DIGITS = r"(\d+|\d{1,3}(?:[,.'’_ ]\d{2,3})*[,.'’_ ]\d{3})\.?"


class Spelling:
    """Reads cards in English, and with the names and the court letters of the page's language."""

    def __init__(self, *, english_only: bool = False, suited: bool = True) -> None:
        words_of = partial(words_for, english_only=english_only)
        self._ranks = ranks = _ranks(english_only=english_only)
        self._suits = suits = {
            word: suit
            for suit, name in SUITS.items()
            for word in (suit, *_SUIT_SYMBOLS[suit], *words_of(name))
            if suited
        }
        letters = [word for word in ranks if len(word) == 1]
        rank, suit = any_of([*letters, "10"]), any_of(word for word in suits if len(word) == 1)
        sign = any_of(suits.keys() - SUIT_NAMES.keys())  # any suit but a letter
        self._card, of = f"({rank})({suit})", any_of(words_of(typed.OF))
        forms = (
            f"({any_of(ranks)})[ _-](?:{of}[ _-])?({any_of(suits)})",  # ten of hearts
            self._card,  # 10h
            f"({suit})({rank})",  # h10
            f"({sign})[ _-]?({any_of(ranks)})",  # ♥10, Herz-Dame
        )
        self._word = f"(?ai)(?:{'|'.join(forms)})(?![^{_SEPARATORS}])|[^{_SEPARATORS}]+"
        self._run_of_ranks = f"(?ai)[0{''.join(letters)}]+"  # as in 7k1

    def words(self, text: str) -> list[Word]:
        """The cards in `text`, in order, with any other words left as they are."""
        words: list[Word] = []
        for match in re.finditer(self._word, tidied(text)):
            halves = [half for half in match.groups() if half]
            words += [self._of(*halves)] if halves else self._split_run(match[0])
        return words

    def groups(self, text: str) -> list[list[Word]]:
        """The words of `text`, in the groups that brackets, bars, cells or runs of ranks make."""
        words = self.words(text)
        runs = [word for word in map(str, words) if self._is_run(word) and not bare_rank(word)]
        if runs and not has_suits(words) and (len(words) == 1 or not "".join(runs).isdecimal()):
            # Where 1 is an Ace and 0 a ten, `10` is two cards.
            rank = "." if re.search("(?<!1)0|1(?!0)", text) else "10|."
            return [re.findall(rank, w) if self._is_run(w) else [w] for w in map(str, words)]
        groups = self._split(text, "[]|/]")
        if len(groups) == 1 and len(words) >= DECK_SIZE:
            cells = self._split(text, "[,;]")
            piles = [cell for cell in cells if has_suits(cell)]
            groups = cells if sorted(map(len, piles)) == _PILE_SIZES else groups
        if is_spreadsheet_row(words):
            kept = ([word for word in group if not str(word).isdecimal()] for group in groups)
            groups = list(filter(None, kept))
        is_each_alone = set(map(len, groups)) == {1}  # Then the bars end no rows.
        return [[group[0] for group in groups]] if is_each_alone else groups

    def _of(self, *halves: str) -> Card:
        rank, suit = map(str.lower, halves)
        if rank not in self._ranks or suit not in self._suits:
            rank, suit = suit, rank
        return Card(self._ranks[rank], self._suits[suit])

    def _split(self, text: str, marks: str) -> list[list[Word]]:
        return [group for piece in re.split(marks, text) if (group := self.words(piece))]

    def _is_run(self, word: str) -> bool:
        return bool(re.fullmatch(self._run_of_ranks, word))

    def _split_run(self, word: str) -> list[Word]:
        """Part cards that are run together, with any mistakes; leave any other word whole."""
        pieces = re.findall(f"(?ai){self._card}|((?:(?!{self._card}).)+)", word)
        words = [other or self._of(rank, suit) for rank, suit, other, *_ in pieces]
        cards = sum(isinstance(piece, Card) for piece in words)
        return words if cards == len(words) or (cards >= 3 and cards * 4 > len(word)) else [word]


spelling = per_language(Spelling)


def has_other_ranks() -> bool:
    """Whether the page's language spells any rank as English does not."""
    return bool(_ranks() != _ranks(english_only=True))


@per_language
def _ranks(*, english_only: bool = False) -> dict[str, int]:
    ranks = {
        word: rank
        for rank, name in enumerate(RANKS, start=1)
        for word in words_for(name, typed.COURTS.get(rank, name), english_only=english_only)
    }
    return ranks | {"1": 1, "t": 10} | {word: rank for rank, word in enumerate(_RANK_WORDS, 1)}


def tidied(text: str) -> str:
    """`text` in plain letters, without invisible marks, and with single spaces."""
    plain = re.sub(_TERMINAL_COLOUR, "", text).translate(_PLAIN)
    return " ".join(normalize("NFC", plain).split())


def bare_rank(word: Word | None) -> int | None:
    """The rank of a word that has no suit, such as `Q` or `12`."""
    if not isinstance(word, str):
        return None
    return _ONLY_WITHOUT_SUIT.get(word) or _ranks().get(word.lower())


def rank_of(word: Word | None) -> int | None:
    return word.rank if isinstance(word, Card) else bare_rank(word)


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


def is_spreadsheet_row(words: Sequence[Word]) -> bool:
    """Whether there are more words than a deal has, so that numbers among them are no cards."""
    return len(words) > DECK_SIZE and has_suits(words)


def is_card_like(word: Word) -> bool:
    if isinstance(word, Card) or word in (GAP_WORD, BLANK_WORD):
        return True
    return bool(bare_rank(word) or re.fullmatch(_NEAR_MISS, word))


def are_cards(words: Sequence[Word]) -> bool:
    """A title may hold the odd card, such as "As", and a date two ranks."""
    likely = sum(map(is_card_like, words))
    return likely * 2 > len(words) if has_suits(words) else likely * 4 >= len(words) * 3 > 0


@per_language
def before_a_number() -> str:
    """A pattern for what may stand there: `Deal no. `, `Easy · #`, or nothing."""
    kinds = (KINDS[kind] for kind in ("easy", "medium", "hard", "random"))
    words = any_of(words_for(typed.DEAL, typed.NUMBER, phrase("Practice"), *kinds))
    return rf"(?:(?:{words}\.?[º°]?|[#№:·]) ?)*+"


def read_number(text: str) -> int | None:
    """Read `617`, `Deal #617` or `1,234,567`; None if `text` is no whole number."""
    match = re.fullmatch(before_a_number() + DIGITS, tidied(text).lower())
    if not match:
        return None
    digits = "".join(filter(str.isdecimal, match[1])).lstrip("0") or "0"
    if len(digits) > len(str(LAST_DEAL)):  # `int` refuses thousands of digits.
        raise no_such_deal(match[1])
    return int(digits)
