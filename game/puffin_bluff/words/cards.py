"""The names of the cards. Each rank has its own messages, since articles follow its gender."""

from puffin_bluff.words.phrases import phrase_in

SUITS = {
    "c": phrase_in("suit", "clubs"),
    "d": phrase_in("suit", "diamonds"),
    "h": phrase_in("suit", "hearts"),
    "s": phrase_in("suit", "spades"),
}

NAMES = (
    phrase_in("card", "Ace of {suit}"),
    phrase_in("card", "2 of {suit}"),
    phrase_in("card", "3 of {suit}"),
    phrase_in("card", "4 of {suit}"),
    phrase_in("card", "5 of {suit}"),
    phrase_in("card", "6 of {suit}"),
    phrase_in("card", "7 of {suit}"),
    phrase_in("card", "8 of {suit}"),
    phrase_in("card", "9 of {suit}"),
    phrase_in("card", "10 of {suit}"),
    phrase_in("card", "Jack of {suit}"),
    phrase_in("card", "Queen of {suit}"),
    phrase_in("card", "King of {suit}"),
)

SUBJECTS = (
    phrase_in("card.subject", "The Ace of {suit}"),
    phrase_in("card.subject", "The 2 of {suit}"),
    phrase_in("card.subject", "The 3 of {suit}"),
    phrase_in("card.subject", "The 4 of {suit}"),
    phrase_in("card.subject", "The 5 of {suit}"),
    phrase_in("card.subject", "The 6 of {suit}"),
    phrase_in("card.subject", "The 7 of {suit}"),
    phrase_in("card.subject", "The 8 of {suit}"),
    phrase_in("card.subject", "The 9 of {suit}"),
    phrase_in("card.subject", "The 10 of {suit}"),
    phrase_in("card.subject", "The Jack of {suit}"),
    phrase_in("card.subject", "The Queen of {suit}"),
    phrase_in("card.subject", "The King of {suit}"),
)

OBJECTS = (
    phrase_in("card.object", "the Ace of {suit}"),
    phrase_in("card.object", "the 2 of {suit}"),
    phrase_in("card.object", "the 3 of {suit}"),
    phrase_in("card.object", "the 4 of {suit}"),
    phrase_in("card.object", "the 5 of {suit}"),
    phrase_in("card.object", "the 6 of {suit}"),
    phrase_in("card.object", "the 7 of {suit}"),
    phrase_in("card.object", "the 8 of {suit}"),
    phrase_in("card.object", "the 9 of {suit}"),
    phrase_in("card.object", "the 10 of {suit}"),
    phrase_in("card.object", "the Jack of {suit}"),
    phrase_in("card.object", "the Queen of {suit}"),
    phrase_in("card.object", "the King of {suit}"),
)

INDIRECT_OBJECTS = (
    # Translators: A spare form, for a second case or an article that joins a preposition.
    phrase_in("card.indirect", "the Ace of {suit}"),
    phrase_in("card.indirect", "the 2 of {suit}"),
    phrase_in("card.indirect", "the 3 of {suit}"),
    phrase_in("card.indirect", "the 4 of {suit}"),
    phrase_in("card.indirect", "the 5 of {suit}"),
    phrase_in("card.indirect", "the 6 of {suit}"),
    phrase_in("card.indirect", "the 7 of {suit}"),
    phrase_in("card.indirect", "the 8 of {suit}"),
    phrase_in("card.indirect", "the 9 of {suit}"),
    phrase_in("card.indirect", "the 10 of {suit}"),
    phrase_in("card.indirect", "the Jack of {suit}"),
    phrase_in("card.indirect", "the Queen of {suit}"),
    phrase_in("card.indirect", "the King of {suit}"),
)

# Translators: For each rank from Ace to King, which word it takes from {card.gender:one|two|three}.
GENDERS = phrase_in("card.gender", "1 1 1 1 1 1 1 1 1 1 1 1 1")

RANKS = (
    phrase_in("rank", "Ace"),
    *map(str, range(2, 11)),
    phrase_in("rank", "Jack"),
    phrase_in("rank", "Queen"),
    phrase_in("rank", "King"),
)

ANY_ONE = (
    phrase_in("card.any", "an Ace"),
    phrase_in("card.any", "a 2"),
    phrase_in("card.any", "a 3"),
    phrase_in("card.any", "a 4"),
    phrase_in("card.any", "a 5"),
    phrase_in("card.any", "a 6"),
    phrase_in("card.any", "a 7"),
    phrase_in("card.any", "an 8"),
    phrase_in("card.any", "a 9"),
    phrase_in("card.any", "a 10"),
    phrase_in("card.any", "a Jack"),
    phrase_in("card.any", "a Queen"),
    phrase_in("card.any", "a King"),
)

PLURALS = (
    phrase_in("cards.ranks", "Aces"),
    phrase_in("cards.ranks", "2s"),
    phrase_in("cards.ranks", "3s"),
    phrase_in("cards.ranks", "4s"),
    phrase_in("cards.ranks", "5s"),
    phrase_in("cards.ranks", "6s"),
    phrase_in("cards.ranks", "7s"),
    phrase_in("cards.ranks", "8s"),
    phrase_in("cards.ranks", "9s"),
    phrase_in("cards.ranks", "10s"),
    phrase_in("cards.ranks", "Jacks"),
    phrase_in("cards.ranks", "Queens"),
    phrase_in("cards.ranks", "Kings"),
)
