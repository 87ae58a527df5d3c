"""What every kind of record declares, and how to read fields that may hold anything at all."""

import json
from collections.abc import Callable, Mapping
from datetime import date
from functools import cache
from itertools import accumulate
from typing import Any, Generic, NamedTuple, TypeVar

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.words.reasons import Why

MAX_DEPTH = 16
_DEPTH_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}

Fields = Mapping[str, Any]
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


def parse_json(text: str) -> Fields:
    if _is_too_deep(text):
        raise Why.TOO_DEEP.error()
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise Why.NOT_JSON.error(line=error.lineno) from None
    except ValueError:
        raise Why.NUMBER_TOO_LONG.error() from None
    if not isinstance(fields, dict):
        raise Why.NOT_AN_OBJECT.error()
    return fields


def field(fields: Fields, name: str, of: type[T], valid: Callable[[T], object] | None = None) -> T:
    if name not in fields:
        raise Why.FIELD_MISSING.error(name=name)
    value = fields[name]
    if type(value) is not of:  # Not isinstance: true is no number.
        raise Why.FIELD_TYPE_WRONG.error(name=name)
    if valid and not valid(value):
        raise wrong(name, value)
    return value


def list_field(
    fields: Fields, name: str, of: type[T], valid: Callable[[T], object] | None = None
) -> list[T]:
    return [field({name: entry}, name, of, valid) for entry in field(fields, name, list)]


def date_field(fields: Fields, name: str) -> date | None:
    return None if fields.get(name, "") is None else parse_date(field(fields, name, str), name)


@cache
def parse_date(text: str, field_name: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise wrong(field_name, text) from None


def wrong(field_name: str, value: object) -> MalformedError:
    return Why.FIELD_WRONG.error(name=field_name, text=value)


def _is_too_deep(text: str) -> bool:
    # Checked before parsing: in a browser, a stack overflow in the parser kills the interpreter.
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depths = accumulate(filter(None, map(_DEPTH_STEPS.get, outside_strings)))
    return any(depth > MAX_DEPTH for depth in depths)
