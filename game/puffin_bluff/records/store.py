"""What the records need from a place to keep text."""

from typing import Protocol


class StorageError(Exception):
    """The storage is blocked or full."""


class Store(Protocol):
    """Text by key, like `localStorage`. Any call may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...
