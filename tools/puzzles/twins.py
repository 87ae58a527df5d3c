"""Two games are twins if one is the other in disguise: mirrored, or with its ranks exchanged."""

from collections.abc import Iterable, Iterator

from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.setup import Setup


def twins(setups: Iterable[tuple[str, Setup]]) -> Iterator[tuple[str, str]]:
    """Each name that has an earlier twin, after that one's. Rules and goals make no difference."""
    first: dict[tuple[int, ...], str] = {}
    for name, setup in setups:
        if (earlier := first.setdefault(essence(setup), name)) != name:
            yield earlier, name


def essence(setup: Setup) -> tuple[int, ...]:
    """What every disguise leaves as it is."""
    start = setup.start()
    rows = [start.pyramid[row.start : row.stop] for row in setup.layout.rows]
    sides = ([card for row in rows for card in row[::step]] for step in (1, -1))
    return min(_renamed([*side, *start.stock]) for side in sides)


def _renamed(cards: list[Card | None]) -> tuple[int, ...]:
    """The first rank to appear becomes the Ace, the next of another family the 2, and so on."""
    names = {0: 0, KING: KING}
    for card in filter(None, cards):
        if card.rank not in names:
            low = len(names) // 2
            names |= {card.rank: low, card.partner_rank: KING - low}
    return tuple(names[card.rank if card else 0] for card in cards)
