"""The corners of the rules, each on a small position."""

from functools import reduce

import pytest

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import IllegalMoveError
from puffin_bluff.engine.moves import DRAW, RECYCLE
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.scoring import Score, score


def cards(text):
    return tuple(None if word == ".." else Card.parse(word) for word in text.split())


def table(pyramid, stock="", waste="", rules="puffin-3", **rest):
    slots = (cards(pyramid) + (None,) * 28)[:28]
    return Position(Rules.parse(rules), slots, cards(stock), cards(waste), **rest)


def after(position, moves):
    return reduce(Position.play, moves.split(), position)


def texts(moves):
    return " ".join(map(str, moves))


def refuses(position, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        position.play(move)


@pytest.mark.parametrize("waste", ["", "2c", "2c 3c 4c"])
@pytest.mark.parametrize(("last", "move"), [("Kh", "Kh"), ("7h", "6s+7h")])
def test_a_recycle_after_the_last_stock_card_leaves(last, move, waste):
    position = table("Ac 6s", last, waste).play(move)
    if waste:
        assert position.legal_moves() == [RECYCLE]
        recycled = position.play(RECYCLE)
        assert (recycled.stock, recycled.waste, recycled.pass_number) == (cards(waste), (), 2)
    else:
        assert position.legal_moves() == []
        refuses(position, RECYCLE, "both empty")


def test_the_last_stock_card_is_drawn_before_a_recycle():
    position = table("Ac", "2c", "3c")
    assert position.stock_move() == DRAW
    refuses(position, RECYCLE, "still has cards")
    refuses(position.play(DRAW), DRAW, "stock is empty")


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_the_last_pass_is_spent(passes):
    position = after(table("Ac", "2c", rules=f"puffin-{passes}"), "draw recycle " * (passes - 1))
    position = position.play(DRAW)
    assert (position.recycles_left, position.stock_move()) == (0, None)
    refuses(position, RECYCLE, "last pass")


def test_unlimited_passes_never_run_out():
    position = after(table("Ac", "2c", rules="classic-unlimited"), "draw recycle " * 50)
    assert (position.pass_number, position.recycles_left) == (51, None)


def test_a_card_never_pairs_with_its_cover():
    position = table("6s .. 7h")
    assert position.covering(Card.parse("6s")) == cards("7h")
    assert position.is_dead_end
    refuses(position, "6s+7h", "The 6 of spades is covered by the 7 of hearts.")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("Ac+Qc", "covered by the 6 of spades and the 5 of diamonds"),
        ("5d+6s", "5 and 6 make 11, not 13"),
        ("6s+6s", "make 12"),
        ("6s", "Only a King leaves alone"),
        ("Kd+6s", "already left"),
        ("6s+7h", "Only the top card of the waste"),
        ("5d+8c", "face down"),
        ("magic:Ac", "covered"),
        ("magic:Qc", "from the pyramid"),
    ],
)
def test_a_refusal_gives_its_reason(move, reason):
    refuses(table("Ac 6s 5d", "2c 8c", "7h Qc"), move, reason)


def test_only_puffin_bluff_rules_free_the_top_of_the_stock():
    assert texts(table("Ac 6s", "7h", "6d").removals()) == "6s+7h 6d+7h"
    classic = table("Ac 6s", "7h", "6d", "classic-3")
    assert classic.removals() == []
    refuses(classic, "6s+7h", "face down")


@pytest.mark.parametrize(
    ("position", "way"),
    [
        (table("Ac", "", "Kh", "classic-1"), "Kh"),
        (table("Ac", "9d", "4c", "puffin-1"), "4c+9d"),
        (table("Ac", "2c Qh", "", "classic-1"), "draw draw Ac+Qh"),
        (table("Ac", "", "Qh 2c", "puffin-2"), "recycle Ac+Qh"),
        (table("Ac", "3c", "2d 4c 9d 2c", "puffin-unlimited"), "draw recycle draw draw 4c+9d"),
    ],
)
def test_one_last_way_is_no_dead_end(position, way):
    assert not position.is_dead_end
    assert texts(position.way_to_removal()) == way


@pytest.mark.parametrize(
    "position",
    [
        table("Ac", "4c 2c 9d", "", "puffin-unlimited"),
        table("Ac", "4c 9d", "", "classic-unlimited"),
        table("Ac", "3c", "Qh 2c", pass_number=3),
    ],
)
def test_drawing_that_reaches_nothing_is_a_dead_end(position):
    assert position.stock_move() == DRAW
    assert position.is_dead_end


def test_magic_makes_a_waste_card_once():
    position = table("Ac 6s 5d", "", "2c").play("magic:6s")
    assert position == table("Ac .. 5d", "", "2c 6s", magic_spent=True)
    assert position.play(RECYCLE).stock == cards("2c 6s")
    assert position.magic_moves() == []
    refuses(position, "magic:5d", "once a game")


def test_magic_frees_a_card_to_pair_with_its_cover():
    assert after(table("6s 7h"), "magic:7h 6s+7h").is_won


def test_an_empty_pyramid_wins_whatever_remains():
    position = table("Kh", "Ks 2c", "3c").play("Kh")
    assert position.is_won
    assert not position.is_dead_end
    assert position.legal_moves() == position.magic_moves() == []
    refuses(position, "Ks", "already won")


def test_rows_score_from_the_bottom_up():
    opening = Position.deal(1)
    totals = [
        score(opening._replace(pyramid=opening.pyramid[:left] + (None,) * (28 - left))).rows
        for left in (28, 22, 21, 15, 10, 6, 3, 1, 0)
    ]
    assert totals == [0, 0, 25, 75, 150, 250, 400, 650, 1150]


@pytest.mark.parametrize(("pass_number", "bonus"), [(1, 200), (2, 100), (3, 0), (9, 0)])
def test_a_win_is_itemised(pass_number, bonus):
    position = table("Kh 6s 7h", rules="puffin-unlimited", pass_number=pass_number).play("6s+7h")
    assert score(position) == Score(removals=5, rows=650, early_win=0, magic_unspent=0)
    won = score(position.play("Kh"))
    assert won == Score(removals=10, rows=1150, early_win=bonus, magic_unspent=100)
    assert won.total == 1260 + bonus


def test_magic_empties_a_row_but_is_no_removal():
    won = table("Ac").play("magic:Ac")
    assert score(won) == Score(removals=0, rows=1150, early_win=200, magic_unspent=0)


@pytest.mark.parametrize("pyramid", ["6s 7h", "6s .. 7h"])
def test_under_relaxed_rules_a_card_pairs_with_its_only_cover(pyramid):
    position = table(pyramid, "7d", "7c", "relaxed-1")
    assert texts(position.removals()) == "6s+7h"
    assert score(position.play("6s+7h")) == Score(5, 1150, 200, 100)


def test_a_card_may_have_a_relaxed_partner_on_each_side():
    assert texts(table("Ac 6s 6d .. 7h", rules="relaxed-1").removals()) == "6s+7h 6d+7h"


@pytest.mark.parametrize(
    ("pyramid", "move", "reason"),
    [
        ("6s 7h 2c", "6s+7h", "The 6 of spades is also covered by the 2 of clubs."),
        ("6s 7h 7s", "6s+7s", "The 6 of spades is also covered by the 7 of hearts."),
        ("6s 7h .. 2c", "6s+7h", "The 7 of hearts is covered by the 2 of clubs."),
        ("6s 7h", "6s+7d", "The 6 of spades can pair only with the 7 of hearts, which covers it."),
        ("6s 5h", "6s+7d", "The 6 of spades is covered by the 5 of hearts."),
        ("6s 5h", "5h+6s", "5 and 6 make 11, not 13."),
        ("6s 2c .. 7h", "6s+7h", "The 6 of spades is covered by the 2 of clubs."),
        ("Kh 5h", "Kh", "The King of hearts is covered by the 5 of hearts."),
        ("6s 7h", "magic:6s", "The 6 of spades is covered by the 7 of hearts."),
        ("Ac", "4c+9c", "Only the top card of the waste is free."),
    ],
)
def test_relaxed_rules_allow_no_more_than_that(pyramid, move, reason):
    refuses(table(pyramid, "7d", "4c 9c", "relaxed-3"), move, reason)


def test_a_clean_sweep_goes_on_until_the_piles_are_empty():
    position = table("Kh", "4c 9d", rules="sweep-2").play("Kh")
    assert position.pyramid_is_clear
    assert (position.is_won, position.is_dead_end) == (False, False)
    assert score(position) == Score(removals=5, rows=1150, early_win=0, magic_unspent=0)
    assert (position.can_use_magic, position.magic_moves()) == (False, [])
    assert score(after(position, "draw 4c+9d")) == Score(10, 1150, 200, 100)
    assert score(after(position, "draw draw recycle draw 4c+9d")) == Score(10, 1150, 100, 100)


def test_empty_piles_are_no_clean_sweep_while_the_pyramid_stands():
    assert not table("Kh", "Ks", rules="sweep-1").play("Ks").is_won


@pytest.mark.parametrize("rules", ["sweep-1", "sweep-unlimited"])
def test_cards_that_never_meet_are_a_dead_end_under_an_empty_pyramid(rules):
    assert table("", "4c 5c 9d 8d", rules=rules).is_dead_end


def test_magic_on_the_last_pyramid_card_is_no_clean_sweep():
    position = table("Ac", "Qh", rules="sweep-1").play("magic:Ac")
    assert not position.is_won
    assert score(position.play("Ac+Qh")) == Score(5, 1150, 200, 0)
