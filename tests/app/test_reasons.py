"""Why a win is gone, or would be: what the coach says, and which cards it marks."""

import pytest

from puffin_bluff import Position, Rules, explain, solve
from puffin_bluff.engine.rules import RULE_SETS
from tests.app.desk import Desk
from tests.games import DODGED_THEN_LOST, hasty_moves
from tests.samples import some

MOVES = hasty_moves(Position.deal(DODGED_THEN_LOST))
TRAP, SLIP = 11, 22  # how many moves come before each
PAIR = "the 2 of clubs and the Jack of hearts"


def played(count=None, deal=DODGED_THEN_LOST):
    desk = Desk(f"#deal={deal}")
    desk.play(hasty_moves(desk.position)[:count], think=False)
    desk.send("refresh")
    return desk


def assert_blames(desk, lost):
    cause = explain(lost)
    assert desk.part("table")["data-reason"] == cause.kind
    assert desk.marked("blamed") == set(map(str, cause.cards))


def assert_explains_the_table(desk):
    assert_blames(desk, desk.position)
    assert desk.spoken.startswith(desk.words)
    assert "Show me" in desk.offers()


def marks(desk):
    return desk.part("table")["data-reason"], desk.marked("blamed"), desk.marked("avoid")


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("deal", some(range(1, 9), 3))
def test_each_hint_of_a_hasty_game_is_true(deal, rules):
    desk = Desk(f"#deal={deal}&rules={rules}")
    for move in hasty_moves(Position.deal(deal, Rules(rules)))[:30]:
        desk.send("hint")
        position, avoid = desk.position, desk.state.advice.avoid
        if solve(position) is None:
            assert_explains_the_table(desk)
            return
        losing = [m for m in position.removals() if solve(position.play(m)) is None]
        assert avoid in (losing or [None])
        if avoid:
            assert_blames(desk, position.play(avoid))
            assert desk.marked("avoid") == set(map(str, avoid.cards)) - desk.marked("hint")
        else:
            assert marks(desk) == (None, set(), set())
        desk.play([move], think=False)


def test_a_hint_at_a_real_choice_says_what_the_tempting_pair_would_strand():
    desk = played(SLIP)
    desk.send("hint")
    assert (desk.words, desk.offers()) == ("Draw from the stock. Avoid the cross.", ["Show me"])
    assert desk.spoken.endswith(f"Don't pair {PAIR}.")
    assert list(desk.walk_through()) == [
        f"Say you pair {PAIR}.",
        "The 2 of diamonds needs a Jack.",
        "It covers or is covered by each one that is left.",
    ]
    assert (desk.marked("hint"), desk.marked("avoid")) == ({"stock"}, {"2c", "Jh"})
    desk.send("draw")
    assert marks(desk) == (None, set(), set())


def test_nothing_gives_a_loss_away_unasked():
    desk = played(SLIP + 1)
    assert (desk.words, *marks(desk)) == ("", None, set(), set())


def test_the_warning_and_the_dead_end_give_the_reason():
    desk = played(SLIP)
    desk.choose("warn", True)
    for moves, title in ((MOVES[SLIP : SLIP + 1], "No win left."), (MOVES[SLIP + 1 :], "Dead")):
        desk.play(moves)
        assert desk.words.startswith(title)
        assert desk.words.endswith("The 2 of diamonds is stranded. Counting helps!")
        assert_explains_the_table(desk)
    desk.send("dismiss")
    assert marks(desk) == (None, set(), set())


@pytest.mark.parametrize(("deal", "luck"), [(5, "Hard to foresee."), (544, "It was a risk.")])
def test_a_loss_that_shows_only_later_is_not_laid_on_the_slip(deal, luck):
    desk = played(deal=deal)
    assert_explains_the_table(desk)
    assert desk.marked("blamed")
    assert desk.text("coach-more") == luck
    assert "The win had gone before that, though." in list(desk.walk_through())


def test_the_card_in_front_covers_its_partner_and_nothing_is_said_to_lie_beneath():
    desk = played(deal=3713)
    shown = [
        (words, desk.marked("subject"), desk.marked("blamed")) for words in desk.walk_through()
    ]
    assert shown[:2] == [
        ("The 2 of clubs needs a Jack.", {"2c"}, set()),
        ("It covers the only one left, so they can never pair.", {"2c"}, {"Jd"}),
    ]


def test_a_deal_that_cannot_be_solved_says_why():
    desk = Desk("#deal=617")
    desk.send("open", "own-deal")
    desk.send("solve-own", "22")
    assert_explains_the_table(desk)


def test_go_back_says_how_far_and_marks_the_move_to_avoid():
    desk = played()
    desk.send("go-back")
    assert desk.words.startswith(f"Went back {len(MOVES) - SLIP} moves. Avoid the cross.")
    assert desk.spoken.endswith(f"Don't pair {PAIR}.")
    assert desk.marked("avoid") == {"2c", "Jh"}
    assert_blames(desk, desk.position.play(MOVES[SLIP]))
    desk.send("undo")
    assert marks(desk) == (None, set(), set())


def test_a_refusal_stands_in_for_the_words_of_a_dead_end_and_leaves_its_buttons():
    desk = Desk("#deal=13&passes=1")
    desk.play(hasty_moves(desk.position))
    while desk.position.stock:
        desk.send("draw")
    dead_end = desk.words
    desk.send("draw")
    assert dead_end.startswith("Dead end.")
    assert (desk.words, len(desk.offers())) == ("That was the last pass through the stock.", 3)


def test_a_move_has_one_number_and_is_named_wherever_it_is_blamed():
    desk = played()
    desk.send("review")
    assert desk.words.startswith("Move 23 of 38. This move lost it.")
    assert f"The move that lost it: pair {PAIR}. Better: draw" in desk.spoken
    assert desk.marked("avoid") == {"2c", "Jh"}
    for step in ("next", "last"):
        desk.send("review-step", step)
        assert "Move 23 lost it." in desk.words
        assert_explains_the_table(desk)
    desk.send("review-step", "first")
    assert "lost" not in desk.words
    assert marks(desk) == (None, set(), set())


def test_the_strip_marks_each_turning_point_and_whether_it_was_dodged():
    desk = played()
    desk.send("review")
    strip = [item["mark"] for item in desk.part("strip-marks")["items"]]
    assert [(round(mark["--at"] * len(MOVES)), mark["data-dodged"]) for mark in strip] == [
        (TRAP, True),
        (SLIP, False),
    ]
    assert desk.part("strip-slider")["aria-label"].endswith("2 turning points: 1 dodged")
    desk.send("next-turn")
    assert desk.position == desk.game.positions[TRAP]
    assert desk.words.endswith("You dodged a trap here.")
    assert "The trap was pairing the 2 of clubs and the Jack of spades." in desk.spoken
    for index, shown in ((5, 5), (-3, 0), (999, len(MOVES))):
        desk.send("scrub", "move", str(index))
        assert desk.position == desk.game.positions[shown]


def test_a_folded_bubble_keeps_its_marks_and_opens_for_new_words():
    desk = played()
    before = marks(desk)
    desk.send("fold")
    assert (desk.part("coach")["data-folded"], marks(desk)) == (True, before)
    for verb in ("hint", "go-back", "review"):
        desk.send(verb)
        assert not desk.part("coach")["data-folded"]
        desk.send("fold")
    desk.send("review-step", "next")
    assert desk.part("coach")["data-folded"]
