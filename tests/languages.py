"""The game's languages, and a way to tell which words of a text do not belong to one."""

import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from puffin_bluff.words.language import Formats, Language
from tools.site.languages import read_languages
from tools.toolchain import ROOT
from tools.words.catalogue import read_catalogue
from tools.words.language import ENGLISH, GAME_NAME

LANGUAGES = {language.tag: language for language in read_languages()}
TRANSLATED = [tag for tag in LANGUAGES if tag != ENGLISH.tag]

CARD_CODE = r"\b(?:10|[2-9TJQKA])[cdhs]\b|\b[JQKA]\b"
IN_ANY_LANGUAGE = re.compile(rf"{GAME_NAME.pattern}|https?://\S+|{CARD_CODE}")
WORD = re.compile(r"[^\W\d_]+")
CHOICE = re.compile(r"\{\w+\.gender:([^}]*)\}")
DATE_PATTERNS = {"long": "full", "month-name": "LLLL", "weekday": "ccc"}
SKELETONS = {"short": "MMMd", "medium": "yMMMd", "month": "yMMMM"}
MARK = re.compile(r"\{[^}]*\}|</?\w+>")


def catalogue_of(tag):
    return read_catalogue(ROOT / "locale" / f"{tag.replace('-', '_')}.po")


def translations_of(tag):
    for entry in catalogue_of(tag):
        if entry.id:
            yield from entry.string if entry.pluralizable else [entry.string]


@cache
def vocabulary(tag):
    """Every word of the catalogue, in every gender, and of the language's dates and lists."""
    locale = Locale.parse(tag, sep="-")
    uses = (*locale.months.values(), *locale.days.values())
    texts = [name for use in uses for width in use.values() for name in width.values()]
    texts += [format_list(["1", "2"], style, locale) for style in ("standard", "or")]
    for text in translations_of(tag):
        for gender in range(3):
            chosen = CHOICE.sub(lambda match, n=gender: (match[1].split("|") * 3)[n], text)
            texts.append(MARK.sub(" ", chosen))
    return set(WORD.findall(" ".join(texts).lower()))


def foreign_words(text, tag):
    words = WORD.findall(IN_ANY_LANGUAGE.sub(" ", text))
    return [word for word in words if word.lower() not in vocabulary(tag)]


class BabelFormats(Formats):
    """In place of `Intl`. Both have their data from Unicode's CLDR."""

    def __init__(self, tag):
        self._locale = Locale.parse(tag, sep="-")

    def number(self, number):
        return format_decimal(number, locale=self._locale)

    def percent(self, percent):
        return format_percent(percent / 100, locale=self._locale)

    def listed(self, things, joiner):
        return format_list(things, "standard" if joiner == "and" else "or", self._locale)

    def date(self, day, style):
        pattern = DATE_PATTERNS.get(style) or self._locale.datetime_skeletons[SKELETONS[style]]
        return format_date(day, pattern, self._locale)


def for_python(tag):
    """With the compiled catalogue that the page would be given."""
    compiled = LANGUAGES[tag].compiled
    catalogue = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()
    return Language(catalogue, BabelFormats(tag))
