"""What the player is about to do, and what a tap or a drop would mean.

The hand is not game state, so undo does not bring it back and it is not saved.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import Reason
from puffin_bluff.engine.moves import RECYCLE, Move
from puffin_bluff.engine.position import Position
from puffin_bluff.play.gesture import Gesture
from puffin_bluff.play.spots import STOCK, TRAY, Target
from puffin_bluff.words.reasons import Why


class Refusal(NamedTuple):
    reason: Reason
    card: Card | None = None  # the card that could not be used


@lru_cache(maxsize=2)
def landings(position: Position) -> Mapping[Card, Mapping[Target, Move]]:
    """Each card that can be picked up, and where it can be played: on a partner, or in the tray.

    Taps, drags, the glow and the labels all read this, and it reads the legal moves.
    """
    found: dict[Card, dict[Target, Move]] = {card: {} for card in position.free_cards()}
    for move in position.removals():
        for card in move.cards:
            target: Target = next((other for other in move.cards if other != card), TRAY)
            found.setdefault(card, {})[target] = move
    return found


class Hand:
    def __init__(self) -> None:
        self.picked: Card | None = None
        self.casting = False  # Magic is waiting for its card.
        self.gesture: Gesture | None = None
        self.whole_move: Gesture | None = None  # the latest tap, if it removed cards by itself
        self.echo: Gesture | None = None  # the latest tap, if it was ignored for following that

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

    def tap(
        self, position: Position, target: Target | None, *, one_tap: bool = False
    ) -> Move | Refusal | None:
        """The move that a tap asks for, or why it can't be; None if it only changed the pick.

        A playable card takes the pick even if it was meant as a partner, and is refused as one.
        With `one_tap`, a card leaves with its only partner at once.
        """
        if target == STOCK:
            return _checked(position, position.stock_move() or RECYCLE)
        if not isinstance(target, Card):
            self.empty()
            return None
        if self.casting:
            return _checked(position, Move.magic(target))
        moves, held = landings(position).get(target), self.picked
        if moves and (move := moves.get(TRAY) or (held and moves.get(held))):
            return move
        refusal = refusal_to_pair(position, target, held)
        if moves is None:
            reason = position.obstacle(target)
            return refusal or (Refusal(reason, target) if reason else None)
        if one_tap and len(moves) == 1 and not refusal and target != held:
            return next(iter(moves.values()))
        self.picked = None if target == held else target
        return refusal


def refusal_to_pair(position: Position, card: Card, held: Card | None) -> Refusal | None:
    """Why a card that makes 13 with the card in hand cannot leave with it."""
    if not held or held.rank != card.partner_rank:
        return None
    if held in position.covering(card) and not position.rules.traits.covered_pairs:
        return Refusal(Why.COVERED_BY_PARTNER(cover=held, card=card), card)
    for one, other in ((card, held), (held, card)):
        if reason := position.obstacle_to_pair(one, other):
            return Refusal(reason, one)
    return None


def _checked(position: Position, move: Move) -> Move | Refusal:
    return Refusal(reason, *move.cards) if (reason := position.objection(move)) else move
