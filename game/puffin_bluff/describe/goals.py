"""Words for each goal: what it asks, how far off it is, and that it is met."""

from puffin_bluff.engine.cards import Cards
from puffin_bluff.engine.goals import Clear, Marked, Within
from puffin_bluff.engine.position import Position
from puffin_bluff.words import say, say_counted


def asked(opening: Position) -> str:
    match opening.goal:
        case Clear() if opening.rules.traits.clears_piles:
            return say("Clear all 52 cards")
        case Clear():
            return say("Clear the pyramid")
        case Within(limit):
            return say_counted("Win in {count} move", "Win in {count} moves", limit)
        case Marked(cards) if _are_whole_ranks(opening, cards):
            return say("Remove the {cards.ranks}", cards=opening.goal.to_go(opening))
        case Marked():
            return say("Remove the marked cards")


def left(position: Position) -> str:
    """Nothing where the table shows it."""
    goal = position.goal
    if position.is_won or isinstance(goal, Clear):
        return ""
    if goal.moves_left is not None:
        return say_counted("{count} left", "{count} left", goal.moves_left)
    return say_counted("{count} to go", "{count} to go", len(goal.to_go(position)))


def met(won: Position) -> str:
    match won.goal:
        case Marked(cards) if _are_whole_ranks(won, cards):
            return say("The {cards.ranks} have gone.", cards=cards)
        case Clear() | Within():
            sweeps = won.rules.traits.clears_piles
            return say("All 52 cards have gone.") if sweeps else say("The pyramid is clear.")
    return say("You reached the goal.")


def _are_whole_ranks(position: Position, cards: Cards) -> bool:
    others = {*position.pyramid, *position.stock, *position.waste}.difference(cards)
    return not any(other and other.rank == card.rank for other in others for card in cards)
