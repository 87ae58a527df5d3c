"""One finger or mouse button, from press to release. It is a tap until it has travelled."""

from math import hypot
from typing import NamedTuple

from puffin_bluff.engine.cards import Card
from puffin_bluff.play.geometry import Box, most_overlapped
from puffin_bluff.play.layout import Target

DRAG_AFTER_PX = 12
TAP_DRIFT_PX = 26  # An unsteady tap lifts its card for a moment, but is still a tap.
DOUBLE_TAP_MS = 350


class Touch(NamedTuple):
    x: float
    y: float
    time_ms: float

    def distance_to(self, other: "Touch") -> float:
        return hypot(self.x - other.x, self.y - other.y)


class Drag(NamedTuple):
    card: Card
    home: Box
    landings: dict[Target, Box]  # where a drop makes a move


class Gesture:
    def __init__(self, target: Target | None, start: Touch) -> None:
        self.target = target  # None is the bare table
        self.start = start
        self.latest = start
        self.travelled = False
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
        self.travelled = self.travelled or touch.distance_to(self.start) > DRAG_AFTER_PX

    @property
    def ended_in_place(self) -> bool:
        return self.latest.distance_to(self.start) <= TAP_DRIFT_PX

    @property
    def offset(self) -> tuple[float, float]:
        return self.latest.x - self.start.x, self.latest.y - self.start.y

    @property
    def landing(self) -> Target | None:
        """Where the card would land if it were dropped now. Overlap decides, not the fingertip."""
        if not self.drag:
            return None
        return most_overlapped(self.drag.home.moved(*self.offset), self.drag.landings)
