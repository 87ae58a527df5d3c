"""The coach's sentences during play."""

from puffin_bluff.deals.daily import daily_rules
from puffin_bluff.describe import names
from puffin_bluff.engine.position import Position
from puffin_bluff.play.game import Game
from puffin_bluff.words import say, say_counted


def tip(position: Position) -> str:
    """For a first game. The courts' values are in every tip until a pair has been made."""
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


def opening(game: Game, chosen_rule_set: str) -> str:
    """Before the first move: whatever about the rules could come as a surprise."""
    traits, name = game.rules.traits, names.house_rules(game.rules)
    if game.day and game.rules == daily_rules(chosen_rule_set):
        return names.daily_stand_in(chosen_rule_set)
    if traits.clears_piles:
        return say("{name}: clear all 52 cards to win.", name=name)
    if traits.covered_pairs:
        return say("{name}: a card can pair with its only cover.", name=name)
    return ""


def still_to_clear(position: Position) -> str:
    """For a game that goes on without its pyramid."""
    return say_counted(
        "The pyramid is clear! To win, clear the last card too.",
        "The pyramid is clear! To win, clear the last {count} cards too.",
        len(position.stock) + len(position.waste),
    )


def left_over(position: Position) -> str:
    """The same, at a dead end."""
    return say_counted(
        "The pyramid is clear, but {count} card is left.",
        "The pyramid is clear, but {count} cards are left.",
        len(position.stock) + len(position.waste),
    )


def went_back(move_count: int) -> str:
    return say_counted("Went back {count} move.", "Went back {count} moves.", move_count)
