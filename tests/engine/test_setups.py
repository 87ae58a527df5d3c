"""Layouts, goals, and the text form of a setup."""

import pytest

from puffin_bluff import IllegalMoveError, MalformedError, Position, Rules
from puffin_bluff.engine.layouts import PYRAMID, Layout
from puffin_bluff.engine.setup import Setup
from tests.setups import every_goal_on_every_opening


def test_the_pyramid_follows_from_its_picture():
    assert (PYRAMID.size, PYRAMID.width("pyramid"), len(PYRAMID.rows)) == (28, 7, 7)
    for number, (_, row, column, across) in enumerate(PYRAMID.slots):
        assert (PYRAMID.rows[row][column], across) == (number, column - row / 2)
        assert PYRAMID.covering[number] == ((number + row + 1, number + row + 2) if row < 6 else ())


def test_a_card_covers_only_those_that_it_overlaps():
    layout = Layout("""
        #   #
        #  # #
    """)
    assert layout.covering == ((2,), (3, 4), (), (), ())
    assert [slot.across for slot in layout.slots] == [-1.25, 0.75, -1.25, 0.25, 1.25]


@pytest.mark.parametrize("setup", every_goal_on_every_opening(), ids=lambda setup: str(setup)[-30:])
def test_any_goal_on_any_opening_survives_its_text_form(setup):
    assert Setup.parse(str(setup)) == Setup.parse(str(setup).lower()) == setup
    start = setup.start()
    assert (start.goal, start.is_won, len(set(setup.cards))) == (setup.goal, False, 52)


def test_a_numbered_setup_starts_as_its_deal_does():
    assert Setup.parse("classic-2|617|clear").start() == Position.deal(617, Rules("classic", 2))


def test_a_goal_says_how_far_off_it_is():
    position = Setup.parse("puffin-1 | 8s / Kh 5d | Kd 5c | marked Kd Kh").start().play("Kd")
    assert [str(card) for card in position.goal.to_go(position)] == ["Kh"]
    assert position.play("Kh").is_won


def test_a_limit_on_moves_runs_out():
    position = Setup.parse("puffin-3 | 617 | within 2").start().play("draw").play("draw")
    assert (position.goal.moves_left, position.legal_moves(), position.is_dead_end) == (0, [], True)
    assert (position.can_use_magic, position.magic_moves()) == (False, [])
    with pytest.raises(IllegalMoveError, match="no more moves"):
        position.play("draw")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs rules, cards and a goal"),
        ("puffin-3 | 617", "needs rules, cards and a goal"),
        ("puffin-9 | 617 | clear", "Passes must be"),
        ("puffin-3 | 0 | clear", "no deal “0”"),
        ("puffin-3 | Ac Kd | clear", "52 cards, not 2"),
        ("puffin-3 | 617 | win", "“win” is not a goal"),
        ("puffin-3 | 617 | clear 3", "not a goal"),
        ("puffin-3 | 617 | within 0", "not a goal"),
        ("puffin-3 | 617 | within ²", "not a goal"),
        ("puffin-3 | 617 | marked", "not a goal"),
        ("puffin-3 | 617 | marked Kd Kd", "King of diamonds .* is repeated"),
        ("puffin-3 | Kh | Kh | clear", "is repeated"),
        ("puffin-3 | Kh | .. | clear", "is not a card"),
        ("puffin-3 | Kh Kd | | clear", "don't fit"),
        ("puffin-3 | Kh / Kd .. / .. Ks .. | | clear", "don't fit"),
        (f"puffin-3 | Kh | {' '.join(r + s for r in '2345678' for s in 'cdhs')} | clear", "fit"),
        (f"puffin-3 | {' / '.join('.. ' * row for row in range(1, 9))} | | clear", "don't fit"),
        ("puffin-3 | .. | Kh | clear", "already won"),
        ("puffin-3 | Kh | | marked Qd", "already won"),
    ],
)
def test_a_wrong_setup_is_refused_with_its_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        Setup.parse(text)
