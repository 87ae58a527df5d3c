"""Suits play no part in the game, so equal ranks in the same order are one deal."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from puffin_bluff.engine.cards import RANK_LETTERS, Card
from puffin_bluff.engine.setup import DealKey
from puffin_bluff.engine.shuffle import shuffled, shuffling

Ranks = str  # a letter for each of the 52
DealName = int | Ranks  # A number stands for its ranks, and spares a shuffle.

_GLANCE = 3  # cards, which are enough to rule out nearly every number


@lru_cache(maxsize=256)
def ranks_of(key: DealKey) -> Ranks:
    return _letters(shuffled(key) if isinstance(key, int) else key)


def name_of(key: DealKey | Ranks) -> DealName:
    return ranks_of(key) if isinstance(key, tuple) else key


def common_names(keys: Iterable[DealKey | Ranks]) -> dict[DealKey | Ranks, DealName]:
    """One name for each deal that is not given by its number: that number, if it is among `keys`.

    A long history is nearly all numbers, and shuffling each of them would take seconds.
    """
    unique = set(keys)
    typed = {key: str(name_of(key)) for key in unique if not isinstance(key, int)}
    openings = {ranks[:_GLANCE] for ranks in typed.values()}
    numbers = {
        ranks_of(key): key
        for key in (unique if typed else ())
        if isinstance(key, int) and _letters(islice(shuffling(key), _GLANCE)) in openings
    }
    return {key: numbers.get(ranks, ranks) for key, ranks in typed.items()}


def _letters(cards: Iterable[Card]) -> Ranks:
    return "".join([RANK_LETTERS[card.rank - 1] for card in cards])
