"""How often a deal has been tried, where no one result says so: after a Restart, or in practice."""

from puffin_bluff.deals.identity import Ranks
from puffin_bluff.records import notation
from puffin_bluff.records.ledger import Ledger

MOST_TRIES = 10**9 - 1

TRIES: Ledger[Ranks, int] = Ledger(
    "tries",
    pattern=r"(\w{52}) ([1-9][0-9]{0,8})",
    read=lambda deck, tries: (notation.parse_ranks(deck), int(tries)),
    write=lambda ranks, tries: [f"{ranks} {tries}"],
    join=max,
    section=lambda ranks, _: f":{ranks[0]}",
)
