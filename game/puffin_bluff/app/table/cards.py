"""The 52 cards and the stock, as the page should show them."""

from typing import NamedTuple

from puffin_bluff.app.view import Properties, View, aria, icon, items, text
from puffin_bluff.describe import names
from puffin_bluff.describe.table import card_label, stock_label
from puffin_bluff.engine.cards import ORDERED_DECK, SUIT_NAMES, Card, Deck
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.pyramid import COLUMN_OF, COVERING, ROW_OF, SLOT_COUNT
from puffin_bluff.play.hand import landings
from puffin_bluff.play.layout import STOCK, Target, turned_card
from puffin_bluff.words import per_language

# The marks that a card carries, such as "picked" or "hint"; each becomes a `data-` attribute.
Marks = dict[Target, tuple[str, ...]]


class Placing(NamedTuple):
    place: str
    order: int  # the pyramid's slot, or the height in a pile
    playable: bool = False
    seen: bool = True
    covers: tuple[Card | None, ...] = ()
    fan: int = 0


def card_properties(card: Card) -> Properties:
    """All that the style sheets need to paint a card's face."""
    return {"--rank": card.rank, "--suit": f"var(--{SUIT_NAMES[card.suit]})"}


def undealt_view() -> View:
    """The page always holds 52 cards. Before the first deal they are all in the stock."""
    cards = enumerate(ORDERED_DECK)
    views = (_card_view(card, at, Placing("stock", at, seen=False), ()) for at, card in cards)
    return {"cards": items(views)}


def cards_view(deck: Deck, position: Position, marks: Marks) -> View:
    placings = _placings(position)
    # In the order of the deal, so that a screen reader meets the pyramid row by row.
    cards = (
        _card_view(card, slot, placings[card], marks.get(card, ()))
        for slot, card in enumerate(deck)
    )
    return {"cards": items(cards), **_stock_view(position, marks.get(STOCK, ()))}


def _placings(position: Position) -> dict[Card, Placing]:
    pyramid, stock, waste = position.pyramid, position.stock, position.waste
    playable = landings(position)
    placings = {card: Placing("tray", at, seen=False) for at, card in enumerate(position.tray)}
    for slot, card in enumerate(pyramid):
        if card:
            covers = tuple(pyramid[above] for above in COVERING[slot])
            placings[card] = Placing("pyramid", slot, card in playable, covers=covers)
    for height, card in enumerate(reversed(stock)):
        placings[card] = Placing("stock", height, card in playable, card in playable)
    fan_start = max(len(waste) - position.rules.traits.waste_fan, 0)
    for height, card in enumerate(waste):
        fan = max(height - fan_start, 0)
        placings[card] = Placing("waste", height, card in playable, height >= fan_start, fan=fan)
    return placings


@per_language  # A move changes few cards, and the bridge skips a view that it has already painted.
def _card_view(card: Card, slot: int, placing: Placing, marks: tuple[str, ...]) -> View:
    properties = {
        "data-card": str(card),
        "data-place": placing.place,
        "data-playable": placing.playable,
        "data-face-down": placing.place == "stock" and not placing.seen,
        "aria-hidden": None if placing.seen else "true",
        "aria-label": _label(card, placing, marks) if placing.seen else None,
        "aria-pressed": aria("picked" in marks) if placing.playable else None,
        "tabindex": (0 if "cursor" in marks else -1) if placing.seen else None,
        "--order": placing.order,
        "--row": ROW_OF[slot] if slot < SLOT_COUNT else None,
        "--column": COLUMN_OF[slot] if slot < SLOT_COUNT else None,
        "--fan": placing.fan,
        **card_properties(card),
    }
    return {"card": properties | {f"data-{mark}": True for mark in marks if mark != "cursor"}}


def _label(card: Card, placing: Placing, marks: tuple[str, ...]) -> str:
    place = placing.order if placing.place == "pyramid" else placing.place
    covers = [cover for cover in placing.covers if cover]
    return card_label(card, place, covers, marks, playable=placing.playable)


def _stock_view(position: Position, marks: tuple[str, ...]) -> View:
    move, left = position.stock_move(), len(position.stock)
    return {
        "stock": {
            "data-action": move.kind if move else "none",
            "data-empty": left == 1 and turned_card(position) is not None,
            "data-hint": "hint" in marks,
            "tabindex": 0 if "cursor" in marks else -1,
            "aria-label": stock_label(position),
        },
        "stock-icon": icon(move.kind if move else "blocked"),
        "stock-count": text(left),
        "stock-passes": text(names.passes_left(position)),
    }
