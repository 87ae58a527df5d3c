"""Shortest wins, against lengths that were found without the solver."""

from itertools import islice
from random import Random

import pytest

from puffin_bluff import Position, Rules, solve
from puffin_bluff.engine.rules import ALL_RULES
from puffin_bluff.solver import Solver, solve_in_steps
from tests.samples import some, times
from tests.solver.support import (
    OFTEN_WON,
    assert_wins,
    fewest_moves,
    finish,
    known_pars,
    strayed_positions,
    table,
    tangled_position,
    wander,
)

every_setting = pytest.mark.parametrize("rules", ALL_RULES, ids=str)
OPENING = Position.deal(1, Rules("classic", 3))
PAR = known_pars(OPENING.rules)[1]


def checked_length(position, line):
    if line is None:
        return None
    assert_wins(position, line)
    return len(line)


def par(position):
    return checked_length(position, solve(position, shortest=True))


def assert_agrees_with_brute_force(positions, count):
    wins = list(islice(filter(solve, positions), count))
    assert len(wins) == count
    for position in wins:
        assert par(position) == fewest_moves(position), str(position)


@pytest.mark.slow
@every_setting
def test_numbered_deals(rules):
    expected = known_pars(rules)
    assert len(expected) >= 25
    for deal in some(expected, 4):
        assert (par(Position.deal(deal, rules)) or 0) == expected[deal], deal


@pytest.mark.parametrize("rules", OFTEN_WON, ids=str)
@pytest.mark.parametrize("magic", [False, True], ids=["unspent", "spent"])
def test_games_in_progress(rules, magic):
    rng = Random(f"par {rules} {magic}")
    openings = (Position.deal(rng.randint(1, 99_999), rules) for _ in range(2000))
    positions = (
        position
        for opening in openings
        if (line := solve(opening))
        for position in strayed_positions(rng, opening, line, magic=magic)
    )
    assert_agrees_with_brute_force(positions, times(3, 10))


@every_setting
def test_tangled_endings(rules):
    rng = Random(f"par {rules}")
    assert_agrees_with_brute_force((tangled_position(rng, rules) for _ in range(999)), times(8, 25))


@every_setting
def test_one_solver_for_a_whole_game_in_any_order(rules):
    rng = Random(f"one solver {rules}")
    for _ in range(times(2, 8)):
        opening = tangled_position(rng, rules)
        positions = wander(rng, opening)[:20] + wander(rng, opening)[:20]
        rng.shuffle(positions)
        solver = Solver(opening)
        for position in positions[:8]:
            line = finish(solver.search(position, shortest=True))
            assert checked_length(position, line) == fewest_moves(position), str(position)


@pytest.mark.parametrize(
    ("stock", "waste", "rules", "line"),
    [
        # A King that is in nobody's way stays.
        ("Kc Ac", "", "classic-1", "draw draw Ac+Qc"),
        ("Ac", "Kc", "puffin-1", "Ac+Qc"),
        ("Ac", "Kc", "sweep-1", "Ac+Qc Kc"),
        # Going round is quicker than digging.
        ("", "Kc Kd Kh Ac", "puffin-2", "recycle Ac+Qc"),
        ("", "Kc Kd Kh Ac", "puffin-1", "Kc Kd Kh Ac+Qc"),
        ("9c", "Kc 4c Ac", "puffin-1", "Kc 4c+9c Ac+Qc"),
    ],
)
def test_kings_in_the_piles(stock, waste, rules, line):
    assert " ".join(map(str, solve(table("Qc", stock, waste, rules), shortest=True))) == line


def test_a_won_game_needs_no_moves_and_a_lost_one_has_no_par():
    assert solve(table("", stock="2c Jd"), shortest=True) == []
    assert solve(table("Qc Ac"), shortest=True) is None


def test_in_steps():
    assert finish(solve_in_steps(OPENING, shortest=True)) == solve(OPENING, shortest=True)


def test_a_full_table_costs_only_time():
    solver = Solver(OPENING, capacity=400)
    search = solver.search(OPENING, shortest=True)
    assert 200 < max(len(solver.tables.losses) for _ in islice(search, 2000)) <= 400
    assert checked_length(OPENING, finish(search)) == PAR


def test_an_abandoned_search_misleads_no_other():
    solver = Solver(OPENING)
    for steps in (10, 100, 300):
        assert len(list(islice(solver.search(OPENING, shortest=True), steps))) == steps
    assert checked_length(OPENING, finish(solver.search(OPENING, shortest=True))) == PAR
    assert_wins(OPENING, finish(solver.search(OPENING)))
