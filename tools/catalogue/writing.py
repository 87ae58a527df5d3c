"""Writing the two tables, in the forms that `puffin_bluff.deals` reads."""

from calendar import monthrange
from collections.abc import Collection
from datetime import date
from itertools import pairwise, product
from pathlib import Path

from puffin_bluff.cli.progress import Progress
from puffin_bluff.deals.daily import FIRST_DAY, month_key
from puffin_bluff.deals.deal import GRADED_KINDS
from puffin_bluff.engine.rules import Rules
from tools.catalogue.choosing import daily_number, graded_deals
from tools.catalogue.grading import GRADED_RULES, grader_for

CATALOGUE_HEADING = "# Written by tools/catalogue. Each figure is the step to the next deal number."
DAILY_HEADING = "# Written by tools/catalogue. Each day's NN in YYYYMMDDNN. Never change a line."


def write_catalogue(
    path: Path, progress: Progress, afresh: Collection[str] = (), length: int | None = None
) -> None:
    """Write the lists that the catalogue lacks, and those of the grades in `afresh`."""
    kept = {line.partition(":")[0]: line for line in _lines_of(path, CATALOGUE_HEADING)}
    lines = [CATALOGUE_HEADING]
    for rules in GRADED_RULES:
        due = [grade for grade in GRADED_KINDS if grade in afresh or f"{rules} {grade}" not in kept]
        written = _lists(rules, due, progress, length or grader_for(rules).list_length)
        lines += (written.get(grade) or kept[f"{rules} {grade}"] for grade in GRADED_KINDS)
    _write(path, lines)


def _lists(rules: Rules, grades: list[str], progress: Progress, length: int) -> dict[str, str]:
    """Each grade's line."""
    lists: dict[str, list[int]] = {grade: [] for grade in grades}
    for found, (grade, number) in enumerate(graded_deals(rules, grades, length), start=1):
        lists[grade].append(number)
        progress.show(f"{rules}: {found:,} of {length * len(lists):,} deals")
    return {grade: f"{rules} {grade}: {_steps(numbers)}" for grade, numbers in lists.items()}


def _steps(numbers: list[int]) -> str:
    return " ".join(str(later - earlier) for earlier, later in pairwise([0, *numbers]))


def extend_daily_table(path: Path, progress: Progress, last_year: int) -> None:
    """Add the months that the table lacks. Those that it has are never touched."""
    lines = _lines_of(path, DAILY_HEADING)
    listed = {line.partition(":")[0] for line in lines}
    for year, month in product(range(FIRST_DAY.year, last_year + 1), range(1, 13)):
        days = [date(year, month, day) for day in range(1, monthrange(year, month)[1] + 1)]
        if (key := month_key(days[0])) not in listed:
            progress.show(f"Daily deals: {key}, on the way to {last_year}-12")
            lines.append(f"{key}: {' '.join(str(daily_number(day))[-2:] for day in days)}")
    _write(path, lines)


def _lines_of(path: Path, heading: str) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else [heading]


def _write(path: Path, lines: list[str]) -> None:
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
