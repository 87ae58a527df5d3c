"""The coach's sentences."""

from puffin_bluff.deals.daily import daily_rules
from puffin_bluff.describe import names
from puffin_bluff.engine.position import Position
from puffin_bluff.play.coach import Rescue, Slip
from puffin_bluff.play.game import Game
from puffin_bluff.play.review import Review
from puffin_bluff.words import moves, say, say_counted


def tip(position: Position) -> str:
    """For a first game."""
    removals = position.removals()
    if not removals:
        return say("Nothing makes 13? Tap the stock for another card.")
    sizes = {len(move.cards) for move in removals if not any(map(position.covering, move.cards))}
    if not sizes:
        return say("A card and the one beneath it make 13. Tap both!")
    if 2 in sizes and all(card.is_king for card in position.tray):
        return say("Tap two uncovered cards that add up to 13.")
    if 1 in sizes:
        return say("A King is 13 by itself. Tap it!")
    if position.rules.traits.clears_piles:
        return say("Ace is 1, Jack 11, Queen 12. Clear all 52 cards to win.")
    return say("Ace is 1, Jack 11, Queen 12. Clear the pyramid to win.")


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


def last_chance(moves_ago: int) -> str:
    if not moves_ago:
        return say("This deal never could be won without magic.")
    return say_counted(
        "It could still be won {count} move ago.",
        "It could still be won {count} moves ago.",
        moves_ago,
    )


def went_back(move_count: int) -> str:
    return say_counted(
        "Went back {count} move. The game can be won from here.",
        "Went back {count} moves. The game can be won from here.",
        move_count,
    )


def way_out(rescue: Rescue | None) -> str:
    if not rescue:
        return say("Still thinking of a way out…")
    return say("Magic on {card.object} rescues it.", card=rescue.magic) if rescue.magic else ""


def commentary(review: Review, slip: Slip | None) -> str:
    """What to say at this point of a game under review."""
    move = review.next_move
    said = [names.move(moves.NEXT, move) if move else say("That was the last move.")]
    if review.wants_solution or slip is None:
        said.append(say("Still thinking…"))
    elif move and (better := review.better_move(slip)):
        said = [names.move(moves.LOST_IT, move), names.move(moves.BETTER, better)]
    elif slip.made_from is not None:
        said.append(say("Move {number} let the win slip away.", number=slip.made_from + 1))
    elif review.has_no_solution or not review.positions[-1].is_won:
        said.append(say("This deal never could be won without magic."))
    return " ".join(said)


def solution_step(review: Review) -> tuple[str, str]:
    """A title, and the next move of the solution."""
    move, start = review.next_move, review.solution_start or 0
    number, last = review.index - start, len(review.moves) - start
    if move:
        said = names.move(moves.HINT, move)
    elif review.game.rules.traits.clears_piles:
        said = say("Solved: all 52 cards have gone.")
    else:
        said = say("Solved: the pyramid is clear.")
    return say("Solution · move {number} of {last}", number=number, last=last), said


def verdict(review: Review) -> tuple[str, str]:
    """A title and a sentence, for a deal that has no solution, or none yet."""
    rules = names.rules(review.game.rules)
    if review.wants_solution:
        return say("Still thinking…"), say("Looking for a win ({rules}).", rules=rules)
    return say("This deal can't be won"), say("There is no win ({rules}).", rules=rules)
