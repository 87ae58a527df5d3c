"""Words for each goal: what it asks, how far off it is, and that it is met."""

from puffin_bluff.engine.cards import Card, Cards
from puffin_bluff.engine.goals import Clear, Counted, Goal, Marked, Points, Rank, Within
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.words import say, say_counted


def asked(opening: Position) -> str:
    match opening.goal:
        case Clear() if opening.rules.passes == 1 and not opening.tray:
            return say("Win in one pass")
        case Clear():
            return choice(opening.goal, opening.rules)
        case Within(limit):
            return say_counted("Win in {count} move", "Win in {count} moves", limit)
        case Marked(cards) if _are_whole_ranks(opening, cards):
            return say("Remove the {cards.ranks}", cards=opening.goal.to_go(opening))
        case Marked():
            return say("Remove the marked cards")
        case Rank() as goal if goal.to_go(opening):
            return say("Remove the {cards.ranks}", cards=goal.to_go(opening))
        case Rank(rank):
            count, card = _lacking(opening), Card(rank, "c")
            return say("Remove {count} of the {card.ranks}", count=count, card=card)
        case Points():
            return say("Score {points} points", points=_lacking(opening))


def choice(goal: Goal, rules: Rules) -> str:
    """One of those that a player may ask for."""
    if isinstance(goal, Rank):
        return say("The most {card.ranks}", card=Card(goal.rank, "c"))
    if isinstance(goal, Points):
        return say("The most points")
    return say("Clear all 52 cards") if rules.clears_every_card else say("Clear the pyramid")


def can_be_had(opening: Position, move_count: int) -> str:
    """The solver's answer, for a goal that it has met in so many moves."""
    goal, count = opening.goal, _lacking(opening)
    moves = say_counted("in {count} move", "in {count} moves", move_count)
    if isinstance(goal, Points):
        if not count:
            return say("No more points can be scored.")
        return say("{points} points can be scored, {moves}.", points=count, moves=moves)
    if not isinstance(goal, Rank):
        return say("It can be won, {moves}.", moves=moves)
    card, total = Card(goal.rank, "c"), len(goal.wanted(opening))
    if not count:
        return say("No more {card.ranks} can go.", card=card)
    if total == 1:
        return say("The last of the {card.ranks} can go, {moves}.", card=card, moves=moves)
    values = {"total": total, "card": card, "moves": moves}
    if count == total:
        return say("All {total} {card.counted} can go, {moves}.", **values)
    return say_counted(
        "{count} of the {total} {card.counted} can go, {moves}.",
        "{count} of the {total} {card.counted} can go, {moves}.",
        count,
        **values,
    )


def left(position: Position, *, counts_cards: bool = False) -> str:
    """Nothing where the table shows it, unless it `counts_cards`."""
    goal = position.goal
    if position.is_won or (isinstance(goal, Clear) and not counts_cards):
        return ""
    if goal.moves_left is not None:
        return say_counted("{count} left", "{count} left", goal.moves_left)
    return say_counted("{count} to go", "{count} to go", _lacking(position))


def met(won: Position) -> str:
    match won.goal:
        case Marked(cards) if _are_whole_ranks(won, cards):
            return say("The {cards.ranks} have gone.", cards=cards)
        case Clear() | Within():
            sweeps = won.rules.clears_every_card
            return say("All 52 cards have gone.") if sweeps else say("The pyramid is clear.")
    return say("You reached the goal.")


def _lacking(position: Position) -> int:
    """In cards, or in points."""
    goal = position.goal
    if isinstance(goal, Counted):
        return (goal.target or 0) - goal.count(position)
    return len(goal.to_go(position))


def _are_whole_ranks(position: Position, cards: Cards) -> bool:
    others = set(position.on_table).difference(cards)
    return not any(other.rank == card.rank for other in others for card in cards)
