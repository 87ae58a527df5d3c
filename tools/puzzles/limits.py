"""The limits on a puzzle's layout that the game relies on."""

from collections import Counter
from collections.abc import Iterator

from puffin_bluff.deals.puzzles import STOPS, stop_of
from puffin_bluff.engine.cards import KING, Cards
from puffin_bluff.engine.goals import CLEAR, Marked
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.position import Position

ERRAND_STOP = 5
WHOLE_DEAL_STOP = STOPS[-1]

MOST_ROWS = 5  # The table shows the goal where the last two would be.
MOST_STOCK = 9  # The table shows all of their ranks.


def broken_limits(number: int, opening: Position) -> Iterator[str]:
    stop = stop_of(number)
    if (opening.goal != CLEAR) != (stop == ERRAND_STOP):
        yield f"Stop {ERRAND_STOP} has the errands, and nothing else."
    if stop != WHOLE_DEAL_STOP:
        yield from broken_short_limits(opening)
        return
    yield from _unlike_a_game(opening)
    if opening.tray or not all(opening.pyramid):
        yield "It is not a whole deal."


def broken_short_limits(opening: Position) -> Iterator[str]:
    yield from _unlike_a_game(opening)
    yield from _not_short(opening)
    if isinstance(opening.goal, Marked):
        yield from _badly_marked(opening, opening.goal.cards)


def _unlike_a_game(opening: Position) -> Iterator[str]:
    ranks = Counter(card.rank for card in (*opening.pyramid, *opening.stock) if card)
    if any(ranks[rank] != ranks[KING - rank] for rank in range(1, KING)):
        yield "Its cards are not whole pairs and Kings."
    if opening.rules.passes is None:
        yield "Its passes are unlimited."


def _not_short(opening: Position) -> Iterator[str]:
    if opening.rules.name != "puffin":
        yield "It is not under Puffin Bluff rules."
    if any(opening.pyramid[PYRAMID.rows[MOST_ROWS].start :]):
        yield f"It has more than {MOST_ROWS} rows."
    if len(opening.stock) > MOST_STOCK:
        yield f"Its stock has more than {MOST_STOCK} cards."


def _badly_marked(opening: Position, cards: Cards) -> Iterator[str]:
    """The game says "Remove every Queen", so that must be the whole truth."""
    marked = set(cards)
    rank = cards[0].rank
    if marked != {card for card in opening.pyramid + opening.stock if card and card.rank == rank}:
        yield "The marked cards are not all those of one rank."
    if len(marked) < 2 or not marked.issubset(opening.pyramid[1:]):
        yield "It must mark two or more cards of the pyramid, below the apex."
