"""A game in progress starts without the screens, the exported file's code or the tables."""

import json
import os
import subprocess
import sys

from tests.app.desk import Desk

RETURN_VISIT = """
import json, sys
from random import Random
from types import SimpleNamespace
from datetime import date

from puffin_bluff.app import intents
from puffin_bluff.app.app import App
from puffin_bluff.app.device import Features
from puffin_bluff.deals.tables import read_table
from puffin_bluff.records.saving import WritableRecords
from tests.memory_store import MemoryStore

store = MemoryStore()
store.items.update(json.load(sys.stdin))
device = SimpleNamespace(features=Features(), language=None, monotonic_ms=int)
device.today = lambda: date(2026, 12, 25)
app = App(device, WritableRecords(store, int), Random(1))
app.handle(intents.DRAW())
print(app.frame().view["moves"]["text"], read_table.cache_info().misses, *sys.modules)
"""


def test_a_return_visit_and_a_move_load_only_the_table(pytestconfig):
    desk = Desk("#deal=617")
    desk.send("draw")
    moves, tables_read, *modules = subprocess.check_output(
        [sys.executable, "-c", RETURN_VISIT],
        input=json.dumps(desk.store.items),
        cwd=pytestconfig.rootpath,
        env=os.environ | {"PYTHONPATH": "game"},
        text=True,
    ).split()
    ours = {name.removeprefix("puffin_bluff.") for name in modules}
    screens = {name.rpartition(".")[2] for name in ours if name.startswith("app.screens.")}
    assert (moves, tables_read) == ("2", "0")
    assert screens == {"install", "kinds", "morning", "restart"}
    assert not ours & {"app.dealing", "policies.links", "typed", "records.backup"}
