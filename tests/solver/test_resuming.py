"""What a solver keeps between searches may save work, and must never change a verdict."""

from itertools import islice
from random import Random

import pytest

from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.solver import Solver, solve, solve_in_steps
from tests.samples import some, times
from tests.solver.support import assert_wins, brute_force, finish, tangled_position, wander

HARD_LOSS = Position.deal(8, Rules("classic", 3))
HARD_WIN = Position.deal(102, Rules("puffin", 3))
LIMITED = [rules for rules in ALL_RULES if rules.passes]


def steps(thinking):
    return sum(1 for _ in thinking)


def test_solving_in_steps_gives_the_same_answers():
    assert finish(solve_in_steps(HARD_WIN)) == solve(HARD_WIN)
    assert finish(solve_in_steps(HARD_LOSS)) is None


def test_a_proof_is_kept_for_later_positions():
    solver = Solver(HARD_LOSS)
    assert steps(solver.search(HARD_LOSS)) > 1000
    assert steps(solver.search(HARD_LOSS.play("draw").play("draw"))) < 10


@pytest.mark.parametrize(("opening", "winnable"), [(HARD_WIN, True), (HARD_LOSS, False)])
def test_abandoned_searches_add_up(opening, winnable):
    whole = steps(Solver(opening).search(opening))
    solver = Solver(opening)
    for _ in range(8):
        assert steps(islice(solver.search(opening), whole // 10)) == whole // 10
    assert steps(islice(solver.search(opening), whole // 2)) < whole // 2
    assert (finish(solver.search(opening)) is not None) == winnable


@pytest.mark.slow
@pytest.mark.parametrize(("opening", "winnable"), [(HARD_WIN, True), (HARD_LOSS, False)])
def test_a_full_table_costs_only_time(opening, winnable):
    roomy, cramped = Solver(opening), Solver(opening, capacity=400)
    line = finish(roomy.search(opening))
    assert len(roomy.tables.losses) > 400
    assert max(len(cramped.tables.losses) for _ in islice(cramped.search(opening), 2000)) <= 400
    assert finish(cramped.search(opening)) == line
    assert (line is not None) == winnable


def test_forgetting_in_the_middle_of_a_search():
    solver = Solver(HARD_WIN)
    search = solver.search(HARD_WIN)
    assert steps(islice(search, 500)) == 500
    assert steps(solver.forget()) > 10
    assert len(solver.tables.losses) == 0
    assert_wins(HARD_WIN, finish(search))


@pytest.mark.parametrize("rules", LIMITED, ids=str)
def test_one_solver_for_a_whole_game_in_any_order(rules):
    rng = Random(str(rules))
    for _ in range(times(6, 25)):
        opening = tangled_position(rng, rules)
        positions = wander(rng, opening) + wander(rng, opening)
        rng.shuffle(positions)
        solver = Solver(opening)
        for position in positions[:12]:
            assert (finish(solver.search(position)) is not None) == brute_force(position)


@pytest.mark.parametrize("rules", LIMITED, ids=str)
def test_interleaved_searches(rules):
    rng = Random(str(rules))
    for deal in some((1, 2, 3), 1):
        opening = Position.deal(deal, rules)
        positions = wander(rng, opening)[:24:3]
        solver = Solver(opening, capacity=5000)
        searches = {position: solver.search(position) for position in positions}
        lines = {}
        while searches:
            position = rng.choice(list(searches))
            try:
                next(searches[position])
            except StopIteration as finished:
                del searches[position]
                lines[position] = finished.value
        assert lines == {position: solve(position) for position in positions}


@pytest.mark.parametrize("other", [Position.deal(2), Position.deal(1, Rules("classic"))])
def test_a_position_of_another_game_is_refused(other):
    with pytest.raises(ValueError, match="another deal"):
        finish(Solver(Position.deal(1)).search(other))
