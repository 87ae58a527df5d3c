"""The 52 cards and the stock, as the page should show them."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from puffin_bluff.app.view import Properties, View, aria, icon, items, shown, text
from puffin_bluff.describe import names
from puffin_bluff.describe.table import card_label, marked_label, stock_label
from puffin_bluff.engine.cards import ORDERED_DECK, SUIT_NAMES, Card, Deck
from puffin_bluff.engine.layouts import PYRAMID, Slot
from puffin_bluff.engine.position import Position
from puffin_bluff.play.hand import landings
from puffin_bluff.play.spots import Target, turned_card
from puffin_bluff.words import per_language

# The marks that a card carries, such as "picked" or "hint"; each becomes a `data-` attribute.
Marks = dict[Target, tuple[str, ...]]


# A card's place; its slot, or its height in a pile; whether it is playable; whether it is seen;
# the cards on it; and how far it is fanned. A NamedTuple is too slow to make 52 times a move.
Placing = tuple[str, int, bool, bool, tuple[Card | None, ...], int]


def card_properties(card: Card) -> Properties:
    """All that the style sheets need to paint a card's face."""
    return {"--rank": card.rank, "--suit": f"var(--{SUIT_NAMES[card.suit]})"}


def undealt_view() -> View:
    """The page always holds 52 cards. Before the first deal they are all in the stock."""
    cards = enumerate(zip_longest(ORDERED_DECK, PYRAMID.slots))
    views = (_card_view(*card, ("stock", at, False, False, (), 0)) for at, card in cards)
    return {"cards": items(views)}


def cards_view(deck: Deck, position: Position, marks: Marks) -> View:
    views = dict(_plain_cards(deck, position))
    for card, its_marks in marks.items():
        if isinstance(card, Card):
            views[card] = {"card": _marked(views[card]["card"], its_marks)}
    return {"cards": items(views.values())}


def rehearse(deck: Deck, position: Position) -> Iterator[None]:
    """Work out the cards of each next position, so that a tap only has to look them up."""
    for move in position.legal_moves():
        _plain_cards(deck, position.after(move))
        yield


@per_language
def _plain_cards(deck: Deck, position: Position) -> Mapping[Card, View]:
    """In the order of the deal, so that a screen reader meets the pyramid row by row."""
    placings, slots = _placings(position), zip_longest(deck, position.rules.layout.slots)
    return {card: _card_view(card, slot, placings[card]) for card, slot in slots}


def _placings(position: Position) -> dict[Card, Placing]:
    pyramid, playable = position.pyramid, landings(position)
    placings: dict[Card, Placing] = {
        card: ("tray", height, False, False, (), 0) for height, card in enumerate(position.tray)
    }
    layout = position.rules.layout
    for slot, (card, above) in enumerate(zip(pyramid, layout.covering, strict=True)):
        if card:
            covers = (pyramid[above[0]], pyramid[above[-1]]) if above else ()
            placings[card] = (layout.slots[slot].part, slot, card in playable, True, covers, 0)
    for height, card in enumerate(reversed(position.stock)):
        placings[card] = ("stock", height, card in playable, card in playable, (), 0)
    fan_start = max(len(position.waste) - position.rules.traits.waste_fan, 0)
    for height, card in enumerate(position.waste):
        fan = height - fan_start
        placings[card] = ("waste", height, card in playable, fan >= 0, (), max(fan, 0))
    return placings


@per_language  # A move changes few cards, and the bridge skips a view that it has already painted.
def _card_view(card: Card, slot: Slot | None, placing: Placing) -> View:
    place, order, playable, seen, above, fan = placing
    spot = slot if slot and place == slot.part else place
    covers = list(filter(None, dict.fromkeys(above)))
    properties = {
        "data-card": str(card),
        "data-place": place,
        "data-playable": playable,
        "data-open-side": ("left" if above[1] else "right") if playable and covers else None,
        "data-face-down": place == "stock" and not seen,
        "aria-hidden": None if seen else "true",
        "aria-label": card_label(card, spot, covers, playable=playable) if seen else None,
        "tabindex": -1 if seen else None,
        "--order": order,
        "--row": slot and slot.row,
        "--across": slot and f"{slot.across:g}",
        "--fan": fan,
        **card_properties(card),
    }
    return {"card": properties}


def _marked(plain: Properties, marks: tuple[str, ...]) -> Properties:
    properties = {**plain, **{f"data-{mark}": True for mark in marks if mark != "cursor"}}
    if label := plain["aria-label"]:
        properties["aria-label"] = marked_label(label, marks)
        properties["tabindex"] = 0 if "cursor" in marks else -1
    if "picked" in marks:  # As a toggle, every other card would be read with "not pressed".
        properties["aria-current"] = aria(True)
    return properties


@per_language
def stock_view(position: Position, marks: tuple[str, ...]) -> View:
    move, left = position.stock_move(), len(position.stock)
    return {
        "stock": {
            **shown(position.rules.has_stock),
            "data-action": move.kind if move else "none",
            "data-empty": left == 1 and turned_card(position) is not None,
            "data-hint": "hint" in marks,
            "data-avoid": "avoid" in marks,
            "tabindex": 0 if "cursor" in marks else -1,
            "aria-label": stock_label(position),
        },
        "stock-icon": icon(move.kind if move else "blocked"),
        "stock-count": text(left),
        "stock-passes": text(names.passes_left(position)),
    }
