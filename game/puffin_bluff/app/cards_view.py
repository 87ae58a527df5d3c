"""The 52 cards and the stock, as the page should show them."""

from functools import lru_cache
from typing import NamedTuple

from puffin_bluff.app import words
from puffin_bluff.app.view import Properties, View, aria, icon, items, text
from puffin_bluff.engine.cards import SUIT_NAMES, Card, Deck
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.pyramid import COLUMN_OF, COVERING, ROW_OF, SLOT_COUNT
from puffin_bluff.play.layout import STOCK, Target, turned_card

CLASSIC_FAN = 3

# The marks that a card carries, such as "picked" or "hint"; each becomes a `data-` attribute.
Marks = dict[Target, tuple[str, ...]]


class Placing(NamedTuple):
    place: str
    order: int  # the pyramid's slot, or the height in a pile
    free: bool = False
    seen: bool = True
    covers: tuple[Card | None, ...] = ()
    fan: int = 0


def card_properties(card: Card) -> Properties:
    """All that the style sheets need to paint a card's face."""
    return {"--rank": card.rank, "--suit": f"var(--{SUIT_NAMES[card.suit]})"}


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
    free = position.free_cards()
    placings = {card: Placing("tray", at, seen=False) for at, card in enumerate(position.tray)}
    for slot, card in enumerate(pyramid):
        if card:
            covers = tuple(pyramid[above] for above in COVERING[slot])
            placings[card] = Placing("pyramid", slot, card in free, covers=covers)
    for height, card in enumerate(reversed(stock)):
        placings[card] = Placing("stock", height, card in free, card in free)
    fan_size = 1 if position.rules.stock_top_is_free else CLASSIC_FAN
    fan_start = max(len(waste) - fan_size, 0)
    for height, card in enumerate(waste):
        fan = max(height - fan_start, 0)
        placings[card] = Placing("waste", height, card in free, height >= fan_start, fan=fan)
    return placings


# A move changes few cards, and the bridge skips a view that it has already painted.
@lru_cache(maxsize=256)
def _card_view(card: Card, slot: int, placing: Placing, marks: tuple[str, ...]) -> View:
    properties = {
        "data-card": str(card),
        "data-place": placing.place,
        "data-free": placing.free,
        "data-face-down": placing.place == "stock" and not placing.seen,
        "aria-hidden": None if placing.seen else "true",
        "aria-label": _label(card, placing, marks) if placing.seen else None,
        "aria-pressed": aria("picked" in marks) if placing.free else None,
        "tabindex": (0 if "cursor" in marks else -1) if placing.seen else None,
        "--order": placing.order,
        "--row": ROW_OF[slot] if slot < SLOT_COUNT else None,
        "--column": COLUMN_OF[slot] if slot < SLOT_COUNT else None,
        "--fan": placing.fan,
        **card_properties(card),
    }
    return {"card": properties | {f"data-{mark}": True for mark in marks if mark != "cursor"}}


def _label(card: Card, placing: Placing, marks: tuple[str, ...]) -> str:
    place = placing.place
    if place == "pyramid":
        place = f"row {ROW_OF[placing.order] + 1}, card {COLUMN_OF[placing.order] + 1}"
    covers = words.the_cards(filter(None, placing.covers))
    state = "free" if placing.free else f"covered by {covers}" if covers else "covered"
    spoken_marks = [mark for mark in marks if mark in ("partner", "hint")]
    return ", ".join([card.name, place, state, *spoken_marks])


def _stock_view(position: Position, marks: tuple[str, ...]) -> View:
    move = position.stock_move()
    action = move.kind if move else "none"
    left, passes = len(position.stock), words.passes_left(position)
    effect = words.sentence(words.instruction(move)) if move else "Nothing to draw."
    return {
        "stock": {
            "data-action": action,
            "data-empty": left == 1 and turned_card(position) is not None,
            "data-hint": "hint" in marks,
            "tabindex": 0 if "cursor" in marks else -1,
            "aria-label": f"Stock, cards left: {left}. {passes}. {effect}",
        },
        "stock-icon": icon("blocked" if action == "none" else action),
        "stock-count": text(left),
        "stock-passes": text(passes),
    }
