"""Each type of game has one policy. All else asks the policy, and never which type a game is."""

from puffin_bluff.deals.deal import Deal
from puffin_bluff.policies.custom import CustomPolicy
from puffin_bluff.policies.daily import DailyPolicy
from puffin_bluff.policies.ordinary import OrdinaryPolicy
from puffin_bluff.policies.policy import Policy
from puffin_bluff.policies.puzzle import PuzzlePolicy

# By the kind of deal, which is also its name in a link. Any other kind is an ordinary game.
POLICIES: dict[str, type[Policy]] = {
    "daily": DailyPolicy,
    "puzzle": PuzzlePolicy,
    "setup": Policy,
}


def policy_of(deal: Deal) -> Policy:
    if deal.kind == "own" and not deal.setup.is_plain:
        return CustomPolicy(deal)
    return POLICIES.get(deal.kind, OrdinaryPolicy)(deal)
