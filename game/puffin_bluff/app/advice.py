"""What the puffin says, what the player can answer, and what it points at on the table."""

from typing import NamedTuple

from puffin_bluff.app.intents import Intent
from puffin_bluff.engine.moves import Move
from puffin_bluff.play.turning_points import TurningPoint
from puffin_bluff.solver import Cause


class Action(NamedTuple):
    label: str
    intent: Intent
    icon: str = ""  # drawn in place of the label, on a button that is joined to the one before


class Advice(NamedTuple):
    text: str = ""
    title: str = ""  # Words with a title stay until they are dismissed, or no longer hold.
    actions: tuple[Action, ...] = ()  # The first is the main one.
    more: str = ""  # said after the text, in a lower voice
    move: Move | None = None  # the move to make, or in a review the next
    avoid: Move | None = None  # a move that loses
    cause: Cause | None = None  # why the win is gone, or would be
    turning_points: tuple[TurningPoint, ...] = ()
    notice: str = ""  # the name of a notice about the records, if it is one
    aside: str = ""  # why the last tap did nothing

    @property
    def words(self) -> str:
        return " ".join(filter(None, (self.title, self.text, self.more)))

    @property
    def is_weighty(self) -> bool:
        """Whether it must not give way to an aside or a notice."""
        return bool(self.title or self.cause)
