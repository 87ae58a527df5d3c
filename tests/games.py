"""Games with known stories, for the tests of the app and of the page."""

from puffin_bluff import Card, Position
from puffin_bluff.engine.cards import ORDERED_DECK

LOST_BY_HASTE = 13  # Winnable, but taking every first removal soon reaches a dead end.
NEVER_WINNABLE = 18  # Nor does magic rescue its dead end.
QUICK_WIN = 3


def hasty_moves(position):
    """Takes the first removal that it can reach, until the game is won or at a dead end."""
    moves = []
    while not position.is_won and (way := position.way_to_removal()):
        for move in way:
            position = position.play(move)
        moves += way
    return moves


def after(deal, moves, *rules):
    position = Position.deal(deal, *rules)
    for move in moves:
        position = position.play(move)
    return position


def arranged(bottom_row, stock="", row_above=""):
    """A `#cards=` link to a deal with the given cards, and the others wherever there is room."""
    placed = {}
    for first_slot, cards in ((21, bottom_row), (28, stock), (15, row_above)):
        placed |= dict(enumerate(map(Card.parse, cards.split()), first_slot))
    rest = (card for card in ORDERED_DECK if card not in placed.values())
    return "#cards=" + "".join(str(placed.get(slot) or next(rest)) for slot in range(52))
