"""What version 8 stored and exported must open for ever. Never edit these fixtures."""

import pytest

from puffin_bluff.engine.goals import CLEAR, Points, Rank
from puffin_bluff.records.small_records import Draft
from tests.games import HALF_PLAYED, HALF_PLAYED_TEXT
from tests.records.test_version_7 import opened


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_part_played_game_with_a_goal_beside_the_ordinary_one(store, source):
    keeper = opened(store, "version-8", source)
    game = keeper.restore("game:custom")
    assert game.position[1:4] == HALF_PLAYED.play("draw")[1:4]
    assert (game.position.pass_number, game.position.goal) == (2, Rank(8, target=4))
    assert (len(keeper.restore("game:ordinary").moves), keeper.faults) == (1, set())


def test_a_draft_with_a_goal_and_a_line_that_is_being_followed(store):
    keeper = opened(store, "version-8", "storage")
    assert keeper.draft() == Draft(HALF_PLAYED_TEXT, goal=Points())
    walkthrough = keeper.walkthrough()
    assert (walkthrough.done, walkthrough.has_suits, walkthrough.is_best) == (2, True, True)
    assert walkthrough.positions()[-1].is_won


def test_an_earlier_draft_is_to_be_cleared(store, keeper):
    store.set("puffin-bluff:draft", '{"format":1,"text":"Jd","reverse_stock":false,"rules":""}')
    assert keeper.draft() == Draft("Jd", goal=CLEAR)
