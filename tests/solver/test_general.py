"""The general search and the tuned solver check each other."""

from collections import Counter
from random import Random

import pytest

from puffin_bluff import Position, Rules, solve
from puffin_bluff.engine.goals import Marked, Within
from puffin_bluff.engine.rules import ALL_RULES, RULE_SETS
from puffin_bluff.engine.setup import Setup
from puffin_bluff.solver import UndecidedError, cause_of_loss
from puffin_bluff.solver.general import general_search
from tests.samples import times
from tests.setups import SMALL
from tests.solver.support import (
    brute_force,
    fewest_moves,
    finish,
    strayed_positions,
    tangled_position,
)


def general(position, *, shortest=False, **limit):
    line = finish(general_search(position, shortest=shortest, **limit))
    end = position
    for move in line or ():
        end = end.play(move)
    assert end.is_won == (line is not None)
    return line


def length(line):
    return line and len(line)


def seeded_positions(rng):
    """Under every setting: endings of real deals, tangles, and tangles that lack some cards."""
    while True:
        for rules in ALL_RULES:
            opening = Position.deal(rng.randrange(1, 10**6), Rules(rules.name, None))
            strayed = strayed_positions(rng, opening, solve(opening) or [], magic=False)
            for position in list(strayed)[-3:]:
                yield position._replace(rules=rules, pass_number=rng.randint(1, rules.passes or 5))
            yield tangled_position(rng, rules)
            yield (tangle := tangled_position(rng, rules))._replace(stock=tangle.stock[1:])


@pytest.mark.slow
def test_it_agrees_with_the_tuned_solver_on_verdicts_and_pars():
    rng, verdicts = Random(25), Counter()
    for number, seeded in zip(range(times(300, 1000)), seeded_positions(rng), strict=False):
        position = seeded._replace(goal=Within(rng.randint(5, 25))) if number % 7 == 0 else seeded
        par = length(solve(position, shortest=True))
        assert length(general(position, shortest=True)) == par, position
        assert (general(position) is None) == (par is None), position
        verdicts[par is None] += 1
    assert min(verdicts[True], verdicts[False]) > verdicts.total() / 5


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_it_agrees_with_a_plain_search_on_marked_cards_anywhere(rules):
    rng = Random(str(rules))
    for _ in range(times(4, 15)):
        table = tangled_position(rng, rules)
        cards = [card for card in (*table.pyramid, *table.stock, *table.waste) if card]
        position = table._replace(goal=Marked(tuple(rng.sample(cards, 2))))
        assert length(general(position, shortest=True)) == fewest_moves(position)
        if solve(position) is None and (cause := cause_of_loss(position)).reason.code != "NO_WAY":
            # A card that never comes up in threes would, if each draw turned one.
            name = "classic" if cause.reason.code == "NEVER_COMES_UP" else rules.name
            unlimited = position._replace(rules=Rules(name, None))
            assert brute_force(unlimited) == (cause.kind == "order")


def test_it_agrees_with_a_plain_search_on_another_layout(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "small", SMALL)
    rng, verdicts = Random(1), set()
    for number in range(1, times(20, 60)):
        position = Position.deal(number, Rules("small", 1))
        while len(position.stock) > 12 and (moves := position.legal_moves()):
            position = position.play(rng.choice(position.removals() or moves))
        verdicts.add(is_winnable := solve(position) is not None)
        assert is_winnable == brute_force(position)
    assert verdicts == {True, False}


def test_marked_cards_are_found_on_a_whole_deal():
    assert general(Setup.parse("puffin-3 | 617 | marked Kd Kh").start())


@pytest.mark.parametrize("number", [1, 22], ids=["winnable", "lost"])
def test_at_its_limit_it_does_not_guess(number):
    with pytest.raises(UndecidedError):
        general(Position.deal(number, Rules("relaxed", 2)), most=20)
