"""Views: plain descriptions of what the page should show.

A view maps the name of a part (an element's `data-part`) to its properties. A property is an
attribute (False or None removes it), a `--custom-property`, or one of `text`, `checked`,
`value` and `items`. Items are views themselves, one for each copy of the part's `<template>`.
"""

from collections.abc import Iterable, Mapping
from typing import Any

Properties = Mapping[str, Any]
View = Mapping[str, Properties]


def text(words: object) -> Properties:
    return {"text": str(words)}


def text_or_hidden(words: str) -> Properties:
    return {"text": words, "hidden": not words}


def shown(condition: object) -> Properties:
    return {"hidden": not condition}


def items(views: Iterable[View]) -> Properties:
    return {"items": list(views)}


def icon(name: str) -> Properties:
    return {"href": f"#icon-{name}"}


def aria(state: object) -> str:
    """ARIA states are spelt out, unlike other boolean attributes."""
    return "true" if state else "false"


def choices(group: str, labels: Mapping[str, str], chosen: str) -> Properties:
    """A group of radio buttons."""
    return items(
        {
            "input": {"name": group, "value": value, "checked": value == chosen},
            "label": text(label),
        }
        for value, label in labels.items()
    )
