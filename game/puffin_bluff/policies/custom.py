"""A player's own deal that is part-played, or has another goal. It is practice."""

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.goals import CHOICES, CLEAR, Goal, Points, Rank, asks_for_most
from puffin_bluff.engine.position import GAP
from puffin_bluff.engine.setup import LaidOut
from puffin_bluff.policies.ordinary import fields_of, subject_of
from puffin_bluff.policies.policy import GAMES, Policy


class CustomPolicy(Policy):
    has_own_place = True  # To give up the ordinary game for it would count as a loss.

    @property
    def place(self) -> str:
        return GAMES + "custom"

    @property
    def is_sound(self) -> bool:
        return not (self.deal.tag or asks_for_most(self.deal.setup.goal))

    @property
    def link(self) -> str:
        rules, opening, goal = setup = self.deal.setup
        choice: Goal = goal.aiming_at(None) if isinstance(goal, Rank | Points) else goal
        if choice not in CHOICES:
            return Policy(Deal(setup, "setup")).link
        if isinstance(opening, LaidOut):
            cards = "".join(str(card or GAP) for card in opening.pyramid + opening.stock)
            waste = f"&waste={''.join(map(str, opening.waste))}" if opening.waste else ""
            number = f"&pass={opening.pass_number}" if rules.has_stock else ""
            subject = f"cards={cards}{waste}{number}"
        else:
            subject = subject_of(opening)
        asked = "" if choice == CLEAR else f"&goal={choice}"
        return f"#{subject}{fields_of(rules)}{asked}"
