"""The things on the table that a player can point at, by finger or by keyboard."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, Literal

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.pyramid import COLUMN_OF, ROW_OF

STOCK: Final = "stock"
TRAY: Final = "tray"
Target = Card | Literal["stock", "tray"]

# The keyboard's cursor rests on a spot rather than a card, so it stays put as cards come and go.
Spot = int | Literal["stock", "turned", "waste"]  # a number is a slot of the pyramid


def turned_card(position: Position) -> Card | None:
    """The stock's face-up card, under rules that have one."""
    return position.stock[0] if position.stock and position.rules.stock_top_is_free else None


@lru_cache(maxsize=1)
def occupied_spots(position: Position) -> Mapping[Spot, Target]:
    spots: dict[Spot, Target] = {slot: card for slot, card in enumerate(position.pyramid) if card}
    spots["stock"] = STOCK
    if turned := turned_card(position):
        spots["turned"] = turned
    if position.waste:
        spots["waste"] = position.waste[-1]
    return spots


def resting_spot(spot: Spot, position: Position) -> Spot:
    """`spot` if something lies there; else the nearest free pyramid card, or the stock."""
    if spot in occupied_spots(position):
        return spot
    if not isinstance(spot, int):
        return "stock"
    free_slots = [position.pyramid.index(card) for card in position.free_pyramid_cards()]
    return min(free_slots, key=lambda slot: _distance(slot, spot), default="stock")


def _distance(first: int, second: int) -> float:
    rows = ROW_OF[first] - ROW_OF[second]
    return abs(rows) / 2 + abs(COLUMN_OF[first] - COLUMN_OF[second] - rows / 2)
