"""`localStorage` as a `Store`. Where it is blocked, even looking at it throws."""

from collections.abc import Callable
from functools import cache

from pyodide.ffi import JsException
from pyscript import window

from puffin_bluff.records.storage import StorageError
from puffin_bluff.web.dom import Js


class LocalStore:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change

    def get(self, key: str) -> str | None:
        value = _call("getItem", key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            _call("setItem", key, value)
        except StorageError:
            window.snapshots.discard()  # It must never take the room that a record needs.
            _call("setItem", key, value)
        self._on_change()

    def remove(self, key: str) -> None:
        _call("removeItem", key)

    def keys(self) -> list[str]:
        return list(_call("keys").to_py())


def _call(method: str, *arguments: str) -> Js:
    try:
        return _method(method)(*arguments)
    except JsException as error:
        raise StorageError(str(error)) from error


@cache  # Looking up a JavaScript method costs more than calling it.
def _method(name: str) -> Js:
    storage = window.localStorage
    if not hasattr(storage, "getItem"):
        raise StorageError("This browser has storage switched off.")
    return window.Object.keys.bind(None, storage) if name == "keys" else getattr(storage, name)
