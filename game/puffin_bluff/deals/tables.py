"""Reading the tables in `data/`, which come from `tools/catalogue` and `tools/puzzles`."""

import os
from functools import cache

DATA_FOLDER = os.path.join(os.path.dirname(__file__), "data")  # noqa: PTH118, PTH120


@cache
def read_table(name: str) -> dict[str, str]:
    """The `key: value` lines of a table. The module's loader can read from an archive too."""
    data: bytes = __spec__.loader.get_data(f"{DATA_FOLDER}/{name}")  # type: ignore[union-attr]
    lines = (line for line in data.decode().splitlines() if not line.startswith("#"))
    return dict(line.split(": ") for line in lines)
