"""Why a position is lost: the simplest true cause, in cards and as a reason."""

from collections import Counter
from typing import Literal, NamedTuple

from puffin_bluff.engine.cards import Card, Cards
from puffin_bluff.engine.errors import Reason, because
from puffin_bluff.engine.goals import CLEAR
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.blame import Blame, family, stuck_families
from puffin_bluff.solver.general import needed, stranded
from puffin_bluff.solver.search import solve, solve_in_steps
from puffin_bluff.solver.traits import is_tuned_for

MOST_STEPS = 1000  # of a search that a view must wait for


class Cause(NamedTuple):
    """As text, it is a sentence in English."""

    kind: Literal["partner", "knot", "order", "moves"]  # The last needs a limit on moves.
    cards: Cards  # the fewest that show it; none for "order" or "moves"
    reason: Reason

    def __str__(self) -> str:
        return str(self.reason)


_TOO_LATE = Cause("order", (), because("TOO_LATE"))
_TOO_SLOW = Cause("moves", (), because("TOO_SLOW"))
_NO_WAY = Cause("order", (), because("NO_WAY"))


def explain(position: Position) -> Cause | None:
    """Why there is no win without magic, or None if there is one."""
    return cause_of_loss(position) if solve(position) is None else None


def cause_of_loss(position: Position) -> Cause:
    """For a position that is known to be lost. Only a limit on moves calls for a search."""
    if not is_tuned_for(position):
        return _in_general(position)
    if position.rules.traits.clears_piles and (too_many := _outnumbering(position)):
        return _tangle(position, too_many)
    smallest = Blame(position).smallest_sets()
    for stuck in smallest:
        for card in reversed(stuck):  # The plainest case is one card, and all of its partners.
            partners = _partners_left(position, card)
            if partners and set(stuck) == {card, *partners}:
                return _stranded(position, card, partners)
    if smallest:
        return _tangle(position, smallest[0])
    return _TOO_LATE if position.goal == CLEAR else _under_a_limit(position)


def _under_a_limit(position: Position) -> Cause:
    """Whether it could be won without its limit on moves, if a short search can tell."""
    too_slow = _TOO_SLOW
    if position.rules.traits.clears_piles:  # Its pyramid may be cleared in time.
        too_slow = too_slow._replace(reason=_NO_WAY.reason)
    search = solve_in_steps(position._replace(goal=CLEAR))
    try:
        for _ in range(MOST_STEPS):
            next(search)
    except StopIteration as finished:
        return _TOO_LATE if finished.value is None else too_slow
    return _NO_WAY


def _in_general(position: Position) -> Cause:
    """Only the cards that the goal needs can be stranded. Where none shows, nothing is claimed."""
    if (lone := stranded(position, needed(position))) and lone[1]:
        return _stranded(position, *lone)
    if (stuck := stuck_families(position)) is None:
        return _NO_WAY
    return _tangle(position, stuck) if stuck else _TOO_LATE


def _tangle(position: Position, stuck: Cards) -> Cause:
    cards = tuple(sorted(stuck, key=lambda card: (family(card), card)))
    if family(cards[0]) != family(cards[-1]):
        code = "TANGLED" if cards[0] in position.pyramid else "TANGLED_IN_PILES"
        return Cause("knot", cards, because(code, cards=cards))
    # A single rank is stuck only on a table that was laid out with cards missing.
    code = "TOO_FEW" if cards[0].rank == cards[-1].rank else "TANGLED"
    return Cause("partner", cards, because(code, cards=cards))


def _stranded(position: Position, card: Card, partners: Cards) -> Cause:
    """Each of `partners` lies on `card` or beneath it."""
    slot_of = position.pyramid.index
    beneath = [slot_of(partner) < slot_of(card) for partner in partners]
    if any(beneath) and not all(beneath):
        code = "EITHER_SIDE"
    elif len(partners) == 2:
        code = "BOTH_BENEATH" if all(beneath) else "BOTH_ON_TOP"
    else:
        code = "BENEATH" if all(beneath) else "ON_TOP"
    said = because(code, card=card, partner=partners[0], count=len(partners))
    return Cause("partner", (card, *partners), said)


def _outnumbering(position: Position) -> Cards:
    """The cards of a rank that has more on the table than its partners have."""
    cards = [card for card in position.goal.to_go(position) if not card.is_king]
    count = Counter(card.rank for card in cards)
    rank = next((card.rank for card in cards if count[card.rank] > count[card.partner_rank]), None)
    return tuple(card for card in cards if card.rank == rank)


def _partners_left(position: Position, card: Card) -> Cards:
    on_table = (*position.pyramid, *position.waste, *position.stock)
    return tuple(other for other in on_table if other and other.rank == card.partner_rank)
