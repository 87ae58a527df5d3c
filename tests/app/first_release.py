"""The first release's own code, to run beside today's.

The archive holds that release's package, less `web` and `cli`, and the desk that its tests used.
Never edit it.
"""

import sys
from datetime import date
from functools import cache
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from puffin_bluff.records.store import StorageError
from tests.app.desk import SEEDS

ARCHIVE = Path(__file__).parents[1] / "fixtures" / "first-release.zip"


@cache
def _load():
    """It shares our package's name, so ours is hidden while it is imported."""
    with patch.dict(sys.modules), patch.object(sys, "path", [str(ARCHIVE), *sys.path]):
        for name in [name for name in sys.modules if name.split(".")[0] == "puffin_bluff"]:
            del sys.modules[name]
        desk, store = map(import_module, ("released_desk", "puffin_bluff.records.store"))
        reader = import_module("puffin_bluff.deals.typed")
    assert Path(store.__file__).is_relative_to(ARCHIVE)
    return desk, store.StorageError, reader


class _Shared:
    """One of our stores, which refuses with the error that the release knows."""

    def __init__(self, store, refusal):
        self._store, self._refusal = store, refusal

    def __getattr__(self, name):
        def call(*arguments):
            try:
                return getattr(self._store, name)(*arguments)
            except StorageError as error:
                raise self._refusal(*error.args) from None

        return call


def released_desk(fragment="", *, store, day=date(2026, 12, 25), seed=None):
    module, refusal, _ = _load()
    module.SEEDS = SEEDS if seed is None else iter([seed])  # Or two tabs would make the same ids.
    return module.Desk(fragment, _Shared(store, refusal), day)


def released_reader():
    """Its module for typed deals."""
    return _load()[2]
