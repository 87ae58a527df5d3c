"""Where every card lies, which moves are legal there, and what they lead to."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from puffin_bluff.engine.cards import KING, Card, Cards, whole_deck
from puffin_bluff.engine.errors import IllegalMoveError, Reason, because
from puffin_bluff.engine.goals import CLEAR, Goal
from puffin_bluff.engine.moves import DRAW, RECYCLE, Move
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled

DEFAULT_RULES = Rules()
GAP = ".."  # a slot whose card has left, in every text form

# The package sets this as it loads, since the reader of typed games lies far above the engine.
read_typed: Callable[[str, Rules], "Position"]


class Position(NamedTuple):
    """One moment of a game. It never changes: `play` returns the next one."""

    rules: Rules
    pyramid: tuple[Card | None, ...]  # by slot, and then any reserve; None once the card has left
    stock: tuple[Card, ...]  # top card first
    waste: tuple[Card, ...] = ()  # top card last
    tray: tuple[Card, ...] = ()  # in the order of removal
    pass_number: int = 1
    magic_spent: bool = False
    goal: Goal = CLEAR

    @staticmethod
    def deal(deal: int | Sequence[Card], rules: Rules = DEFAULT_RULES) -> "Position":
        """Lay out a numbered deal, or 52 cards: the layout in its order, then the stock."""
        deck = shuffled(deal) if isinstance(deal, int) else whole_deck(deal)
        return Position(rules, deck[: rules.layout.size], deck[rules.layout.size :])

    @staticmethod
    def parse(text: str, rules: Rules = DEFAULT_RULES) -> "Position":
        """A whole or part-played game as it is typed, or as a position prints."""
        return read_typed(text, rules)  # noqa: F821

    @property
    def on_table(self) -> Cards:
        return (*filter(None, self.pyramid), *self.waste, *self.stock)

    @property
    def pyramid_is_clear(self) -> bool:
        return not any(self.pyramid)

    @property
    def is_won(self) -> bool:
        return self.goal.is_met(self)

    @property
    def _is_over(self) -> bool:
        return self.goal.objection(self) is not None

    @property
    def recycles_left(self) -> int | None:
        """How often the waste may still be turned over; None if there is no limit."""
        return None if self.rules.passes is None else self.rules.passes - self.pass_number

    def covering(self, card: Card) -> tuple[Card, ...]:
        """The cards that lie directly on a pyramid or waste card."""
        if card in self.pyramid:
            slots = self.rules.layout.covering[self.pyramid.index(card)]
            return tuple(cover for slot in slots if (cover := self.pyramid[slot]))
        if card in self.waste:
            return self.waste[self.waste.index(card) + 1 :][:1]
        return ()

    def free_pyramid_cards(self) -> tuple[Card, ...]:
        pyramid = self.pyramid
        return tuple(
            card
            for card, covers in zip(pyramid, self.rules.layout.covering, strict=True)
            if card and not (covers and (pyramid[covers[0]] or pyramid[covers[-1]]))
        )

    def free_cards(self) -> tuple[Card, ...]:
        stock_top = self.stock[:1] if self.rules.traits.stock_top_is_free else ()
        return self.free_pyramid_cards() + stock_top + self.waste[-1:]

    def removals(self) -> list[Move]:
        """Every King and pair that can leave now. What is not in this list is illegal."""
        if self._is_over:
            return []
        free = self.free_cards()
        kings = [Move.remove(card) for card in free if card.is_king]
        couples = [*combinations(free, 2), *self._covered_couples()]
        return kings + [Move.remove(a, b) for a, b in couples if a.rank + b.rank == KING]

    def _covered_couples(self) -> list[tuple[Card, Card]]:
        """If the rules let them pair: each pyramid card under just one free card, and that card."""
        if not self.rules.traits.covered_pairs:
            return []
        free = self.free_pyramid_cards()
        covered = ((card, self.covering(card)) for card in self.pyramid if card)
        return [(card, on[0]) for card, on in covered if len(on) == 1 and on[0] in free]

    def stock_move(self) -> Move | None:
        """What a tap on the stock would do: draw, recycle or nothing."""
        if self._is_over:
            return None
        if self.stock:
            return DRAW
        return RECYCLE if self.waste and self.recycles_left != 0 else None

    def legal_moves(self) -> list[Move]:
        """Every legal move but magic."""
        turn = self.stock_move()
        return self.removals() + ([turn] if turn else [])

    @property
    def can_use_magic(self) -> bool:
        is_too_late = self.magic_spent or self.pyramid_is_clear or self._is_over
        return self.rules.has_stock and not is_too_late

    def magic_moves(self) -> list[Move]:
        return list(map(Move.magic, self.free_pyramid_cards())) if self.can_use_magic else []

    def way_to_removal(
        self, is_good: Callable[["Position"], bool] | None = None
    ) -> list[Move] | None:
        """The fewest draws and recycles that reach a removal, then that removal; else None.

        With `is_good`, only a removal that leads to such a position will do.
        """
        position = self
        turns: list[Move] = []
        # The rest of this pass and the whole of the next show all that drawing can show.
        while position.pass_number <= self.pass_number + 1:
            for removal in position.removals():
                if not is_good or is_good(position.after(removal)):
                    return [*turns, removal]
            if not (turn := position.stock_move()):
                break
            turns.append(turn)
            position = position.after(turn)
        return None

    @property
    def is_dead_end(self) -> bool:
        """Whether no removal can be reached, by any drawing that is left, without magic."""
        return not self.is_won and self.way_to_removal() is None

    def play(self, move: Move | str) -> "Position":
        """The position after `move`, or `IllegalMoveError` with the reason that it is illegal."""
        if isinstance(move, str):
            move = Move.parse(move)
        if reason := self.objection(move):
            raise IllegalMoveError(reason)
        return self.after(move)

    def objection(self, move: Move) -> Reason | None:
        """Why `move` is illegal; None if it is legal."""
        if is_over := self.goal.objection(self):
            return is_over
        if move.kind != "remove" and not self.rules.has_stock:
            return because("NO_PILES")
        if move.kind == "draw":
            return None if self.stock else because("STOCK_EMPTY")
        if move.kind == "recycle":
            return self._objection_to_recycle()
        if move.kind == "magic":
            return self._objection_to_magic(move.cards[0])
        if Move.remove(*move.cards) in self.removals():
            return None
        return self._objection_to_removal(move.cards)

    def obstacle(self, card: Card) -> Reason | None:
        """Why `card` is not free; None if it is."""
        if card in self.free_cards():
            return None
        if card in self.pyramid:
            return because("COVERED", card=card, covers=self.covering(card))
        if card in self.waste:
            return because("UNDER_THE_WASTE")
        return because("FACE_DOWN") if card in self.stock else because("IN_THE_TRAY", card=card)

    def obstacle_to_pair(self, card: Card, partner: Card) -> Reason | None:
        """Why `card` cannot leave with `partner` from where it lies, whatever their total."""
        if self.rules.traits.covered_pairs and card in self.pyramid:
            covers = self.covering(card)
            if partner in covers:
                others = [cover for cover in covers if cover != partner]
                return because("ALSO_COVERED", card=card, covers=others) if others else None
            if covers and Move.remove(card, covers[0]) in self.removals():
                return because("ONLY_WITH_COVER", card=card, cover=covers[0])
        return self.obstacle(card)

    def _objection_to_recycle(self) -> Reason | None:
        if self.stock:
            return because("STOCK_NOT_EMPTY")
        if not self.waste:
            return because("NOTHING_TO_RECYCLE")
        return because("LAST_PASS") if self.recycles_left == 0 else None

    def _objection_to_magic(self, card: Card) -> Reason | None:
        if self.magic_spent:
            return because("MAGIC_SPENT")
        return self.obstacle(card) if card in self.pyramid else because("MAGIC_OFF_PYRAMID")

    def _objection_to_removal(self, cards: tuple[Card, ...]) -> Reason:
        if reason := next(filter(None, map(self.obstacle_to_pair, cards, cards[::-1])), None):
            return reason
        if len(cards) != 2:
            return because("NOT_A_KING") if len(cards) == 1 else because("NOT_A_PAIR")
        first, second = cards
        return because("NOT_THIRTEEN", first=first, second=second, total=first.rank + second.rank)

    def after(self, move: Move) -> "Position":
        """`play` without the check, for a move that is known to be legal."""
        rules, pyramid, stock, waste, tray, pass_number, magic_spent, goal = self
        if move.kind == "draw":
            count = rules.traits.cards_per_draw
            stock, waste = stock[count:], waste + stock[:count]
        elif move.kind == "recycle":
            stock, waste, pass_number = waste, (), pass_number + 1
        else:
            leaving = move.cards
            pyramid = tuple(None if card in leaving else card for card in pyramid)
            if move.kind == "magic":
                waste, magic_spent = waste + leaving, True
            else:
                stock = tuple(card for card in stock if card not in leaving)
                waste = tuple(card for card in waste if card not in leaving)
                tray += leaving
        goal = goal.after_a_move()
        return Position(rules, pyramid, stock, waste, tray, pass_number, magic_spent, goal)

    def __str__(self) -> str:
        layout = self.rules.layout
        width = max(layout.width("pyramid"), layout.width("reserve"))
        rows = [""] * len(layout.rows)
        for number, slots in enumerate(layout.rows):
            for slot in slots:
                indent = int(4 * layout.slots[slot].across + 2 * width - 2)
                rows[number] = rows[number].ljust(indent) + str(self.pyramid[slot] or GAP)
        rows.insert(len(layout.pyramid_rows), "reserve:" if layout.reserve_rows else "")
        stock, waste, tray = (" ".join(map(str, p)) for p in (self.stock, self.waste, self.tray))
        has_stock = self.rules.has_stock
        lines = [
            f"stock: {stock or '-'}\nwaste: {waste or '-'}" if has_stock else "",
            tray and f"tray: {tray}",
            "magic: spent" if self.magic_spent else "",
            f"goal: {self.goal}" if self.goal != CLEAR else "",
            f"pass {self.pass_number} of {self.rules.passes_text}" if has_stock else "",
        ]
        return "\n".join(filter(None, [*rows, *lines]))
