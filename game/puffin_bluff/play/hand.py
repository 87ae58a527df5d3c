"""What the player is about to do: the picked card, the wand and the cursor.

None of this is game state, so undo does not bring it back and it is not saved.
"""

from typing import NamedTuple

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.moves import RECYCLE, Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.pyramid import ROWS
from puffin_bluff.play.gesture import Gesture
from puffin_bluff.play.layout import STOCK, TRAY, Spot, Target


class Refusal(NamedTuple):
    reason: str
    card: Card | None = None  # the card that could not be used


def landings(position: Position, card: Card) -> dict[Target, Move]:
    """Where `card` can be played: on each free partner, or in the tray if it is a King."""
    return {
        next((other for other in move.cards if other != card), TRAY): move
        for move in position.removals()
        if card in move.cards
    }


class Hand:
    def __init__(self) -> None:
        self.picked: Card | None = None
        self.casting = False  # Magic is waiting for its card.
        self.gesture: Gesture | None = None
        self.cursor: Spot = ROWS[-1].start

    @property
    def dragged(self) -> Card | None:
        return self.gesture.drag.card if self.gesture and self.gesture.drag else None

    @property
    def held(self) -> Card | None:
        return self.dragged or self.picked

    def empty(self) -> None:
        self.picked = None
        self.casting = False
        self.gesture = None

    def tap(self, position: Position, target: Target | None) -> Move | Refusal | None:
        """The move that a tap asks for, or why it can't be; None if it only changed the pick."""
        if target == STOCK:
            return position.stock_move() or Refusal(position.refusal(RECYCLE) or "")
        if not isinstance(target, Card):
            self.empty()
            return None
        if self.casting:
            reason = position.refusal(Move.magic(target))
            return Refusal(reason, target) if reason else Move.magic(target)
        if position.why_not_free(target):
            return unfree(position, target, self.picked)
        moves = landings(position, target)
        if move := moves.get(TRAY) or (self.picked and moves.get(self.picked)):
            return move
        self.picked = None if target == self.picked else target
        return None


def unfree(position: Position, card: Card, held: Card | None) -> Refusal:
    """Why a card that is not free cannot be used, perhaps with the card in hand."""
    if held and held.rank == card.partner_rank and held in position.covering(card):
        return Refusal(
            f"The {held.name} covers the {card.name}, so they can't pair with each other.", card
        )
    return Refusal(position.why_not_free(card) or "", card)
