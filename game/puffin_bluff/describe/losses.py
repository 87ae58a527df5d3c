"""Why a win is gone or would be, who could have seen that coming, and what is not yet known."""

from functools import lru_cache

from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.play.coach import Coach
from puffin_bluff.solver import Cause, cause_of_loss
from puffin_bluff.words import explain, phrase, say

NEVER_WINNABLE = phrase("This deal never could be won without magic.")
_BLAMELESS = {"TOO_FEW", "TOO_SLOW", "NO_WAY"}  # These don't show that the stock's order lost it.

cause_of = lru_cache(maxsize=32)(cause_of_loss)  # It is asked again at every tick of the clock.


def is_in_plain_view(lost: Position) -> bool:
    """Whether the pyramid shows the loss, to one who counts the cards that have gone."""
    cards = cause_of(lost).cards
    return bool(cards) and all(card in lost.pyramid for card in cards)


def not_known(coach: Coach) -> str:
    return say("That is further than I can see.") if coach.is_stumped else say("Still thinking…")


def why_lost(lost: Position) -> str:
    return explain(cause_of(lost).reason)


def foresight(lost: Position, first_lost: Position | None, *, hides_stock: bool) -> str:
    """`first_lost` is the position just after the slip. With no slip, nobody is to blame."""
    codes = (cause_of(position).reason.code for position in (lost, first_lost) if position)
    if not hides_stock or not _BLAMELESS.isdisjoint(codes):
        return ""
    if not is_in_plain_view(lost):
        return say("That's the order of the stock, which nobody can see.")
    if first_lost is None:
        return ""
    if is_in_plain_view(first_lost):
        return say("You could have seen it coming.")
    return say("But it was the order of the stock that lost it, and nobody can see that.")


def what_it_leaves(position: Position, losing: Move) -> tuple[str, Cause]:
    """For a move that is yet to be made, so that the table does not bear out `why_lost`."""
    cause = cause_of(position.play(losing))
    return explain(cause.reason._replace(code=f"STRANDS_{cause.reason.code}")), cause
