"""The numbers of the latest deals, so that none comes round again too soon."""

from collections.abc import Sequence

from puffin_bluff.deals.supply import RECENT_DEALS
from puffin_bluff.engine.errors import MalformedError, quoted
from puffin_bluff.engine.shuffle import LAST_DEAL
from puffin_bluff.records.envelope import Fields, list_field


def parse_dealt(fields: Fields) -> tuple[int, ...]:
    numbers = list_field(fields, "dealt", int)
    for number in numbers:
        if not 1 <= number <= LAST_DEAL:
            raise MalformedError(f"There is no deal {quoted(number)}.")
    return tuple(numbers)


def dealt_fields(earlier: Sequence[int], later: Sequence[int] = ()) -> Fields:
    """The latest numbers of the two lists, oldest first and once each."""
    newest_first = list(dict.fromkeys(reversed([*earlier, *later])))
    return {"dealt": newest_first[:RECENT_DEALS][::-1]}
