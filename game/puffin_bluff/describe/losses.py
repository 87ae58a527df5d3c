"""Why a win is gone or would be, whether that was skill or luck, and what is not yet known."""

from collections.abc import Iterator
from functools import lru_cache

from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.coach import Coach
from puffin_bluff.solver import Cause, cause_of_loss
from puffin_bluff.solver.blame import Blame
from puffin_bluff.solver.luck import Luck
from puffin_bluff.solver.traits import is_stockless
from puffin_bluff.words import phrase, say

TOO_FAR = phrase("That is further than I can see.")
_IN_BRIEF = {
    "TOO_FEW": phrase("Too few partners are left."),
    "TANGLED": phrase("These cards are in a knot."),
    "TANGLED_IN_PILES": phrase("The piles are in a knot."),
    "LATE_CARD": phrase("{card.subject} comes too late."),
    "TOO_LATE": phrase("The cards come too late."),
    "NEVER_COMES_UP": phrase("A needed card won't come up."),
    "CANNOT_LEAVE": phrase("{card.subject} can never leave."),
    "NO_WAY": phrase("The goal is out of reach."),
    "TOO_SLOW": phrase("Too few moves are left."),
}
_STRANDED = phrase("{card.subject} is stranded.")
# Each in a word, and in full. Only what a person could count is put down to them.
_COUNTABLE = phrase("Counting helps!"), phrase("Counting would have shown the move that lost it.")
_LUCK = {
    "foreseeable": (
        phrase("Hard to foresee."),
        phrase("The cards you had seen showed it, but it was hard to see."),
    ),
    "risk": (phrase("It was a risk."), phrase("The move that lost it was a risk.")),
    "unlucky": (phrase("Just bad luck."), phrase("The move that lost it was just unlucky.")),
}

cause_of = lru_cache(maxsize=32)(cause_of_loss)  # It is asked again at every tick of the clock.


def is_in_plain_view(lost: Position) -> bool:
    """Whether the pyramid shows the loss, to one who counts the cards that have gone."""
    if is_stockless(lost.rules):  # Every cause is in view, but a knot of many is not plain.
        return Blame(lost).has_stuck_family()
    cards = cause_of(lost).cards
    return bool(cards) and all(card in lost.pyramid for card in cards)


def never_winnable(rules: Rules) -> str:
    if rules.has_stock:
        return say("This deal can't be won without magic.")
    return say("This deal can't be won.")


def not_known(coach: Coach) -> str:
    return say(TOO_FAR) if coach.is_stumped else say("Still thinking…")


def in_brief(cause: Cause) -> str:
    return say(_IN_BRIEF.get(cause.reason.code, _STRANDED), **cause.reason.details)


def luck_in_brief(luck: Luck | None) -> str:
    return say(_sentences(luck)[0]) if luck else ""


def luck_in_full(luck: Luck, cause: Cause) -> Iterator[str]:
    """A sentence for each step. The last tells of the better move, if there was one."""
    # A slip that strands a card is countable, and one that knots the pyramid needs no odds.
    is_stranded_since = cause.kind == "partner" and not luck.is_countable
    if is_stranded_since or (cause.reason.code == "TANGLED" and luck.odds):
        yield say("The win had gone before that, though.")
    yield say(_sentences(luck)[1])
    if not (odds := luck.odds):
        return
    if odds.is_sample:
        yield say("I tried {orders} shuffles of the cards you hadn't seen.", orders=odds.orders)
    else:
        yield say("The cards you hadn't seen could lie in {orders} orders.", orders=odds.orders)
    if odds.after_slip:
        yield say("That move kept a win in {wins} of them.", wins=odds.after_slip)
    else:
        yield say("That move kept a win in none of them.")
    if odds.better:
        yield say("Another move kept a win in {wins} of them.", wins=odds.after_better)
    else:
        yield say("No other move did clearly better.")


def _sentences(luck: Luck) -> tuple[str, str]:
    return _COUNTABLE if luck.is_countable else _LUCK[luck.kind]
