from calendar import monthrange
from datetime import UTC, date, datetime, timedelta, timezone
from hashlib import sha256
from random import Random

import pytest

from puffin_bluff.cli.progress import Progress
from puffin_bluff.deals import daily
from puffin_bluff.deals.daily import DAILY_TABLE, FIRST_DAY, daily_deal, daily_grade
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.tables import read_table
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.policies.links import parse_link
from tools.catalogue.checking import daily_claim, listed_days
from tools.catalogue.writing import extend_daily_table

RELEASED = [day for day in listed_days() if day.year <= 2045]


def test_released_deals_never_change():
    """Players have shared and won these. If this fails, restore the table, not the checksum."""
    numbers = " ".join(str(daily_deal(day).setup.number) for day in RELEASED)
    digest = sha256(numbers.encode()).hexdigest()
    assert digest == "1f81694105a393a8766dfefed9a9f669d3cab10c9af66db6254d2fb7b3353bc8"


def test_every_date_has_one_of_its_own_hundred_numbers():
    assert (RELEASED[0], RELEASED[-1]) == (date(2026, 1, 1), date(2045, 12, 31))
    for month, endings in read_table(DAILY_TABLE).items():
        assert len(endings.split()) == monthrange(*map(int, month.split("-")))[1]
    for day in listed_days():
        deal = daily_deal(day)
        assert (deal.kind, deal.tag, str(deal.setup.number)[:-2]) == (
            "daily",
            str(day),
            f"{day:%Y%m%d}",
        )


def test_the_week_climbs():
    monday = date(2026, 12, 21)
    grades = [daily_grade(monday + timedelta(offset)) for offset in range(7)]
    assert grades == ["easy"] * 3 + ["medium"] * 3 + ["hard"]


def test_a_sample_has_its_grade_and_is_winnable_under_both_rule_sets():
    for day in Random(1).sample(list(listed_days()), 70):
        assert daily_claim(day).fault() is None


@pytest.mark.parametrize("day", [date(2046, 1, 1), date(2066, 2, 28), date(2400, 2, 29), date.max])
def test_later_dates_reuse_the_table_in_whole_weeks(day):
    deal = daily_deal(day)
    source = date.fromisoformat(str(deal.setup.number)[:-2])
    assert source.weekday() == day.weekday()
    assert deal == Deal.of(daily_deal(source).setup.number, Rules(), "daily", str(day))


def test_a_longer_table_changes_only_the_dates_that_it_adds(monkeypatch):
    later = daily_deal(date(2050, 6, 1))
    longer = read_table(DAILY_TABLE) | {"2046-01": "42 " * 31}
    monkeypatch.setattr(daily, "read_table", lambda _: longer)
    assert daily_deal(date(2046, 1, 9)).setup.number == 2046010942
    assert daily_deal(date(2050, 6, 1)) == later


def test_there_is_no_deal_before_the_first_day():
    with pytest.raises(MalformedError, match="began on 2026-01-01"):
        daily_deal(FIRST_DAY - timedelta(1))


def test_the_tool_adds_missing_months_and_leaves_the_rest(tmp_path):
    path = tmp_path / DAILY_TABLE
    kept = "".join(f"2026-{month:02}: untouched\n" for month in range(1, 12))
    path.write_text(kept, encoding="utf-8")
    extend_daily_table(path, Progress(), 2026)
    december = read_table(DAILY_TABLE)["2026-12"]
    assert path.read_text(encoding="utf-8") == f"{kept}2026-12: {december}\n"


@pytest.mark.parametrize(
    ("day", "early_offset", "late_offset"),
    [
        pytest.param(date(2026, 3, 8), -5, -4, id="New York, spring"),
        pytest.param(date(2026, 11, 1), -4, -5, id="New York, autumn"),
        pytest.param(date(2026, 3, 29), 1, 2, id="Rome, spring"),
        pytest.param(date(2026, 10, 25), 2, 1, id="Rome, autumn"),
        pytest.param(date(2026, 4, 5), 11, 10.5, id="Lord Howe, autumn"),
        pytest.param(date(2026, 10, 4), 10.5, 11, id="Lord Howe, spring"),
        pytest.param(date(2026, 12, 25), 14, -11, id="Kiritimati, then Pago Pago"),
    ],
)
def test_a_date_has_one_deal_in_any_time_zone(day, early_offset, late_offset):
    for clock, offset in (("00:30", early_offset), ("23:30", late_offset)):
        zone = timezone(timedelta(hours=offset))
        now = datetime.fromisoformat(f"{day} {clock}").replace(tzinfo=zone)
        assert parse_link("#daily=today", Rules(), now.date()) == daily_deal(day)
        # A friend in Greenwich, where it may be another date, opens the shared link at once.
        friends_today = now.astimezone(UTC).date()
        assert parse_link(f"#daily={day}", Rules(), friends_today) == daily_deal(day)
