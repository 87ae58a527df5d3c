"""A store made safe: it never raises, and never overwrites what it has not read and understood."""

import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar, cast

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.records.envelope import Fields, NewerFormatError, unseal, without_clock
from puffin_bluff.records.store import StorageError, Store

PREFIX = "puffin-bluff:"
DAMAGED_NOTICE = "A damaged record was set aside. Everything else is safe."
NEWER_NOTICE = "Some data comes from a newer version of the game, and was left alone."

T = TypeVar("T")


def fingerprint(text: str) -> str:
    data = text.encode("utf-8", "surrogatepass")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


class Vault:
    """Records by name. Changes that the store refuses wait in memory, in the order made."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._stored: dict[str, str] = {}  # what the store held when it last answered
        self._waiting: dict[str, str | None] = {}  # None is a removal
        self._parsed: dict[str, tuple[str, object]] = {}
        self._damaged: set[str] = set()
        self._newer: set[str] = set()
        self._notices: list[str] = []

    @property
    def has_unsaved(self) -> bool:
        return any(text is not None for text in self._waiting.values())

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return list(dict.fromkeys(notices))

    def names(self, prefix: str) -> list[str]:
        try:
            keys = self._store.keys()
            names = [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
        except StorageError:
            names = list(self._stored)
        return sorted({name for name in (*names, *self._waiting) if name.startswith(prefix)})

    def is_protected(self, name: str) -> bool:
        """Whether the store holds something under `name` that must not be overwritten."""
        return name in self._damaged or name in self._newer

    def load(
        self,
        name: str,
        parse: Callable[[Fields], T],
        salvage: Callable[[str], None] | None = None,
    ) -> T | None:
        """The record, or None if it is absent, newer or damaged. `salvage` gets damaged text."""
        text = self._text(name)
        if text is None:
            return None
        if name in self._parsed and self._parsed[name][0] == text:
            return cast(T, self._parsed[name][1])
        try:
            value = parse(unseal(text))
        except NewerFormatError:
            self._newer.add(name)
            self._notices.append(NEWER_NOTICE)
            return None
        except MalformedError:
            self.set_aside(name, salvage)
            return None
        self._parsed[name] = (text, value)
        return value

    def set_aside(self, name: str, salvage: Callable[[str], None] | None = None) -> None:
        """Move a damaged record out of the way. While there is no room for that, it stays put."""
        self._damaged.add(name)
        self._notices.append(DAMAGED_NOTICE)
        if salvage:
            salvage(self._stored.get(name, ""))
        if name in self._damaged:  # Unless what was salvaged has already taken its place.
            self._waiting.setdefault(name, None)
            self.catch_up()

    def write(self, name: str, text: str | None) -> None:
        """Replace a record as it was last loaded, now or as soon as possible. None removes it."""
        self._waiting.pop(name, None)
        self._waiting[name] = text
        self.catch_up()

    def write_all(self, texts: Mapping[str, str], *, undo: bool) -> bool:
        """Store all of `texts` now, or return False. `undo` then takes back those that fitted."""
        if not self.catch_up():
            return False
        before: dict[str, str | None] = {}
        try:
            for name, text in texts.items():
                previous = self._stored.get(name)
                self._look(name)
                if self.is_protected(name) or self._stored.get(name) not in (previous, text):
                    raise StorageError(f"{name} is not as it was last loaded.")
                previous = self._stored.get(name)
                self._put(name, text)
                before[name] = previous
        except StorageError:
            for name in reversed(before) if undo else ():
                self.write(name, before[name])
            return False
        return True

    def catch_up(self) -> bool:
        """Make the waiting changes, and return whether the store took them.

        It stops at the first refusal, so that a game is never overwritten before its result is in.
        """
        try:
            for name in list(self._waiting):
                self._look(name)
                if name in self._waiting and self._make_way(name):
                    self._put(name, self._waiting[name])
                    del self._waiting[name]
        except StorageError:
            return False
        return True

    def _text(self, name: str) -> str | None:
        with suppress(StorageError):
            self._look(name)
        if name in self._waiting:
            return self._waiting[name]
        return None if self.is_protected(name) else self._stored.get(name)

    def _look(self, name: str) -> None:
        """Read the store afresh. What another tab has written outranks what is waiting here."""
        text = self._store.get(PREFIX + name)
        previous = self._stored.get(name)
        if text == previous:
            return
        self._remember(name, text)
        if text is None or previous is None or without_clock(text) != without_clock(previous):
            self._damaged.discard(name)
            self._newer.discard(name)
            if text is not None:
                self._waiting.pop(name, None)

    def _make_way(self, name: str) -> bool:
        if name in self._damaged and (text := self._stored.get(name)) is not None:
            try:
                self._store.set(f"{PREFIX}damaged:{name}:{fingerprint(text)}", text)
            except StorageError:
                return False
        return name not in self._newer

    def _put(self, name: str, text: str | None) -> None:
        if text is None:
            self._store.remove(PREFIX + name)
        elif text != self._stored.get(name):
            self._store.set(PREFIX + name, text)
        self._damaged.discard(name)
        self._remember(name, text)

    def _remember(self, name: str, text: str | None) -> None:
        if text is None:
            self._stored.pop(name, None)
            self._parsed.pop(name, None)
        else:
            self._stored[name] = text
