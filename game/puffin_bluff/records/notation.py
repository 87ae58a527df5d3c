"""Short text forms of deals and moves, with one letter to a card."""

from collections.abc import Iterable, Iterator
from datetime import date

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.cards import ORDERED_DECK, Card
from puffin_bluff.engine.errors import MalformedError, quoted
from puffin_bluff.engine.moves import DRAW, RECYCLE, Move
from puffin_bluff.engine.shuffle import LAST_DEAL

# Printable ASCII that needs no escape in JSON and cannot be taken for a separator.
ID_PATTERN = r"[!#-\[\]-~]{1,64}"

_CARDS = dict(
    zip("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", ORDERED_DECK, strict=True)
)
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_MOST_DIGITS = len(str(LAST_DEAL))
_SIGNS = {"draw": ".", "recycle": "/", "magic": "*", "remove": ""}


def deal_text(deal: Deal) -> str:
    """The deal's number, or else its 52 cards."""
    return _cards_text(deal.cards) if deal.number is None else str(deal.number)


def checked_deal_text(text: str) -> str:
    """Return `text` if it names a deal. Far quicker than dealing it."""
    if len(text) <= _MOST_DIGITS and text.isascii() and text.isdecimal():
        if 1 <= int(text) <= LAST_DEAL:
            return text
    elif len(text) == len(_CARDS) and set(text) == _CARDS.keys():
        return text
    raise MalformedError(f"{quoted(text)} is not a deal.")


def parse_deal(text: str, kind: str, day: date | None) -> Deal:
    if checked_deal_text(text).isdecimal():
        return Deal.numbered(int(text), kind, day)
    return Deal(tuple(_CARDS[letter] for letter in text), kind, None, day)


def moves_text(moves: Iterable[Move]) -> str:
    return "".join([_SIGNS[move.kind] + _cards_text(move.cards) for move in moves])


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


def day_text(day: date) -> str:
    return day.isoformat().replace("-", "")


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MalformedError(f"{quoted(text)} is not a date.") from None


def _cards_text(cards: Iterable[Card]) -> str:
    return "".join(map(_LETTERS.__getitem__, cards))


def _card(letter: str) -> Card:
    if letter not in _CARDS:
        raise MalformedError(f"The moves hold {quoted(letter)} where a card should be.")
    return _CARDS[letter]
