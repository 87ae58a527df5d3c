import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puffin_bluff.deals.daily import daily_deal
from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.cards import ORDERED_DECK, Card
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.typed.file import read_file
from puffin_bluff.typed.one_deal import read_text
from tests.deals.writings import (
    CARDS,
    CONTEXT,
    DECK,
    LINE,
    PYRAMID,
    ROW_ENDS,
    ROWS,
    STOCK,
    TODAY,
    WRITINGS,
    cut,
    entries,
    lines,
    read_deal,
    refusal,
    sample,
)

seeded = settings(derandomize=True, deadline=None)
deal_numbers = st.integers(1, 2**31 - 1)


@pytest.mark.parametrize("text", WRITINGS.values(), ids=WRITINGS)
def test_cards_are_read_as_people_write_them(text):
    assert read_deal(text) == Deal.of(DECK, Rules())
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
    assert read_deal(text) == Deal.of(number, Rules())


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
        (f"<img src=x> {LINE[3:]}", "“<img” is not a card"),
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
    assert [entry.line for entry in read_file(text.splitlines(), *CONTEXT)] == [1, 2, 3, 12]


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


@pytest.mark.parametrize("ends", [ROW_ENDS, range(7, 50, 7)], ids=["rows", "sevens"])
@pytest.mark.parametrize("gap", [[], [""]])
def test_a_short_deal_does_not_borrow_the_next_apex(gap, ends):
    short = [card for card in map(str, shuffled(2)) if card != CARDS[0]]
    message, deck = entries("\n".join([*cut(short, ends), *gap, *ROWS]))
    assert message.startswith("Lines 1 to 8: The Jack of diamonds (Jd) is missing")
    assert deck == DECK


def test_a_pyramid_without_its_stock_costs_only_itself():
    pyramid = cut([str(card) for card in shuffled(2)], ROW_ENDS)[:7]
    message, deck = entries(lines(*pyramid, *ROWS))
    assert (message[:14], message[-7:], deck) == ("Lines 1 to 7: ", "not 28.", DECK)


def test_any_number_of_titles_loses_neither_a_mistake_nor_a_label():
    notes = ["some notes"] * 1000
    below = lines("Stock (top last):", *CARDS[:27:-1], *ROWS[:7])
    message, deck = entries(lines(*notes, *ROWS[:7], *notes, below))
    assert (message[-7:], deck) == ("not 28.", DECK)


def test_a_heading_does_not_reach_the_deal_above_it():
    below = lines("Stock (top last):", *CARDS[:27:-1], *ROWS[:7])
    assert entries(lines(*CARDS, below)) == [DECK, DECK]


@pytest.mark.parametrize("following", [None, LINE, "5"], ids=["a pause", "cards", "a number"])
def test_a_deal_is_answered_as_soon_as_no_waste_or_pass_can_follow(following):
    arriving = iter([LINE, following, "617"])
    assert next(read_file(arriving, *CONTEXT)).deal == Deal.of(DECK, Rules())
    assert list(arriving) == ["617"]


def expected(name):
    return tuple(map(Card.parse, sample(name, "expected").split()))


@pytest.mark.parametrize("name", ["stock-first-labelled", "ranks-numbers", "ranks-compact"])
def test_files_from_other_solvers_are_read(name):
    assert read_deal(sample(name)).setup.cards == expected(name)
    assert entries(lines("617", sample(name), "5", sample(name))) == [
        *(shuffled(617), expected(name), shuffled(5), expected(name))
    ]


@pytest.mark.parametrize(
    "text",
    [
        lines(*ROWS[:7], " ".join(CARDS[:27:-1])),
        lines("Stock:", *CARDS[:27:-1], *ROWS[:7]),
        WRITINGS["a label that turns the stock"],  # It agrees, and does not turn it back.
    ],
)
def test_the_stock_may_be_written_with_its_top_card_last(text):
    assert read_deal(text, reverse_stock=True) == Deal.of(DECK, Rules())
    assert entries(lines(text, "617"), reverse_stock=True) == [DECK, shuffled(617)]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (sample("base-row-first"), "rows or diagonals. If they are rows, label them “Row 7:”"),
        (lines("Pyramid", *ROWS[6::-1], f"Stock: {STOCK}"), "rows or diagonals"),
        (lines(*(f"Row {n + 1}: {ROWS[6 - n]}" for n in range(7)), STOCK), "rows or diagonals"),
        (lines(*ROWS[6::-1], STOCK).replace(" ", " | "), "rows or diagonals"),
        (lines(STOCK, *ROWS[6::-1]), "rows or diagonals"),
        (" / ".join([*ROWS[6::-1], STOCK]), "rows or diagonals"),
        (json.dumps([row.split() for row in (*ROWS[6::-1], STOCK)]), "rows or diagonals"),
        (lines(*(ROWS[n] for n in (1, 0, 2, 3, 4, 5, 6, 7))), "rows or diagonals"),
        (lines(STOCK, *ROWS[:7]), "label it “Stock:”"),
        (lines(f"Pioche: {STOCK}", f"Pyramide: {PYRAMID}"), "label it “Stock:”"),
    ],
    ids=lambda value: value[:20],
)
def test_an_order_that_is_in_doubt_is_refused_with_advice(text, advice):
    assert advice in refusal(text)


def with_row(number, text):
    return lines(*ROWS[: number - 1], text, *ROWS[number:])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sample("suit-left-off"), "Line 2: “7” is not a card"),
        (with_row(2, "Add 9h"), "Line 2: “Add” is not a card"),
        (with_row(2, "2 9"), "Line 2: “2” is not a card"),
        (with_row(1, "Jdd"), "Line 1: “Jdd” is not a card"),
        (with_row(1, "9"), "Line 1: “9” is not a card"),
        (with_row(1, "J"), "Line 1: “J” is not a card"),
        (with_row(4, "7c five six Kc"), "Line 4: “five” is not a card"),
        (lines(*CARDS).replace("5d", "5"), "Line 5: “5” is not a card"),
        (lines(*CARDS).replace("6h", "6hh"), "Line 52: “6hh” is not a card"),
        (re.sub("[cdh]", "", LINE), "“J” is not a card"),
        (lines("Monday", *ROWS[1:]), "Jack of diamonds (Jd) is missing"),
        (sample("ranks-numbers").replace("7 7 13", "7 x 13"), "Line 6: “x” is not a card"),
        (sample("ranks-compact").replace("953jqq", "953jxq"), "“953jxq” is not a card"),
        (sample("ranks-compact").replace("69", "6k"), "four cards of rank King"),
        (sample("ranks-numbers").replace("9 2 7", "9 12 2 7"), "rank Queen"),
        (sample("ranks-numbers").replace(" 11 8", ""), "52 cards, not 50"),
        (
            lines(*cut(CARDS, (29,))).replace("\n", "\nStock: "),
            "Line 2: The label calls for 24 cards",
        ),
        (
            lines(f"Row 2: {ROWS[1]} {ROWS[0]}", "Row 1:", *ROWS[2:]),
            "Line 1: The label calls for 2 cards",
        ),
        (
            lines(*(f"Row {n}: {ROWS[n]}" for n in range(6, -1, -1)), STOCK),
            "Line 1: The label calls for 6",
        ),
        (f"stock,pyramid\n{STOCK} {PYRAMID}", "Line 2: The label calls for 24"),
        (f"1,{LINE} Joker", "“Joker” is not a card"),
        (lines(f"Stock: {STOCK} Jd", f"Pyramid: {PYRAMID[3:]}"), "Line 1: The label calls for 24"),
    ],
    ids=lambda value: value[:24],
)
def test_the_word_and_the_line_at_fault_are_named(text, cause):
    assert cause in refusal(text)


RANK_SPELLINGS = {
    "numbers": ([str(rank) for rank in range(1, 14)], " "),
    "letters": (list("A23456789TJQK"), ","),
    "letters and 10": ([*"A23456789", "10", *"JQK"], " "),
    "letters and 10, run together": ([*"A23456789", "10", *"JQK"], ""),
    "compact": (list("1234567890jqk"), ""),
}


@seeded
@given(
    deal_numbers,
    st.sampled_from(list(RANK_SPELLINGS.values())),
    st.sampled_from([(), ROW_ENDS, (28,)]),
)
def test_ranks_alone_get_suits_in_order(number, spelling, ends):
    names, separator = spelling
    ranks = [card.rank for card in shuffled(number)]
    rows = cut([names[rank - 1] for rank in ranks], ends)
    text = ("\n" if separator else " ").join(row.replace(" ", separator) for row in rows)
    deck = tuple(Card(rank, "cdhs"[ranks[:at].count(rank)]) for at, rank in enumerate(ranks))
    assert read_deal(text).setup.cards == deck
    assert entries(text) == [deck]


@pytest.mark.parametrize("name", ["ranks-numbers", "ranks-compact"])
def test_ranks_and_runs_of_them_may_have_a_line_each(name):
    text = lines(*sample(name).split())
    assert entries(text) == [read_deal(text).setup.cards] == [expected(name)]


@pytest.mark.parametrize(
    "name", ["numbers above their rows", "bare numbers from 7 down", "deck above board"]
)
def test_a_lone_rank_anywhere_in_a_whole_deck_is_a_card(name):
    text = re.sub(r"\b(\w)[cdhs]\b", lambda card: str(Card.parse(card[0]).rank), WRITINGS[name])
    deck = read_deal(text).setup.cards
    assert [card.rank for card in deck] == [card.rank for card in DECK]
    assert entries(lines("617", text, "5")) == [shuffled(617), deck, shuffled(5)]


@pytest.mark.parametrize("slip", ["6l7", "617x", "O17", "6l", "6 17", "6j7", "-5", "1.5"])
@pytest.mark.parametrize("title", [[], ["My deals"]])
@pytest.mark.parametrize("at", [0, 1, 2])
def test_a_mistyped_number_is_no_title(slip, title, at):
    numbers = ["5", "7"]
    numbers.insert(at, slip)
    found = entries(lines(*title, *numbers))
    assert found.pop(at).startswith(f"Line {len(title) + at + 1}: “{slip}” is neither")
    assert found == [shuffled(5), shuffled(7)]


@pytest.mark.parametrize("damaged", ["6\ufffd7", "61\ufffd", "6 1 7", "6k7k"])
def test_a_damaged_number_costs_only_its_own_line(damaged):
    before, message, *after = entries(lines("618", damaged, "5", "\ufffd617\ufffd"))
    assert message.startswith("Line 2: ")
    assert [before, *after] == list(map(shuffled, (618, 5, 617)))


@pytest.mark.parametrize(
    "numbers", [range(1, 120), [5, 69, 712, 9402], [3] * 60, [7, 12, 1]], ids=repr
)
def test_small_numbers_in_a_list_are_deals(numbers):
    assert entries(lines("25/12/2026", *map(str, numbers))) == list(map(shuffled, numbers))


@pytest.mark.parametrize("ends", [(), ROW_ENDS, range(2, 52, 2), range(1, 52)], ids=len)
def test_a_small_number_above_cards_is_a_deal(ends):
    assert entries(lines("7", *cut(CARDS, ends), "7")) == [shuffled(7), DECK, shuffled(7)]


def test_a_named_deal_is_read_unless_it_may_be_a_title():
    one, two, three = map(shuffled, (617, 618, 619))
    assert entries("Deal 617") == [one]
    assert entries(lines("Deal #617", "Easy · #618", "Game 619")) == [one, two, three]
    assert entries(lines("617", "Deal 618", "619")) == [one, two, three]
    assert entries(lines("617", "Game 2", LINE)) == [one, DECK]
    doubt, deal = entries(lines("Game 1", "617"))
    assert (doubt[:38], deal) == ("Line 1: “Game 1” may be a deal or a ti", one)


@pytest.mark.parametrize(
    ("link", "deck", "rules"),
    [
        ("#deal=617", shuffled(617), Rules()),
        (
            "https://example.org/p/#deal=617&rules=classic&passes=1",
            shuffled(617),
            Rules("classic", 1),
        ),
        (
            f"I won in 2:05! https://example.org/#cards={''.join(CARDS)}&passes=2",
            DECK,
            Rules(passes=2),
        ),
        ("https://example.org/#daily=today", daily_deal(TODAY).setup.cards, Rules()),
    ],
    ids=["fragment", "address", "shared", "daily"],
)
def test_our_own_links_are_read_with_their_rules(link, deck, rules):
    for found in (read_text(link, *CONTEXT), *read_file([link], *CONTEXT)):
        assert (found.deal.setup.cards, found.deal.rules) == (deck, rules)


@pytest.mark.parametrize(
    ("link", "cause"), [("#kind=easy", "not to one deal"), ("#deal=617&rules=x", "rules must be")]
)
def test_a_link_that_gives_no_deal_says_why(link, cause):
    assert cause in refusal(f"https://example.org/{link}")


@pytest.mark.parametrize("text", ["9", "Deal 9", lines(*CARDS), with_row(3, "Jc 5d 10d")], ids=len)
def test_a_pause_brings_the_answer_that_is_ready(text):
    arriving = iter([*text.splitlines(), None, "617"])
    assert next(read_file(arriving, *CONTEXT)).line == 1
    assert "617" in arriving


def test_a_pause_does_not_cut_a_deal_short():
    [entry] = read_file([part for row in ROWS for part in (row, None)], *CONTEXT)
    assert entry.deal == Deal.of(DECK, Rules())


MISTAKES = {
    "unknown": lambda cards, at: [*cards[:at], "1x", *cards[at + 1 :]],
    "missing": lambda cards, at: cards[:at] + cards[at + 1 :],
    "repeated": lambda cards, at: [*cards[:at], cards[at - 1], *cards[at + 1 :]],
    "extra": lambda cards, at: [*cards[:at], cards[at - 1], *cards[at:]],
}
LAYOUTS = [
    ((), "\n"),
    (ROW_ENDS, "\n\n"),
    (ROW_ENDS, "\n"),
    ((13, 26, 39), "\n"),
    (range(1, 51), "\n\n"),
]


@seeded
@given(
    st.lists(
        st.tuples(deal_numbers, st.sampled_from([None, None, *MISTAKES]), st.integers(0, 51)),
        min_size=1,
        max_size=5,
    ),
    st.sampled_from(LAYOUTS),
)
@pytest.mark.slow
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
    assert read_deal(text).setup.cards == tuple(deck)
    assert entries(text) == [tuple(deck)]


@pytest.mark.slow
@settings(seeded, max_examples=400)
@given(st.sampled_from(["", *WRITINGS.values()]), st.integers(0, 160), st.integers(0, 3), st.text())
def test_damaged_text_loads_whole_or_is_refused(text, at, lost, noise):
    text = text[:at] + noise + text[at + lost :]
    try:
        outcome = read_deal(text).setup.cards
    except MalformedError as error:
        outcome = str(error)
    for found in (outcome, *entries(text)):
        if isinstance(found, str):
            assert found.isprintable()
            assert found.endswith(".")
        else:
            assert sorted(found) == sorted(ORDERED_DECK)
