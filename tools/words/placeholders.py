"""Checks that a translation's placeholders and tags fit those of its English."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import Formatter
from typing import NamedTuple

from tools.words.markup import TAG

# A translation may swap a card's form for any other that suits what the placeholder holds.
OF_SEVERAL_CARDS = {"object", "indirect", "ranks", "counted", "gender"}
OF_ONE_CARD = {"name", "rank", "any", "subject"}
ALWAYS_ONE_CARD = {"card", "cover"}


class Placeholder(NamedTuple):
    name: str
    form: str
    choices: str

    def __str__(self) -> str:
        return f"{{{self.name}{self.form and '.'}{self.form}{self.choices and ':'}{self.choices}}}"


def misfits(english: Sequence[str], translation: str, genders: int) -> Iterator[str]:
    """`english` is a message, or its singular and plural. The language has so many `genders`."""
    try:
        given = _placeholders(translation)
    except ValueError:
        yield "a brace is out of place"
        return
    originals = [_placeholders(text) for text in english]
    allowed = {(each.name, form) for text in originals for each in text for form in _forms(each)}
    if len(english) > 1:
        allowed.add(("count", ""))
    for each in given:
        if (each.name, each.form) not in allowed or (each.choices and each.form != "gender"):
            yield f"{each} is not on offer"
        elif each.form == "gender" and (not each.choices or each.choices.count("|") + 1 != genders):
            yield f"{each} must list a word for each of the {genders} genders"

    needed = set.intersection(*({each.name for each in text} for text in originals))
    said = {each.name for each in given if each.form != "gender"}
    yield from (f"{{{name}}} is left out" for name in sorted(needed - said))
    if not _has_same_tags(english[0], translation):
        yield "the tags differ"


def _has_same_tags(english: str, translation: str) -> bool:
    tags, awaited = TAG.findall(translation), list[str]()
    for tag in tags:
        if not tag.startswith("</"):
            awaited.append(tag.replace("<", "</"))
        elif not awaited or awaited.pop() != tag:
            return False
    return Counter(tags) == Counter(TAG.findall(english))


def _placeholders(text: str) -> list[Placeholder]:
    found = []
    for _, field, choices, conversion in Formatter().parse(text):
        if conversion or "{" in (choices or ""):
            raise ValueError(text)
        if field is not None:
            name, _, form = field.partition(".")
            found.append(Placeholder(name, form, choices or ""))
    return found


def _forms(original: Placeholder) -> set[str]:
    if original.form in OF_ONE_CARD or (original.form and original.name in ALWAYS_ONE_CARD):
        return OF_ONE_CARD | OF_SEVERAL_CARDS
    if original.form in {*OF_SEVERAL_CARDS, "sample"}:
        return {*OF_SEVERAL_CARDS, original.form}
    return {original.form}
