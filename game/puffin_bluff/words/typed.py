"""The words that people type with a deal. Each message lists those of one meaning."""

from puffin_bluff.words.phrases import phrase_in

PILES = {
    # Translators: Each "typed" message lists, between commas, the words that players may type for
    # one thing. The English ones are read too, and case and accents don't matter. No word may
    # stand in two lists. This one is for the 28 cards.
    "pyramid": phrase_in("typed", "pyramid, pyramid cards, tableau, board, layout, triangle"),
    # Translators: Words that mean only the stock, or the reserve that lies in its place.
    "stock": phrase_in("typed", "stock, stock pile, stock cards, draw pile, talon, reserve"),
    # Translators: Words that may mean the stock, or all 52 cards.
    "deck": phrase_in("typed", "deck, pack, pile, draw, hand"),
    # Translators: Words that mean only the cards that have been drawn.
    "waste": phrase_in("typed", "waste, waste pile, waste cards, drawn"),
    # Translators: Words that mean only the cards that have left the table.
    "tray": phrase_in("typed", "tray, foundation, removed, gone"),
    # Translators: Words that may mean either of those.
    "discards": phrase_in("typed", "discard, discards, discard pile"),
}
ROW = phrase_in("typed", "row, line, level, tier")
# Translators: As in "Pass 2".
PASS = phrase_in("typed", "pass")
# Translators: As in "Pass 2 of 3".
OUT_OF = phrase_in("typed", "out of, of")
# Translators: Other words for passes. A note that has one is refused, and not skipped.
PASSES = phrase_in("typed", "passes, round, rounds, redeal, redeals, recycle, recycles")
DEAL = phrase_in("typed", "deal, game")
# Translators: Labels that say nothing of where their cards lie.
CARDS = phrase_in("typed", "cards, remaining cards, rest, the rest, remainder")
# Translators: As in "Deal no. 617". Leave out the full stop, º and °.
NUMBER = phrase_in("typed", "number, no")

DIRECTIONS = {
    # Translators: This and the next seven make up remarks such as "top card last", "from the
    # bottom" and "bottom to top".
    "top": phrase_in("typed", "top, apex, next"),
    "bottom": phrase_in("typed", "bottom, base"),
    "first": phrase_in("typed", "first, start"),
    "last": phrase_in("typed", "last, end"),
    "from": phrase_in("typed", "from"),
    "to": phrase_in("typed", "to"),
    "reversed": phrase_in("typed", "reversed, reverse, backwards, bottom up"),
    "downwards": phrase_in("typed", "top down"),
}
FILLERS = phrase_in(
    # Translators: Words that change nothing in a label. Never list one that says no.
    "typed",
    "the, my, its, of, is, in, on, at, and, card, rows, id, order, order drawn, remaining,"
    " face up, face down, left to right, row by row, second, third, fourth, fifth, sixth,"
    " seventh",
)

COURTS = {
    # Translators: The letter of an Ace, and any other name than the one in the context "rank".
    # Likewise for the next three. No letter may be that of another rank in English.
    1: phrase_in("typed", "A"),
    11: phrase_in("typed", "J, knave"),
    12: phrase_in("typed", "Q"),
    13: phrase_in("typed", "K"),
}
# Translators: Between a rank and its suit, as in "ten of hearts".
OF = phrase_in("typed", "of")
