"""Loads what the start did without, a piece at a time, so that no tap has to wait for it."""

from collections.abc import Iterator
from importlib import import_module

from puffin_bluff.deals.daily import DAILY_TABLE
from puffin_bluff.deals.puzzles import PUZZLE_TABLE
from puffin_bluff.deals.supply import CATALOGUE
from puffin_bluff.deals.tables import read_table
from puffin_bluff.web.dom import Timer

FIRST_DELAY_MS = 1500
DELAY_MS = 100

# Each comes after the larger of its own imports, to keep the pieces small.
GAME_MODULES = (
    *("records.merging", "app.screens.win", "app.dealing", "app.screens.statistics"),
    *(
        "app.commands.screens",
        "typed.order",
        "typed.pad",
        "app.screens.own_deal_view",
        "solver.best",
    ),
    *("app.screens.further", "deals.disguise"),
    *("app.screens.path", "app.screens.solved", "app.screens.keepsakes", "app.table.tally_sheet"),
)
# For the first promise that the game follows. `sitecustomize.py` puts `asyncio` off.
LIBRARY_MODULES = ("logging", "socket", "subprocess", "concurrent.futures", "asyncio.events")


def warm_up() -> None:
    def step() -> None:
        if next(pieces, None):
            timer.start(DELAY_MS)

    pieces, timer = _load_pieces(), Timer(step)
    timer.start(FIRST_DELAY_MS)


def _load_pieces() -> Iterator[object]:
    yield from (import_module(f"puffin_bluff.{name}") for name in GAME_MODULES)
    yield from map(read_table, (CATALOGUE, DAILY_TABLE, PUZZLE_TABLE))
    yield from map(import_module, LIBRARY_MODULES)
