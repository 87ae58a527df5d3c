"""The names of the cards. Each rank has its own messages, since articles follow its gender."""

from puffin_bluff.engine.cards import RANK_NAMES
from puffin_bluff.words.phrases import phrase_in

SUITS = {
    "c": phrase_in("suit", "clubs"),
    "d": phrase_in("suit", "diamonds"),
    "h": phrase_in("suit", "hearts"),
    "s": phrase_in("suit", "spades"),
}
RANKS = (
    phrase_in("rank", "Ace"),
    *map(str, range(2, 11)),
    phrase_in("rank", "Jack"),
    phrase_in("rank", "Queen"),
    phrase_in("rank", "King"),
)
# As on a card's face, which is the same in every language.
FACES = {rank: name if name.isdecimal() else name[0] for rank, name in enumerate(RANK_NAMES, 1)}
_WITHIN_A_SENTENCE = [f"the {rank} of {{suit}}" for rank in RANK_NAMES]
_AFTER_A_NUMBER = [
    *("Aces", "Twos", "Threes", "Fours", "Fives", "Sixes", "Sevens", "Eights", "Nines", "Tens"),
    *("Jacks", "Queens", "Kings"),
]
# Each form that a placeholder may name: its context, and its English from Ace to King.
# The template takes these from here.
FORMS = {
    "name": ("card", [f"{rank} of {{suit}}" for rank in RANK_NAMES]),
    "subject": ("card.subject", [f"The {rank} of {{suit}}" for rank in RANK_NAMES]),
    "object": ("card.object", _WITHIN_A_SENTENCE),
    "indirect": ("card.indirect", _WITHIN_A_SENTENCE),  # English lacks it: "dem Herz-König".
    "any": ("card.any", [f"{'an' if rank in ('Ace', '8') else 'a'} {rank}" for rank in RANK_NAMES]),
    "ranks": ("cards.ranks", [f"{rank}s" for rank in RANK_NAMES]),
    "counted": ("cards.counted", _AFTER_A_NUMBER),
}
# Translators: For each rank from Ace to King, which word it takes from {card.gender:one|two|three}.
GENDERS = phrase_in("card.gender", "1 1 1 1 1 1 1 1 1 1 1 1 1")
