"""What is foreseeable is proved, and the odds are those of a plain search."""

from collections import Counter
from random import Random

import pytest

from puffin_bluff import Rules
from puffin_bluff.engine.rules import RULE_SETS
from puffin_bluff.engine.sight import Sight
from puffin_bluff.solver.luck import judge_luck
from tests.samples import times
from tests.solver.support import brute_force, finish, table, tangled_position


def slips(rng, rules):
    while True:
        position = tangled_position(rng, rules)._replace(pass_number=1)
        if brute_force(position):
            moves = position.legal_moves()
            yield from ((position, move) for move in moves if not brute_force(position.play(move)))


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_each_judgement_holds_up(rule_set):
    rng, kinds = Random(rule_set), Counter()
    for _, (position, slip) in zip(
        range(times(12, 60)), slips(rng, Rules(rule_set, 1)), strict=False
    ):
        sight = Sight.of(position, rng.choice([None, None, 0, 3]))
        luck = finish(judge_luck(sight, slip))
        kinds[luck.kind] += 1
        if luck.kind == "foreseeable":
            for _ in range(5):
                stock = sight.seen_stock + tuple(rng.sample(sight.unseen_cards, sight.unseen))
                assert not brute_force(position._replace(stock=stock).play(slip))
            continue
        odds = luck.odds
        orders = list(sight.shuffles(odds.orders)) if odds.is_sample else sight.every_order()
        assert sight.unseen > 1
        assert odds.is_sample or odds.orders == sight.order_count
        assert odds.after_slip == sum(brute_force(order.play(slip)) for order in orders)
        if luck.kind == "risk":
            assert odds.after_better == sum(
                brute_force(order.play(odds.better)) for order in orders
            )
            assert odds.after_better > odds.after_slip
    assert len(kinds) >= 2 if Rules(rule_set).has_stock else set(kinds) == {"foreseeable"}


def test_a_loss_in_every_order_of_a_few_cards_is_foreseeable_but_not_countable():
    position = table("Qc", stock="Ac 2c 3c 4c", rules="puffin-1")
    luck = finish(judge_luck(Sight.of(position.play("draw")), position.stock_move()))
    assert (luck.kind, luck.is_countable, luck.odds) == ("foreseeable", False, None)
