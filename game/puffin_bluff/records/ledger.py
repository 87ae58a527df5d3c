"""Facts that only ever gain, one to a line. Two copies merge by union, so none can be lost."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import Generic, TypeVar

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.records.schema import Schema, field, wrong
from puffin_bluff.records.storage import Storage

K = TypeVar("K")
V = TypeVar("V")


class Ledger(Generic[K, V]):
    """`name` is its field in a record and in the exported file, and starts each record's name.

    `read` takes the groups of `pattern`. `join` gives the best of two values for one key.
    `section` spreads a long ledger over several records, so that a change touches only one.
    `keep` chooses among the facts of a ledger that has a limit, and only one section.
    """

    def __init__(
        self,
        name: str,
        *,
        pattern: str,
        read: Callable[..., tuple[K, V]],
        write: Callable[[K, V], Iterable[str]],
        join: Callable[[V, V], V],
        section: Callable[[K, V], str] = lambda *_: "",
        keep: Callable[[dict[K, V]], dict[K, V]] = lambda facts: facts,
        version: int = 1,
    ) -> None:
        self.name, self._keep = name, keep
        self._pattern, self._read, self._join, self._section = pattern, read, join, section
        self.schema: Schema[Mapping[K, V]] = Schema(
            lambda fields: self.union(map(self._parse, field(fields, name, list))),
            lambda facts: {name: sorted(line for fact in facts.items() for line in write(*fact))},
            upgrades=(dict,) * (version - 1),  # A new version only allows more kinds of line.
            merge=lambda ours, theirs, _: (self.union(ours.items(), theirs.items()), None),
            salvage=self._salvage,
        )

    def union(self, *lists: Iterable[tuple[K, V]]) -> dict[K, V]:
        facts: dict[K, V] = {}
        for key, value in chain(*lists):
            if (earlier := facts.setdefault(key, value)) is not value:
                facts[key] = self._join(earlier, value)
        return self._keep(facts)

    def section(self, storage: Storage, section: str = "") -> Mapping[K, V]:
        return storage.get(self.name + section, self.schema) or {}

    def sections(self, storage: Storage, *, last_first: bool = False) -> Iterator[Mapping[K, V]]:
        names = sorted(storage.names(self.name), reverse=last_first)
        return (storage.get(name, self.schema) or {} for name in names)

    def everything(self, storage: Storage) -> Mapping[K, V]:
        sections = list(self.sections(storage))
        facts: dict[K, V] = {}
        for section in sections:
            facts.update(section)  # Far quicker than a union, and a key is seldom in two.
        is_whole = len(facts) == sum(map(len, sections))
        return facts if is_whole else self.union(*(section.items() for section in sections))

    def add(self, storage: Storage, key: K, value: V) -> None:
        section = self._section(key, value)
        facts = self.section(storage, section)
        best = self._join(value, facts[key]) if key in facts else value
        if best != facts.get(key):
            changed: Mapping[K, V] = self._keep({**facts, key: best})
            storage.put(self.name + section, self.schema, changed)

    def sections_of(self, facts: Iterable[tuple[K, V]]) -> Mapping[str, Mapping[K, V]]:
        sections: dict[str, dict[K, V]] = {}
        for key, value in facts:
            sections.setdefault(self._section(key, value), {})[key] = value
        return sections

    def records_with(self, storage: Storage, offered: Mapping[K, V]) -> dict[str, Mapping[K, V]]:
        """The records that the `offered` facts would change, by name."""
        known = self.everything(storage)
        news = (
            (key, value)
            for key, value in offered.items()
            if key not in known
            or (known[key] != value and self._join(known[key], value) != known[key])
        )
        changed: dict[str, Mapping[K, V]] = {}
        for section, facts in self.sections_of(news).items():
            held = self.section(storage, section)
            if (both := self.union(held.items(), facts.items())) != held:
                changed[self.name + section] = both
        return changed

    @cached_property
    def _line(self) -> re.Pattern[str]:
        return re.compile(self._pattern)

    def _parse(self, line: object) -> tuple[K, V]:
        if not (row := isinstance(line, str) and self._line.fullmatch(line)):
            raise wrong(self.name, line)
        return self._read(*row.groups())

    def _salvage(self, text: str) -> Mapping[K, V] | None:
        facts = []
        for match in re.finditer(f'"({self._pattern})"', text):
            with suppress(MalformedError):
                facts.append(self._parse(match[1]))
        return self.union(facts) or None
