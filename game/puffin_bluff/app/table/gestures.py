"""Playing by finger, mouse and keyboard. All three end in the same `tap`, or in a drop."""

from functools import partial

from puffin_bluff.app.state import AtTable, Playing, State
from puffin_bluff.app.table.moves import answer
from puffin_bluff.describe.table import PUT_BACK_CARD, picked
from puffin_bluff.engine.cards import Card
from puffin_bluff.play.geometry import Box, Direction, neighbour
from puffin_bluff.play.gesture import Drag, Gesture, Touch
from puffin_bluff.play.hand import Refusal, landings, refusal_to_pair
from puffin_bluff.play.spots import STOCK, TRAY, Target, occupied_spots, resting_spot
from puffin_bluff.words import explain, say
from puffin_bluff.words.reasons import Why

FIRST_GAMES = 3


def cursor_target(table: AtTable, state: State) -> Target:
    position = table.shown_position
    return occupied_spots(position).get(resting_spot(state.cursor, position), TRAY)


def point_at(table: AtTable, state: State, target: Target | None) -> None:
    for spot, occupant in occupied_spots(table.shown_position).items():
        if occupant == target:
            state.cursor = spot


def step_cursor(playing: Playing, state: State, direction: Direction) -> None:
    position, locate = playing.game.position, state.device.locate
    boxes = {spot: locate(target) for spot, target in occupied_spots(position).items()}
    state.cursor = neighbour(resting_spot(state.cursor, position), direction, boxes)


def tap(playing: Playing, state: State, target: Target | None) -> None:
    hand, position, was_picked = playing.hand, playing.game.position, playing.hand.picked
    point_at(playing, state, target)
    answer(playing, state, hand.tap(position, target, one_tap=state.settings.one_tap))
    if hand.picked and hand.picked != was_picked:
        if not playing.refusal:
            state.sound("pick")
            playing.refusal = _lesson(state, was_picked, hand.picked)
        state.follow_ups.append(partial(_announce_pick, playing, state, hand.picked))
    elif was_picked and not hand.picked and playing.game.position is position:
        state.announce(say(PUT_BACK_CARD, card=was_picked))


def _announce_pick(playing: Playing, state: State, card: Card) -> None:
    why_no_pair = explain(playing.refusal.reason) if playing.refusal else ""
    state.announce(why_no_pair, *picked(card, list(landings(playing.game.position)[card])))


def _lesson(state: State, held: Card | None, other: Card) -> Refusal | None:
    """A newcomer is told why two cards don't pair. Later, it is only a change of mind."""
    if not held or held.is_king or len(state.records.recent()) >= FIRST_GAMES:
        return None
    ranks = {"first": held.rank, "second": other.rank, "total": held.rank + other.rank}
    return Refusal(
        Why.NEEDS_ANOTHER(**ranks, card=held, partner=held._replace(rank=held.partner_rank))
    )


def tap_cursor(playing: Playing, state: State) -> None:
    tap(playing, state, cursor_target(playing, state))


def draw(playing: Playing, state: State) -> None:
    answer(playing, state, playing.hand.tap(playing.game.position, STOCK))


def press(playing: Playing, _: State, target: Target | None, touch: Touch) -> None:
    playing.hand.gesture = Gesture(target, touch)


def count_clicks(playing: Playing, _: State, clicks: int) -> None:
    if playing.hand.gesture:
        playing.hand.gesture.clicks = clicks


def slide(playing: Playing, state: State, touch: Touch) -> None:
    if gesture := playing.hand.gesture:
        had_travelled = gesture.travelled
        gesture.move_to(touch)
        if gesture.travelled and not had_travelled:
            _lift(playing, state, gesture)


def release(playing: Playing, state: State, touch: Touch) -> None:
    slide(playing, state, touch)
    gesture, playing.hand.gesture = playing.hand.gesture, None
    if gesture and gesture.is_tap:
        _tap_once(playing, state, gesture)
    elif gesture and gesture.drag:
        _drop(playing, state, gesture, gesture.drag.card)


def _tap_once(playing: Playing, state: State, gesture: Gesture) -> None:
    """When one tap is a whole move, the second half of a double tap must leave the next card be."""
    hand, position, target = playing.hand, playing.game.position, gesture.target
    whole_move, echo, held = hand.whole_move, hand.echo, hand.picked
    hand.whole_move = hand.echo = None
    if isinstance(target, Card):
        if whole_move and gesture.echoes(whole_move.latest):
            hand.echo = gesture
            return
        # Its partner came straight after, so that was no echo but a very quick player.
        partners = landings(position).get(target, {})
        if echo and gesture.follows(echo.latest) and echo.target in partners:
            held = hand.picked = echo.target if isinstance(echo.target, Card) else None
    tap(playing, state, target)
    removed = playing.game.position.tray[len(position.tray) :]
    if removed and held not in removed:
        hand.whole_move = gesture


def _lift(playing: Playing, state: State, gesture: Gesture) -> None:
    card, playable = gesture.target, landings(playing.game.position)
    if isinstance(card, Card) and card in playable and not playing.hand.casting:
        gesture.drag = Drag(card, _boxes_in_view(playing, state, card), playable[card])
        playing.refusal = None
        point_at(playing, state, card)
        state.sound("pick")


def _boxes_in_view(playing: Playing, state: State, lifted: Card) -> dict[Target, Box]:
    position, locate = playing.game.position, state.device.locate
    boxes = {target: locate(target) for target in (*occupied_spots(position).values(), TRAY)}
    # Only the top half of a covered card shows, unless it is lifted, or its cover is.
    whole = (lifted, *landings(position)[lifted])
    for card in filter(None, position.pyramid):
        if position.covering(card) and card not in whole:
            boxes[card] = boxes[card]._replace(height=boxes[card].height / 2)
    return boxes


def _drop(playing: Playing, state: State, gesture: Gesture, card: Card) -> None:
    position, over = playing.game.position, gesture.over
    playing.hand.picked = None
    if landing := gesture.landing:
        answer(playing, state, landings(position)[card][landing])
    elif isinstance(over, Card):
        lesson = _lesson(state, card, over) if over in landings(position) and over != card else None
        answer(playing, state, refusal_to_pair(position, over, card) or lesson)
