"""Each type of game has one policy. All else asks the policy, and never which type a game is."""

from puffin_bluff.deals.companions import CHALLENGE, DAILY_PUZZLE
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.graded import FURTHER_KIND
from puffin_bluff.policies.companions import ChallengePolicy, DailyPuzzlePolicy
from puffin_bluff.policies.custom import CustomPolicy
from puffin_bluff.policies.daily import DailyPolicy
from puffin_bluff.policies.further import SLIP_KIND, FurtherPolicy, SlipPolicy
from puffin_bluff.policies.ordinary import OrdinaryPolicy
from puffin_bluff.policies.policy import Policy
from puffin_bluff.policies.puzzle import PuzzlePolicy

# By the kind of deal, which most have as their name in a link. Any other kind is an ordinary game.
POLICIES: dict[str, type[Policy]] = {
    "daily": DailyPolicy,
    "puzzle": PuzzlePolicy,
    "setup": Policy,
    DAILY_PUZZLE: DailyPuzzlePolicy,
    CHALLENGE: ChallengePolicy,
    FURTHER_KIND: FurtherPolicy,
    SLIP_KIND: SlipPolicy,
}


def policy_of(deal: Deal) -> Policy:
    if deal.kind == "own" and not deal.setup.is_plain:
        return CustomPolicy(deal)
    return POLICIES.get(deal.kind, OrdinaryPolicy)(deal)
