"""The JSON object around every record, with its format number, and typed access to its fields."""

import json
from collections.abc import Mapping
from itertools import accumulate
from typing import TypeVar

from puffin_bluff.engine.errors import MalformedError, quoted

FORMAT = 1
MAX_DEPTH = 16
CLOCK_FIELD = "elapsed_ms"

Fields = Mapping[str, object]
T = TypeVar("T")

_DEPTH_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_TYPE_NAMES = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class NewerFormatError(MalformedError):
    """A record that only a later version of the game can read."""


def seal(fields: Fields, indent: int | None = None) -> str:
    separators = None if indent else (",", ":")
    return json.dumps({"format": FORMAT, **fields}, indent=indent, separators=separators)


def unseal(text: str) -> Fields:
    """A record's fields. Every record and file is read here, so old formats are upgraded here."""
    if _is_too_deep(text):
        raise MalformedError("It is nested too deeply.")
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(f"It is cut short or is not JSON (line {error.lineno}).") from None
    except ValueError:
        raise MalformedError("It holds a number that is far too long.") from None
    if not isinstance(fields, dict):
        raise MalformedError("It is not a JSON object.")
    number = field({"format": 1, **fields}, "format", int)
    if number > FORMAT:
        raise NewerFormatError("It comes from a newer version of the game. Update the game first.")
    if number < 1:
        raise MalformedError(f"There is no format {quoted(number)}.")
    return fields


def without_clock(text: str) -> str:
    """A sealed record up to its play time, which comes last."""
    return text.partition(f'"{CLOCK_FIELD}"')[0]


def field(fields: Fields, name: str, kind: type[T]) -> T:
    if name not in fields:
        raise MalformedError(f"{quoted(name)} is missing.")
    value = fields[name]
    if type(value) is not kind:  # Not isinstance: true is no number.
        raise MalformedError(f"{quoted(name)} must be {_TYPE_NAMES[kind]}.")
    return value


def list_field(fields: Fields, name: str, kind: type[T]) -> list[T]:
    values = field(fields, name, list)
    if not set(map(type, values)) <= {kind}:
        raise MalformedError(f"Each entry of {quoted(name)} must be {_TYPE_NAMES[kind]}.")
    return values


def choice_field(fields: Fields, name: str, choices: tuple[str, ...]) -> str:
    value = field(fields, name, str)
    if value not in choices:
        raise MalformedError(f"{quoted(name)} cannot be {quoted(value)}.")
    return value


def _is_too_deep(text: str) -> bool:
    # Checked before parsing: in a browser, a stack overflow in the parser kills the interpreter.
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depths = accumulate(filter(None, map(_DEPTH_STEPS.get, outside_strings)))
    return any(depth > MAX_DEPTH for depth in depths)
