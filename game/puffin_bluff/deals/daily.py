"""The deal of each date, which is the same for everyone."""

from datetime import date, timedelta

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.tables import read_table
from puffin_bluff.engine.rules import Rules
from puffin_bluff.words.reasons import Why

FIRST_DAY = date(2026, 1, 1)
DAILY_PASSES = 3
DAILY_TABLE = "daily.txt"
# Every daily deal was proved winnable under these, and graded under the first.
DAILY_RULES = (Rules("puffin", DAILY_PASSES), Rules("classic", DAILY_PASSES))

_WEEK = ("easy", "easy", "easy", "medium", "medium", "medium", "hard")  # from Monday
# The whole weeks of 2026 to 2045. If this followed the table's length, adding one year to the
# table would change the deal of every date after it.
_CYCLE = timedelta(weeks=1043)


def has_dailies(rule_set: str) -> bool:
    return Rules(rule_set, DAILY_PASSES) in DAILY_RULES


def daily_rules(rule_set: str) -> Rules:
    """The rules of a daily deal, for a player who has chosen `rule_set`."""
    return Rules(rule_set, DAILY_PASSES) if has_dailies(rule_set) else DAILY_RULES[0]


def daily_grade(day: date) -> str:
    return _WEEK[day.weekday()]


def daily_candidates(day: date) -> range:
    """The numbers YYYYMMDD00 to YYYYMMDD99."""
    first = ((day.year * 100 + day.month) * 100 + day.day) * 100
    return range(first, first + 100)


def daily_deal(day: date, rule_set: str = DAILY_RULES[0].name) -> Deal:
    if day < FIRST_DAY:
        raise Why.NO_SUCH_DAILY.error(day=day, first=FIRST_DAY)
    table = read_table(DAILY_TABLE)
    listed = day if month_key(day) in table else FIRST_DAY + (day - FIRST_DAY) % _CYCLE
    ending = int(table[month_key(listed)].split()[listed.day - 1])
    number = daily_candidates(listed)[ending]
    return Deal.of(number, daily_rules(rule_set), "daily", day.isoformat())


def month_key(day: date) -> str:
    return f"{day.year}-{day.month:02}"
