"""Reading the tables in `data/`, which come from `tools/catalogue` and `tools/puzzles`."""

import os
from functools import cache

DATA_FOLDER = os.path.join(os.path.dirname(__file__), "data")  # noqa: PTH118, PTH120
FURTHER_TABLE = "further.txt"
DAILY_PUZZLE_TABLE = "daily-puzzles.txt"
CHALLENGE_TABLE = "challenges.txt"
# The page leaves these out of its first download, and puts their texts in `fetched` on demand.
LATE_TABLES = (FURTHER_TABLE, DAILY_PUZZLE_TABLE, CHALLENGE_TABLE)
fetched: dict[str, str] = {}


class NotFetchedError(Exception):
    """One of the late tables is needed."""


@cache
def read_table(name: str) -> dict[str, str]:
    """The `key: value` lines of a table."""
    text = fetched.get(name) or _packaged(name)
    return dict(line.split(": ") for line in text.splitlines() if not line.startswith("#"))


def _packaged(name: str) -> str:
    """The module's loader can read from an archive too."""
    try:
        data: bytes = __spec__.loader.get_data(f"{DATA_FOLDER}/{name}")  # type: ignore[union-attr]
    except OSError:
        raise NotFetchedError(name) from None
    return data.decode()
