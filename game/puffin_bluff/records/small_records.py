"""The settings, what was last on the table, the streaks, and other small records."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.deals.supply import RECENT_DEALS
from puffin_bluff.engine.errors import IllegalMoveError
from puffin_bluff.engine.goals import CLEAR, Goal, parse_choice
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import Setup
from puffin_bluff.engine.shuffle import LAST_DEAL
from puffin_bluff.play.counting import Filter
from puffin_bluff.play.streaks import Streak, Streaks
from puffin_bluff.play.walkthrough import Walkthrough
from puffin_bluff.policies.policy import ORDINARY_PLACE
from puffin_bluff.records import notation
from puffin_bluff.records.games import MAX_SETUP_TEXT, PLACES
from puffin_bluff.records.results import MAX_STAMP
from puffin_bluff.records.schema import Fields, Schema, date_field, field, list_field, wrong
from puffin_bluff.settings import SETTINGS, Settings


def _parse_settings(fields: Fields) -> Settings:
    """A later version's settings are kept as they are. A stored `rules` is only a summary."""
    chosen = {name: fields[name] for name in fields if name not in ("format", "version", "rules")}
    for name, value in chosen.items():
        if name in SETTINGS and not SETTINGS[name].accepts(value):
            raise wrong(name, value)
    return Settings(**chosen)


def _keep_only_choices(fields: Fields) -> Fields:
    """Version 1 holds every setting, chosen or not, and the rule set and passes as one."""
    rules = Rules.parse(field({"rules": "puffin-3", **fields}, "rules", str))
    values = {**fields, "rule_set": rules.name, "passes": rules.passes_text}
    return {n: v for n, v in values.items() if n in SETTINGS and v != SETTINGS[n].default}


def _merge_settings(
    ours: Settings, theirs: Settings, base: Settings | None
) -> tuple[Settings, None]:
    before = base.chosen.items() if base else ()
    changes = {name: value for name, value in ours.chosen.items() if (name, value) not in before}
    return Settings(**{**theirs.chosen, **changes}), None


CHOICES = Schema(
    _parse_settings,
    lambda settings: dict(settings.chosen),
    upgrades=(_keep_only_choices, lambda fields: fields),  # Version 2 knows four rule sets.
    merge=_merge_settings,
)


class LastShown(NamedTuple):
    """What was last on the table."""

    place: str = ORDINARY_PLACE
    paused: bool = False


def _with_place(fields: Fields) -> Fields:
    """Version 3 has a `day` or a `puzzle`, or for the ordinary game neither."""
    day, puzzle = date_field(fields, "day"), field(fields, "puzzle", int)
    return {**fields, "place": f"puzzle:{puzzle}" if puzzle else f"game:{day or 'ordinary'}"}


LAST_SHOWN = Schema(
    lambda fields: LastShown(
        field(fields, "place", str, lambda place: place.startswith(PLACES)),
        field(fields, "paused", bool),
    ),
    LastShown._asdict,
    upgrades=(
        lambda fields: {"day": None, **fields, "paused": False},
        lambda fields: {**fields, "puzzle": 0},
        _with_place,
    ),
)


class Draft(NamedTuple):
    """What "Your own deal" holds."""

    text: str = ""
    reverse_stock: bool = False
    rules: Rules | None = None  # None follows the settings
    goal: Goal = CLEAR


LONGEST_DRAFT = 10_000  # A longer text is no deal, and must not crowd out the history.
DRAFT = Schema(
    lambda fields: Draft(
        field(fields, "text", str, lambda text: len(text) <= LONGEST_DRAFT),
        field(fields, "reverse_stock", bool),
        Rules.parse(rules) if (rules := field(fields, "rules", str)) else None,
        parse_choice(field(fields, "goal", str)),
    ),
    lambda draft: {**draft._asdict(), "rules": str(draft.rules or ""), "goal": str(draft.goal)},
    upgrades=(lambda fields: {**fields, "goal": str(CLEAR)},),
)


def _parse_walkthrough(fields: Fields) -> Walkthrough:
    setup = field(fields, "setup", str, lambda text: len(text) <= MAX_SETUP_TEXT)
    line = field(fields, "line", str, lambda text: 0 < len(text) <= MAX_SETUP_TEXT)
    walkthrough = Walkthrough(
        Setup.parse(setup),
        tuple(notation.parse_moves(line)),
        field(fields, "has_suits", bool),
        field(fields, "is_best", bool),
        field(fields, "done", int),
    )
    try:
        is_sound = walkthrough.positions()[-1].is_won
    except IllegalMoveError:
        is_sound = False
    if not is_sound or not 0 <= walkthrough.done <= len(walkthrough.steps()):
        raise wrong("line", line)
    return walkthrough


WALKTHROUGH = Schema(
    _parse_walkthrough,
    lambda it: {**it._asdict(), "setup": str(it.setup), "line": notation.moves_text(it.line)},
)


def latest(*lists: Sequence[int]) -> Sequence[int]:
    """The latest deals of these lists, oldest first and once each."""
    newest_first = dict.fromkeys(entry for entries in lists[::-1] for entry in entries[::-1])
    return list(newest_first)[:RECENT_DEALS][::-1]


DEALT: Schema[Sequence[int]] = Schema(
    lambda fields: list_field(fields, "dealt", int, lambda number: 1 <= number <= LAST_DEAL),
    lambda numbers: {"dealt": numbers},
    merge=lambda ours, theirs, _: (latest(theirs, ours), None),
)

REMINDED: Schema[int] = Schema(
    lambda fields: field(fields, "games", int, lambda games: games >= 0),
    lambda games: {"games": games},
)


_ANY = "*"
_STREAK_LINE = r"(\w{1,16}|\*) (\w{1,16}|\*) (\w{1,16}|\*) ([0-9]{1,9}) ([0-9]{1,9})"


def _parse_streaks(fields: Fields) -> Streaks:
    """As they stood at the latest import, with a line for each filter."""
    reached = {}
    for line in list_field(fields, "streaks", str):
        if not (row := re.fullmatch(_STREAK_LINE, line)) or int(row[4]) > int(row[5]):
            raise wrong("streaks", line)
        wanted = Filter(*(choice.removeprefix(_ANY) for choice in row.groups()[:3]))
        reached[wanted] = Streak(int(row[4]), int(row[5]))
    return Streaks(field(fields, "stamp", int, lambda stamp: 0 <= stamp <= MAX_STAMP), reached)


def _streak_fields(streaks: Streaks) -> Fields:
    lines = (
        " ".join([*(choice or _ANY for choice in wanted), *map(str, streak)])
        for wanted, streak in streaks.reached.items()
    )
    return {"stamp": streaks.stamp, "streaks": sorted(lines)}


STREAKS = Schema(
    _parse_streaks, _streak_fields, merge=lambda ours, theirs, _: (ours.raised_to(theirs), None)
)
