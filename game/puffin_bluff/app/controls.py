"""Playing by finger, mouse and keyboard. All three end in the same `tap`, or in a drop."""

from puffin_bluff.app import words
from puffin_bluff.app.dialogs import Intents
from puffin_bluff.app.session import Session
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import MAGIC_IS_SPENT
from puffin_bluff.play.geometry import Box, neighbour
from puffin_bluff.play.gesture import Drag, Gesture, Touch
from puffin_bluff.play.hand import Refusal, landings, unfree
from puffin_bluff.play.layout import STOCK, TRAY, Target, occupied_spots, resting_spot


def parse_target(name: str) -> Target | None:
    """A card's text form, `stock`, or nothing for the bare table."""
    if name == STOCK:
        return STOCK
    return Card.parse(name) if name else None


class Controls:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._hand = session.hand
        self._king_tap: Gesture | None = None
        self._echo: Gesture | None = None

    def intents(self) -> Intents:
        """What may be done only while the table is playable."""
        return {
            "tap": lambda name: self._tap(parse_target(name)),
            "tap-cursor": lambda _: self._tap(self.cursor_target),
            "draw": lambda _: self._answer(self._hand.tap(self._session.position, STOCK)),
            "arrow": self._step_cursor,
            "undo": lambda _: self._undo(),
            "redo": lambda _: self._redo(),
            "magic": lambda _: self._toggle_magic(),
        }

    @property
    def cursor_target(self) -> Target:
        position = self._session.position
        return occupied_spots(position)[resting_spot(self._hand.cursor, position)]

    def point_at(self, target: Target | None) -> None:
        for spot, occupant in occupied_spots(self._session.position).items():
            if occupant == target:
                self._hand.cursor = spot

    def press(self, target: Target | None, touch: Touch) -> None:
        if self._session.playable:
            self._hand.gesture = Gesture(target, touch)

    def slide(self, touch: Touch) -> bool:
        """Follow the pointer. True if the table's view has changed."""
        gesture = self._hand.gesture
        if not gesture:
            return False
        had_travelled, landing = gesture.travelled, gesture.landing
        gesture.move_to(touch)
        lifted = gesture.travelled and not had_travelled and self._lift(gesture)
        return lifted or gesture.landing != landing

    def release(self, touch: Touch) -> None:
        self.slide(touch)
        gesture, self._hand.gesture = self._hand.gesture, None
        if not gesture:
            return
        if gesture.is_tap:
            self._tap_once(gesture)
        elif gesture.drag:
            self._drop(gesture, gesture.drag)

    def _tap_once(self, gesture: Gesture) -> None:
        """The second half of a double tap on a King must leave the card beneath it alone."""
        position, target = self._session.position, gesture.target
        king, echo = self._king_tap, self._echo
        self._king_tap = self._echo = None
        if isinstance(target, Card):
            if king and gesture.echoes(king.latest):
                self._echo = gesture
                return
            # Its partner came straight after, so that was no echo but a very quick player.
            if echo and gesture.follows(echo.latest) and echo.target in landings(position, target):
                self._tap(echo.target)
        self._tap(target)
        if len(self._session.position.tray) == len(position.tray) + 1:
            self._king_tap = gesture

    def _tap(self, target: Target | None) -> None:
        session, hand = self._session, self._hand
        was_picked, position = hand.picked, session.position
        self.point_at(target)
        self._answer(hand.tap(session.position, target))
        if hand.picked and hand.picked != was_picked:
            moves = landings(session.position, hand.picked)
            partners = words.the_cards(card for card in moves if isinstance(card, Card))
            pairs = f"It pairs with {partners}." if partners else "It has no free partner."
            session.announce(f"Picked the {hand.picked.name}. {pairs}")
            session.sound("pick")
        elif was_picked and not hand.picked and session.position is position:
            session.announce(f"Put back the {was_picked.name}.")

    def _answer(self, outcome: Move | Refusal | None) -> None:
        session = self._session
        session.refusal = None
        if isinstance(outcome, Move):
            session.play(outcome)
        elif outcome:
            session.refusal = outcome
            session.announce(outcome.reason)
            session.sound("refusal")
            session.device.animate("nudge", [outcome.card] if outcome.card else [])

    def _lift(self, gesture: Gesture) -> bool:
        session, card = self._session, gesture.target
        if not isinstance(card, Card) or self._hand.casting or session.position.why_not_free(card):
            return False
        gesture.drag = Drag(card, self._boxes_in_view(), landings(session.position, card))
        session.refusal = None
        self.point_at(card)
        session.sound("pick")
        return True

    def _boxes_in_view(self) -> dict[Target, Box]:
        position, locate = self._session.position, self._session.device.locate
        boxes = {target: locate(target) for target in (*occupied_spots(position).values(), TRAY)}
        for card in set(filter(None, position.pyramid)).difference(position.free_cards()):
            # Only the top half of a covered card shows.
            boxes[card] = boxes[card]._replace(height=boxes[card].height / 2)
        return boxes

    def _drop(self, gesture: Gesture, drag: Drag) -> None:
        position, over = self._session.position, gesture.over
        self._hand.picked = None
        if landing := gesture.landing:
            self._session.play(landings(position, drag.card)[landing])
        elif isinstance(over, Card) and over.rank == drag.card.partner_rank:
            # A card of the right rank that took no drop cannot be free: say why.
            self._answer(unfree(position, over, drag.card))

    def _step_cursor(self, direction: str) -> None:
        session = self._session
        spots = occupied_spots(session.position)
        boxes = {spot: session.device.locate(target) for spot, target in spots.items()}
        start = resting_spot(self._hand.cursor, session.position)
        self._hand.cursor = neighbour(start, direction, boxes)

    def _undo(self) -> None:
        game = self._session.game
        if game.can_undo:
            undone = words.instruction(game.moves[-1])
            game.rewind(len(game.moves) - 1)
            self._session.sound("draw")
            self._session.changed(f"Undone: {undone}.")

    def _redo(self) -> None:
        if undone := self._session.game.undone:
            self._session.play(undone[-1])

    def _toggle_magic(self) -> None:
        hand = self._hand
        if self._session.position.magic_spent:
            self._answer(Refusal(MAGIC_IS_SPENT))
        else:
            hand.casting = not hand.casting
            hand.picked = self._session.refusal = None
