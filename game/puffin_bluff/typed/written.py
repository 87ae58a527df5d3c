"""What a text puts in each place, whether or not that makes a game."""

from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.deals.notation import BLANK_WORD, DECK_SIZE, GAP_WORD, Word, has_suits, with_suits
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.goals import CLEAR, parse_goal
from puffin_bluff.engine.layouts import PYRAMID, Layout
from puffin_bluff.engine.plausible import completed, wrong_size
from puffin_bluff.engine.position import GAP, Position
from puffin_bluff.engine.rules import Rules, parse_passes
from puffin_bluff.typed.notes import Notes
from puffin_bluff.words import say

Words = tuple[Word, ...]


class Written(NamedTuple):
    pyramid: Words = ()  # as far as it goes, and then any reserve
    stock: Words = ()  # in the order written
    waste: Words | None = None  # top card last; None if the text has no word of it
    tray: Words = ()
    notes: Notes = {}  # noqa: RUF012
    is_top_last: bool = False  # The stock's label says so.
    layout: Layout = PYRAMID

    @staticmethod
    def of(position: Position) -> "Written":
        pyramid = tuple(card or GAP_WORD for card in position.pyramid)
        notes = {"pass": str(position.pass_number)} if position.pass_number > 1 else {}
        waste, layout = position.waste or None, position.rules.layout
        return Written(pyramid, position.stock, waste, notes=notes, layout=layout)

    def on(self, layout: Layout) -> "Written":
        """A text is read as a pyramid and a stock. A reserve takes the stock's place."""
        if not layout.reserve_rows:
            return self
        words = self.pyramid + self.stock[:: -1 if self.is_top_last else 1]
        return self._replace(pyramid=words, stock=(), is_top_last=False, layout=layout)

    @property
    def room_in_piles(self) -> int:
        return DECK_SIZE - self.layout.size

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
        if self.layout.reserve_rows and len(self.pyramid) != self.layout.size:
            raise wrong_size(self.layout, len(self.pyramid))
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
        pyramid, notes, layout = self.pyramid, self.notes, self.layout
        if self.stock or self.waste is not None:
            pyramid += (BLANK_WORD,) * (layout.size - len(pyramid))
        reserve = _in_rows(pyramid, layout.reserve_rows)
        stock = f"{say('Stock')} ({say('Reversed')})" if self.is_top_last else say("Stock")
        passes = say("Pass {number}", number=notes.get("pass"))
        if "of" in notes:
            passes = say("Pass {number} of {limit}", number=notes["pass"], limit=notes["of"])
        lines = [
            _in_rows(pyramid, layout.pyramid_rows),
            f"{say('Reserve')}: {reserve}" if reserve else "",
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


def _in_rows(words: Words, rows: Sequence[range]) -> str:
    """A stroke ends each row, and so keeps a first 9 from being deal 9."""
    begun = (row for row in rows if len(words) > row.start)
    return " ".join(_spelt(words[r.start : r.stop]) + " /" * (len(words) >= r.stop) for r in begun)


def _spelt(words: Words) -> str:
    return " ".join(GAP if word == GAP_WORD else str(word) for word in words)
