"""The limits on a puzzle's layout that the game relies on."""

from collections import Counter
from collections.abc import Iterator

from puffin_bluff.deals.puzzles import STOPS, stop_of
from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Errand
from puffin_bluff.solver.errands import ErrandSearch

ERRAND_STOP = 5
WHOLE_DEAL_STOP = STOPS[-1]

MOST_ROWS = 5  # The table shows the goal where the last two would be.
MOST_STOCK = 9  # The table shows all of their ranks.
MOST_TABLES = 1500  # The browser walks the whole game tree of an errand for marked cards.


def broken_limits(number: int, opening: Position) -> Iterator[str]:
    stop = stop_of(number)
    yield from _unlike_a_game(opening)
    if opening.rules.passes is None:
        yield "Its passes are unlimited."
    if isinstance(opening.rules, Errand) != (stop == ERRAND_STOP):
        yield f"Stop {ERRAND_STOP} has the errands, and nothing else."
    if stop != WHOLE_DEAL_STOP:
        yield from _not_short(opening)
    elif opening.tray or not all(opening.pyramid):
        yield "It is not a whole deal."
    if opening.marked:
        yield from _badly_marked(opening)


def tables_walked(opening: Position) -> int:
    """How many tables the game's search for marked cards would meet."""
    search = ErrandSearch()
    for _ in search.shortest(opening):
        pass
    return len(search)


def _unlike_a_game(opening: Position) -> Iterator[str]:
    pyramid = opening.pyramid
    cards = [card for card in (*pyramid, *opening.stock) if card]
    ranks = Counter(card.rank for card in cards)
    if len(set(cards)) != len(cards):
        yield "A card is repeated."
    if any(ranks[rank] != ranks[KING - rank] for rank in range(1, KING)):
        yield "Its cards are not whole pairs and Kings."
    gaps = (slot for slot in range(PYRAMID.size) if not pyramid[slot])
    if any(pyramid[cover] for slot in gaps for cover in PYRAMID.covering[slot]):
        yield "A card lies on a gap."


def _not_short(opening: Position) -> Iterator[str]:
    if opening.rules.name != "puffin":
        yield "It is not under Puffin Bluff rules."
    if any(opening.pyramid[PYRAMID.rows[MOST_ROWS].start :]):
        yield f"It has more than {MOST_ROWS} rows."
    if len(opening.stock) > MOST_STOCK:
        yield f"Its stock has more than {MOST_STOCK} cards."


def _badly_marked(opening: Position) -> Iterator[str]:
    """The game says "Remove every Queen", so that must be the whole truth."""
    marked = set(opening.marked)
    rank = opening.marked[0].rank
    if marked != {card for card in opening.pyramid + opening.stock if card and card.rank == rank}:
        yield "The marked cards are not all those of one rank."
    if len(marked) < 2 or not marked.issubset(opening.pyramid[1:]):
        yield "It must mark two or more cards of the pyramid, below the apex."
