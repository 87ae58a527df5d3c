"""What the puffin says, and the panel beside the cards, which leaves the table in play."""

from typing import NamedTuple

from puffin_bluff.app.intents import Intent
from puffin_bluff.engine.moves import Move


class Action(NamedTuple):
    label: str
    intent: Intent
    icon: str = ""  # drawn in place of the label
    primary: bool = False


class Panel(NamedTuple):
    title: str
    text: str
    actions: tuple[Action, ...] = ()
    notice: str = ""  # the name of a quiet notice about the records, if it is one


class Advice(NamedTuple):
    speech: str = ""
    move: Move | None = None  # the move that is marked
    panel: Panel | None = None
