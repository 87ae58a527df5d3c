"""The streaks as they stood at the latest import, with a line for each filter."""

import re

from puffin_bluff.play.counting import Filter
from puffin_bluff.play.streaks import Streak, Streaks
from puffin_bluff.records.results import MAX_STAMP
from puffin_bluff.records.schema import Fields, Schema, field, list_field, wrong

_ANY = "*"
_LINE = r"(\w{1,16}|\*) (\w{1,16}|\*) (\w{1,16}|\*) ([0-9]{1,9}) ([0-9]{1,9})"


def _parse(fields: Fields) -> Streaks:
    reached = {}
    for line in list_field(fields, "streaks", str):
        if not (row := re.fullmatch(_LINE, line)) or int(row[4]) > int(row[5]):
            raise wrong("streaks", line)
        wanted = Filter(*(choice.removeprefix(_ANY) for choice in row.groups()[:3]))
        reached[wanted] = Streak(int(row[4]), int(row[5]))
    return Streaks(field(fields, "stamp", int, lambda stamp: 0 <= stamp <= MAX_STAMP), reached)


def _fields(streaks: Streaks) -> Fields:
    lines = (
        " ".join([*(choice or _ANY for choice in wanted), *map(str, streak)])
        for wanted, streak in streaks.reached.items()
    )
    return {"stamp": streaks.stamp, "streaks": sorted(lines)}


STREAKS = Schema(_parse, _fields, merge=lambda ours, theirs, _: (ours.raised_to(theirs), None))
