"""What each stop teaches, as a test of a slip: a move from a winnable position to a lost one."""

from collections.abc import Callable
from typing import NamedTuple

from puffin_bluff.deals.graded import Idea
from puffin_bluff.deals.puzzles import stop_of
from puffin_bluff.describe.losses import cause_of, is_in_plain_view
from puffin_bluff.engine.goals import Marked
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.general import needed
from tools.puzzles.judge import Judge

FIRST_KNOT = 22  # Stop 3 turns from buried partners to knots here.


class Slip(NamedTuple):
    judge: Judge
    before: Position
    move: Move

    @property
    def after(self) -> Position:
        return self.before.after(self.move)

    @property
    def is_pair(self) -> bool:
        return len(self.move.cards) == 2

    @property
    def safe_removals(self) -> list[Move]:
        """The Kings and pairs on offer that would have kept the win."""
        return [move for move in self.before.removals() if self.judge.keeps_win(self.before, move)]


Lesson = Callable[[Slip], bool]


def wrong_partner(slip: Slip) -> bool:
    """One of the pair had another partner on offer, which keeps the win."""
    return any(card in slip.move.cards for safe in slip.safe_removals for card in safe.cards)


def buried_partner(slip: Slip) -> bool:
    """The pyramid shows that one family is stuck."""
    return _shows(slip, "partner")


def knot(slip: Slip) -> bool:
    """The pyramid shows that several families block one another."""
    return _shows(slip, "knot")


def _shows(slip: Slip, kind: str) -> bool:
    lost = slip.after
    return slip.judge.is_stuck(lost) and is_in_plain_view(lost) and cause_of(lost).kind == kind


def should_pass(slip: Slip) -> bool:
    """Every removal on offer loses, so the right move is to turn the stock."""
    return slip.is_pair and not slip.safe_removals


def off_errand(slip: Slip) -> bool:
    """Neither of the pair is marked, or lies on a marked card."""
    return slip.is_pair and set(slip.move.cards).isdisjoint(needed(slip.before))


def too_slow(slip: Slip) -> bool:
    """Only the limit on moves now stands in the way."""
    return cause_of(slip.after).kind == "moves"


def too_late(slip: Slip) -> bool:
    """Nothing is stuck, but a card now comes when it is no use."""
    return not slip.judge.is_stuck(slip.after)


def any_lesson(slip: Slip) -> bool:
    """Any slip of stops 2 to 4; or, with one pass, one that makes the cards come too late."""
    if any(lesson(slip) for lesson in (wrong_partner, should_pass, buried_partner, knot)):
        return True
    return slip.before.rules.passes == 1 and too_late(slip)


LESSONS: dict[Idea, Lesson] = {
    "choice": wrong_partner,
    "buried": buried_partner,
    "knot": knot,
    "pass": should_pass,
    "late": too_late,
    "errand": off_errand,
    "slow": too_slow,
}


def lesson_of(number: int, opening: Position) -> Lesson | None:
    """None for the first stop, which teaches the rules and sets no traps."""
    lessons: dict[int, Lesson] = {
        2: wrong_partner,
        3: buried_partner if number < FIRST_KNOT else knot,
        4: should_pass,
        5: off_errand if isinstance(opening.goal, Marked) else too_slow,
        6: any_lesson,
    }
    return lessons.get(stop_of(number))
