"""Pyramid solitaire: deal, play and solve. Only the names in `__all__` are public.

>>> position = Position.deal(617, Rules("classic", passes=3))
>>> for move in solve(position):
...     position = position.play(move)
>>> position.is_won
True
"""

from puffin_bluff.engine import errors, position
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import IllegalMoveError, MalformedError
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.solver import explain, solve
from puffin_bluff.words.language import ENGLISH


def _read_typed(text: str, rules: Rules) -> Position:
    from puffin_bluff.typed.one_deal import read_position  # The page's start does not wait for it.

    return read_position(text, rules)


errors.in_english = ENGLISH.explain
position.read_typed = _read_typed

__all__ = [
    "Card",
    "IllegalMoveError",
    "MalformedError",
    "Move",
    "Position",
    "Rules",
    "explain",
    "solve",
]
