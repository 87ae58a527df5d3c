"""For a game that more passes would win: a card that comes too late, and when it is needed."""

from typing import NamedTuple

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.goals import CLEAR
from puffin_bluff.engine.moves import RECYCLE
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.solver.general import UndecidedError
from puffin_bluff.solver.search import QUICK, answer_of, solve_in_steps, within


class LateCard(NamedTuple):
    """One way of playing on, by a player who counts. Every other runs out of passes too."""

    card: Card
    needed_by: Card
    way: list[Position]  # after each further move, until the last pass ends with `card` buried


def late_card(lost: Position) -> LateCard | None:
    """It follows a win with unlimited passes as far as the real ones go. None if none is found."""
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
