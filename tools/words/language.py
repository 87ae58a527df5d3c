"""Messages, and a language to say them in."""

import re
from collections.abc import Callable
from typing import NamedTuple

# The title screen sets the name in two parts.
GAME_NAME = re.compile(r"Puffin Bluff(?: Solitaire)?|^Solitaire$")
COMMENT_TAG = "Translators:"


class Message(NamedTuple):
    english: str
    context: str | None = None
    path: str = ""
    comment: str = ""


class Language(NamedTuple):
    tag: str  # as in `html[lang]`
    translate: Callable[[Message], str]
    compiled: bytes = b""  # a .mo file of what Python says


ENGLISH = Language("en-GB", lambda message: message.english)


def has_words(text: str) -> bool:
    """Whether there is anything in `text` to translate."""
    return any(map(str.isalpha, GAME_NAME.sub("", text.strip())))
