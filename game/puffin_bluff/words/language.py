"""A language is a gettext catalogue, and a way of writing numbers, lists and dates."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from gettext import NullTranslations
from typing import Any, Literal

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import Reason
from puffin_bluff.words import cards
from puffin_bluff.words.phrases import CONTEXT_END, phrase_counted, phrase_in
from puffin_bluff.words.reasons import Why

DateStyle = Literal["short", "medium", "long", "month", "month-name", "weekday"]
Joiner = Literal["and", "or"]

EXCERPT_LENGTH = 24
SAMPLE_SIZE = 4
_BOTH = phrase_in("two cards", "{first} and {second}")
_MORE_CARDS = phrase_counted("{count} more", "{count} more")
_DATE_PATTERNS = {
    "short": "{} %b",
    "medium": "{} %b %Y",
    "long": "%A {} %B %Y",
    "month": "%B %Y",
    "month-name": "%B",
    "weekday": "%a",
}


class Formats:
    """English, for exceptions and the command line. In the page, these come from `Intl`."""

    def number(self, number: float) -> str:
        return f"{number:,}".removesuffix(".0")

    def percent(self, percent: int) -> str:
        return f"{percent}%"

    def listed(self, things: tuple[str, ...], joiner: Joiner) -> str:
        return f" {joiner} ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))

    def date(self, day: date, style: DateStyle) -> str:
        return day.strftime(_DATE_PATTERNS[style].format(day.day))

    def first_weekday(self) -> int:
        """Monday is 0."""
        return 0


class Language:
    def __init__(self, catalogue: NullTranslations, formats: Formats) -> None:
        self.catalogue = catalogue
        self.formats = formats

    def say(self, message: str | tuple[str, str], values: Mapping[str, Any]) -> str:
        if isinstance(message, tuple):
            pattern = self.catalogue.ngettext(*message, values["count"])
        elif CONTEXT_END in message:
            pattern = self.catalogue.pgettext(*message.split(CONTEXT_END))
        else:
            pattern = self.catalogue.gettext(message)
        if not values:
            return pattern
        return pattern.format_map({name: Term(value, self) for name, value in values.items()})

    def explain(self, reason: Reason) -> str:
        return self.say(Why[reason.code].value, reason.details)


class Term:
    """The value of a placeholder, in each form that a message may ask for."""

    def __init__(self, value: Any, language: Language) -> None:
        self._value = value
        self._language = language

    def __format__(self, choices: str) -> str:
        value = self._value
        if choices:  # Only a gender has any. The first is number 1.
            return choices.split("|")[int(value) - 1]
        if isinstance(value, Reason):
            return self._language.explain(value)
        return self._language.formats.number(value) if isinstance(value, int) else str(value)

    def __getattr__(self, form: str) -> str:
        """A card, or a list of several, in one of `cards.FORMS`."""
        names = dict.fromkeys(_card_name(self._language, form, *card) for card in self._cards)
        return self._list(list(names))

    @property
    def rank(self) -> str:
        """A card's rank: "Queen"."""
        return self._language.say(cards.RANKS[self._value.rank - 1], {})

    @property
    def gender(self) -> "Term":
        """For words that agree: `{card.gender:couvert|couverte}`. Mixed cards take the first."""
        by_rank = self._language.say(cards.GENDERS, {}).split()
        genders = {by_rank[card.rank - 1] for card in self._cards}
        return Term(genders.pop() if len(genders) == 1 else 1, self._language)

    @property
    def sample(self) -> str:
        """The first of several cards, with their codes: "10 of hearts (Th), … and 3 more"."""
        first, rest = self._value[:SAMPLE_SIZE], self._value[SAMPLE_SIZE:]
        names = [f"{Term(card, self._language).name} ({card})" for card in first]
        more = [self._language.say(_MORE_CARDS, {"count": len(rest)})] if rest else []
        return self._list(names + more)

    @property
    def all(self) -> str:
        """Several texts: "this, that and the other"."""
        return self._list(self._value)

    @property
    def either(self) -> str:
        """Several texts: "this, that or the other"."""
        return self._list(self._value, "or")

    @property
    def excerpt(self) -> str:
        """Outside input, cut short and without control characters."""
        text = str(self._value)
        shown = "".join(letter if letter.isprintable() else "?" for letter in text[:EXCERPT_LENGTH])
        return f"{shown}…" if len(text) > EXCERPT_LENGTH else shown

    @property
    def _cards(self) -> Sequence[Card]:
        return [self._value] if isinstance(self._value, Card) else self._value

    def _list(self, things: Sequence[str], joiner: Joiner = "and") -> str:
        if len(things) == 1:
            return things[0]
        if len(things) == 2 and joiner == "and":  # Cards come in twos, and `Intl` is slow to start.
            return self._language.say(_BOTH, {"first": things[0], "second": things[1]})
        return self._language.formats.listed(tuple(things), joiner)


@cache
def _card_name(language: Language, form: str, rank: int, suit: str) -> str:
    context, names = cards.FORMS[form]
    message = phrase_in(context, names[rank - 1])
    return language.say(message, {"suit": language.say(cards.SUITS[suit], {})})


ENGLISH = Language(NullTranslations(), Formats())


def quoted(value: object) -> str:
    """Outside input, fit for a message of the command line."""
    return f"“{Term(value, ENGLISH).excerpt}”"
