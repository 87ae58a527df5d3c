"""Why a position is lost: the simplest true cause, in cards and as a reason."""

from typing import Literal, NamedTuple

from puffin_bluff.engine.cards import Card, Cards
from puffin_bluff.engine.errors import Reason, because
from puffin_bluff.engine.goals import CLEAR
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.blame import Blame, family, stuck_families
from puffin_bluff.solver.general import lying_on, needed, stranded
from puffin_bluff.solver.search import solve
from puffin_bluff.solver.traits import is_tuned_for


class Cause(NamedTuple):
    """As text, it is a sentence in English."""

    kind: Literal["partner", "knot", "order", "moves"]  # The last needs a limit on moves.
    cards: Cards  # the fewest that show it; none for "order" or "moves"
    reason: Reason

    def __str__(self) -> str:
        return str(self.reason)


def explain(position: Position) -> Cause | None:
    """Why there is no win without magic, or None if there is one."""
    return cause_of_loss(position) if solve(position) is None else None


def cause_of_loss(position: Position) -> Cause:
    """For a position that is known to be lost. It needs no search, but for a limit on moves."""
    if not is_tuned_for(position):
        return _in_general(position)
    smallest = Blame(position).smallest_sets()
    for stuck in smallest:
        if cause := _lone_card(position, stuck):
            return cause
    if smallest:
        return _tangle(position, smallest[0])
    if position.goal != CLEAR and solve(position._replace(goal=CLEAR)) is not None:
        return Cause("moves", (), because("TOO_SLOW"))
    return Cause("order", (), because("TOO_LATE"))


def _in_general(position: Position) -> Cause:
    """Only the cards that the goal needs can be stranded. Where none shows, nothing is claimed."""
    if (lone := stranded(position, needed(position))) and lone[1]:
        on_top = lying_on(position.rules.layout)[position.pyramid.index(lone[0])]
        return _stranded(*lone, {card for slot in on_top if (card := position.pyramid[slot])})
    if (stuck := stuck_families(position)) is None:
        return Cause("order", (), because("NO_WAY"))
    return _tangle(position, stuck) if stuck else Cause("order", (), because("TOO_LATE"))


def _tangle(position: Position, stuck: Cards) -> Cause:
    cards = tuple(sorted(stuck, key=lambda card: (family(card), card)))
    if family(cards[0]) != family(cards[-1]):
        code = "TANGLED" if cards[0] in position.pyramid else "TANGLED_IN_PILES"
        return Cause("knot", cards, because(code, cards=cards))
    # A single rank is stuck only on a table that was laid out with cards missing.
    code = "TOO_FEW" if cards[0].rank == cards[-1].rank else "TANGLED"
    return Cause("partner", cards, because(code, cards=cards))


def _lone_card(position: Position, stuck: Cards) -> Cause | None:
    """The plainest case: one card, and all of its partners. `stuck` runs from the apex down."""
    for place, card in reversed(list(enumerate(stuck))):
        partners = stuck[:place] + stuck[place + 1 :]
        if partners and partners == _partners_left(position, card):
            return _stranded(card, partners, on_top=set(stuck[place + 1 :]))
    return None


def _stranded(card: Card, partners: Cards, on_top: set[Card]) -> Cause:
    beneath = not on_top.issuperset(partners)
    if beneath and not on_top.isdisjoint(partners):
        code = "EITHER_SIDE"
    elif len(partners) == 2:
        code = "BOTH_BENEATH" if beneath else "BOTH_ON_TOP"
    else:
        code = "BENEATH" if beneath else "ON_TOP"
    said = because(code, card=card, partner=partners[0], count=len(partners))
    return Cause("partner", (card, *partners), said)


def _partners_left(position: Position, card: Card) -> Cards:
    on_table = (*position.pyramid, *position.waste, *position.stock)
    return tuple(other for other in on_table if other and other.rank == card.partner_rank)
