"""What the tally shows. It is handed only a `Sight`, so it cannot give away an unseen card."""

from collections import Counter
from collections.abc import Iterable

from puffin_bluff.app.table.notes import ranks_view
from puffin_bluff.app.view import Properties, View, items, note, shown, text
from puffin_bluff.describe.table import piles
from puffin_bluff.describe.tally import rank_name, unseen_note
from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.sight import Sight
from puffin_bluff.words import per_language
from puffin_bluff.words.cards import FACES

# Each beside its partner: Ace and Queen, 2 and Jack, and so on. A King needs none.
_RANKS = tuple(rank for low in range(1, 7) for rank in (low, KING - low))


@per_language
def sheet_view(sight: Sight) -> View:
    position = sight.position
    stock, waste = position.stock, position.waste
    size = position.rules.layout.pyramid_size
    return {
        "tally-ranks": items(map(_heading, _RANKS)),
        "tally-pyramid": _counts(filter(None, position.pyramid[:size])),
        "tally-elsewhere": _counts(filter(None, position.pyramid[size:] + stock + waste)),
        "tally-piles": {**shown(stock or waste), "aria-label": piles(sight)},
        "tally-stock": shown(stock),
        "tally-stock-cards": ranks_view(sight.seen_stock),
        "tally-unseen": note(unseen_note(sight)),
        "tally-waste": shown(waste),
        "tally-waste-cards": ranks_view(waste),
    }


def _heading(rank: int) -> View:
    return {"rank": {"data-rank": FACES[rank]}, "name": text(rank_name(rank))}


def _counts(cards: Iterable[Card]) -> Properties:
    counts = Counter(card.rank for card in cards)
    return items(
        {"count": {**text(counts[rank]), "data-none": not counts[rank]}} for rank in _RANKS
    )
