"""Marked cards, a rank or points: the search, the cause of a loss, and the puffin's game."""

from datetime import date, timedelta
from functools import reduce
from itertools import islice
from random import Random

import pytest

from puffin_bluff import Position, solve
from puffin_bluff.deals.companions import challenge
from puffin_bluff.engine.goals import Marked, Points, Rank
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.engine.setup import Setup
from puffin_bluff.solver import cause_of_loss
from puffin_bluff.solver.blame import Blame, must_leave
from puffin_bluff.solver.traits import counted_goal
from tests.games import careless_moves
from tests.samples import some, times
from tests.solver.support import assert_wins, fewest_moves
from tests.solver.test_causes import can_leave
from tests.solver.test_counted import endings
from tests.solver.test_fair import face_down, game

WITH_A_STOCK = [rules for rules in ALL_RULES if rules.has_stock]
WEEK = [date(2027, 1, 4) + timedelta(days) for days in range(7)]


def with_goals(rng, rules):
    for table in endings(rng, rules):
        if len(cards := list(filter(None, table.pyramid))) > 1:
            points = Points().count(table) + rng.choice((10, 200, 400))
            goals = (
                Marked(tuple(rng.sample(cards, 2))),
                Rank(cards[0].rank, target=4),
                Points(target=points),
            )
            yield from (table._replace(goal=goal) for goal in goals)


@pytest.mark.slow
@pytest.mark.parametrize("rules", some(WITH_A_STOCK, 5), ids=str)
def test_the_search_and_the_causes_agree_with_a_plain_search(rules):
    for position in islice(with_goals(Random(str(rules)), rules), times(12, 60)):
        assert counted_goal(position)
        line, fewest = solve(position, shortest=True), fewest_moves(position)
        assert (line and len(line)) == fewest, str(position)
        if line:
            assert_wins(position, solve(position))
            assert must_leave(position) <= {card for move in line for card in move.cards}
            assert not Blame(position).is_stuck()
        elif (cause := cause_of_loss(position)).kind == "partner" and len(position.stock) > 9:
            assert not can_leave(position, cause.cards)


def test_a_card_whose_partners_are_held_by_others_is_named():
    opening = challenge(WEEK[0]).start()
    lost = reduce(Position.play, careless_moves(opening, seed=1), opening)
    cause = cause_of_loss(lost)
    assert (cause.reason.code, set(cause.cards) <= must_leave(lost)) == ("CANNOT_LEAVE", True)
    assert solve(lost._replace(rules=Rules(passes=None), goal=Marked(cause.cards))) is None


@pytest.mark.parametrize(("target", "rows"), [(140, 0), (145, 1), (350, 4), (500, 5), (1290, 7)])
def test_a_score_needs_the_rows_without_which_it_is_out_of_reach(target, rows):
    opening = Setup.parse(f"puffin-3 | 617 | points {target}").start()
    assert len(opening.goal.to_go(opening)) == sum(range(7, 7 - rows, -1))


@pytest.mark.parametrize("day", [*WEEK[:3], WEEK[6]], ids=str)
def test_the_puffin_sees_no_more_of_the_stock_for_these_goals(day):
    rng, opening = Random(str(day)), challenge(day).start()
    moves, positions = game(opening)
    assert positions[-1].is_won
    for seen in (0, 8, 16):
        unseen = face_down(opening)[seen:]
        other = opening.stock[: -len(unseen)] + tuple(rng.sample(unseen, len(unseen)))
        blind = sum(p.pass_number == 1 and len(face_down(p)) >= len(unseen) for p in positions[:-1])
        assert game(opening._replace(stock=other))[0][:blind] == moves[:blind]


def test_the_puffins_figures_for_a_week_never_change():
    assert [len(solve(challenge(day).start(), fair=True)) for day in WEEK] == [
        53,
        37,
        39,
        37,
        42,
        28,
        21,
    ]
