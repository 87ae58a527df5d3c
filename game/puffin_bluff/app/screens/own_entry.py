"""What "Your own deal" holds, how that reads, and whether its player has finished entering it."""

from datetime import date
from typing import Literal

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.goals import CHOICES
from puffin_bluff.engine.rules import Rules
from puffin_bluff.policies import policy_of
from puffin_bluff.records.small_records import Draft
from puffin_bluff.typed.one_deal import read_text
from puffin_bluff.typed.pad import Pad

# Typing is over once it makes a game. But a part-played game looks whole each time that its ranks
# come even, so tapping goes on until the pad is full or the player says so.
Stage = Literal["typing", "tapping", "over"]


class Entry:
    def __init__(self, draft: Draft, usual: Rules, today: date, stage: Stage = "typing") -> None:
        """`usual` are the rules of the settings."""
        chosen = draft.rules or usual
        reading = read_text(draft.text, chosen, today)
        if draft.reverse_stock:  # It turns what is drawn, even if a label has turned that already.
            reading = read_text(draft.text, chosen, today, reverse_stock=not reading.is_reversed)
        if not reading.written.pyramid:  # Nothing has been laid out yet.
            reading = reading._replace(written=reading.written.on(chosen.layout))
        self.draft, self.reading, self.pad, self.stage = draft, reading, Pad(reading.written), stage
        deal = reading.deal if isinstance(reading.deal, Deal) else None
        # A date's deal has its own rules and goal, and a puzzle's printed position its own goal.
        self.takes_rules = not (deal and policy_of(deal).has_own_rules)
        self.takes_goal = self.takes_rules and (not deal or deal.setup.goal in CHOICES)
        self.rules = deal.rules if deal and not self.takes_rules else chosen

    @property
    def is_due(self) -> bool:
        """Whether to offer the game, or name its fault. One that is being entered has none yet."""
        is_typed = self.stage == "typing" and isinstance(self.reading.deal, Deal)
        is_over = is_typed or self.stage == "over" or not self.pad.place
        return is_over and not self.pad.is_correcting

    @property
    def outcome(self) -> Deal | MalformedError:
        """With the rules and the goal that are chosen."""
        deal = self.reading.deal
        if isinstance(deal, MalformedError):
            return deal
        try:
            deal = deal.under(self.rules)
        except MalformedError as error:
            return error
        deal = deal.with_goal(self.draft.goal) if self.takes_goal else deal
        is_over = deal.setup.goal.objection(deal.setup.start())
        return MalformedError(is_over) if is_over else deal

    def choose_place(self, name: str) -> None:
        """A second tap on a card lets go of it. A tap on an empty place goes on from there."""
        place, pad = self.pad.place_named(name), self.pad
        is_let_go = pad.is_correcting and place == pad.chosen
        self.stage = "over" if self.is_due else self.stage
        self.pad = pad._replace(chosen=None if is_let_go else place)
        if not (is_let_go or self.pad.is_correcting):
            self.stage = "tapping"

    def finish(self) -> None:
        self.pad, self.stage = self.pad._replace(chosen=None), "over"
