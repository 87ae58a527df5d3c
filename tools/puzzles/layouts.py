"""Random tables that a game could have come to, and small changes to them."""

from random import Random

from puffin_bluff.engine.cards import ORDERED_DECK, RANK_LETTERS, Card
from puffin_bluff.engine.goals import Marked, Within
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import LaidOut, Setup
from puffin_bluff.solver import solve
from tools.puzzles.limits import MOST_ROWS
from tools.puzzles.recipes import Recipe

FEWEST_FREE = 3  # With fewer, a pyramid is a string of forced moves.


def whole_deal(recipe: Recipe, rng: Random) -> Position:
    deck = tuple(rng.sample(ORDERED_DECK, len(ORDERED_DECK)))
    return _dealt(Rules.parse(recipe.rules), list(range(PYRAMID.size)), list(deck))


def random_table(recipe: Recipe, rng: Random) -> Position:
    size = recipe.cards + recipe.stock
    kings = [card for card in ORDERED_DECK if card.is_king]
    # An odd table has one King, and an even one has none or two.
    cards = rng.sample(kings, 3 if recipe.marked == "K" else size % 2 or rng.choice((0, 2)))
    while len(cards) < size:
        cards += _unused_pair(cards, rng)
    rng.shuffle(cards)
    return _dealt(Rules.parse(recipe.rules), _ragged_shape(recipe.cards, rng), cards)


def altered(table: Position, rng: Random) -> Position:
    """Two cards change places, or a pair gives way to another."""
    slots = [slot for slot, card in enumerate(table.pyramid) if card]
    cards = [card for card in table.pyramid + table.stock if card]
    first, second = rng.sample(range(len(cards)), 2)
    partners = [place for place, card in enumerate(cards) if card.rank == cards[first].partner_rank]
    if partners and rng.random() < 1 / 3:
        cards[first], cards[rng.choice(partners)] = _unused_pair(cards, rng)
    else:
        cards[first], cards[second] = cards[second], cards[first]
    return _dealt(table.rules, slots, cards)


def with_goal(recipe: Recipe, table: Position) -> Position | None:
    """None if the recipe's errand would be pointless on this table."""
    if recipe.marked:
        marked = tuple(
            card for card in table.pyramid if card and RANK_LETTERS[card.rank - 1] == recipe.marked
        )
        if not marked or solve(table) is not None:  # Clearing the pyramid would do any errand.
            return None
        return table._replace(goal=Marked(marked))
    if recipe.spare_moves is not None:
        if (line := solve(table, shortest=True)) is None:
            return None
        return table._replace(goal=Within(len(line) + recipe.spare_moves))
    return table


def _ragged_shape(size: int, rng: Random) -> list[int]:
    """The slots that are left once free cards have gone at random."""
    while True:
        slots = set(range(PYRAMID.rows[MOST_ROWS].start))
        while len(slots) > size:
            slots.remove(rng.choice(_free(slots)))
        if len(_free(slots)) >= FEWEST_FREE:
            return sorted(slots)


def _free(slots: set[int]) -> list[int]:
    return [slot for slot in sorted(slots) if slots.isdisjoint(PYRAMID.covering[slot])]


def _unused_pair(used: list[Card], rng: Random) -> tuple[Card, Card]:
    unused = [card for card in ORDERED_DECK if card not in used and not card.is_king]
    first = rng.choice(unused)
    return first, rng.choice([card for card in unused if card.rank == first.partner_rank])


def _dealt(rules: Rules, slots: list[int], cards: list[Card]) -> Position:
    by_slot = dict(zip(slots, cards, strict=False))  # The rest are the stock.
    pyramid = tuple(map(by_slot.get, range(PYRAMID.size)))
    return Setup(rules, LaidOut(pyramid, tuple(cards[len(slots) :]))).start()


def setup_of(table: Position) -> Setup:
    return Setup(table.rules, LaidOut(table.pyramid, table.stock), table.goal)
