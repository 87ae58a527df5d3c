import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puffin_bluff.engine.cards import ORDERED_DECK, Card, whole_deck
from puffin_bluff.engine.errors import IllegalMoveError, MalformedError
from puffin_bluff.engine.moves import DRAW, RECYCLE, Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.words.language import quoted


def test_every_value_parses_back():
    pairs = [Move.remove(*pair) for pair in combinations(ORDERED_DECK, 2)]
    singles = [make(card) for make in (Move.remove, Move.magic) for card in ORDERED_DECK]
    for value in (*ORDERED_DECK, *ALL_RULES, DRAW, RECYCLE, *pairs, *singles):
        assert type(value).parse(str(value)) == value


def test_the_public_spellings():
    assert Card.parse("Th") == Card(10, "h")
    assert Card.parse("Th").name == "10 of hearts"
    assert str(Move.parse("9d+4c")) == "4c+9d"
    assert Move.parse("magic:7s") == Move.magic(Card(7, "s"))
    assert str(Rules()) == "puffin-3"
    assert len(set(ALL_RULES)) == 21


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        *((Card, text) for text in ("", "1h", "Tx")),
        *((Move, text) for text in ("", "pass", "4c+", "4c+9d+Kh", "magic:", "magic:4c+9d")),
        *((Rules, text) for text in ("puffin", "puffin-4", "vegas-3")),
    ],
)
def test_malformed_text_is_refused(kind, text):
    with pytest.raises(MalformedError):
        kind.parse(text)


@pytest.mark.parametrize("passes", [0, 4, True, 3.0, "3"])
def test_passes_must_be_one_of_the_four_limits(passes):
    with pytest.raises(MalformedError, match="Passes must be"):
        Rules("puffin", passes)


@settings(derandomize=True, deadline=None)
@given(st.text("AK49Tcdhs+magic:", max_size=9))
def test_any_text_is_played_or_refused_as_malformed_or_illegal(text):
    position = Position.deal(1)
    try:
        position.play(text)
    except (MalformedError, IllegalMoveError):
        played = False
    else:
        played = True
    moves = position.legal_moves() + position.magic_moves()
    assert played == any(sorted(text.split("+")) == sorted(str(m).split("+")) for m in moves)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (ORDERED_DECK[1:], "The Ace of clubs (Ac) is missing. A deal has 52 cards, not 51."),
        (ORDERED_DECK[1:] + ORDERED_DECK[-1:], "(Ks) is repeated, and the Ace of clubs (Ac) is"),
        ((), "and 48 more are missing"),
        ((Card(14, "c"), *ORDERED_DECK[1:]), "is not a card"),
    ],
)
def test_a_wrong_deck_names_its_cards(cards, cause):
    with pytest.raises(MalformedError, match=re.escape(cause)):
        whole_deck(cards)


def test_quoted_input_is_short_and_printable():
    assert quoted("a\x1b\nb") == "“a??b”"
    assert quoted("x" * 99) == f"“{'x' * 24}…”"


def test_a_position_prints_as_a_diagram():
    lines = str(Position.deal(1).play("draw")).splitlines()
    assert lines[:2] == ["            Jd", "          2d  9h"]
    assert lines[-2:] == [f"waste: {Position.deal(1).stock[0]}", "pass 1 of 3"]
