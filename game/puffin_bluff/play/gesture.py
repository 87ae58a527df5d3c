"""One finger or mouse button, from press to release. It is a tap until it has travelled."""

from collections.abc import Collection
from math import hypot
from typing import NamedTuple

from puffin_bluff.engine.cards import Card
from puffin_bluff.play.geometry import Box
from puffin_bluff.play.spots import STOCK, Target

DRAG_AFTER_PX = 12
TAP_DRIFT_PX = 26  # An unsteady tap lifts its card for a moment, but is still a tap.
DOUBLE_TAP_MS = 350
RESTING_MS = 500  # Any longer on the bare table is a thumb at rest.


class Touch(NamedTuple):
    x: float
    y: float
    time_ms: float

    def distance_to(self, other: "Touch") -> float:
        return hypot(self.x - other.x, self.y - other.y)


class Drag(NamedTuple):
    card: Card
    boxes: dict[Target, Box]  # all that competes for the drop, the card's own home included
    landings: Collection[Target]  # where a drop makes a move


class Gesture:
    def __init__(self, target: Target | None, start: Touch) -> None:
        self.target = target  # None is the bare table
        self.start = start
        self.latest = start
        self._furthest = 0.0
        self.drag: Drag | None = None
        self.clicks: int | None = None  # For a mouse the system counts these, at the player's pace.

    def follows(self, earlier: Touch) -> bool:
        return self.start.time_ms - earlier.time_ms <= DOUBLE_TAP_MS

    def echoes(self, earlier: Touch) -> bool:
        """Whether this is the second half of a double tap or a double click."""
        if self.clicks is not None:
            return self.clicks > 1
        return self.follows(earlier) and self.start.distance_to(earlier) <= TAP_DRIFT_PX

    def move_to(self, touch: Touch) -> None:
        self.latest = touch
        self._furthest = max(self._furthest, touch.distance_to(self.start))

    @property
    def travelled(self) -> bool:
        return self._furthest > DRAG_AFTER_PX

    @property
    def is_tap(self) -> bool:
        """The stock can't be dragged, so a press on it is a tap however far it slides."""
        if self.target is None and self.latest.time_ms - self.start.time_ms > RESTING_MS:
            return False
        return self.target == STOCK or (self._furthest <= TAP_DRIFT_PX and not self.landing)

    @property
    def offset(self) -> tuple[float, float]:
        return self.latest.x - self.start.x, self.latest.y - self.start.y

    @property
    def over(self) -> Target | None:
        """What the dragged card lies on most. Overlap decides, not the fingertip."""
        if not self.drag:
            return None
        boxes = self.drag.boxes
        dragged = boxes[self.drag.card].moved(*self.offset)
        most = max(boxes, key=lambda target: dragged.overlap(boxes[target]))
        return most if dragged.lies_on(boxes[most]) else None

    @property
    def landing(self) -> Target | None:
        """Where a drop would make a move now."""
        drag, over = self.drag, self.over
        if not (drag and over and over in drag.landings):
            return None
        # Two cards that overlap at rest must not pair by an unsteady tap.
        is_near_home = hypot(*self.offset) <= TAP_DRIFT_PX
        return None if is_near_home and drag.boxes[drag.card].lies_on(drag.boxes[over]) else over
