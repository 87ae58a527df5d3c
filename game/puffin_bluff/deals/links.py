"""Links to a deal, such as `#deal=617&rules=classic&passes=2`."""

import re
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.daily import DAILY_PASSES, daily_deal
from puffin_bluff.deals.deal import SUPPLIED_KINDS, Deal
from puffin_bluff.deals.notation import no_such_deal, read_number, read_words
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import MalformedError, quoted
from puffin_bluff.engine.rules import Rules, parse_passes

LONGEST_LINK = 4_000
_SUBJECTS = ("deal", "cards", "kind", "daily")
_OPTIONS = ("rules", "passes")
_TRACKING_TAGS = ("utm_", "fbclid", "gclid")  # Mail and chat services add these.


class Link(NamedTuple):
    """What a link asks for: either one deal, or any deal of a kind."""

    deal: Deal | None
    kind: str | None
    rules: Rules


def parse_link(fragment: str, defaults: Rules, today: date) -> Link | None:
    """Read the part of an address from its `#`; None if that is empty."""
    fields = _fields(fragment)
    if not fields:
        return None
    subject = _subject(fields)
    value = fields[subject]
    rule_set = fields.get("rules", defaults.name)
    if subject == "daily":
        return Link(daily_deal(_day(value, today)), None, Rules(rule_set, DAILY_PASSES))
    rules = Rules(rule_set, parse_passes(fields.get("passes", defaults.passes_text)))
    if subject == "kind":
        return Link(None, _kind(value), rules)
    return Link(_numbered(value) if subject == "deal" else _of_cards(value), None, rules)


def format_link(deal: Deal, rules: Rules) -> str:
    """The fragment, with its `#`, that gives anyone this deal under these rules."""
    if deal.day is not None:
        subject = f"daily={deal.day.isoformat()}"
    elif deal.number is not None:
        subject = f"deal={deal.number}"
    else:
        subject = "cards=" + "".join(map(str, deal.cards))
    return f"#{subject}&rules={rules.name}&passes={rules.passes_text}"


def _fields(fragment: str) -> dict[str, str]:
    if len(fragment) > LONGEST_LINK:
        raise MalformedError("The link is far too long to be a deal.")
    # A link at the end of a sentence often takes the punctuation with it.
    text = _unescaped(fragment).lower().replace("&amp;", "&").lstrip("# ").rstrip(".,;!)> ")
    fields: dict[str, str] = {}
    for field in re.split("[&?]", text):
        name, _, value = (part.strip() for part in field.partition("="))
        if not field.strip() or name.startswith(_TRACKING_TAGS):
            continue
        if name not in _SUBJECTS + _OPTIONS:
            raise MalformedError(
                f"The link has {quoted(name or field)}, which is none of "
                "deal, cards, kind, daily, rules and passes."
            )
        if not value:
            raise MalformedError(f"The link has nothing after “{name}=”. It may have been cut off.")
        if fields.setdefault(name, value) != value:
            raise MalformedError(
                f"The link gives “{name}” twice: {quoted(fields[name])} and {quoted(value)}."
            )
    return fields


def _unescaped(text: str) -> str:
    """Undo percent-encoding, without the cost of importing `urllib.parse` as the page starts."""
    return re.sub(
        "(?:%[0-9A-Fa-f]{2})+",
        lambda escapes: bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace"),
        text.replace("%25", "%").replace("+", " "),  # Some apps encode a link twice.
    )


def _subject(fields: dict[str, str]) -> str:
    subjects = [name for name in fields if name in _SUBJECTS]
    if not subjects:
        raise MalformedError("The link names no deal: it needs deal, cards, kind or daily.")
    if len(subjects) > 1:
        raise MalformedError(
            f"The link has both “{subjects[0]}” and “{subjects[1]}”, but can name only one deal."
        )
    return subjects[0]


def _numbered(text: str) -> Deal:
    number = read_number(text)
    if number is None:
        raise no_such_deal(text)
    return Deal.numbered(number)


def _of_cards(text: str) -> Deal:
    words = read_words(text)
    return Deal.of_cards([Card.parse(word) if isinstance(word, str) else word for word in words])


def _kind(text: str) -> str:
    if text not in SUPPLIED_KINDS:
        raise MalformedError(
            f"The kind of deal must be easy, medium, hard or random, not {quoted(text)}."
        )
    return text


def _day(text: str, today: date) -> date:
    if text == "today":
        return today
    try:
        year, month, day_of_month = re.split("[-/]", text)
        day = date.fromisoformat(f"{year}-{month:0>2}-{day_of_month:0>2}")
    except ValueError:
        raise MalformedError(
            f"{quoted(text)} is not a date. Write it like 2026-12-25, or write “today”."
        ) from None
    # It is already tomorrow in a friend's time zone.
    if (day - today).days > 1:
        raise MalformedError(f"The daily deal for {day} is not out yet.")
    return day
