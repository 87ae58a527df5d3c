"""What the coach says of each move of a game under review, or of a solution."""

from puffin_bluff.describe import names
from puffin_bluff.engine.position import Position
from puffin_bluff.play.review import Review
from puffin_bluff.play.turning_points import TurningPoint
from puffin_bluff.words import moves, say, say_counted


def place(review: Review) -> str:
    """A move has one number. The table shows the moment before it is made."""
    start = review.solution_start or 0
    numbers = {"number": review.index - start + 1, "last": len(review.moves) - start}
    if review.shows_solution and not review.next_move:
        return say("Solved!")
    if review.shows_shortest:
        return say("Shortest win: move {number} of {last}.", **numbers)
    if review.shows_solution:
        return say("Solution: move {number} of {last}.", **numbers)
    if review.next_move:
        return say("Move {number} of {last}.", **numbers)
    return say("That was the last move.")


def next_move(review: Review) -> str:
    if move := review.next_move:
        return names.move(moves.HINT, move)
    return all_gone(review.position) if review.position.is_won else ""


def all_gone(won: Position) -> str:
    if won.marked:
        return say("The {cards.ranks} have gone.", cards=won.marked)
    with_piles = won.rules.traits.clears_piles
    return say("All 52 cards have gone.") if with_piles else say("The pyramid is clear.")


def blame(slip: TurningPoint) -> str:
    return names.move(moves.LOST_AT, slip.losing, number=slip.made_from + 1)


def strip(points: tuple[TurningPoint, ...]) -> str:
    """The strip's name, for one who cannot see its marks."""
    if not points:
        return say("Moves of the game")
    return say_counted(
        "Moves of the game, with {count} turning point: {dodged} dodged",
        "Moves of the game, with {count} turning points: {dodged} dodged",
        len(points),
        dodged=sum(point.dodged for point in points),
    )
