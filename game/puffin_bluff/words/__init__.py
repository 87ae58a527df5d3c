"""What the player reads and hears. A message is one or more whole sentences, or a whole label.

The English of a message is its key in the gettext catalogue. A placeholder may name the form
that it wants, as in `{card.subject}`; `language.Term` has the forms.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from puffin_bluff.engine.errors import Reason
from puffin_bluff.words.language import ENGLISH, Formats, Language
from puffin_bluff.words.phrases import phrase, phrase_counted, phrase_in

__all__ = [
    "explain",
    "formats",
    "per_language",
    "phrase",
    "phrase_counted",
    "phrase_in",
    "say",
    "say_counted",
    "say_in",
    "speak",
]

T = TypeVar("T")

_language = ENGLISH
_cache_clearers: list[Callable[[], None]] = []


def speak(language: Language) -> None:
    """Speak `language` from now on. Exceptions and the command line stay in English."""
    global _language  # noqa: PLW0603
    _language = language
    for clear in _cache_clearers:
        clear()


def say(message: str, /, **values: object) -> str:
    """Translate a literal, or a message that `phrase` or `phrase_in` has marked."""
    return _language.say(message, values)


def say_in(context: str, message: str, /, **values: object) -> str:
    """The same, for a word that means different things in different places."""
    return _language.say(phrase_in(context, message), values)


def say_counted(singular: str, plural: str, count: int, /, **values: object) -> str:
    return _language.say((singular, plural), {"count": count, **values})


def explain(reason: Reason) -> str:
    return _language.explain(reason)


def formats() -> Formats:
    return _language.formats


def per_language(function: Callable[..., T]) -> Callable[..., T]:
    """Remember a function's latest answers, until the language changes."""
    remembering = lru_cache(maxsize=256)(function)
    _cache_clearers.append(remembering.cache_clear)
    return remembering
