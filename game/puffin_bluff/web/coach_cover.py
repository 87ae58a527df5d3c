"""Which parts of the table the puffin's bubble lies over, given their boxes."""

from collections.abc import Callable, Iterable

from puffin_bluff.play.geometry import Box

BUBBLE = "[data-coach], .coach-replies button, .coach-others"  # The replies may hang outside it.
_LAID_OUT = '[data-place="pyramid"], [data-place="reserve"]'
# Each with the share of one of its boxes that may be hidden without counting.
COVERABLE = {
    "counters": (".counters", 0.03),
    "goal": (".goal[data-on-tray]", 0.03),
    "tools": (".tool, .deal-name", 0.03),
    "puffin": (".game > .puffin", 0.35),
    "cards": (f"{_LAID_OUT}, .spot, .stock, .strip, .daily-offer, [data-reserve] .tray", 0.01),
}


def covered(boxes_of: Callable[[str], Iterable[Box]]) -> str:
    """Their names, for `data-coach-covers`. `boxes_of` measures whatever a selector matches."""
    bubble = list(boxes_of(BUBBLE))
    return " ".join(
        name
        for name, (selector, share) in COVERABLE.items()
        if any(
            sum(map(box.overlap, bubble)) > box.width * box.height * share
            for box in boxes_of(selector)
        )
    )
