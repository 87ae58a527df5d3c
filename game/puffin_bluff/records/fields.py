"""Reading a JSON object that may hold anything at all."""

import json
from collections.abc import Callable, Mapping
from datetime import date
from itertools import accumulate
from typing import Any, TypeVar

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.words.reasons import Why

MAX_DEPTH = 16
_DEPTH_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}

Fields = Mapping[str, Any]
T = TypeVar("T")


def parse_json(text: str) -> Fields:
    if _is_too_deep(text):
        raise MalformedError(Why.TOO_DEEP())
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(Why.NOT_JSON(line=error.lineno)) from None
    except ValueError:
        raise MalformedError(Why.NUMBER_TOO_LONG()) from None
    if not isinstance(fields, dict):
        raise MalformedError(Why.NOT_AN_OBJECT())
    return fields


def field(fields: Fields, name: str, of: type[T], valid: Callable[[T], object] | None = None) -> T:
    if name not in fields:
        raise MalformedError(Why.FIELD_MISSING(name=name))
    value = fields[name]
    if type(value) is not of:  # Not isinstance: true is no number.
        raise MalformedError(Why.FIELD_TYPE_WRONG(name=name))
    if valid and not valid(value):
        raise MalformedError(Why.FIELD_WRONG(name=name, text=value))
    return value


def list_field(
    fields: Fields, name: str, of: type[T], valid: Callable[[T], object] | None = None
) -> list[T]:
    return [field({name: entry}, name, of, valid) for entry in field(fields, name, list)]


def date_field(fields: Fields, name: str) -> date | None:
    if fields.get(name, "") is None:
        return None
    text = field(fields, name, str)
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MalformedError(Why.FIELD_WRONG(name=name, text=text)) from None


def _is_too_deep(text: str) -> bool:
    # Checked before parsing: in a browser, a stack overflow in the parser kills the interpreter.
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depths = accumulate(filter(None, map(_DEPTH_STEPS.get, outside_strings)))
    return any(depth > MAX_DEPTH for depth in depths)
