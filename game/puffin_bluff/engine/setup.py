"""A setup is all that fixes a game before its first move. It has one text form:

A numbered deal:           puffin-3 | 617 | within 50
52 cards:                  classic-2 | Jd 2d 9h … | clear
Rows with gaps, a stock:   puffin-2 | 8s / 5h 3d / Kc .. 8d | 5c Td | marked 3d
And a waste, a pass:       puffin-2 | 8s / 5h 3d / Kc .. 8d | Td | 5c | pass 2 | clear
"""

import re
from typing import NamedTuple

from puffin_bluff.engine.cards import ORDERED_DECK, Card, Cards, Deck, parse_cards, whole_deck
from puffin_bluff.engine.errors import MalformedError, because
from puffin_bluff.engine.goals import CLEAR, Goal, parse_goal
from puffin_bluff.engine.layouts import Layout
from puffin_bluff.engine.plausible import card_on_gap, check_pass, room_in_piles
from puffin_bluff.engine.position import GAP, Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import checked, shuffled

DealKey = int | Deck  # The least that names a whole deal: its number, or else its cards.


class LaidOut(NamedTuple):
    """An opening that is given card by card. All others are in the tray, and there is no magic."""

    pyramid: tuple[Card | None, ...]
    stock: Cards
    waste: Cards = ()
    pass_number: int = 1

    @property
    def gone(self) -> Cards:
        on_table = {*self.pyramid, *self.stock, *self.waste}
        return tuple(card for card in ORDERED_DECK if card not in on_table)


class Setup(NamedTuple):
    rules: Rules
    opening: DealKey | LaidOut
    goal: Goal = CLEAR

    @staticmethod
    def of(position: Position) -> "Setup":
        """The game that starts from there: a whole deal, if no card has moved."""
        rules, pyramid, stock, waste, tray, pass_number, _, goal = position
        if all(pyramid) and not (waste or tray) and pass_number == 1:
            return Setup(rules, position.on_table, goal)
        return Setup(rules, LaidOut(pyramid, stock, waste, pass_number), goal)

    @staticmethod
    def parse(text: str) -> "Setup":
        name, *parts = (part.strip() for part in text.split("|"))
        opening: DealKey | LaidOut
        match parts:
            case [number, _] if re.fullmatch("[0-9]{1,12}", number):
                opening = checked(int(number))
            case [cards, _]:
                opening = whole_deck(parse_cards(cards))
            case [rows, stock, _]:
                opening = _laid_out(Rules.parse(name), rows, stock)
            case [rows, stock, waste, note, _] if re.fullmatch("pass [0-9]{1,5}", note):
                opening = _laid_out(Rules.parse(name), rows, stock, waste, int(note.split()[1]))
            case _:
                raise MalformedError(because("NOT_A_SETUP", text=text))
        setup = Setup(Rules.parse(name), opening, parse_goal(parts[-1]))
        if setup.goal.moves_left == 0:
            raise MalformedError(because("NO_SUCH_GOAL", text=parts[-1]))
        if isinstance(opening, LaidOut) and (is_over := setup.goal.objection(setup.start())):
            raise MalformedError(is_over)
        return setup

    def __str__(self) -> str:
        rules, opening, goal = self
        if isinstance(opening, LaidOut):
            rows = (opening.pyramid[row.start : row.stop] for row in self.layout.rows)
            pyramid = " / ".join(" ".join(str(card or GAP) for card in row) for row in rows)
            pyramid = re.sub(r"( /( \.\.)+)+$", "", pyramid)
            cards = f"{pyramid} | {' '.join(map(str, opening.stock))}"
            if opening.waste or opening.pass_number > 1:
                cards += f" | {' '.join(map(str, opening.waste))} | pass {opening.pass_number}"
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
        gone, piles = iter(opening.gone), opening.waste + opening.stock
        return (*(card or next(gone) for card in opening.pyramid), *piles, *gone)

    @property
    def is_plain(self) -> bool:
        """Whether it is a whole deal with the usual goal."""
        return self.goal == CLEAR and not isinstance(self.opening, LaidOut)

    def start(self) -> Position:
        rules, opening, goal = self
        if not isinstance(opening, LaidOut):
            return Position.deal(opening, rules)._replace(goal=goal)
        pyramid, stock, waste, pass_number = opening
        spent = rules.has_stock  # Without a stock there was no magic to spend.
        return Position(rules, pyramid, stock, waste, opening.gone, pass_number, spent, goal)


def _laid_out(
    rules: Rules, rows: str, stock: str, waste: str = "", pass_number: int = 1
) -> LaidOut:
    """Empty rows at the bottom may be left out."""
    layout, written = rules.layout, [row.split() for row in rows.split("/")]
    words = [word for row in written for word in row]
    cards = iter(parse_cards(" ".join([*(word for word in words if word != GAP), stock, waste])))
    slots = [None if word == GAP else next(cards) for word in words]
    pyramid = (*slots, *[None] * (layout.size - len(slots)))
    opening = LaidOut(pyramid, parse_cards(stock), parse_cards(waste), pass_number)
    if (
        list(map(len, written)) != list(map(len, layout.rows[: len(written)]))
        or len(opening.stock + opening.waste) > room_in_piles(rules, pyramid, magic_spent=True)
        or card_on_gap(layout, pyramid)
    ):
        raise MalformedError(because("DOES_NOT_FIT"))
    check_pass(rules, pass_number)
    return opening
