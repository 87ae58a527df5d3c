"""Lay out the sheets of card faces from the drawings in `deck_parts`.

Run `python -m tools.art.deck` after changing a drawing. A sheet has a column for each rank and a
row for each suit, and `deck.css` shows one cell of it. A covered card shows only its top 42%, and
a fanned one only its left 40%, so rank and suit appear in both.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

PARTS = Path(__file__).with_name("deck_parts")
SHEETS = Path(__file__).parents[2] / "static" / "art" / "cards"

WIDTH, HEIGHT = 100, 140
RANKS = range(1, 14)
SUITS = ("clubs", "diamonds", "hearts", "spades")
COURTS = {11: "jack", 12: "queen", 13: "king"}
SUIT_HEIGHT, RANK_HEIGHT = 20, 100  # as drawn in the parts

# Pips as (column, row), each from -1 to 1 about the middle of the field.
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
SIX = (*CORNERS, (-1, 0), (1, 0))
EIGHT = (*CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0, -1), (0, 1)),
    3: ((0, -1), (0, 0), (0, 1)),
    4: CORNERS,
    5: (*CORNERS, (0, 0)),
    6: SIX,
    7: (*SIX, (0, -1 / 2)),
    8: (*SIX, (0, -1 / 2), (0, 1 / 2)),
    9: (*EIGHT, (0, 0)),
    10: (*EIGHT, (0, -2 / 3), (0, 2 / 3)),
}


def place(part: str, x: float, y: float, scale: float = 1) -> str:
    """Draw a part with its origin at (x, y). A negative scale turns it upside down."""
    return f'<use href="#{part}" transform="translate({x:.4g} {y:.4g})scale({scale:.3g})"/>'


def pip(suit: str, x: float, y: float, height: float) -> str:
    return place(suit, x, y, height / SUIT_HEIGHT)


def pips(rank: int, suit: str) -> str:
    height = 23 if rank <= 5 else 21 if rank <= 8 else 18
    reach = 39 - height / 2
    return "".join(
        pip(suit, 50 + 24 * column, 91 + reach * row, -height if row > 0 else height)
        for column, row in PIPS[rank]
    )


def illustrated_face(rank: int, suit: str) -> str:
    index = place(f"rank-{rank}", 7, 7, 35 / RANK_HEIGHT) + pip(suit, 79, 23, 28)
    return index + (pips(rank, suit) if rank in PIPS else pip(suit, 50, 91, 50))


def large_face(rank: int, suit: str) -> str:
    index = place(f"rank-{rank}", 6, 7, 46 / RANK_HEIGHT) + pip(suit, 76, 28, 36)
    return index + pip(suit, 50, 98, 62)


class Style(NamedTuple):
    face: Callable[[int, str], str]
    inks: tuple[str, str, str, str]  # in the order of SUITS


STYLES = {
    "illustrated": Style(illustrated_face, ("#1b2836", "#c0271f", "#c0271f", "#1b2836")),
    "large": Style(large_face, ("#000000", "#b00000", "#b00000", "#000000")),
    "four-colour": Style(illustrated_face, ("#17742f", "#1558c4", "#c0271f", "#1b2836")),
}


def sheet(style: Style) -> str:
    parts = "".join(
        re.sub(r"</?svg[^>]*>|<!--.*?-->|\n *", "", p.read_text("utf-8"), flags=re.S)
        for p in sorted(PARTS.glob("*.svg"))
    )
    cells = "\n".join(
        f'<g transform="translate({(rank - 1) * WIDTH} {row * HEIGHT})" fill="{ink}">'
        f"{style.face(rank, suit)}</g>"
        for row, (suit, ink) in enumerate(zip(SUITS, style.inks, strict=True))
        for rank in RANKS
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1300 560" preserveAspectRatio="none">'
        f"<defs>{parts}</defs>{cells}</svg>\n"
    )


if __name__ == "__main__":
    for name, style in STYLES.items():
        (SHEETS / f"faces-{name}.svg").write_text(sheet(style), "utf-8")
