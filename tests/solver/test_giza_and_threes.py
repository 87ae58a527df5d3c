"""What is peculiar to a table with no stock, and to draws of three."""

from functools import reduce
from random import Random

import pytest

from puffin_bluff import Position, Rules, explain, solve
from puffin_bluff.engine.goals import Marked
from puffin_bluff.solver import Solver
from puffin_bluff.solver.shapes import shape_of
from puffin_bluff.solver.talon import ranks_in, tally
from puffin_bluff.solver.threes import ThreesSearch
from tests.games import TO_A_FATAL_KING, after
from tests.samples import times
from tests.solver.support import brute_force, fewest_moves, finish, table, tangled_position

ENDLESS = Rules("three", None)


@pytest.mark.slow
def test_about_one_giza_deal_in_three_can_be_won():
    count = times(500, 2000)
    wins = [solve(Position.deal(number, Rules("giza"))) for number in range(1, count + 1)]
    assert sum(map(bool, wins)) / count == pytest.approx(0.36, abs=0.03)
    assert {len(line) for line in wins if line} == {28}


def test_the_puffin_wins_every_giza_deal_that_can_be_won():
    for number in range(1, 13):
        opening = Position.deal(number, Rules("giza"))
        end = reduce(Position.play, solve(opening, fair=True), opening)
        assert end.is_won == (solve(opening) is not None) != end.is_dead_end


def test_marked_cards_with_no_stock_take_the_fewest_moves():
    rng = Random(1)
    for _ in range(times(10, 60)):
        tangle = tangled_position(rng, Rules("giza"))
        position = tangle._replace(goal=Marked(tuple(rng.sample(tangle.on_table, 2))))
        line = solve(position, shortest=True)
        assert (line and len(line)) == fewest_moves(position)


def test_taking_a_king_from_the_waste_can_lose():
    position = after(24, TO_A_FATAL_KING.split(), ENDLESS)
    assert solve(position)
    assert not brute_force(position.play("Kc"))
    assert explain(position.play("Kc")).reason.code == "NEVER_COMES_UP"


@pytest.mark.parametrize(
    ("stock", "waste", "passes", "line"),
    [
        ("Ac 2c 3c", "", "unlimited", None),  # The first two cards never come up.
        ("2c 3c 4c Ac", "", "1", "draw draw Ac+Qc"),  # The last always does.
        ("2c Ac Kc 3c", "", "1", "draw Kc Ac+Qc"),
        ("2c 3c Kc Ac 4c 5c", "", "1", None),
        ("2c 3c Kc Ac 4c 5c", "", "2", "draw Kc draw recycle draw Ac+Qc"),  # It shifts the Ace.
        ("2c 3c Ac 4c", "5c", "1", "draw Ac+Qc"),  # It would not come up after a recycle.
    ],
)
def test_which_cards_come_up(stock, waste, passes, line):
    found = solve(table("Qc", stock, waste, f"three-{passes}"), shortest=True)
    assert (found and " ".join(map(str, found))) == line


def test_the_front_bound_drops_no_shape_that_wins_and_some_that_counting_allows():
    rng, dropped = Random(1), 0
    for _ in range(times(150, 600)):
        tangle = tangled_position(rng, ENDLESS)
        position = tangle._replace(stock=tangle.waste + tangle.stock, waste=())
        tables, talon = Solver(position).tables, ranks_in(position.stock)
        if not tables.front.winners(shape_of(position.pyramid), tally(talon), talon[:3]):
            assert not brute_force(position)
            dropped += tables.is_supplied(position)
    assert dropped


def test_the_length_of_a_win_is_that_of_its_line():
    for number in (1, 2, 3):
        opening = Position.deal(number, ENDLESS)
        assert finish(ThreesSearch(opening, Solver(opening).tables).length()) == len(solve(opening))
