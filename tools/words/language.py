"""Messages, and a language to say them in. The English build uses this, so it has no Babel."""

import re
from collections.abc import Callable, Mapping
from gettext import NullTranslations
from typing import NamedTuple

# The title screen sets the name in two parts.
GAME_NAME = re.compile(r"Puffin Bluff(?: Solitaire)?|^Solitaire$")
COMMENT_TAG = "Translators:"


class Message(NamedTuple):
    english: str
    context: str | None = None
    path: str = ""
    comment: str = ""


Translate = Callable[[Message], str]


class Language(NamedTuple):
    tag: str  # as in `html[lang]`
    translations: NullTranslations
    for_scripts: Mapping[str, str]
    compiled: bytes  # the .mo file

    def translate(self, message: Message) -> str:
        if message.context:
            return self.translations.pgettext(message.context, message.english)
        return self.translations.gettext(message.english)


ENGLISH = Language("en-GB", NullTranslations(), {}, b"")


def has_words(text: str) -> bool:
    """Whether there is anything in `text` to translate."""
    return any(map(str.isalpha, GAME_NAME.sub("", text.strip())))
