"""The things on the table that a player can point at, by finger or by keyboard."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, Literal

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.position import Position

STOCK: Final = "stock"
TRAY: Final = "tray"
Target = Card | Literal["stock", "tray"]

# The keyboard's cursor rests on a spot rather than a card, so it stays put as cards come and go.
Spot = int | Literal["stock", "turned", "waste"]  # a number is a slot of the layout


def turned_card(position: Position) -> Card | None:
    """The stock's face-up card, under rules that have one."""
    return position.stock[0] if position.stock and position.rules.traits.stock_top_is_free else None


@lru_cache(maxsize=1)
def occupied_spots(position: Position) -> Mapping[Spot, Target]:
    spots: dict[Spot, Target] = {slot: card for slot, card in enumerate(position.pyramid) if card}
    if position.rules.has_stock:
        spots["stock"] = STOCK
    if turned := turned_card(position):
        spots["turned"] = turned
    if position.waste:
        spots["waste"] = position.waste[-1]
    return spots


def resting_spot(spot: Spot | None, position: Position) -> Spot:
    """`spot` if something lies there; else the nearest free card of the layout, or the stock."""
    if spot is not None and spot in occupied_spots(position):
        return spot
    if isinstance(spot, str) and position.rules.has_stock:
        return "stock"
    layout = position.rules.layout
    if not isinstance(spot, int) or spot >= layout.size:
        spot = layout.pyramid_rows[-1].start
    start = layout.slots[spot]

    def distance(slot: int) -> tuple[bool, float]:
        part, row, _, across = layout.slots[slot]
        return part != start.part, abs(row - start.row) / 2 + abs(across - start.across)

    free_slots = [position.pyramid.index(card) for card in position.free_pyramid_cards()]
    return min(free_slots, key=distance, default="stock")
