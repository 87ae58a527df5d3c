"""The words of the tally, which counts and never judges."""

from puffin_bluff.engine.sight import Sight
from puffin_bluff.words import say, say_counted
from puffin_bluff.words.cards import RANKS


def rank_name(rank: int) -> str:
    return say(RANKS[rank - 1])


def unseen_note(sight: Sight) -> str:
    return say_counted("{count} unseen", "{count} unseen", sight.unseen) if sight.unseen else ""
