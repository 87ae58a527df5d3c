import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.typed import read_deal, read_deals
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.shuffle import shuffled

DECK = shuffled(1)
CARDS = [str(card) for card in DECK]
LINE = " ".join(CARDS)
ROW_ENDS = (1, 3, 6, 10, 15, 21, 28)

seeded = settings(derandomize=True, deadline=None)
deal_numbers = st.integers(1, 2**31 - 1)


def cut(cards, ends):
    return [" ".join(cards[a:b]) for a, b in zip((0, *ends), (*ends, None), strict=True)]


def with_suits(text, symbols):
    return text.translate(dict(zip(b"cdhs", symbols, strict=True)))


def entries(text):
    """Each deal of a file as its cards, or as the message that it gets."""
    return [
        deal.cards if isinstance(deal, Deal) else str(deal)
        for _, deal in read_deals(text.splitlines())
    ]


ROWS = cut(CARDS, ROW_ENDS)
WRITINGS = {
    "plain": LINE,
    "upper case": LINE.upper(),
    "lower case": LINE.lower(),
    "tens": LINE.replace("T", "10"),
    "symbols": with_suits(LINE, "♣♦♥♠"),
    "outline symbols": with_suits(LINE, "♧♢♡♤"),
    "emoji": with_suits(LINE.replace("T", "10"), [f"{suit}\ufe0f" for suit in "♣♦❤♠"]),
    "a space before the suit": with_suits(LINE, [" ♣", " ♦", " ♥", " ♠"]),
    "suit first": with_suits(" ".join(card[::-1] for card in CARDS), "♣♦♥♠"),
    "names": ", ".join(card.name for card in DECK),
    "run together": "".join(CARDS).replace("T", "10"),
    "commas": ", ".join(CARDS) + ".",
    "semicolons": ";".join(CARDS) + ";;",
    "tabs": "\t".join(CARDS),
    "hard spaces": "\xa0".join(CARDS),
    "full width": "".join(chr(ord(letter) + 0xFEE0) for letter in ",".join(CARDS)),
    "terminal colours": " ".join(f"\x1b[1;31m{card}\x1b[0m" for card in CARDS),
    "quoted": json.dumps(CARDS),
    "a spreadsheet's row": ",".join(["7", *CARDS]),
    "a card to a line": "\r\n".join(CARDS),
    "a blank line after each card": "\n\n".join(CARDS),
    "rows": "\r".join(row.center(30) for row in ROWS),
    "a blank line after each row": "\n\n".join(ROWS),
    "numbered rows": "\n".join(f"{n}. {row}" for n, row in enumerate(ROWS, 1)),
    "labelled rows": "\n".join(f"Row {n} {row}" for n, row in enumerate(ROWS, 1)),
    "headings": "\n".join(["Pyramid", *ROWS[:7], "", "Stock", ROWS[7]]),
    "diagram": str(Position.deal(1)),
    "byte-order mark": f"\ufeff{LINE}\n\n",
    "title": f"My lost game, 25/12/2026 10:30\n\n{LINE}",
    "title with a card in it": f"As played on Monday\n{LINE}",
    "title that is nearly a card": f"Kings\n{LINE}",
    "column headings": ",".join(f"c{n}" for n in range(1, 53)) + f"\n{LINE}",
    "label": f"Monday's game: {LINE}",
    "comment": f"# Jd 2d 9h\n{LINE}",
}


@pytest.mark.parametrize("text", WRITINGS.values(), ids=WRITINGS)
def test_cards_are_read_as_people_write_them(text):
    assert read_deal(text) == Deal(DECK)
    assert entries(text) == [DECK]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        (" 617\n", 617),
        ("#617", 617),
        ("Deal no. 00617", 617),
        ("Easy · #617", 617),
        ("\uff16\uff11\uff17", 617),
        ("1,234,567", 1234567),
        ("1.234.567", 1234567),
        ("1\u202f234\u202f567", 1234567),
        ("12,34,567", 1234567),
        ("2147483647", 2**31 - 1),
    ],
)
def test_numbers_are_read_as_people_write_them(text, number):
    assert read_deal(text) == Deal.numbered(number)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "Enter a deal number, or 52 cards"),
        ("0", "no deal “0”: deals run from 1 to 2,147,483,647"),
        ("-5", "no deal “-5”"),
        ("1.5", "no deal “1.5”"),
        ("2147483648", "no deal “2147483648”"),
        ("9" * 5000, "no deal “999"),
        ("puffin", "“puffin” is neither"),
        (LINE.replace("9h", "9x"), "“9x” is not a card"),
        (LINE.replace("9h", "11h"), "“11h” is not a card"),
        (LINE.replace("9h", "9"), "“9” is not a card"),
        (LINE.replace("Ks", "K\u017f"), "“K\u017f” is not a card"),
        ("".join(CARDS).replace("9h", "9x"), "“9x” is not a card"),
        (f"{LINE} Joker", "“Joker” is not a card"),
        ("\n".join(ROWS).replace("Jd", "Jx"), "Line 1: “Jx” is not a card"),
        ("\n".join(ROWS).replace("5d", "5b"), "Line 3: “5b” is not a card"),
        (LINE.replace("9h", ""), "9 of hearts (9h) is missing. A deal has 52 cards, not 51"),
        (LINE.replace("9h", "Jd"), "(Jd) is repeated, and the 9 of hearts (9h) is missing"),
        (f"{LINE}\n{LINE}", "not 104"),
        (LINE + " " * 100_000, "over 100 kB"),
        ("♥" * 40_000, "over 100 kB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_wrong_deal_is_refused_with_its_cause(text, cause):
    with pytest.raises(MalformedError, match=re.escape(cause)):
        read_deal(text)


def test_a_file_may_mix_numbers_lines_and_layouts():
    text = "\n".join(["617", LINE, *ROWS, "", "1,000"])
    assert entries(text) == [shuffled(617), DECK, DECK, shuffled(1000)]
    assert [entry.line for entry in read_deals(text.splitlines())] == [1, 2, 3, 12]


def test_each_deal_may_have_a_title():
    assert entries(f"Game 1\n{LINE}\n\nGame 2\n{LINE}\nThe end") == [DECK, DECK]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ("lost this one", "“lost this one” is neither"),
        ("0", "no deal “0”"),
        ("Jd 2d", "not 2."),
        (f"{LINE} {LINE}", "not 104."),
        (f"{LINE} " * 1000, "over 100 kB"),
    ],
    ids=lambda value: value[:16],
)
def test_a_wrong_line_is_named_and_keeps_its_place(wrong, cause):
    before, message, after = entries(f"{LINE}\n{wrong}\n{LINE}")
    assert before == after == DECK
    assert message.startswith("Line 2: ")
    assert cause in message


def test_a_short_deal_does_not_borrow_the_next_apex():
    short = [card for card in map(str, shuffled(2)) if card != CARDS[0]]
    message, deck = entries("\n".join([*cut(short, ROW_ENDS), "", *ROWS]))
    assert message.startswith("Lines 1 to 8: The Jack of diamonds (Jd) is missing")
    assert deck == DECK


def test_a_deal_is_answered_before_the_file_ends():
    lines = iter([LINE, "617"])
    assert next(read_deals(lines)).deal == Deal(DECK)
    assert list(lines) == ["617"]


MISTAKES = {
    "unknown": lambda cards, at: [*cards[:at], "1x", *cards[at + 1 :]],
    "missing": lambda cards, at: cards[:at] + cards[at + 1 :],
    "repeated": lambda cards, at: [*cards[:at], cards[at - 1], *cards[at + 1 :]],
    "extra": lambda cards, at: [*cards[:at], cards[at - 1], *cards[at:]],
}
LAYOUTS = [((), "\n"), (ROW_ENDS, "\n\n"), ((13, 26, 39), "\n"), (range(1, 51), "\n\n")]


@seeded
@given(
    st.lists(
        st.tuples(deal_numbers, st.sampled_from([None, None, *MISTAKES]), st.integers(0, 51)),
        min_size=1,
        max_size=5,
    ),
    st.sampled_from(LAYOUTS),
)
def test_a_mistake_costs_only_its_own_deal(deals, layout):
    ends, between = layout
    texts = []
    for number, mistake, at in deals:
        cards = [str(card) for card in shuffled(number)]
        texts.append("\n".join(cut(MISTAKES[mistake](cards, at) if mistake else cards, ends)))
    found = [None if isinstance(deal, str) else deal for deal in entries(between.join(texts))]
    assert found == [None if mistake else shuffled(number) for number, mistake, _ in deals]


@seeded
@given(
    st.permutations(ORDERED_DECK),
    st.lists(st.text(" ,;\t\r\n", min_size=1, max_size=3), min_size=52, max_size=52),
)
def test_any_deck_is_read_with_any_separators(deck, separators):
    text = "".join(f"{card}{separator}" for card, separator in zip(deck, separators, strict=True))
    assert read_deal(text).cards == tuple(deck)
    assert entries(text) == [tuple(deck)]


@settings(seeded, max_examples=400)
@given(st.sampled_from(["", *WRITINGS.values()]), st.integers(0, 160), st.integers(0, 3), st.text())
def test_damaged_text_loads_whole_or_is_refused(text, at, lost, noise):
    text = text[:at] + noise + text[at + lost :]
    try:
        outcome = read_deal(text).cards
    except MalformedError as error:
        outcome = str(error)
    for found in (outcome, *entries(text)):
        if isinstance(found, str):
            assert found.isprintable()
            assert found.endswith(".")
        else:
            assert sorted(found) == sorted(ORDERED_DECK)
