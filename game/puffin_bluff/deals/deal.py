"""A setup, and how the player came by it."""

from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.engine.cards import Card, whole_deck
from puffin_bluff.engine.errors import MalformedError, because
from puffin_bluff.engine.goals import Goal
from puffin_bluff.engine.plausible import check_pass
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import DealKey, LaidOut, Setup
from puffin_bluff.engine.shuffle import checked

GRADED_KINDS = ("easy", "medium", "hard")
SUPPLIED_KINDS = (*GRADED_KINDS, "random")
KINDS = (*SUPPLIED_KINDS, "daily", "own")  # those that Statistics has


class Deal(NamedTuple):
    setup: Setup
    kind: str = "own"  # It chooses the policy. "own" is a number or cards, typed or linked.
    tag: str = ""  # which of its kind, such as a date or a puzzle's number

    @staticmethod
    def of(deal: int | Sequence[Card], rules: Rules, kind: str = "own", tag: str = "") -> "Deal":
        key = checked(deal) if isinstance(deal, int) else whole_deck(deal)
        return Deal(Setup(rules, key), kind, tag)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def key(self) -> DealKey:
        return self.setup.number or self.setup.cards

    def under(self, rules: Rules) -> "Deal":
        """It raises if a part-played game has a layout or a pass that these rules don't."""
        if isinstance(self.setup.opening, LaidOut):
            if rules.layout is not self.rules.layout:
                raise MalformedError(because("OTHER_LAYOUT"))
            check_pass(rules, self.setup.opening.pass_number)
        return self._replace(setup=self.setup._replace(rules=rules))

    def with_goal(self, goal: Goal) -> "Deal":
        return self._replace(setup=self.setup._replace(goal=goal))
