"""Short text forms of deals, rules, dates, aids and moves, with one letter to a card."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from typing import get_args

from puffin_bluff.deals.identity import DealName, Ranks, name_of, ranks_of
from puffin_bluff.engine.cards import ORDERED_DECK, Card
from puffin_bluff.engine.moves import DRAW, RECYCLE, Move
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.engine.setup import DealKey
from puffin_bluff.engine.shuffle import LAST_DEAL, no_such_deal
from puffin_bluff.play.game import Aid
from puffin_bluff.records.schema import wrong
from puffin_bluff.words.reasons import Why

# Printable ASCII that needs no escape in JSON and cannot be taken for a separator.
WORD_PATTERN = r"[!#-\[\]-~]{1,64}"

_CARDS = dict(
    zip("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", ORDERED_DECK, strict=True)
)
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_RANK_OF_LETTER = str.maketrans("".join(_CARDS), ranks_of(ORDERED_DECK))
_SORTED_RANKS = sorted(ranks_of(ORDERED_DECK))
_NO_AIDS = "-"
_MOST_DIGITS = len(str(LAST_DEAL))
_SIGNS = {"draw": ".", "recycle": "/", "magic": "*", "remove": ""}

AIDS: tuple[Aid, ...] = get_args(Aid)
AIDS_PATTERN = "[a-z,-]{1,64}"


def rules_text(rules: Rules) -> str:
    return rules.traits.letter + rules.passes_text[0]


RULES = {rules_text(rules): rules for rules in ALL_RULES}
RULES_PATTERN = "".join(f"[{''.join(sorted(set(column)))}]" for column in zip(*RULES, strict=True))


def deal_text(key: DealKey) -> str:
    return str(key) if isinstance(key, int) else "".join(map(_LETTERS.__getitem__, key))


def parse_deal(text: str) -> DealKey:
    if len(text) <= _MOST_DIGITS and text.isascii() and text.isdecimal():
        if 1 <= int(text) <= LAST_DEAL:
            return int(text)
    elif len(text) == len(_CARDS) and set(text) == _CARDS.keys():
        return tuple(map(_card, text))
    raise no_such_deal(text)


def parse_ranks(text: str) -> Ranks:
    """From the ranks themselves, or from the cards."""
    if len(text) == len(_CARDS) and set(text) == _CARDS.keys():
        return text.translate(_RANK_OF_LETTER)
    if sorted(text) != _SORTED_RANKS:
        raise no_such_deal(text)
    return text


def parse_name(text: str) -> DealName:
    return parse_ranks(text) if len(text) == len(_CARDS) else name_of(parse_deal(text))


def date_text(day: date) -> str:
    return day.isoformat().replace("-", "")


def aids_text(aids: Iterable[Aid]) -> str:
    return ",".join(sorted(aids)) or _NO_AIDS


@cache
def parse_aids(text: str) -> frozenset[Aid]:
    aids = frozenset(aid for aid in AIDS if aid in text.split(","))
    if aids_text(aids) != text:
        raise wrong("aids", text)
    return aids


def moves_text(moves: Iterable[Move]) -> str:
    return "".join(map(_move_text, moves))


def parse_moves(text: str) -> Iterator[Move]:
    signs = iter(text)
    for sign in signs:
        if sign == _SIGNS["draw"]:
            yield DRAW
        elif sign == _SIGNS["recycle"]:
            yield RECYCLE
        elif sign == _SIGNS["magic"]:
            yield Move.magic(_card(next(signs, "")))
        elif (card := _card(sign)).is_king:
            yield Move.remove(card)
        else:
            yield Move.remove(card, _card(next(signs, "")))


@cache
def _move_text(move: Move) -> str:
    return _SIGNS[move.kind] + deal_text(move.cards)


def _card(letter: str) -> Card:
    if letter not in _CARDS:
        raise Why.NOT_A_CARD.error(text=letter)
    return _CARDS[letter]
