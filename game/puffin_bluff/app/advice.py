"""What the puffin says, what the player can answer, and what it points at on the table."""

from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.app.intents import Intent
from puffin_bluff.engine.cards import Cards
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.sight import Sight
from puffin_bluff.play.turning_points import TurningPoint
from puffin_bluff.solver import Cause
from puffin_bluff.solver.luck import Luck


class Action(NamedTuple):
    label: str
    intent: Intent
    icon: str = ""  # for the list behind More
    note: str = ""  # the same


class Loss(NamedTuple):
    """A win that is gone, or would be. Show me walks through it."""

    game: Sequence[Position]  # from the opening to the position on the table
    move: Move | None = None  # that loses from there; None if it is lost already
    slip: tuple[Sight, Move] | None = None  # if the player lost it: what they saw, and did

    @property
    def lost(self) -> Position:
        return self.game[-1].after(self.move) if self.move else self.game[-1]


class Advice(NamedTuple):
    """`title`, `text` and `more` must fit on two lines of a phone. The rest goes behind Show me."""

    text: str = ""
    title: str = ""  # Words with a title stay until they are dismissed, or no longer hold.
    actions: tuple[Action, ...] = ()  # The first is the main one. There are three at most.
    more: str = ""  # said after the text, in a lower voice
    by_ear: str = ""  # what the marks show, for a screen reader alone
    move: Move | None = None  # the move to make, or in a review the next
    avoid: Move | None = None  # a move that loses
    loss: Loss | None = None
    cause: Cause | None = None  # of that loss
    luck: Luck | None = None  # of its slip
    subject: Cards = ()  # ringed
    blamed: Cards = ()  # given a warning sign
    lit: Cards = ()  # With any of these three, the rest of the pyramid steps back.
    points_at_tray: bool = False
    turning_points: tuple[TurningPoint, ...] = ()
    notice: str = ""  # the name of a notice about the records, if it is one
    aside: str = ""  # why the last tap did nothing. It stands in for the words.

    @property
    def words(self) -> str:
        return " ".join(filter(None, (self.title, self.text, self.more)))

    @property
    def spoken(self) -> str:
        return f"{self.words} {self.by_ear}".strip()

    @property
    def is_weighty(self) -> bool:
        return bool(self.title or self.cause)


class Slide(NamedTuple):
    """One step of Show me."""

    advice: Advice
    position: Position
    move_count: int
