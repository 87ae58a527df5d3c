"""Whether some game could have come to a position that was written down, and if not, why."""

from collections import Counter
from collections.abc import Sequence

from puffin_bluff.engine.cards import KING, ORDERED_DECK, Card, distinct
from puffin_bluff.engine.errors import MalformedError, because
from puffin_bluff.engine.layouts import Layout
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules


def completed(written: Position) -> Position:
    """With every card that it leaves out in the tray; or `MalformedError`, with the cause."""
    layout, listed = written.rules.layout, distinct(written.on_table + written.tray)
    if slot := card_on_gap(layout, written.pyramid):
        row, card = layout.slots[slot].row, written.pyramid[slot]
        raise MalformedError(because("CARD_ON_GAP", card=card, row=row + 1, above=row))
    most = len(ORDERED_DECK) - layout.size
    size = len(written.stock + written.waste)
    if size > most + (written.magic_spent and not all(written.pyramid)):
        raise MalformedError(because("PILES_TOO_BIG", size=size, most=most))
    check_pass(written.rules, written.pass_number)
    tray = written.tray + tuple(card for card in ORDERED_DECK if card not in listed)
    gone = Counter(card.rank for card in tray)
    for rank in range(1, KING):
        if gone[rank] > gone[KING - rank]:
            ranks = {"more": Card(rank, "c"), "fewer": Card(KING - rank, "c")}
            counts = {"many": gone[rank], "few": gone[KING - rank]}
            raise MalformedError(because("NOT_GONE_IN_PAIRS", **ranks, **counts))
    return written._replace(tray=tray)


def card_on_gap(layout: Layout, pyramid: Sequence[object]) -> int | None:
    """The first slot whose card lies on an empty one. It is never 0: the apex lies on nothing."""
    under = (covers for card, covers in zip(pyramid, layout.covering, strict=True) if not card)
    return next((slot for covers in under for slot in covers if pyramid[slot]), None)


def check_pass(rules: Rules, number: int) -> None:
    if number < 1:
        raise MalformedError(because("PASS_ZERO"))
    if rules.passes and number > rules.passes:
        raise MalformedError(because("PASS_TOO_LATE", number=number, last=rules.passes))
