"""Help that belongs to a deal, and so outlasts the game in which it was given."""

from operator import or_

from puffin_bluff.deals.identity import Ranks
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.game import Aid
from puffin_bluff.records import notation
from puffin_bluff.records.ledger import Ledger

# The deals that the player has seen solved. That is an aid on them for good.
SOLVED: Ledger[Ranks, bool] = Ledger(
    "solved",
    pattern=r"(\w{52})",
    read=lambda deck: (notation.parse_ranks(deck), True),
    write=lambda ranks, _: [ranks],
    join=or_,
    version=2,
)

# The aids that came before a first move. Such a game leaves no result, so they wait for the next.
EARLY_AIDS: Ledger[tuple[Ranks, Rules], frozenset[Aid]] = Ledger(
    "aids",
    pattern=rf"(\w{{52}}) ({notation.RULES_PATTERN}) ({notation.AIDS_PATTERN})",
    read=lambda deck, rules, aids: (
        (notation.parse_ranks(deck), notation.RULES[rules]),
        notation.parse_aids(aids),
    ),
    write=lambda key, aids: [f"{key[0]} {notation.rules_text(key[1])} {notation.aids_text(aids)}"],
    join=or_,
)
