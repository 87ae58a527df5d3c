"""The pyramid and the stock as "Your own deal" has read them, and the keys of its pad."""

from collections.abc import Iterator, Sequence

from puffin_bluff.app import intents
from puffin_bluff.app.state import State
from puffin_bluff.app.view import View, enabled, items, shown, text
from puffin_bluff.deals.notation import Word, bare_rank, has_suits, with_suits
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.typed.one_deal import Reading
from puffin_bluff.words import phrase, say, say_in
from puffin_bluff.words.cards import FACES, RANKS

_ROW = phrase("Row {row}: {cards}")
_STOCK = phrase("Stock, from its top: {cards}")


def drawing_view(reading: Reading, *, reverse_stock: bool) -> View:
    slots = reading.slots
    cards = slots if has_suits(slots) else with_suits(slots)
    stock = range(PYRAMID.size, len(slots))
    order = [*range(PYRAMID.size), *(reversed(stock) if reading.is_reversed else stock)]
    filled = [slot for slot in order if slots[slot]]
    following = next((slot for slot in order if not slots[slot]), None)

    def run_view(run: range, label: str) -> View:
        spoken = ", ".join(_name(word) for slot in run if (word := slots[slot])) or say("empty")
        cells = (_cell_view(slots[at], cards[at], cards, is_next=at == following) for at in run)
        return {"run": {"aria-label": say(label, row=len(run), cards=spoken), **items(cells)}}

    count = say("{count} of {total} cards", count=reading.written or len(filled), total=len(slots))
    last = slots[filled[-1]] if filled and reading.written else None
    return {
        "rows": items(run_view(row, _ROW) for row in PYRAMID.rows),
        "stock-run": run_view(stock, _STOCK)["run"],
        "reversed": shown(reverse_stock and bool(reading.written)),
        "count": text(count),
        "progress": text(f"{_name(last)}, {count}" if last else count),
    }


def keys_view(state: State) -> Iterator[View]:
    for rank, key in FACES.items():
        names = {"data-value": str(rank), "data-rank": key, "aria-label": say(RANKS[rank - 1])}
        yield {"key": {**names, **enabled(state.allows(intents.ADD_RANK(rank)))}}


def _cell_view(
    word: Word | None, card: Word | None, cards: Sequence[Word | None], *, is_next: bool
) -> View:
    """`card` is `word` with a suit, if it can have one. Only a suit that was written is drawn."""
    rank = word.rank if isinstance(word, Card) else bare_rank(word)
    cell = {
        "data-rank": FACES[rank] if rank else word and "?",
        "data-suit": word.suit if isinstance(word, Card) else None,
        "data-wrong": bool(word) and (isinstance(card, str) or cards.count(card) > 1),
        "data-next": is_next,
    }
    return {"cell": cell}


def _name(word: Word) -> str:
    if isinstance(word, Card):
        return say_in("label of a card", "{card.name}", card=word)
    return say(RANKS[rank - 1]) if (rank := bare_rank(word)) else say("not a card")
