"""What a text puts in each place, whether or not that makes a game."""

from typing import NamedTuple

from puffin_bluff.deals.notation import BLANK_WORD, DECK_SIZE, GAP_WORD, Word, has_suits, with_suits
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.goals import CLEAR, parse_goal
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.plausible import completed
from puffin_bluff.engine.position import GAP, Position
from puffin_bluff.engine.rules import Rules, parse_passes
from puffin_bluff.typed.notes import Notes
from puffin_bluff.words import say

Words = tuple[Word, ...]

PILES_SIZE = DECK_SIZE - PYRAMID.size  # the stock and the waste together


class Written(NamedTuple):
    pyramid: Words = ()  # as far as it goes
    stock: Words = ()  # in the order written
    waste: Words | None = None  # top card last; None if the text has no word of it
    tray: Words = ()
    notes: Notes = {}  # noqa: RUF012
    is_top_last: bool = False  # The stock's label says so.

    @staticmethod
    def of(position: Position) -> "Written":
        pyramid = tuple(card or GAP_WORD for card in position.pyramid)
        notes = {"pass": str(position.pass_number)} if position.pass_number > 1 else {}
        return Written(pyramid, position.stock, position.waste or None, notes=notes)

    @property
    def cards(self) -> Words:
        words = self.pyramid + self.stock + (self.waste or ()) + self.tray
        return tuple(word for word in words if word not in (GAP_WORD, BLANK_WORD))

    @property
    def has_suits(self) -> bool:
        return has_suits(self.cards)

    @property
    def is_part_played(self) -> bool:
        is_noted = not self.notes.keys() <= {"goal"}
        return GAP_WORD in self.pyramid or self.waste is not None or bool(self.tray) or is_noted

    def position(self, rules: Rules, *, is_reversed: bool) -> Position:
        """For words that are all cards or gaps. It raises if no game could come to it."""
        notes, stock = self.notes, self.stock[:: -1 if is_reversed else 1]
        piles = self.pyramid, stock, self.waste or (), self.tray
        suited = iter(with_suits([word for pile in piles for word in pile]))
        slots, *others = ([_card(next(suited)) for _ in pile] for pile in piles)
        stock_cards, waste, tray = (tuple(filter(None, pile)) for pile in others)
        if "of" in notes:
            rules = Rules(rules.name, parse_passes(notes["of"]))
        goal = parse_goal(notes["goal"]) if "goal" in notes else CLEAR
        state = int(notes.get("pass", 1)), "magic" in notes, goal
        return completed(Position(rules, tuple(slots), stock_cards, waste, tray, *state))

    def __str__(self) -> str:
        """Text that reads back the same, with labels in the page's language."""
        pyramid, notes = self.pyramid, self.notes
        if self.stock or self.waste is not None:
            pyramid += (BLANK_WORD,) * (PYRAMID.size - len(pyramid))
        # A stroke ends each row, and so keeps a first 9 from being deal 9.
        rows = (pyramid[row.start : row.stop] for row in PYRAMID.rows)
        ends = (" /" * (len(pyramid) >= row.stop) for row in PYRAMID.rows)
        stock = f"{say('Stock')} ({say('Reversed')})" if self.is_top_last else say("Stock")
        passes = say("Pass {number}", number=notes.get("pass"))
        if "of" in notes:
            passes = say("Pass {number} of {limit}", number=notes["pass"], limit=notes["of"])
        lines = [
            " ".join(_spelt(row) + end for row, end in zip(rows, ends, strict=True) if row),
            f"{stock}: {_spelt(self.stock)}" if self.stock else "",
            "" if self.waste is None else f"{say('Waste')}: {_spelt(self.waste)}",
            f"{say('Tray')}: {_spelt(self.tray)}" if self.tray else "",
            "Magic: spent" if "magic" in notes else "",
            f"Goal: {notes['goal']}" if "goal" in notes else "",
            passes if "pass" in notes else "",
        ]
        return "\n".join(line.strip() for line in lines if line)


def _card(word: Word | None) -> Card | None:
    return word if isinstance(word, Card) else None


def _spelt(words: Words) -> str:
    return " ".join(GAP if word == GAP_WORD else str(word) for word in words)
