"""A setup is all that fixes a game before its first move. It has one text form:

A numbered deal:           puffin-3 | 617 | within 50
52 cards:                  classic-2 | Jd 2d 9h … | clear
Rows with gaps, a stock:   puffin-2 | 8s / 5h 3d / Kc .. 8d | 5c Td | marked 3d
"""

import re
from typing import NamedTuple

from puffin_bluff.engine.cards import ORDERED_DECK, Card, Cards, Deck, parse_cards, whole_deck
from puffin_bluff.engine.errors import MalformedError, because
from puffin_bluff.engine.goals import CLEAR, Goal, parse_goal
from puffin_bluff.engine.layouts import Layout
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import checked, shuffled

DealKey = int | Deck  # The least that names a whole deal: its number, or else its cards.

_GAP = ".."


class LaidOut(NamedTuple):
    """An opening that is given card by card. All others are in the tray, and there is no magic."""

    pyramid: tuple[Card | None, ...]
    stock: Cards

    @property
    def gone(self) -> Cards:
        on_table = {*self.pyramid, *self.stock}
        return tuple(card for card in ORDERED_DECK if card not in on_table)


class Setup(NamedTuple):
    rules: Rules
    opening: DealKey | LaidOut
    goal: Goal = CLEAR

    @staticmethod
    def parse(text: str) -> "Setup":
        match [part.strip() for part in text.split("|")]:
            case [name, number, goal] if re.fullmatch("[0-9]{1,12}", number):
                return Setup(Rules.parse(name), checked(int(number)), parse_goal(goal))
            case [name, cards, goal]:
                return Setup(Rules.parse(name), whole_deck(parse_cards(cards)), parse_goal(goal))
            case [name, rows, stock, goal]:
                rules = Rules.parse(name)
                setup = Setup(rules, _laid_out(rules.layout, rows, stock), parse_goal(goal))
                if setup.start().is_won:
                    raise MalformedError(because("ALREADY_WON"))
                return setup
        raise MalformedError(because("NOT_A_SETUP", text=text))

    def __str__(self) -> str:
        rules, opening, goal = self
        if isinstance(opening, LaidOut):
            rows = (opening.pyramid[row.start : row.stop] for row in self.layout.rows)
            pyramid = " / ".join(" ".join(str(card or _GAP) for card in row) for row in rows)
            pyramid = re.sub(r"( /( \.\.)+)+$", "", pyramid)
            cards = f"{pyramid} | {' '.join(map(str, opening.stock))}"
        else:
            cards = str(opening) if isinstance(opening, int) else " ".join(map(str, opening))
        return f"{rules} | {cards} | {goal}"

    @property
    def layout(self) -> Layout:
        """The rule set names it, so that whatever records the rules has the layout too."""
        return self.rules.layout

    @property
    def number(self) -> int | None:
        return self.opening if isinstance(self.opening, int) else None

    @property
    def cards(self) -> Deck:
        """In the order of the deal. Where some have gone, a deal that could have come to this."""
        opening = self.opening
        if not isinstance(opening, LaidOut):
            return shuffled(opening) if isinstance(opening, int) else opening
        gone = iter(opening.gone)
        return (*(card or next(gone) for card in opening.pyramid), *opening.stock, *gone)

    @property
    def is_plain(self) -> bool:
        """Whether it is a whole deal with the usual goal."""
        return self.goal == CLEAR and not isinstance(self.opening, LaidOut)

    def start(self) -> Position:
        rules, opening, goal = self
        if not isinstance(opening, LaidOut):
            return Position.deal(opening, rules)._replace(goal=goal)
        return Position(rules, *opening, tray=opening.gone, magic_spent=True, goal=goal)


def _laid_out(layout: Layout, rows: str, stock: str) -> LaidOut:
    """Empty rows at the bottom may be left out."""
    written = [row.split() for row in rows.split("/")]
    words = [word for row in written for word in row]
    cards = iter(parse_cards(" ".join([*(word for word in words if word != _GAP), stock])))
    slots = [None if word == _GAP else next(cards) for word in words]
    opening = LaidOut((*slots, *[None] * (layout.size - len(slots))), tuple(cards))
    if (
        list(map(len, written)) != list(map(len, layout.rows[: len(written)]))
        or len(opening.stock) > len(ORDERED_DECK) - layout.size
        or any(
            opening.pyramid[cover] and not card
            for card, covers in zip(opening.pyramid, layout.covering, strict=True)
            for cover in covers
        )
    ):
        raise MalformedError(because("DOES_NOT_FIT"))
    return opening
