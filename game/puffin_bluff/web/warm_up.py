"""Loads what the start did without, a piece at a time, so that no tap has to wait for it."""

from collections.abc import Iterator
from importlib import import_module
from itertools import chain

from puffin_bluff.deals.daily import DAILY_TABLE
from puffin_bluff.deals.puzzles import PUZZLE_TABLE
from puffin_bluff.deals.supply import CATALOGUE
from puffin_bluff.deals.tables import read_table
from puffin_bluff.web.dom import Timer

FIRST_DELAY_MS = 1500
DELAY_MS = 100

# Each comes after the larger of its own imports, to keep the pieces small.
DEALING_MODULES = (
    "app.screens.win",
    "app.screens.statistics",
    "app.dealing",
    "app.commands.screens",
)
OTHER_MODULES = (
    *("records.merging", "typed.order", "typed.pad", "app.screens.own_deal_view", "solver.best"),
    *("app.screens.further", "deals.disguise", "app.screens.path", "app.screens.solved"),
    *("app.screens.keepsakes", "app.table.tally_sheet"),
)
# For the first promise that the game follows. `sitecustomize.py` puts `asyncio` off.
LIBRARY_MODULES = ("logging", "socket", "subprocess", "concurrent.futures", "asyncio.events")


def warm_up(*, is_deal_due: bool) -> None:
    """On the title screen there is nothing else to do but deal, so that is made ready at once."""

    def step() -> None:
        if next(pieces, None):
            timer.start(DELAY_MS)

    dealing = _load_dealing()
    pieces, timer = chain(list(dealing) if is_deal_due else dealing, _load_rest()), Timer(step)
    timer.start(FIRST_DELAY_MS)


def _load_dealing() -> Iterator[object]:
    yield from (import_module(f"puffin_bluff.{name}") for name in DEALING_MODULES)
    yield read_table(CATALOGUE)


def _load_rest() -> Iterator[object]:
    yield from (import_module(f"puffin_bluff.{name}") for name in OTHER_MODULES)
    yield from map(read_table, (DAILY_TABLE, PUZZLE_TABLE))
    yield from map(import_module, LIBRARY_MODULES)
