"""For a game that the order of the stock loses: a card that can't be had when it is needed."""

from itertools import product
from typing import NamedTuple

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.goals import CLEAR
from puffin_bluff.engine.moves import RECYCLE, Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.solver.general import UndecidedError
from puffin_bluff.solver.search import QUICK, answer_of, solve_in_steps, within
from puffin_bluff.solver.tables import CAPACITY, Tables
from puffin_bluff.solver.traits import is_tuned_for


class LateCard(NamedTuple):
    """One way of playing on, by a player who counts. Every other loses too."""

    card: Card
    needed_by: Card
    way: list[Position]  # after each further move, until `card` is buried for good


def late_card(lost: Position) -> LateCard | None:
    """It follows a win with unlimited passes as far as the real ones go. None if none is found."""
    if lost.recycles_left is None or not lost.rules.has_stock:
        return None
    goal = CLEAR if lost.goal.moves_left is not None else lost.goal
    endless = lost._replace(rules=Rules(lost.rules.name, None), goal=goal)
    try:
        line = answer_of(within(QUICK, solve_in_steps(endless))) or []
    except UndecidedError:
        return None
    way = [lost]
    for move in line:
        if move == RECYCLE and way[-1].recycles_left == 0:
            break
        way.append(way[-1].after(move))
    end = way[-1]
    pairs = [move.cards for move in line[len(way) - 1 :] if len(move.cards) == 2]
    if not pairs:
        return None
    pair = next((pair for pair in pairs if set(pair) & set(end.pyramid)), pairs[0])
    card, needed_by = sorted(pair, key=(*end.waste, *end.pyramid).index)
    return LateCard(card, needed_by, way[1:]) if card in end.waste[:-1] else None


def hidden_card(lost: Position) -> LateCard | None:
    """It plays on until no draw brings up a card that counting allows. Then one is needed."""
    if not is_tuned_for(lost):
        return None
    tables, way = Tables(lost, CAPACITY), [lost._replace(goal=CLEAR)]
    while moves := way[-1].way_to_removal(tables.is_supplied):
        for move in moves:
            way.append(way[-1].after(move))
    end = way[-1]
    pairs = product(end.waste + end.stock, end.free_pyramid_cards())
    for card, other in (pair for pair in pairs if pair[0].rank == pair[1].partner_rank):
        if tables.is_supplied(end.after(Move.remove(card, other))):
            return LateCard(card, other, way[1:])
    return None
