"""The page's language: the catalogue that `words.js` has fetched, and `Intl`."""

from datetime import date
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from pyscript import ffi, window

from puffin_bluff.web.dom import Js
from puffin_bluff.words import weeks
from puffin_bluff.words.language import DateStyle, Formats, Joiner, Language

_DATE_OPTIONS = {
    "short": {"day": "numeric", "month": "short"},
    "medium": {"day": "numeric", "month": "short", "year": "numeric"},
    "long": {"weekday": "long", "day": "numeric", "month": "long", "year": "numeric"},
    "month": {"month": "long", "year": "numeric"},
    "month-name": {"month": "long"},
    "weekday": {"weekday": "short"},
}


def page_language() -> Language:
    language, compiled = window.words.language, window.words.catalogue
    catalogue = GNUTranslations(BytesIO(compiled.to_bytes())) if compiled else NullTranslations()
    return Language(catalogue, IntlFormats(language.locale, language.home))


class IntlFormats(Formats):
    """A first formatter takes many milliseconds to make, so the table asks for few."""

    def __init__(self, locale: str, home: str) -> None:
        self.locale = locale
        self.home = home  # the locale whose week the calendar shows

    def number(self, number: float) -> str:
        is_plain = isinstance(number, int) and number < 1000
        return str(number if is_plain else _formatter(self.locale, "NumberFormat")(number))

    def percent(self, percent: int) -> str:
        return str(_formatter(self.locale, "NumberFormat", style="percent")(percent / 100))

    def listed(self, things: tuple[str, ...], joiner: Joiner) -> str:
        kind = "conjunction" if joiner == "and" else "disjunction"
        return str(_formatter(self.locale, "ListFormat", type=kind)(ffi.to_js(things)))

    def date(self, day: date, style: DateStyle) -> str:
        return _date(self.locale, day, style)

    def first_weekday(self) -> int:
        return weeks.first_weekday(window.Intl.Locale.new(self.home).maximize().region)


@lru_cache(maxsize=64)
def _date(locale: str, day: date, style: DateStyle) -> str:
    options = {"timeZone": "UTC", "calendar": "gregory", **_DATE_OPTIONS[style]}
    return str(_formatter(locale, "DateTimeFormat", **options)(window.Date.parse(day.isoformat())))


@cache
def _formatter(locale: str, kind: str, **options: str) -> Js:
    return getattr(window.Intl, kind).new(locale, ffi.to_js(options)).format
