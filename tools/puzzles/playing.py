"""A puzzle played out in text, with its traps, to tell a good one from a dull one."""

from collections.abc import Iterator

from puffin_bluff.describe.losses import cause_of
from puffin_bluff.engine.layouts import PYRAMID
from tools.puzzles.figures import Figures


def play_through(figures: Figures) -> Iterator[str]:
    """The table, a shortest win, and why each trap along it loses."""
    picture = str(figures.judge.opening).splitlines()
    yield from (row for row in picture[: len(PYRAMID.rows)] if row.strip(". "))
    yield picture[len(PYRAMID.rows)]  # the stock
    yield " ".join(["win:", *map(str, figures.line)])
    for made, traps in figures.choices:
        for trap in traps:
            instead = figures.line[made]
            yield f"move {made + 1}: {instead}, not {trap.move}. {cause_of(trap.after)}"
