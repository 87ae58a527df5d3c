"""How the player did at the puzzles that follow them: the further ones, and their own slips."""

from puffin_bluff.deals.graded import is_further
from puffin_bluff.engine.goals import CLEAR
from puffin_bluff.engine.setup import LaidOut, Setup
from puffin_bluff.play.level import FirstTry
from puffin_bluff.play.own_slips import OwnSlip, latest
from puffin_bluff.records import notation
from puffin_bluff.records.ledger import Ledger
from puffin_bluff.records.schema import parse_date, wrong
from puffin_bluff.records.tries import MOST_TRIES

_STAMP = "[0-9]{1,16}"
_OUTCOMES = {True: "w", False: "l"}


def _read_try(number: str, stamp: str, outcome: str) -> tuple[int, FirstTry]:
    if not is_further(number):
        raise wrong("first_tries", number)
    return int(number), FirstTry(int(stamp), outcome == _OUTCOMES[True])


FIRST_TRIES: Ledger[int, FirstTry] = Ledger(
    "first_tries",
    pattern=rf"([0-9]{{1,9}}) ({_STAMP}) ([wl])",
    read=_read_try,
    write=lambda number, first: [f"{number} {first.stamp} {_OUTCOMES[first.is_solved]}"],
    join=min,
)


def _read_slip(game_id: str, *columns: str) -> tuple[str, OwnSlip]:
    stamp, due, misses, outcome, unseen, text = columns
    _, opening, goal = setup = Setup.parse(text)
    if not isinstance(opening, LaidOut) or goal != CLEAR or int(unseen) > len(opening.stock):
        raise wrong("own_slips", text)
    tried = int(misses), outcome == _OUTCOMES[True]
    return game_id, OwnSlip(int(stamp), setup, int(unseen), parse_date(due, "own_slips"), *tried)


def _write_slip(game_id: str, slip: OwnSlip) -> list[str]:
    tried = (
        f"{notation.date_text(slip.due)} {min(slip.misses, MOST_TRIES)} {_OUTCOMES[slip.is_solved]}"
    )
    return [f"{game_id} {slip.stamp} {tried} {slip.unseen} {slip.setup}"]


OWN_SLIPS: Ledger[str, OwnSlip] = Ledger(
    "own_slips",
    pattern=(
        rf"({notation.WORD_PATTERN}) ({_STAMP}) ([0-9]{{8}}) ([0-9]{{1,9}}) ([wl]) ([0-9]{{1,2}})"
        r" ([\w ./|-]{1,300})"
    ),
    read=_read_slip,
    write=_write_slip,
    join=OwnSlip.merged_with,
    keep=latest,
)
