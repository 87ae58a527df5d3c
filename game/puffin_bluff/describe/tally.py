"""The words of the tally, which counts and never judges."""

from puffin_bluff.describe.table import piles
from puffin_bluff.engine.sight import Sight
from puffin_bluff.words import say, say_counted
from puffin_bluff.words.cards import RANKS


def rank_name(rank: int) -> str:
    return say(RANKS[rank - 1])


def unseen_note(sight: Sight) -> str:
    return say_counted("{count} unseen", "{count} unseen", sight.unseen) if sight.unseen else ""


def piles_as_seen(sight: Sight) -> str:
    """For a screen reader."""
    position, unseen = sight
    stock = piles(position._replace(stock=sight.seen_stock, waste=()))
    rest = say_counted("{count} stock card is unseen.", "{count} stock cards are unseen.", unseen)
    waste = piles(position._replace(stock=()))
    return " ".join(filter(None, (stock, rest if unseen else "", waste)))
