"""Turning the search's answer, which only says which talon cards to take, into real moves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.moves import DRAW, RECYCLE, Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.removals import Removal, Removals, before, leading_to
from puffin_bluff.solver.shapes import EMPTY, Shapes, shape_of
from puffin_bluff.solver.talon import talon_cards

# The index of a talon card that pairs with the pyramid, and the pairs that uncover it.
Take = tuple[int, Sequence[tuple[int, int]]]


class Plan(NamedTuple):
    taken: list[Card]  # in order
    partners: dict[Card, Card]  # for the pairs within the talon, the later card by the earlier
    kings: set[Card]  # those of the piles that leave, as soon as they show


def spell_out(position: Position, plan: Plan, removals: Removals) -> Iterator[Move]:
    """Every move from `position` to the win."""
    unaided = removals.kings + removals.pairs
    # Working back from the win: the shapes that can finish with just the takes still to come.
    goals = [leading_to(EMPTY, unaided)]
    for card in reversed(plan.taken):
        goals.append(leading_to(before(goals[-1], removals.taking[card.rank]), unaided))

    piles = _Piles(position, plan)
    shape = shape_of(position.pyramid)
    upcoming = iter(plan.taken)
    while shape != EMPTY:
        if removal := first_into(goals[-1], shape, unaided):
            yield Move.remove(*removal.cards)
        else:
            card = next(upcoming)
            goals.pop()
            removal = first_into(goals[-1], shape, removals.taking[card.rank])
            assert removal, "the search found that this card has a use"
            yield from piles.take(card)
            yield Move.remove(card, *removal.cards)
        shape >>= removal.stride
    if position.rules.traits.clears_piles:
        yield from piles.clear()


def length_of(position: Position, plan: Plan) -> int:
    """How many moves `spell_out` would give. The pyramid's need not be found to be counted."""
    piles = _Piles(position, plan)
    turns = [move for card in plan.taken for move in piles.take(card)]
    turns += piles.clear() if position.rules.traits.clears_piles else ()
    halves = sum(1 + card.is_king for card in position.pyramid if card) + len(plan.taken)
    return len(turns) + halves // 2


def plan_of(position: Position, takes: Sequence[Take]) -> Plan:
    cards = talon_cards(position)
    plan = Plan([], {}, {card for card in position.waste + position.stock if card.is_king})
    for index, pairs in takes:
        plan.taken.append(cards[index])
        plan.partners.update((cards[earlier], cards[later]) for earlier, later in pairs)
        del cards[index : index + 1 + 2 * len(pairs)]
    return plan


def first_into(goal: Shapes, shape: Shapes, removals: Sequence[Removal]) -> Removal | None:
    for removal in removals:
        if (shape & removal.legal_in) >> removal.stride & goal:
            return removal
    return None


class _Piles:
    """The stock and waste as a plan unfolds. Playing on a `Position` would outlast the search."""

    def __init__(self, position: Position, plan: Plan) -> None:
        self._stock_top_is_free = position.rules.traits.stock_top_is_free
        self._stock = list(reversed(position.stock))  # Both piles have their top card last.
        self._waste = list(position.waste)
        self._partners = plan.partners
        self._kings = plan.kings
        self._planned = {*plan.taken, *plan.partners, *plan.partners.values()}

    def take(self, card: Card) -> Iterator[Move]:
        """The moves that free `card`, which then leaves its pile."""
        while card not in self._free_cards():
            yield self._go_on()
        self._remove(card)

    def clear(self) -> Iterator[Move]:
        while self._stock or self._waste:
            yield self._go_on()

    def _go_on(self) -> Move:
        if leaving := self._in_the_way(self._free_cards()):
            self._remove(*leaving)
            return Move.remove(*leaving)
        if self._stock:
            self._waste.append(self._stock.pop())
            return DRAW
        self._stock, self._waste = self._waste[::-1], []
        return RECYCLE

    def _free_cards(self) -> list[Card]:
        return self._waste[-1:] + (self._stock[-1:] if self._stock_top_is_free else [])

    def _in_the_way(self, free: list[Card]) -> list[Card]:
        """A King or a pair that the plan counts on, or a spare pair, which saves later draws."""
        for card in free:
            if card in self._kings:
                return [card]
        if len(free) == 2:
            earlier, later = free
            spare = earlier.rank + later.rank == KING and self._planned.isdisjoint(free)
            if spare or self._partners.get(earlier) == later:
                return free
        return []

    def _remove(self, *cards: Card) -> None:
        for card in cards:
            (self._waste if self._waste[-1:] == [card] else self._stock).pop()
