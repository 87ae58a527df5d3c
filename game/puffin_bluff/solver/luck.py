"""Skill or luck: what the cards that a player had seen said of a move that lost the game."""

from typing import Literal, NamedTuple

from puffin_bluff.engine.goals import CLEAR
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.sight import Sight
from puffin_bluff.solver.causes import cause_of_loss
from puffin_bluff.solver.search import Solver, Thinking
from puffin_bluff.solver.traits import is_tuned_for

SHUFFLES = 50
MOST_TO_ORDER = 4  # With no more unseen cards than this, every order is tried.
CLEAR_LEAD = 8  # Clearly better odds are better by one in so many,
BEYOND_CHANCE = 2  # and in a sample, by so many standard errors.


class Odds(NamedTuple):
    """In how many orders of the unseen cards a game could still be won."""

    orders: int
    is_sample: bool  # Otherwise these are all that there are.
    after_slip: int
    better: Move | None = None  # if one was clearly so
    after_better: int = 0


class Luck(NamedTuple):
    kind: Literal["foreseeable", "risk", "unlucky"]  # The first is proved, and never sampled.
    is_countable: bool = False  # One pair of ranks showed it, as a person could have counted.
    odds: Odds | None = None  # unless it is foreseeable


def judge_luck(sight: Sight, slip: Move) -> Thinking[Luck | None]:
    """`sight` is from just before the slip. None if the odds are beyond the tuned solver."""
    yield
    cause = cause_of_loss(sight.position.after(slip))
    is_stuck_in_sight = cause.cards and set(cause.cards).isdisjoint(sight.unseen_cards)
    if is_stuck_in_sight or sight.order_count == 1:
        return Luck("foreseeable", is_countable=cause.kind == "partner")
    if sight.position.goal != CLEAR or not is_tuned_for(sight.position):
        return None
    odds = yield from _odds(sight, slip)
    if not (odds.is_sample or odds.after_slip):
        return Luck("foreseeable")
    return Luck("risk" if odds.better else "unlucky", odds=odds)


def _odds(sight: Sight, slip: Move) -> Thinking[Odds]:
    solver, is_sample = Solver(sight.position), sight.unseen > MOST_TO_ORDER
    orders = list(sight.shuffles(SHUFFLES)) if is_sample else sight.every_order()
    made = yield from _winnable(solver, orders, slip)
    odds = Odds(len(orders), is_sample, len(made))
    others = [move for move in sight.position.legal_moves() if move != slip]
    for move in others if (len(orders) - len(made)) * CLEAR_LEAD >= len(orders) else ():
        won = yield from _winnable(solver, orders, move)
        lead = len(won) - len(made)
        # A sign test: only the orders that tell the two moves apart are evidence.
        is_no_fluke = not is_sample or lead**2 >= BEYOND_CHANCE**2 * len(won ^ made)
        if lead * CLEAR_LEAD >= len(orders) and is_no_fluke and len(won) > odds.after_better:
            odds = odds._replace(better=move, after_better=len(won))
    yield from solver.forget()
    return odds


def _winnable(solver: Solver, orders: list[Position], move: Move) -> Thinking[set[int]]:
    """Which of the orders can still be won after `move`."""
    won = set()
    for number, position in enumerate(orders):
        if (yield from solver.search(position.after(move))) is not None:
            won.add(number)
        yield
    return won
