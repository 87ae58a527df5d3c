"""A made-up language, longer than English and in Greek letters, so that English stands out."""

import re
from math import ceil
from pathlib import Path
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tools.words.catalogue import as_mo
from tools.words.language import GAME_NAME
from tools.words.template import gather

TAG = "el"  # Then the browser's dates and lists are not in English either.
GROWTH = 0.4
ALPHABET = "αβψδεφγηιξκλμνοπθρστυώωχύζ"
GREEK = dict(zip(ascii_letters, ALPHABET + ALPHABET.upper(), strict=True))
KEPT = re.compile(rf"(\{{[^{{}}]*\}}|</?\w+>|{GAME_NAME.pattern})")


def pseudo(english: str) -> str:
    """Every word grows, as in a real language, by repeating some of its letters."""
    parts = KEPT.split(english)
    text = "".join(parts[::2])
    letters, extra = sum(letter in GREEK for letter in text), ceil(GROWTH * len(text))
    repeats = (extra * (n + 1) // letters - extra * n // letters for n in range(letters))

    def stretched(letter: str) -> str:
        return GREEK[letter] + GREEK[letter.lower()] * next(repeats) if letter in GREEK else letter

    parts[::2] = ["".join(map(stretched, part)) for part in parts[::2]]
    return "".join(parts)


def pseudo_catalogue() -> Catalog:
    catalogue = Catalog(locale=TAG, fuzzy=False)
    for message in gather():
        if english := message.id:
            greek = pseudo(english) if isinstance(english, str) else tuple(map(pseudo, english))
            catalogue.add(english, greek, context=message.context)
    return catalogue


def pseudo_mo() -> bytes:
    return as_mo(pseudo_catalogue())


def write_pseudo_po(folder: Path) -> Path:
    """A file for `build_site`."""
    path = folder / "pseudo.po"
    with path.open("wb") as file:
        write_po(file, pseudo_catalogue())
    return path
