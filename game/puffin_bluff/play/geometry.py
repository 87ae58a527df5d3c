"""Boxes on the screen: what a dragged card lands on, and where an arrow key leads."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeVar

Key = TypeVar("Key")
Direction = Literal["left", "right", "up", "down"]

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_FAR = 100_000  # pixels: further than anything on a screen


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def moved(self, x: float, y: float) -> "Box":
        return self._replace(left=self.left + x, top=self.top + y)

    def overlap(self, other: "Box") -> float:
        """The area that two boxes share."""
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        width, height = right - max(self.left, other.left), bottom - max(self.top, other.top)
        return max(width, 0) * max(height, 0)

    def lies_on(self, other: "Box") -> bool:
        """Whether it does more than brush the other."""
        return self.overlap(other) > self.width * self.height / 20


def neighbour(start: Key, direction: Direction, boxes: Mapping[Key, Box]) -> Key:
    """The next box in a direction, or `start` if there is none."""
    step_x, step_y = _STEPS[direction]
    origin = boxes[start]
    origin_x, origin_y = origin.centre
    distances: dict[Key, float] = {}
    for key, box in boxes.items():
        x, y = box.centre[0] - origin_x, box.centre[1] - origin_y
        ahead, aside = x * step_x + y * step_y, abs(x * step_y + y * step_x)
        if ahead > origin.width / 8:
            # Sideways, keep to the row however wide its gaps are.
            leaves_row = step_x != 0 and aside > origin.height / 4
            detour = _FAR if leaves_row else 0
            # Between two equals, down leans left and up leans right, so each undoes the other.
            distances[key] = ahead + aside + detour + x * step_y / 8
    return min(distances, key=distances.__getitem__, default=start)
