"""What counts as help is fair, is told beforehand, and is given as the reason afterwards."""

from datetime import timedelta

import pytest

from tests.app.desk import Desk
from tests.app.stories import lose, win
from tests.games import LOST_BY_HASTE, NEVER_WINNABLE, hasty_moves
from tests.wins import LINK, over_par

DATE = "#daily=2026-12-24"


def do(desk, *steps):
    for step in steps:
        desk.send(*step.split(" ", 1))
    return desk


def verdict(desk):
    return desk.part("table")["data-stars"], desk.dialog()["outlook"]["text"]


def best_win(desk):
    return win(desk, shortest=True, think=True)


def slow_win(desk):
    desk.play(over_par(3), think=False)
    return do(desk, "landed", "celebrated")


@pytest.mark.parametrize(
    ("link", "away", "back"),
    [
        (DATE, "today", DATE),
        (DATE, "ordinary", f"{DATE}&rules=classic"),
        (LINK, "new-deal", LINK),
    ],
)
@pytest.mark.parametrize("is_exported", [False, True])
def test_a_hint_before_the_first_move_is_remembered(link, away, back, is_exported):
    desk = do(Desk(link, think=False), "hint", away)
    if is_exported:
        exported, desk = desk.exported(), Desk(day=desk.day + timedelta(1))
        desk.imported(exported)
    assert verdict(win(desk, back))[1].startswith("Won with hints.")
    assert not do(desk, "restart").game.aids


def test_an_early_hint_waits_for_one_game_under_its_rules():
    desk = do(lose(Desk(), f"{LINK}&passes=unlimited"), f"link {LINK}", "hint", "new-deal")
    assert win(desk, LINK).game.aids == {"hint"}
    assert win(desk, f"{LINK}&rules=relaxed").game.aids == set()


@pytest.mark.parametrize("link", ["#puzzle=33", LINK])
def test_a_restart_before_any_move_is_a_restart_too(link):
    assert "another try starts clean" in verdict(best_win(do(Desk(link), "hint", "restart")))[1]


def test_a_solution_seen_in_another_tab_is_an_aid():
    desk = do(Desk(LINK), "hint", "draw", "restart", "confirm")
    do(Desk(store=desk.store), "open own-deal", "solve-own 3")
    assert verdict(best_win(desk))[1].startswith("You have seen this deal solved")


@pytest.mark.parametrize("taking_back", [["undo"], ["restart", "confirm"]])
def test_magic_that_was_taken_back_is_no_aid(taking_back):
    desk = do(Desk("#deal=617"), "magic", "tap 3c", *taking_back)
    desk = best_win(Desk(store=desk.store))
    assert (verdict(desk)[0], desk.records.statistics().best_moves) == (3, len(desk.game.moves))


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        (["hint"], "hints"),
        (["magic", "tap 3c"], "magic"),
        (["magic", "tap 3c", "undo", "redo"], "magic"),
        (["draw", "review", "dismiss", "hint"], "hints and Review"),
    ],
)
def test_one_star_names_the_help(steps, reason):
    stars, said = verdict(win(do(Desk("#deal=617"), *steps), think=True))
    assert (stars, said.partition(" Win without help")[0]) == (1, f"Won with {reason}.")


@pytest.mark.parametrize("link", ["#puzzle=33", LINK])
def test_help_from_before_a_restart_is_owned_up_to(link):
    desk = do(Desk(link), "hint", "draw", "restart")
    assert desk.dialog()["question"]["text"].endswith("The help that you have had still counts.")
    desk = Desk(store=do(desk, "confirm").store)
    assert verdict(best_win(desk))[1].startswith(
        "Won with hints. Help from before a Restart counts, but another try starts clean."
    )
    assert verdict(best_win(do(desk, "restart")))[0] == 3


def test_the_reason_is_given_even_when_better_stars_stand_or_none_are_left():
    desk = best_win(Desk(LINK))
    kept = "You keep the three stars that you won on this deal before."
    assert verdict(slow_win(do(desk, "restart"))) == (
        2,
        f"Won without help, but 3 moves over par. {kept}",
    )
    assert verdict(best_win(do(desk, "restart", "hint"))) == (1, f"Won with hints. {kept}")
    do(desk, "watch-shortest", "dismiss", "restart")
    assert verdict(best_win(desk)) == (1, f"Won with a watched solution. {kept}")
    desk = do(slow_win(Desk(LINK)), "watch-shortest", "dismiss", "open win")
    assert verdict(desk)[1].startswith(
        "Won without help, but 3 moves over par. You have seen this deal"
    )


@pytest.mark.parametrize("link", [f"#deal={LOST_BY_HASTE}", "#puzzle=9"])
def test_review_asks_before_a_solution_caps_the_stars(link):
    desk = Desk(link)
    desk.play(hasty_moves(desk.position))
    do(desk, "review", "watch")
    assert "just one star from then on" in desk.dialog()["cost"]["text"]
    do(desk, "close")
    assert not desk.state.mode.review.solution
    assert not desk.records.has_seen_solved(desk.game.deal.key)
    do(desk, "watch", "confirm", "leave-solution", "watch")
    assert (desk.screen, desk.state.mode.review.solution) == (None, "any")
    assert desk.records.has_seen_solved(desk.game.deal.key)


def test_your_own_deal_says_what_seeing_it_solved_costs():
    desk = do(Desk(LINK), "open own-deal")
    assert desk.dialog()["cost"]["hidden"]
    assert not do(desk, "write-own 617").dialog()["cost"]["hidden"]
    assert do(desk, "solve-own 617", "open own-deal").dialog()["cost"]["hidden"]


def test_being_told_that_there_is_no_solution_caps_nothing():
    desk = do(Desk(LINK), "open own-deal", f"solve-own {NEVER_WINNABLE}")
    assert not desk.records.has_seen_solved(NEVER_WINNABLE)
