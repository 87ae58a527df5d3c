"""Why a win is gone, or would be: what the coach says, and which cards it marks."""

import pytest

from puffin_bluff import Position, Rules, explain, solve
from puffin_bluff.engine.rules import RULE_SETS
from tests.app.desk import Desk
from tests.games import DODGED_THEN_LOST, LOST_TO_THE_STOCK, hasty_moves
from tests.samples import some

SEEN = "You could have seen it coming."
UNSEEN = "nobody can see"
MOVES = hasty_moves(Position.deal(DODGED_THEN_LOST))
TRAP, SLIP = 11, 22  # how many moves come before each
STRANDS = "That strands the 2 of diamonds: it needs a Jack, and the rest lie beneath it or on top"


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
    assert str(explain(desk.position)) in desk.words
    assert_blames(desk, desk.position)
    assert desk.text("advice") == desk.words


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
    assert desk.words.startswith(
        f"Draw from the stock. Don't pair the 2 of clubs and the Jack of hearts. {STRANDS}"
    )
    assert (desk.marked("hint"), desk.marked("avoid")) == ({"stock"}, {"2c", "Jh"})
    desk.send("draw")
    assert marks(desk) == (None, set(), set())


def test_nothing_gives_a_loss_away_unasked():
    desk = played(SLIP + 1)
    assert (desk.words, *marks(desk)) == ("", None, set(), set())


def test_the_warning_and_the_dead_end_give_the_reason():
    desk = played(SLIP)
    desk.choose("warn", True)
    for moves, title in ((MOVES[SLIP : SLIP + 1], "The win slipped"), (MOVES[SLIP + 1 :], "Dead")):
        desk.play(moves)
        assert desk.words.startswith(title)
        assert desk.words.endswith(SEEN)
        assert_explains_the_table(desk)
    desk.send("dismiss")
    assert marks(desk) == (None, set(), set())


def test_the_order_of_the_stock_is_nobodys_fault():
    desk = played(deal=LOST_TO_THE_STOCK)
    for verb in ("hint", "go-back", "review"):
        desk.send(verb)
        desk.send("next-turn" if verb == "review" else "refresh")
        assert marks(desk)[:2] == ("order", set())
        assert SEEN not in desk.words
        assert UNSEEN in desk.words or "dodged" in desk.words


def test_a_loss_that_shows_only_later_is_nobodys_fault_either():
    desk = played(deal=5)
    assert_explains_the_table(desk)
    assert desk.marked("blamed")
    assert UNSEEN in desk.words
    assert SEEN not in desk.words


def test_a_deal_that_cannot_be_solved_says_why():
    desk = Desk("#deal=617")
    desk.send("open", "own-deal")
    desk.send("solve-own", "22")
    assert_explains_the_table(desk)


def test_go_back_says_how_far_and_marks_the_move_to_avoid():
    desk = played()
    desk.send("go-back")
    went = f"Went back {len(MOVES) - SLIP} moves. Don't pair the 2 of clubs and the Jack of hearts."
    assert desk.words.startswith(f"{went} {STRANDS}")
    assert desk.marked("avoid") == {"2c", "Jh"}
    assert_blames(desk, desk.position.play(MOVES[SLIP]))
    desk.send("undo")
    assert (desk.words, *marks(desk)) == ("", None, set(), set())


def test_a_refusal_is_read_beside_the_dead_end():
    desk = Desk("#deal=13&passes=1")
    desk.play(hasty_moves(desk.position))
    while desk.position.stock:
        desk.send("draw")
    dead_end = desk.words
    desk.send("draw")
    assert dead_end.startswith("Dead end.")
    assert desk.words == f"{dead_end} That was the last pass through the stock."


def test_a_move_has_one_number_and_is_named_wherever_it_is_blamed():
    desk = played()
    desk.send("review")
    pair = "the 2 of clubs and the Jack of hearts"
    assert desk.words.startswith(f"Move 23 of 38. The move that lost it: pair {pair}. {STRANDS}")
    assert desk.marked("avoid") == {"2c", "Jh"}
    for step in ("next", "last"):
        desk.send("review-step", step)
        assert f"Move 23 lost the win, by pairing {pair}." in desk.words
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
    assert "You dodged a trap here: pairing the 2 of clubs and the Jack of spades." in desk.words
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
