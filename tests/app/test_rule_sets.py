"""A rule set is its traits, and the table follows the list of legal moves."""

import re
from pathlib import Path
from typing import NamedTuple

import pytest

from puffin_bluff import Card, Move, Position, Rules, solve
from puffin_bluff.deals.grading import CasualPlayer
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.rules import RULE_SETS
from puffin_bluff.play.hand import landings
from puffin_bluff.words import labels
from tests.app.desk import Desk
from tests.games import arranged

ROOT = Path(__file__).parents[2]
COVERED_PAIR = Move.parse("6c+7c")


def test_each_rule_set_has_its_own_letter_and_its_words():
    assert len({traits.letter for traits in RULE_SETS.values()}) == len(RULE_SETS)
    assert RULE_SETS.keys() == labels.RULE_SETS.keys() == labels.RULE_SET_NOTES.keys()


def test_nothing_compares_the_name_of_a_rule_set():
    names = "|".join(RULE_SETS)
    comparison = re.compile(rf'[=!]= "({names})"|data-rules=')
    sources = [*ROOT.glob("game/**/*.py"), *ROOT.glob("static/styles/**/*.css")]
    assert [path.name for path in sources if comparison.search(path.read_text("utf-8"))] == []


def test_the_solver_and_the_grader_refuse_a_trait_that_they_do_not_know(monkeypatch):
    class Novel(NamedTuple):
        letter: str
        stock_top_is_free: bool = False
        jokers_are_wild: bool = False

    monkeypatch.setitem(RULE_SETS, "wild", Novel("w", jokers_are_wild=True))
    with pytest.raises(NotImplementedError, match="jokers_are_wild"):
        solve(Position.deal(1, Rules("wild")))
    with pytest.raises(NotImplementedError, match="jokers_are_wild"):
        CasualPlayer(ORDERED_DECK, Rules("wild"))


@pytest.fixture
def desk(monkeypatch):
    """A table on which the 6 of clubs may pair with the 7 that covers it."""
    usual = Position.removals

    def removals(position):
        both_there = set(COVERED_PAIR.cards) <= set(position.pyramid)
        return usual(position) + [COVERED_PAIR] * both_there

    monkeypatch.setattr(Position, "removals", removals)
    landings.cache_clear()
    desk = Desk()
    desk.send("link", arranged("7c", row_above="6c"), think=False)
    yield desk
    landings.cache_clear()


def test_a_legal_move_glows_and_is_labelled_although_its_card_is_covered(desk):
    desk.send("tap", "7c", think=False)
    assert "6c" in desk.marked("partner") & desk.marked("playable")
    cards = {view["card"]["data-card"]: view["card"] for view in desk.part("cards")["items"]}
    assert cards["6c"]["aria-label"].endswith("playable, partner")
    assert "the 6 of clubs" in desk.text("announcement")


@pytest.mark.parametrize("order", [("6c", "7c"), ("7c", "6c")])
@pytest.mark.parametrize("by", ["taps", "a drag"])
def test_it_can_be_played_from_either_card(desk, order, by):
    if by == "taps":
        for card in order:
            desk.send("tap", card, think=False)
    else:
        start, end = (desk.locate(Card.parse(card)) for card in order)
        desk.press(order[0])
        desk.slide(end.left - start.left, end.top - start.top - 30 * (order[0] == "7c"))
        desk.release()
    assert desk.game.moves == [COVERED_PAIR]
