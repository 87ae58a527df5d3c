"""What every kind of record declares: its fields, its versions, and how two copies merge."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.records.fields import Fields, field
from puffin_bluff.words.reasons import Why

T = TypeVar("T")


class NewerVersionError(MalformedError):
    """A record that only a later version of the game can read."""


class Schema(NamedTuple, Generic[T]):
    parse: Callable[[Fields], T]
    fields: Callable[[T], Fields]
    upgrades: tuple[Callable[[Fields], Fields], ...] = ()  # from version 1 to 2, and so on
    # Given our copy, another tab's, and the one that ours was made from: the copy to keep, and
    # a name under which to keep theirs as well, if it must not be lost.
    merge: Callable[[T, T, T | None], tuple[T, str | None]] = lambda ours, *_: (ours, None)
    salvage: Callable[[str], T | None] = lambda _: None  # what is still whole in damaged text

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def encode(self, value: T) -> Fields:
        """Every reader leaves a record alone if either number is too high for it."""
        return {"format": self.version, "version": self.version, **self.fields(value)}

    def decode(self, fields: Fields) -> T:
        format_number, version = (
            field({name: 1, **fields}, name, int, lambda number: number >= 1)
            for name in ("format", "version")
        )
        if not format_number <= version <= self.version:
            raise NewerVersionError(Why.FILE_NEWER())
        for upgrade in self.upgrades[version - 1 :]:
            fields = upgrade(fields)
        return self.parse(fields)
