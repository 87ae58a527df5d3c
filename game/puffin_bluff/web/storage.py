"""`localStorage` as a `Store`. Where it is blocked, even looking at it throws."""

from collections.abc import Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import JsException

from puffin_bluff.records.store import StorageError
from puffin_bluff.web.dom import Js, window


class LocalStore:
    def get(self, key: str) -> str | None:
        with _storage() as storage:
            value = storage.getItem(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        with _storage() as storage:
            storage.setItem(key, value)

    def remove(self, key: str) -> None:
        with _storage() as storage:
            storage.removeItem(key)

    def keys(self) -> list[str]:
        with _storage() as storage:
            return list(js.Object.keys(storage).to_py())


@contextmanager
def _storage() -> Iterator[Js]:
    try:
        storage = window.localStorage
        if not hasattr(storage, "getItem"):
            raise StorageError("This browser has storage switched off.")
        yield storage
    except JsException as error:
        raise StorageError(str(error)) from error
