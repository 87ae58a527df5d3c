"""A store made safe: it never raises, and never overwrites what it has not read and understood."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Literal, NamedTuple, TypeVar

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.records.fields import parse_json
from puffin_bluff.records.schema import NewerVersionError, Schema
from puffin_bluff.records.store import StorageError, Store

PREFIX = "puffin-bluff:"

Fault = Literal["damaged", "newer"]
T = TypeVar("T")


class _Stored(NamedTuple):
    text: str | None = None
    value: Any = None
    fault: Fault | None = None


class _Change(NamedTuple):
    schema: Schema[Any]
    value: Any  # None is a removal.
    base: Any  # what the store held, as far as this tab knew


_ABSENT = _Stored()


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
        self._replaced: list[tuple[str, _Stored]] = []  # what the write in hand has changed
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
        known = {name: self.last_seen(name, schema) for name in self.names(prefix)}
        return {
            name: value
            if self._remembers and value and is_settled(value)
            else self.get(name, schema)
            for name, value in known.items()
        }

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
            for name in list(self._waiting):
                if self._write(name, self._waiting[name]):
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
                if not self._write(name, _Change(schema, value, base)):
                    raise StorageError(name)
                self._waiting.pop(name, None)
                replaced += self._replaced
        except StorageError:
            self._put_back(replaced if undo else [])
            return False
        return True

    def remove_now(self, names: Iterable[str]) -> None:
        """Ahead of the waiting changes, which may be waiting for this very room."""
        for name in names:
            self._waiting.pop(name, None)
            with suppress(StorageError):
                self._store_as_is(name, _ABSENT)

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
            self._stored[name] = _Stored(text, fault="newer")
            try:
                self._stored[name] = _Stored(text, schema.decode(parse_json(text)))
            except NewerVersionError:
                self.faults.add("newer")
            except MalformedError:
                self.set_aside(name, schema)
        return self._stored.get(name, _ABSENT)

    def _write(self, name: str, change: _Change) -> bool:
        """False if what is there must stay for now, which holds up no other record."""
        schema, value, base = change
        is_known = self._is_afresh and self._has_looked_at(name)
        theirs = self._stored.get(name, _ABSENT) if is_known else self._read(name, schema)
        self._replaced = []
        if theirs.fault == "newer":
            return False
        if theirs.text is not None and theirs.fault == "damaged":
            try:
                self._store.set(f"{PREFIX}damaged:{name}:{fingerprint(theirs.text)}", theirs.text)
            except StorageError:
                return False
        elif theirs.value not in (None, base):
            if value is None:
                return True
            value, spare_name = schema.merge(value, theirs.value, base)
            if spare_name:
                self._set(spare_name, theirs)
        if value is None or value != theirs.value:
            self._set(name, _ABSENT if value is None else _Stored(text_of(schema, value), value))
        return True

    def _set(self, name: str, stored: _Stored) -> None:
        """An expendable record that finds no room is dropped."""
        removed: list[tuple[str, _Stored]] = []
        before, victims = self._stored.get(name, _ABSENT), self._giving_way_to(name)
        while not self._try_to_store(name, stored):
            if victim := next(victims, None):
                removed.append((victim, self._stored[victim]))
                self._store_as_is(victim, _ABSENT)
            else:
                self._put_back(removed)
                if name.startswith(self._expendable):
                    return
                raise StorageError(name)
        self._replaced += [*removed, (name, before)]

    def _try_to_store(self, name: str, stored: _Stored) -> bool:
        with suppress(StorageError):
            self._store_as_is(name, stored)
            return True
        return False

    def _giving_way_to(self, name: str) -> Iterator[str]:
        for other in self.names(self._expendable):
            is_older = other < name or not name.startswith(self._expendable)
            if is_older and self._read(other, self._expendable_schema).value is not None:
                yield other

    def _put_back(self, replaced: list[tuple[str, _Stored]]) -> None:
        for name, before in reversed(replaced):
            self._try_to_store(name, before)

    def _store_as_is(self, name: str, stored: _Stored) -> None:
        if stored.text is None:
            self._store.remove(PREFIX + name)
            self._stored.pop(name, None)
        else:
            self._store.set(PREFIX + name, stored.text)
            self._stored[name] = stored
        if self._listed is not None:
            (self._listed.discard if stored.text is None else self._listed.add)(name)
