"""A dead end comes as soon as no pyramid card can leave, and never by looking at unseen cards."""

from random import Random

import pytest

from puffin_bluff import Rules
from puffin_bluff.engine.dead_end import is_dead_end
from puffin_bluff.engine.rules import RULE_SETS
from puffin_bluff.engine.sight import Sight
from tests.samples import times
from tests.solver.support import tangled_position, wander


def can_lose_a_card(start):
    seen, pending = set(), [start]
    while pending:
        position = pending.pop()
        if position.pyramid != start.pyramid:
            return True
        if (state := (position.stock, position.waste, position.recycles_left)) not in seen:
            seen.add(state)
            pending += map(position.play, position.legal_moves())
    return False


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_it_agrees_with_trying_every_move_in_every_order_of_the_unseen_cards(rule_set):
    rng, early = Random(rule_set), 0
    for _ in range(times(40, 400)):
        rules = Rules(rule_set, rng.choice([1, 1, 2, None]))
        for position in wander(rng, tangled_position(rng, rules))[:20]:
            if not position.pyramid_is_clear:
                sight = Sight.of(position, rng.randrange(5))
                assert is_dead_end(sight) != any(map(can_lose_a_card, sight.every_order()))
                early += is_dead_end(sight) and not position.is_dead_end
    assert early or rule_set in ("classic", "giza")
