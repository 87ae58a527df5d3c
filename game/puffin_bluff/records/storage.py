"""A store made safe: it never raises, and never overwrites what it has not read and understood."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.records.schema import NewerVersionError, Schema, parse_json

PREFIX = "puffin-bluff:"

Fault = Literal["damaged", "newer"]
T = TypeVar("T")


class StorageError(Exception):
    """The storage is blocked or full."""


class Store(Protocol):
    """Text by key, like `localStorage`. Any call may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class _Stored(NamedTuple):
    text: str | None = None
    value: Any = None
    fault: Fault | None = None


class _Change(NamedTuple):
    schema: Schema[Any]
    value: Any  # None is a removal.
    base: Any  # what the store held, as far as this tab knew


_ABSENT = _Stored()
_Replaced = list[tuple[str, _Stored]]  # what a write has changed, as it was before


def text_of(schema: Schema[T], value: T) -> str:
    return json.dumps(schema.encode(value), separators=(",", ":"))


def fingerprint(text: str) -> str:
    data = text.encode("utf-8", "surrogatepass")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


class Storage:
    """Records by name. A change waits in memory, in its turn, until a `flush` stores it.

    The `expendable` records, a prefix and their schema, give way when the store is full. The
    first by name goes first.
    """

    def __init__(self, store: Store, expendable: tuple[str, Schema[Any]]) -> None:
        self._store = store
        self._expendable, self._expendable_schema = expendable
        self._stored: dict[str, _Stored] = {}  # what the store held when it last answered
        self._waiting: dict[str, _Change] = {}
        self.faults: set[Fault] = set()  # all that have been met
        self._remembers = self._is_afresh = False
        self._fresh: set[str] = set()  # the names that have been read since it last looked afresh
        self._listed: set[str] | None = None  # and all that there were, if it has asked

    @contextmanager
    def remembering(self, *, afresh: bool) -> Iterator[None]:
        """Meanwhile no record is read twice. Unless `afresh`, the last such time counts too.

        A write never relies on an earlier time, so it cannot overwrite another tab's change.
        """
        if afresh:
            self._fresh, self._listed = set(), None
        self._remembers, self._is_afresh = True, afresh
        try:
            yield
        finally:
            self._remembers = self._is_afresh = False

    @property
    def has_unsaved(self) -> bool:
        return any(change.value is not None for change in self._waiting.values())

    def names(self, prefix: str | tuple[str, ...]) -> list[str]:
        if not self._remembers or self._listed is None:
            self._listed = None
            with suppress(StorageError):
                keys = self._store.keys()
                self._listed = {key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)}
        names = self._stored if self._listed is None else self._listed
        return sorted({name for name in (*names, *self._waiting) if name.startswith(prefix)})

    def get(self, name: str, schema: Schema[T]) -> T | None:
        """The record, or None if it is absent, damaged or newer."""
        if not (self._remembers and self._has_looked_at(name)):
            with suppress(StorageError):
                self._read(name, schema)
        return self.last_seen(name, schema)

    def each(
        self, prefix: str | tuple[str, ...], schema: Schema[T], is_settled: Callable[[T], bool]
    ) -> dict[str, T | None]:
        """By name. While remembering, one that was settled when last read is not read again."""
        records = {name: self.last_seen(name, schema) for name in self.names(prefix)}
        for name, known in records.items():
            if not (self._remembers and known and is_settled(known)):
                records[name] = self.get(name, schema)
        return records

    def last_seen(self, name: str, _: Schema[T]) -> T | None:
        value: T | None = (self._waiting.get(name) or self._stored.get(name, _ABSENT)).value
        return value

    def is_unreadable(self, name: str) -> bool:
        return self._stored.get(name, _ABSENT).fault is not None

    def put(self, name: str, schema: Schema[T], value: T | None) -> None:
        earlier = self._waiting.pop(name, None)
        base = earlier.base if earlier else self._stored.get(name, _ABSENT).value
        self._waiting[name] = _Change(schema, value, base)

    def set_aside(self, name: str, schema: Schema[T]) -> None:
        """Have a damaged record moved out of the way. While there is no room, it stays put."""
        text = self._stored.get(name, _ABSENT).text or ""
        self._stored[name] = _Stored(text, fault="damaged")
        self._waiting.setdefault(name, _Change(schema, schema.salvage(text), None))
        self.faults.add("damaged")

    def flush(self) -> bool:
        """Stops at the first refusal, so that no game is overwritten before its result is in."""
        try:
            for name, change in list(self._waiting.items()):
                if self._may_replace(name, change.schema):
                    self._write(name, change)
                    del self._waiting[name]
        except StorageError:
            return False
        return True

    def put_now(self, records: Mapping[str, tuple[Schema[Any], Any]], *, undo: bool) -> bool:
        """Store all of `records`, or return False. `undo` then takes back those that fitted."""
        if not self.flush():
            return False
        replaced = []
        try:
            for name, (schema, value) in records.items():
                base = self._stored.get(name, _ABSENT).value
                if not self._may_replace(name, schema):
                    raise StorageError(name)
                replaced += self._write(name, _Change(schema, value, base))
                self._waiting.pop(name, None)
        except StorageError:
            self._put_back(replaced if undo else [])
            return False
        return True

    def remove_now(self, names: Iterable[str]) -> None:
        """Ahead of the waiting changes, which may be waiting for this very room."""
        for name in names:
            self._waiting.pop(name, None)
            self._try_to_store(name, _ABSENT)

    def _has_looked_at(self, name: str) -> bool:
        is_unlisted = self._listed is not None and name not in self._listed
        return name in self._fresh or (is_unlisted and name not in self._stored)

    def _read(self, name: str, schema: Schema[T]) -> _Stored:
        text = self._store.get(PREFIX + name)
        self._fresh.add(name)
        if self._listed is not None and (name in self._listed) != (text is not None):
            self._listed = None  # Another tab is at work.
        if text is None:
            self._stored.pop(name, None)
        elif text != self._stored.get(name, _ABSENT).text:
            self._stored[name] = _Stored(text, fault="newer")  # unless it proves otherwise
            try:
                self._stored[name] = _Stored(text, schema.decode(parse_json(text)))
            except NewerVersionError:
                self.faults.add("newer")
            except MalformedError:
                self.set_aside(name, schema)
        return self._stored.get(name, _ABSENT)

    def _may_replace(self, name: str, schema: Schema[T]) -> bool:
        """A newer record must stay, and so must a damaged one until there is a copy of it."""
        is_known = self._is_afresh and self._has_looked_at(name)
        text, _, fault = self._stored.get(name, _ABSENT) if is_known else self._read(name, schema)
        if text is not None and fault == "damaged":
            return self._try_to_store(f"damaged:{name}:{fingerprint(text)}", _Stored(text))
        return fault != "newer"

    def _write(self, name: str, change: _Change) -> _Replaced:
        """If another tab has changed the record meanwhile, the two merge, and a removal lapses."""
        schema, value, base = change
        theirs, replaced = self._stored.get(name, _ABSENT), []
        if value is None:
            return self._set(name, _ABSENT) if theirs.value in (None, base) else []
        if theirs.value not in (None, base):
            value, spare_name = schema.merge(value, theirs.value, base)
            if spare_name:
                replaced += self._set(spare_name, theirs)
        if value != theirs.value:
            replaced += self._set(name, _Stored(text_of(schema, value), value))
        return replaced

    def _set(self, name: str, stored: _Stored) -> _Replaced:
        """Make room if need be. An expendable record that still finds none is dropped."""
        removed: _Replaced = []
        before, victims = self._stored.get(name, _ABSENT), self._giving_way_to(name)
        while not self._try_to_store(name, stored):
            if not (victim := next(victims, None)):
                self._put_back(removed)
                if name.startswith(self._expendable):
                    return []
                raise StorageError(name)
            removed.append((victim, self._stored[victim]))
            self._try_to_store(victim, _ABSENT)
        return [*removed, (name, before)]

    def _giving_way_to(self, name: str) -> Iterator[str]:
        for other in self.names(self._expendable):
            is_older = other < name or not name.startswith(self._expendable)
            if is_older and self._read(other, self._expendable_schema).value is not None:
                yield other

    def _put_back(self, replaced: _Replaced) -> None:
        for name, before in reversed(replaced):
            self._try_to_store(name, before)

    def _try_to_store(self, name: str, stored: _Stored) -> bool:
        try:
            if stored.text is None:
                self._store.remove(PREFIX + name)
                self._stored.pop(name, None)
            else:
                self._store.set(PREFIX + name, stored.text)
                self._stored[name] = stored
        except StorageError:
            return False
        if self._listed is not None:
            (self._listed.discard if stored.text is None else self._listed.add)(name)
        return True
