"""The twin of `localStorage`, for tests without a browser."""

from puffin_bluff.records.storage import StorageError


class MemoryStore:
    """A store that holds up to `capacity` characters of keys and values."""

    def __init__(self, capacity: int | None = None) -> None:
        self.capacity = capacity
        self.items: dict[str, str] = {}

    @property
    def size(self) -> int:
        return sum(len(key) + len(value) for key, value in self.items.items())

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, value: str) -> None:
        growth = len(value) - len(self.items[key]) if key in self.items else len(key) + len(value)
        if self.capacity is not None and growth > 0 and self.size + growth > self.capacity:
            raise StorageError("The storage is full.")
        self.items[key] = value

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)
