"""The turning points of a game."""

from itertools import accumulate

import pytest

from puffin_bluff import Move, Position, Rules, solve
from puffin_bluff.play.turning_points import TurningPoint, turning_points
from puffin_bluff.solver import Solver
from tests.games import hasty_moves
from tests.play.thinking import Coach

DRAW, PAIR, OTHER = map(Move.parse, ("draw", "4c+9d", "5c+8d"))


@pytest.mark.parametrize(
    ("moves", "losing", "expected"),
    [
        ([DRAW, DRAW], [[], []], []),
        ([DRAW, DRAW, DRAW], [[PAIR], [PAIR], []], [(0, PAIR, True)]),
        ([DRAW, DRAW, PAIR], [[PAIR], [PAIR], [PAIR]], [(2, PAIR, False)]),
        ([DRAW, DRAW, PAIR], [[PAIR], [], [PAIR]], [(0, PAIR, True), (2, PAIR, False)]),
        ([DRAW, DRAW], [[PAIR], [PAIR, OTHER]], [(0, PAIR, True), (1, OTHER, True)]),
        ([DRAW], [[PAIR, DRAW]], [(0, DRAW, False)]),
    ],
)
def test_a_pair_that_stays_on_offer_is_one_point(moves, losing, expected):
    assert turning_points(moves, losing) == tuple(TurningPoint(*point) for point in expected)


@pytest.mark.parametrize("deal", [1, 3, 4, 5, 8, 12, 25, 50, 74])
def test_the_coach_finds_every_slip_and_every_losing_pair(deal):
    moves = hasty_moves(Position.deal(deal))
    positions = list(accumulate(moves, Position.play, initial=Position.deal(deal)))
    coach = Coach()
    coach.follow(positions)
    coach.survey(moves)
    assert coach.turning_points is None
    coach.think(lambda: False)
    points = coach.turning_points

    def loses(index, move):
        return bool(solve(positions[index])) and solve(positions[index].play(move)) is None

    slips = [(index, move) for index, move in enumerate(moves) if loses(index, move)]
    assert [point[:2] for point in points if not point.dodged] == slips
    assert all(loses(*point[:2]) for point in points)
    offered = (i for i in range(len(moves)) if any(loses(i, m) for m in positions[i].removals()))
    assert bool(points) == (next(offered, None) is not None or bool(slips))


def test_draws_with_unlimited_passes_cost_no_search(monkeypatch):
    opening, searches = Position.deal(617, Rules(passes=None)), []
    search = Solver.search
    monkeypatch.setattr(Solver, "search", lambda *given: searches.append(1) or search(*given))
    moves, positions = [], [opening]
    while len(moves) < 1000:
        moves.append(positions[-1].stock_move())
        positions.append(positions[-1].play(moves[-1]))
    coach = Coach()
    coach.follow(positions)
    coach.survey(moves)
    assert not coach.think(lambda: False)
    assert coach.turning_points is not None
    assert len(searches) < 30
