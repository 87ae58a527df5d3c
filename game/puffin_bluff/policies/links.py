"""Reading a link, such as `#deal=617&rules=classic&passes=2`. A deal's policy writes it."""

import re
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.deal import SUPPLIED_KINDS, Deal
from puffin_bluff.deals.notation import DECK_SIZE, read_number, spelling
from puffin_bluff.engine.cards import Card, Cards
from puffin_bluff.engine.goals import CLEAR, parse_choice
from puffin_bluff.engine.plausible import completed, wrong_size
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules, parse_passes
from puffin_bluff.engine.setup import Setup
from puffin_bluff.engine.shuffle import no_such_deal
from puffin_bluff.policies import POLICIES
from puffin_bluff.policies.policy import Link
from puffin_bluff.words.reasons import Why

LONGEST_LINK = 4_000
SUBJECTS = ("deal", "cards", "kind", *(kind for kind in POLICIES if POLICIES[kind].is_link_subject))
_GOES_WITH = {"waste": ("cards",), "pass": ("cards",), "goal": ("deal", "cards")}
FIELDS = (*SUBJECTS, "rules", "passes", *_GOES_WITH)
_GAP = r"\.\.|--"
_TRACKING_TAGS = ("utm_", "fbclid", "gclid")  # Mail and chat services add these.
_CLOSING_MARKS = ".,;:!…)>*`'’“\ufffd "


class AnyDeal(NamedTuple):
    kind: str
    rules: Rules


def parse_link(fragment: str, defaults: Rules, today: date) -> Deal | AnyDeal | None:
    """Read the part of an address from its `#`; None if that is empty."""
    if not (fields := _fields(fragment) if fragment else {}):
        return None
    subject = _subject(fields)
    for name, subjects in _GOES_WITH.items():
        if name in fields and subject not in subjects:
            raise Why.LINK_FIELD_ASTRAY.error(name=name, names=subjects)
    if subject in POLICIES:
        return POLICIES[subject].linked(Link(fields, defaults, today))
    value, rule_set = fields[subject], fields.get("rules", defaults.name)
    rules = Rules(rule_set, parse_passes(fields.get("passes", defaults.passes_text)))
    if subject == "kind":
        if value not in SUPPLIED_KINDS:
            raise Why.NO_SUCH_KIND.error(names=SUPPLIED_KINDS, text=value)
        return AnyDeal(value, rules)
    goal = parse_choice(fields.get("goal", CLEAR.name))
    if subject == "cards":
        return _of_cards(fields, rules).with_goal(goal)
    if (number := read_number(value)) is None:
        raise no_such_deal(value)
    return Deal.of(number, rules).with_goal(goal)


def _of_cards(fields: dict[str, str], rules: Rules) -> Deal:
    """The layout's slots, and then the stock. Beside all 52 cards, a gap is only punctuation."""
    first, *rest = map(_cards, re.split(_GAP, fields["cards"]))
    slots = [*first, *(slot for cards in rest for slot in (None, *cards))]
    cards, size = list(filter(None, slots)), rules.layout.size
    has_gaps = rest and len(cards) != DECK_SIZE
    if not (has_gaps or "waste" in fields or "pass" in fields):
        return Deal.of(cards, rules)
    if len(slots) < size:
        raise wrong_size(rules.layout, len(slots))
    if None in slots[size:]:
        raise Why.GAP_IN_PILE.error()
    if not re.fullmatch("[0-9]{1,5}", number := fields.get("pass", "1")):
        raise Why.NOT_A_PASS.error(text=number)
    stock, waste = tuple(filter(None, slots[size:])), _cards(fields.get("waste", ""))
    written = Position(rules, tuple(slots[:size]), stock, waste, pass_number=int(number))
    return Deal(Setup.of(completed(written)))


def _cards(text: str) -> Cards:
    words = spelling(english_only=True).words(text)  # A link means the same to everyone.
    return tuple(Card.parse(word) if isinstance(word, str) else word for word in words)


def _fields(fragment: str) -> dict[str, str]:
    if len(fragment) > LONGEST_LINK:
        raise Why.LINK_TOO_LONG.error()
    from urllib.parse import unquote, unquote_plus  # Most visits have no link, and skip this.

    text = unquote(unquote_plus(fragment))  # Some apps encode a link twice.
    # A link at the end of a sentence often takes the punctuation with it.
    text = text.lower().replace("&amp;", "&").lstrip("# ").rstrip(_CLOSING_MARKS)
    fields: dict[str, str] = {}
    for field in re.split("[&?]", text):
        name, _, value = (part.strip() for part in field.partition("="))
        if not field.strip() or name.startswith(_TRACKING_TAGS):
            continue
        if name not in FIELDS:
            raise Why.LINK_FIELD_UNKNOWN.error(text=name or field, names=FIELDS)
        if not value:
            raise Why.LINK_FIELD_EMPTY.error(name=name)
        if fields.setdefault(name, value) != value:
            raise Why.LINK_FIELD_TWICE.error(name=name, first=fields[name], second=value)
    return fields


def _subject(fields: dict[str, str]) -> str:
    subjects = [name for name in fields if name in SUBJECTS]
    if not subjects:
        raise Why.LINK_WITHOUT_DEAL.error(names=SUBJECTS)
    if len(subjects) > 1:
        raise Why.LINK_WITH_TWO_DEALS.error(first=subjects[0], second=subjects[1])
    return subjects[0]
