"""Why a position is lost: the simplest true cause, in cards and as a reason."""

from collections import Counter
from typing import Literal, NamedTuple

from puffin_bluff.engine.cards import Card, Cards
from puffin_bluff.engine.errors import Reason, because
from puffin_bluff.engine.goals import CLEAR
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.blame import Blame, family, must_leave, stuck_families
from puffin_bluff.solver.general import UndecidedError, needed, stranded
from puffin_bluff.solver.lateness import LateCard, hidden_card, late_card
from puffin_bluff.solver.search import QUICK, answer_of, solve_in_steps, within
from puffin_bluff.solver.traits import counted_goal, is_in_threes, is_tuned_for


class Cause(NamedTuple):
    """As text, it is a sentence in English."""

    kind: Literal["partner", "knot", "order", "moves"]  # The last needs a limit on moves.
    cards: Cards  # the fewest that show it; none for "order" or "moves"
    reason: Reason
    late: LateCard | None = None  # for most of "order"

    def __str__(self) -> str:
        return str(self.reason)


class Step(NamedTuple):
    """A part of a cause that can be shown on the cards."""

    reason: Reason
    position: Position
    subject: Cards = ()  # what the sentence is about
    blamed: Cards = ()  # what stands in its way
    lit: Cards = ()  # the rest of the reason
    move_count: int | None = None  # if `position` is earlier or later than the loss


_TOO_SLOW = Cause("moves", (), because("TOO_SLOW"))
_NO_WAY = Cause("order", (), because("NO_WAY"))


def cause_of_loss(position: Position) -> Cause:
    """For a position that is known to be lost. Any search that it makes is a short one."""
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
    return _too_late(position) if position.goal == CLEAR else _under_a_limit(position)


def _under_a_limit(position: Position) -> Cause:
    """Whether it could be won without its limit on moves, if a short search can tell."""
    too_slow = _TOO_SLOW
    if position.rules.clears_every_card:  # Its pyramid may be cleared in time.
        too_slow = too_slow._replace(reason=_NO_WAY.reason)
    try:
        line = answer_of(within(QUICK, solve_in_steps(position._replace(goal=CLEAR))))
    except UndecidedError:
        return _NO_WAY
    return _too_late(position) if line is None else too_slow


def _too_late(position: Position) -> Cause:
    if late := late_card(position):
        return Cause("order", (), because("LATE_CARD", card=late.card, other=late.needed_by), late)
    if is_in_threes(position.rules):  # More passes might not help.
        return Cause("order", (), because("NEVER_COMES_UP"), hidden_card(position))
    return Cause("order", (), because("TOO_LATE")) if position.rules.has_stock else _NO_WAY


def _in_general(position: Position) -> Cause:
    """Only the cards that the goal needs can be stranded. Where none shows, nothing is claimed."""
    for cards in (needed(position), tuple(must_leave(position))):
        if (lone := stranded(position, cards)) and lone[1]:
            return _stranded(position, *lone)
    if (stuck := stuck_families(position)) is not None:
        return _tangle(position, stuck) if stuck else _too_late(position)
    if not (goal := counted_goal(position)):
        return _NO_WAY
    if smallest := Blame(position).smallest_sets():
        return _tangle(position, smallest[0])
    from puffin_bluff.solver.counted.worth import worth_of  # Few games need it.

    staying, wanted = answer_of(worth_of(position, goal).staying()), must_leave(position)
    for slot, card in reversed(list(enumerate(position.pyramid))):
        if card and card in wanted and staying >> slot & 1:  # Others that stay hold its partners.
            return Cause("knot", (card,), because("CANNOT_LEAVE", card=card))
    return late if (late := _too_late(position)).late else _NO_WAY


def _tangle(position: Position, stuck: Cards) -> Cause:
    cards = tuple(sorted(stuck, key=lambda card: (family(card), card)))
    if family(cards[0]) != family(cards[-1]):
        code = "TANGLED" if cards[0] in position.pyramid else "TANGLED_IN_PILES"
        return Cause("knot", cards, because(code, cards=cards))
    # A single rank is stuck only on a table that was laid out with cards missing.
    code = "TOO_FEW" if cards[0].rank == cards[-1].rank else "TANGLED"
    return Cause("partner", cards, because(code, cards=cards))


def _stranded(position: Position, card: Card, partners: Cards) -> Cause:
    """`card` covers each of `partners`, or is covered by it."""
    slot_of = position.pyramid.index
    covers = [slot_of(partner) < slot_of(card) for partner in partners]
    code = "COVERS_PARTNERS" if all(covers) else "EITHER_SIDE" if any(covers) else "UNDER_PARTNERS"
    said = because(code, card=card, partner=partners[0], count=len(partners))
    return Cause("partner", (card, *partners), said)


def _outnumbering(position: Position) -> Cards:
    """The cards of a rank that has more on the table than its partners have."""
    cards = [card for card in position.goal.to_go(position) if not card.is_king]
    count = Counter(card.rank for card in cards)
    rank = next((card.rank for card in cards if count[card.rank] > count[card.partner_rank]), None)
    return tuple(card for card in cards if card.rank == rank)


def _partners_left(position: Position, card: Card) -> Cards:
    return tuple(other for other in position.on_table if other.rank == card.partner_rank)
