"""Setups of every form, and a layout that the tuned solver refuses."""

from puffin_bluff.deals.puzzles import puzzle
from puffin_bluff.engine.cards import parse_cards
from puffin_bluff.engine.goals import CLEAR, Marked, Within
from puffin_bluff.engine.layouts import Layout
from puffin_bluff.engine.rules import Rules, RuleSet
from puffin_bluff.engine.setup import Setup
from puffin_bluff.engine.shuffle import shuffled

SMALL = RuleSet(
    "m",
    Layout("""
    #   #   #
       # #
      # # #
     # # # #
    # # # # #
    """),
    stock_top_is_free=True,
)


def every_goal_on_every_opening():
    """A number, 52 cards, a whole deal that is laid out, and a few rows with gaps."""
    openings = (3, shuffled(617), puzzle(41).setup.opening, puzzle(8).setup.opening)
    goals = (CLEAR, Marked(parse_cards("Kd Kh")), Within(60))
    return [Setup(Rules(), opening, goal) for opening in openings for goal in goals]
