"""Numbered deals. A number means the same cards for ever, so this must never change."""

from collections.abc import Iterator

from puffin_bluff.engine.cards import ORDERED_DECK, Card, Deck
from puffin_bluff.engine.errors import MalformedError, because

LAST_DEAL = 2**31 - 1


def no_such_deal(text: object) -> MalformedError:
    return MalformedError(because("NO_SUCH_DEAL", text=text, last=LAST_DEAL))


def checked(number: int) -> int:
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise no_such_deal(number)
    return number


def shuffled(number: int) -> Deck:
    """Deal `number` by the Microsoft FreeCell shuffle."""
    return tuple(shuffling(checked(number)))


def shuffling(number: int) -> Iterator[Card]:
    """The same, a card at a time."""
    undealt = list(ORDERED_DECK)
    state = number
    while undealt:
        state = (214013 * state + 2531011) % 2**31
        chosen = (state >> 16) % len(undealt)
        undealt[chosen], undealt[-1] = undealt[-1], undealt[chosen]
        yield undealt.pop()
