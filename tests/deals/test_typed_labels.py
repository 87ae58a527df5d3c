"""Labels and numbered lists: each is understood, or refused with its cause."""

import json

import pytest

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.typed.file import read_file
from tests.deals.writings import (
    BACKWARDS,
    CARDS,
    CONTEXT,
    DECK,
    LINE,
    PYRAMID,
    ROWS,
    STOCK,
    cut,
    entries,
    labelled,
    lines,
    read_deal,
    refusal,
    sample,
)

ALL_BUT_ONE = lines(*ROWS[:7], STOCK[3:])
DRAWN = CARDS[28]


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        (lines(ALL_BUT_ONE, f"Waste: {DRAWN}"), 1),
        (lines(f"Waste -> {DRAWN}", ALL_BUT_ONE), 1),
        (lines(*ROWS[:7], "Stock:", f"Waste: {STOCK}"), 24),
        (json.dumps({"cards": CARDS[:28] + CARDS[29:], "waste": [DRAWN]}), 1),
    ],
    ids=range(4),
)
def test_cards_under_waste_have_been_drawn(text, drawn):
    start = read_deal(text).setup.start()
    assert (start.waste, start.stock) == (DECK[28 : 28 + drawn], DECK[28 + drawn :])


def test_a_waste_is_never_read_as_the_end_of_the_stock():
    assert len(read_deal(sample("waste-line")).setup.start().waste) == 1
    assert "Line 9: “waste” is not a card" in refusal(lines(ALL_BUT_ONE, f"{DRAWN} (waste)"))


@pytest.mark.parametrize(
    ("text", "label"),
    [
        (lines(ALL_BUT_ONE, f"Turned: {DRAWN}"), "Line 9: “Turned”"),
        (lines(ALL_BUT_ONE, f"Top card: {DRAWN}"), "Line 9: “Top card”"),
        (lines(ALL_BUT_ONE, f"Face-up cards: {DRAWN}"), "Line 9: “Face-up cards”"),
        (f"name,stock,pyramid\n{STOCK} {PYRAMID}", "Line 1: “name,stock,pyramid”"),
        (lines(f"Stock (zuletzt): {BACKWARDS}", *ROWS[:7]), "Line 1: “Stock (zuletzt)”"),
        (lines(ALL_BUT_ONE, "Turned", DRAWN), "Line 9: “Turned”"),
        (lines(ALL_BUT_ONE, f"W: {DRAWN}"), "Line 9: “W”"),
        (f"{' '.join(CARDS[1:])} | Turned | {CARDS[0]}", "“Turned”"),
        (lines(f"Turned: {CARDS[0]}", LINE[3:]), "Line 1: “Turned”"),
        (sample("german-top-last"), "Line 8: “Stapel (oberste Karte zu…”"),
        (lines(PYRAMID, f"Stock (zuletzt): {BACKWARDS}"), "Line 2: “Stock (zuletzt)”"),
        (lines(PYRAMID, f"Stock (not reversed): {STOCK}"), "Line 2: “Stock (not reversed)”"),
        (lines(PYRAMID, f"Stock (bottom): {STOCK}"), "Line 2: “Stock (bottom)”"),
        (lines(PYRAMID, "Stock:", "à l’envers", f"1. {BACKWARDS}"), "Line 3: “à l’envers”"),
        (lines("Stock (zuletzt)", *CARDS[:27:-1], *CARDS[:28]), "Line 1: “Stock (zuletzt)”"),
        (lines("Pioche inversée", BACKWARDS, f"Pyramid: {PYRAMID}"), "Line 1: “Pioche inversée”"),
        (lines(*labelled("Diagonal {}: "), STOCK), "Line 2: “Diagonal 2”"),
    ],
    ids=range(17),
)
def test_an_unknown_label_is_never_dropped(text, label):
    assert f"{label} is not a known label" in refusal(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lines(f"Pyramid (base first): {PYRAMID}", STOCK), "“Pyramid (base first)” turns"),
        (lines(*ROWS[:6], f"Row 7 (reversed): {ROWS[6]}", STOCK), "“Row 7 (reversed)” turns"),
        (lines("Top card last", "Pyramid:", *ROWS), "Line 1: “Top card last” turns"),
        (lines("stock 1,stock 2,pyramid 1", LINE), "The label calls for 24"),
        (lines("Stapel", STOCK, *cut(CARDS[:28], (7, 14, 21))), "label it “Stock:”"),
    ],
    ids=range(5),
)
def test_an_order_that_no_label_settles_is_refused(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    "entry",
    ["{}. {}", "{}) {}", "{}: {}", "[{}] {}", "{},{}", "{}\t{}", "Game {}: {}", "{}.\n{}"],
)
@pytest.mark.parametrize("empty", [[1], [2], [3], [2, 3]], ids=str)
def test_an_emptied_entry_of_a_list_is_an_error_and_no_deal(entry, empty):
    found = entries(lines(*(entry.format(n, "" if n in empty else LINE) for n in (1, 2, 3))))
    said = [deal if deal == DECK else "numbers an entry of the list" in deal for deal in found]
    assert said == [n in empty or DECK for n in (1, 2, 3)]


@pytest.mark.parametrize(
    "entry", ["{}. {}", "[{}] {}", "{}. Deal {}", "{}) https://example.org/#deal={}"]
)
def test_a_numbered_list_may_name_its_deals(entry):
    first, empty, last = entries(
        lines(entry.format(1, 617), entry.split()[0].format(2), entry.format(3, 9))
    )
    assert (first, empty[:8], last) == (shuffled(617), "Line 2: ", shuffled(9))


def test_a_heading_of_columns_holds_for_every_line_below_it():
    cells = [f'"{STOCK}",{number},"{PYRAMID}"' for number in (1, 2)]
    assert entries(lines("stock,id,pyramid", *cells)) == [DECK, DECK]
    found = entries(lines("stock pyramid", *[f"{STOCK} {PYRAMID}"] * 2))
    assert found == [f"Line {n}: The label calls for 24 cards of its own." for n in (2, 3)]


def test_a_heading_that_is_refused_within_a_list_still_holds():
    _, heading, deal = entries(lines("617", "name,stock,pyramid", f"{STOCK} {PYRAMID}"))
    assert "is neither" in heading
    assert "is not a known label" in deal


def test_an_emptied_row_is_one_mistake():
    rows = [*labelled("{}. "), f"8. {STOCK}"]
    message, deck = entries(lines(*rows[:2], "3.", *rows[3:], LINE))
    assert (message[:14], message[-7:], deck) == ("Lines 1 to 8: ", "not 49.", DECK)


def test_numbers_that_count_nothing_are_deals():
    assert entries(lines("1,", "2,", "617.", "5000.")) == list(map(shuffled, (1, 2, 617, 5000)))


def test_cards_may_follow_their_number_after_a_pause():
    [entry] = read_file(["1)", None, LINE], *CONTEXT)
    assert entry.deal == Deal.of(DECK, Rules())


@pytest.mark.parametrize("text", ["617\n618", "27972\n5\n", "#deal=1 #deal=2", "#deal=1\n#deal=2"])
def test_several_deals_are_not_taken_for_one(text):
    with pytest.raises(MalformedError, match="more than one deal"):
        read_deal(text)


@pytest.mark.parametrize(
    "text",
    [
        sample("shared-win"),
        "#617 “https://example.org/#deal=617”",
        "Try [this](https://example.org/#deal=617), or *https://example.org/#deal=617*…",
        "# not https://example.org/#deal=5\n«https://example.org/#deal=617»",
    ],
    ids=range(4),
)
def test_a_link_is_found_whatever_stands_around_it(text):
    assert [read_deal(text).setup.cards] == entries(text) == [shuffled(617)]
