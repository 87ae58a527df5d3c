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
    rules, size = written.rules, len(written.stock + written.waste)
    if slot := card_on_gap(layout, written.pyramid):
        part, row, *_ = layout.slots[slot]
        code = "CARD_ON_GAP" if part == "pyramid" else "CARD_ON_GAP_IN_RESERVE"
        raise MalformedError(because(code, card=written.pyramid[slot], row=row + 1, above=row))
    if size > room_in_piles(rules, written.pyramid, magic_spent=written.magic_spent):
        code = "PILES_TOO_BIG" if rules.has_stock else "NO_PILES"
        raise MalformedError(because(code, size=size, most=rules.stock_size))
    check_pass(rules, written.pass_number)
    tray = written.tray + tuple(card for card in ORDERED_DECK if card not in listed)
    gone = Counter(card.rank for card in tray)
    for rank in range(1, KING):
        if gone[rank] > gone[KING - rank]:
            ranks = {"more": Card(rank, "c"), "fewer": Card(KING - rank, "c")}
            counts = {"many": gone[rank], "few": gone[KING - rank]}
            raise MalformedError(because("NOT_GONE_IN_PAIRS", **ranks, **counts))
    return written._replace(tray=tray)


def wrong_size(layout: Layout, size: int) -> MalformedError:
    code = "WRONG_LAYOUT" if layout.reserve_rows else "WRONG_PYRAMID"
    return MalformedError(because(code, size=size, slots=layout.size))


def room_in_piles(rules: Rules, pyramid: Sequence[object], *, magic_spent: bool) -> int:
    """Magic may have added one card to those of the deal."""
    return rules.stock_size + (rules.has_stock and magic_spent and not all(pyramid))


def card_on_gap(layout: Layout, pyramid: Sequence[object]) -> int | None:
    """The first slot whose card lies on an empty one. It is never 0: the apex lies on nothing."""
    under = (covers for card, covers in zip(pyramid, layout.covering, strict=True) if not card)
    return next((slot for covers in under for slot in covers if pyramid[slot]), None)


def check_pass(rules: Rules, number: int) -> None:
    if number < 1:
        raise MalformedError(because("PASS_ZERO"))
    if number > 1 and not rules.has_stock:
        raise MalformedError(because("NO_PILES"))
    if rules.passes and number > rules.passes:
        raise MalformedError(because("PASS_TOO_LATE", number=number, last=rules.passes))
