"""The puzzles of the Cliff Path. A number means the same puzzle for ever."""

from functools import cache
from typing import NamedTuple

from puffin_bluff.deals.tables import read_table
from puffin_bluff.engine.cards import ORDERED_DECK, Card, Deck
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Errand, Rules

PUZZLE_TABLE = "puzzles.txt"
STOP_SIZE = 8
STOPS = range(1, 7)
PUZZLES = range(1, len(STOPS) * STOP_SIZE + 1)

_GAP = ".."


class Puzzle(NamedTuple):
    number: int
    opening: Position  # Its rules hold its goal, and its magic is spent.
    par: int

    @staticmethod
    def parse(number: int, text: str) -> "Puzzle":
        """`puffin-1 | 8s / 5h 3d / Kc .. 8d | 5c Td | marked 3d | 4`: the last is par."""
        rules, rows, stock, goal, par = (part.strip() for part in text.split("|"))
        laid = [
            None if word == _GAP else Card.parse(word) for word in rows.replace("/", "").split()
        ]
        pyramid = (*laid, *[None] * (PYRAMID.size - len(laid)))
        opening = laid_out(_with_goal(Rules.parse(rules), goal), pyramid, _cards(stock))
        return Puzzle(number, opening, int(par))

    @property
    def stop(self) -> int:
        return stop_of(self.number)

    @property
    def rules(self) -> Rules:
        """Without the goal."""
        return Rules.parse(str(self.opening.rules))

    @property
    def is_whole_deal(self) -> bool:
        return not self.opening.tray

    @property
    def cards(self) -> Deck:
        """A deal that could have come to this: the cards that have gone fill the gaps."""
        gone = iter(self.opening.tray)
        return (*(card or next(gone) for card in self.opening.pyramid), *self.opening.stock, *gone)

    def __str__(self) -> str:
        opening = self.opening
        rows = (opening.pyramid[slots.start : slots.stop] for slots in PYRAMID.rows)
        pyramid = " / ".join(
            " ".join(str(card or _GAP) for card in row) for row in rows if any(row)
        )
        goal = "clear" if opening.moves_left is None else f"within {opening.moves_left}"
        if opening.marked:
            goal = " ".join(["marked", *map(str, opening.marked)])
        stock = " ".join(map(str, opening.stock))
        return f"{opening.rules} | {pyramid} | {stock} | {goal} | {self.par}"


def laid_out(rules: Rules, pyramid: tuple[Card | None, ...], stock: tuple[Card, ...]) -> Position:
    """A puzzle's opening. All other cards are in the tray, and there is no magic."""
    on_table = {*pyramid, *stock}
    tray = tuple(card for card in ORDERED_DECK if card not in on_table)
    return Position(rules, pyramid, stock, tray=tray, magic_spent=True)


@cache
def puzzle(number: int) -> Puzzle:
    return Puzzle.parse(number, read_table(PUZZLE_TABLE)[str(number)])


def stop_of(number: int) -> int:
    return (number - 1) // STOP_SIZE + 1


def puzzles_of(stop: int) -> range:
    return PUZZLES[(stop - 1) * STOP_SIZE : stop * STOP_SIZE]


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


def _with_goal(rules: Rules, goal: str) -> Rules:
    kind, _, detail = goal.partition(" ")
    if kind == "marked":
        return Errand(rules.name, rules.passes, marked=_cards(detail))
    return Errand(rules.name, rules.passes, moves_left=int(detail)) if kind == "within" else rules
