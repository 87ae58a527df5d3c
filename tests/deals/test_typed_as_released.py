"""Whatever the first release read rightly, today's reader reads too."""

from io import BytesIO
from random import Random

import pytest

from puffin_bluff.engine.shuffle import shuffled
from tests.app.first_release import released_reader
from tests.deals.writings import (
    DECK,
    RELEASED_WRITINGS,
    ROW_ENDS,
    cut,
    entries,
    lines,
    read_deal,
    with_suits,
)

TITLES = ["", "", "", "", "Monday", "Game 3", "As played", "# 7", "12 Dec 2026", "Pyramid", "---"]
CAPTIONS = ["", "", "", "Deal 4 ", "Cards: ", "12. ", "Lost on Friday: ", "Deck "]
LABELS = ["", "", "Row {} ", "{}. ", "{}) ", "Row {}: ", "* ", "Line {}: "]
SPELLINGS = [
    str,
    str.upper,
    lambda text: text.replace("T", "10"),
    lambda text: with_suits(text, "♣♦♥♠"),
    lambda text: text.replace(" ", ", "),
    lambda text: text.replace(" ", ""),
    lambda text: text.replace(" ", " | "),
]
ENDS = [
    (),
    (),
    ROW_ENDS,
    ROW_ENDS,
    (28,),
    (13, 26, 39),
    (*ROW_ENDS, 40),
    (17, 34, 51),
    range(1, 52),
]


def as_released(text):
    found = released_reader().read_deals(BytesIO(text.encode()))
    return [getattr(deal, "cards", None) for _, deal in found]


def written(number, rng):
    if rng.random() < 0.25:
        return str(number)
    spell, label = rng.choice(SPELLINGS), rng.choice(LABELS)
    rows = cut([str(card) for card in shuffled(number)], rng.choice(ENDS))
    rows = [label.format(at) + spell(row) for at, row in enumerate(rows, start=1)]
    cards = ("" if label else rng.choice(CAPTIONS)) + rng.choice(["\n", "\n", "\n\n"]).join(rows)
    return lines(rng.choice(TITLES), cards).lstrip()


@pytest.mark.parametrize("text", RELEASED_WRITINGS.values(), ids=RELEASED_WRITINGS)
def test_each_writing_that_it_knew_gives_the_same_deal(text):
    assert released_reader().read_deal(text).cards == read_deal(text).cards == DECK


def test_random_files_that_it_read_rightly_give_the_same_deals():
    rng, compared = Random(1), 0
    for _ in range(400):
        numbers = [rng.randint(1, rng.choice([13, 10**9])) for _ in range(rng.randint(1, 4))]
        text = rng.choice(["\n", "\n\n"]).join(written(number, rng) for number in numbers)
        if as_released(text) == (decks := list(map(shuffled, numbers))):
            compared += 1
            assert entries(text) == decks, text
    assert compared > 250
