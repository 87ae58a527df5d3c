"""Views: plain descriptions of what the page should show.

A view maps the name of a part (an element's `data-part`) to its properties. A property is an
attribute (False or None removes it), a `--custom-property`, or one of `text`, `checked`,
`value` and `items`. Items are views themselves, one for each copy of the part's `<template>`.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from puffin_bluff.words import say

Properties = Mapping[str, Any]
View = Mapping[str, Properties]


def text(words: object) -> Properties:
    return {"text": str(words)}


def note(words: str) -> Properties:
    """Text that takes no room while it is empty."""
    return {"text": words, "hidden": not words}


def shown(condition: object) -> Properties:
    return {"hidden": not condition}


def items(views: Iterable[View]) -> Properties:
    return {"items": list(views)}


def icon(name: str) -> Properties:
    return {"href": f"#icon-{name}"}


def keepsake_picture(name: str, is_found: bool) -> Properties:
    return {"data-keepsake": name, "data-unfound": not is_found}


def aria(state: object) -> str:
    """ARIA states are spelt out, unlike other boolean attributes."""
    return "true" if state else "false"


def enabled(condition: bool) -> Properties:
    """Not `disabled`, which would drop the focus."""
    return {"aria-disabled": aria(not condition)}


def radios(group: str, labels: Mapping[Any, str], chosen: object) -> list[View]:
    return [
        {
            "input": {"name": group, "value": str(value), "checked": value == chosen},
            "label": text(say(label)),
        }
        for value, label in labels.items()
    ]
