"""The tips that the puffin gives unasked."""

from puffin_bluff.describe import names
from puffin_bluff.engine.position import Position
from puffin_bluff.words import phrase, say, say_counted

KEEP_WINNING = phrase("You keep winning!")
SUGGESTIONS = {  # with the label of its button
    "medium": (phrase("Medium deals take a little more thought."), phrase("Try Medium")),
    "hard": (phrase("On a Hard deal, you may have to pass over a pair."), phrase("Try Hard")),
}


def first_game(position: Position) -> str:
    """The courts' values are in every tip until a pair has been made."""
    removals, values = position.removals(), say("Ace is 1, Jack 11, Queen 12.")
    sizes = {len(move.cards) for move in removals if not any(map(position.covering, move.cards))}
    before_a_pair = all(card.is_king for card in position.tray)
    if not removals:
        said = say("Nothing makes 13? Tap the stock for another card.")
    elif not sizes:
        said = say("A card and the one beneath it make 13. Tap both!")
    elif 2 in sizes and before_a_pair:
        said = say("Tap two uncovered cards that add up to 13.")
    elif 1 in sizes:
        said = say("A King is 13 by itself. Tap it!")
    elif position.rules.traits.clears_piles:
        said = say("Clear all 52 cards to win.")
    else:
        said = say("Clear the pyramid to win.")
    return f"{said} {values}" if before_a_pair else said


def about_rules(opening: Position) -> str:
    """Before the first move: whatever about the rules could come as a surprise."""
    traits, name = opening.rules.traits, names.house_rules(opening.rules)
    if traits.clears_piles and not opening.goal.marks_cards:
        return say("{name}: clear all 52 cards to win.", name=name)
    if traits.covered_pairs:
        return say("{name}: a card can pair with its only cover.", name=name)
    return ""


def still_to_clear(position: Position) -> str:
    """For a game that goes on without its pyramid."""
    return say_counted(
        "The pyramid is clear! To win, clear the last card too.",
        "The pyramid is clear! To win, clear the last {count} cards too.",
        len(position.goal.to_go(position)),
    )
