"""A puzzle on the table: its goal, its guide, and the coach and the stars toward that goal."""

import pytest

from puffin_bluff import Move, solve
from puffin_bluff.deals.puzzles import PUZZLES, puzzle, puzzles_of
from puffin_bluff.describe.puzzles import GUIDE, LESSONS
from puffin_bluff.engine.goals import Marked
from puffin_bluff.play.stars import BestResult
from tests.app.desk import Desk
from tests.games import hasty_moves

MARKED = [number for number in PUZZLES if isinstance(puzzle(number).setup.goal, Marked)]
LIMITED = [number for number in PUZZLES if puzzle(number).setup.goal.moves_left]


def follow_arrows(desk):
    for target in sorted(desk.marked("hint")):
        desk.send("tap", target)


def to_a_slip(position):
    """Moves that keep the win, and then the first one on offer that loses it."""
    moves = []
    for move in solve(position):
        for other in position.legal_moves():
            if solve(position.play(other)) is None:
                return [*moves, other]
        moves.append(move)
        position = position.play(move)
    raise AssertionError("It cannot be lost.")


@pytest.mark.parametrize("number", PUZZLES)
def test_hints_alone_win_it(number):
    desk = Desk(f"#puzzle={number}")
    table = desk.part("table")
    assert (table["data-puzzle"], table["data-par"]) == (number, puzzle(number).par)
    assert table["data-deal"] is None
    for _ in range(120):
        if desk.game.position.is_won:
            break
        assert not desk.part("goal")["hidden"]
        desk.send("hint")
        follow_arrows(desk)
    assert (desk.part("table")["data-status"], desk.part("table")["data-stars"]) == ("won", 1)
    assert list(desk.records.progress().best) == [number]


@pytest.mark.parametrize("number", GUIDE)
def test_the_guide_says_each_of_its_lines_on_the_way_to_three_stars(number):
    desk, heard = Desk(f"#puzzle={number}"), set()
    while not desk.game.position.is_won:
        heard.add(desk.words)
        if desk.marked("hint"):
            follow_arrows(desk)
        else:
            desk.play(desk.game.position.removals()[:1])
    assert heard >= set(GUIDE[number].values())
    assert desk.part("table")["data-stars"] == 3


def test_each_later_stop_opens_with_its_lesson_and_then_keeps_quiet():
    for stop in range(2, 7):
        desk = Desk(f"#puzzle={puzzles_of(stop)[0]}")
        assert desk.words == LESSONS[stop]
        desk.play(solve(desk.game.position)[:1])
        assert desk.words == ""


def test_there_is_no_magic_score_or_clock():
    desk = Desk("#puzzle=9")
    desk.send("magic")
    assert not desk.marked("liftable")
    assert all(desk.part(name)["hidden"] for name in ("magic", "score-counter", "timer"))
    desk.play(solve(desk.game.position))
    assert ("animate", "row", ()) not in desk.requests
    assert "points" not in desk.text("announcement")


def test_a_short_puzzle_shows_its_piles_and_a_whole_deal_does_not():
    desk = Desk("#puzzle=10")
    desk.send("draw")
    shown = [
        [view["rank"]["data-rank"] for view in desk.part(f"goal-{pile}-cards")["items"]]
        for pile in ("waste", "stock")
    ]
    ranks = [str(card)[0].replace("T", "10") for card in puzzle(10).setup.start().stock]
    assert shown == [ranks[:1], ranks[1:]]
    assert desk.part("goal-piles")["aria-label"].startswith("The stock, from its top: ")
    desk.send("link", "#puzzle=41")
    assert desk.part("goal-piles") == {"hidden": True, "aria-label": None}


@pytest.mark.parametrize("number", MARKED)
def test_an_errand_is_won_when_its_marked_cards_have_gone(number):
    desk, opening = Desk(f"#puzzle={number}"), puzzle(number).setup.start()
    assert desk.marked("marked") == set(map(str, opening.goal.cards))
    assert desk.text("goal-name") == f"Remove the {opening.goal.cards[0].rank_name}s"
    assert desk.text("goal-left") == f"{len(opening.goal.cards)} to go"
    desk.play(solve(opening, shortest=True))
    assert not desk.game.position.pyramid_is_clear
    assert (desk.part("table")["data-stars"], desk.marked("marked")) == (3, set())


@pytest.mark.parametrize("number", LIMITED)
def test_a_limit_counts_down_and_then_allows_only_going_back(number):
    desk, limit = Desk(f"#puzzle={number}"), puzzle(number).setup.goal.moves_left
    assert desk.text("goal-name") == f"Win in {limit} moves"
    while desk.game.position.goal.moves_left:
        assert desk.text("goal-left") == f"{limit - len(desk.game.moves)} left"
        desk.play(desk.game.position.legal_moves()[-1:])
    assert desk.words.startswith("Out of moves.")
    desk.send("draw")
    assert (len(desk.game.moves), desk.part("table")["data-status"]) == (limit, "stuck")
    desk.send("go-back")
    assert solve(desk.game.position)


@pytest.mark.parametrize("number", [9, 17, 22, 25, *MARKED, *LIMITED])
def test_the_coach_and_review_blame_the_move_that_missed_the_goal(number):
    desk = Desk(f"#puzzle={number}")
    moves = to_a_slip(desk.game.position)
    desk.play(moves)
    desk.play(hasty_moves(desk.game.position))
    assert desk.part("table")["data-reason"]
    assert desk.offers() == ["Go back", "Show me", "More"]
    assert desk.more() == ["Restart", "Review", "Map"]
    desk.send("close")
    desk.send("review")
    assert desk.words.startswith(f"Move {len(moves)} of ")
    assert "This move lost it" in desk.words
    assert desk.part("table")["data-luck"] == "foreseeable", "its stock is in plain view"
    assert list(desk.walk_through())
    desk.send("dismiss")
    desk.send("go-back")
    assert desk.game.moves == moves[:-1]


def test_a_watched_solution_is_no_win_and_is_help_for_good():
    desk = Desk(f"#puzzle={MARKED[0]}")
    desk.play(to_a_slip(desk.game.position))
    for intent in (["review"], ["watch"], ["confirm"], ["review-step", "last"]):
        desk.send(*intent)
    assert desk.words == "Solved! The Queens have gone."
    assert not desk.records.progress().best
    desk.send("dismiss")
    desk.send("go-back")
    for _ in range(2):
        desk.send("link", f"#puzzle={MARKED[0]}")
        desk.play(solve(desk.game.position, shortest=True))
        assert desk.part("table")["data-stars"] == 1


def test_restart_asks_and_leaves_the_ordinary_game_alone():
    desk = Desk("#deal=617")
    desk.send("draw")
    desk.send("link", "#puzzle=6")
    desk.play([Move.parse("Kc")])
    desk.send("restart")
    assert "puzzle is laid out again" in desk.dialog()["question"]["text"]
    desk.send("confirm")
    assert (desk.screen, desk.game.position) == (None, puzzle(6).setup.start())


def test_share_links_to_the_puzzle():
    desk = Desk("#puzzle=1&rules=classic&passes=1")
    assert desk.game.position == puzzle(1).setup.start()
    desk.play(solve(desk.game.position))
    desk.send("share")
    words = "I solved puzzle 1 of Puffin Bluff Solitaire in 3 moves. ⭐⭐⭐ · First try"
    assert desk.requests[-1] == ("share", words, "#puzzle=1")


@pytest.mark.parametrize("text", ["0", "1249", "x", "1.5", "-1"])
def test_a_link_to_no_puzzle_says_so_and_loses_nothing(text):
    desk = Desk("#deal=617")
    desk.send("link", f"#puzzle={text}")
    said = f"There is no puzzle “{text}”: puzzles run from 1 to 1,248."
    assert (desk.dialog()["message"]["text"], desk.game.deal.setup.number) == (said, 617)


def test_your_own_deal_does_not_take_a_puzzle_for_a_deal():
    desk = Desk("#deal=617")
    desk.send("open", "own-deal")
    desk.send("play-own", "https://example.org/#puzzle=3")
    assert "is to a puzzle" in str(desk.dialog())
    assert desk.game.deal.setup.number == 617


@pytest.mark.parametrize("last", [PUZZLES[-1], 20])
def test_the_win_that_completes_the_path_lights_the_lighthouse_once(last):
    desk = Desk("#puzzle=1")
    for number in set(PUZZLES) - {1, last}:
        desk.records.note_puzzle(number, BestResult(won=True))
    screens = []
    for number in (1, last, last):
        desk.send("link", f"#puzzle={number}", think=False)
        desk.play(solve(desk.position), think=False)
        desk.ring_timers()
        screens.append(desk.screen)
        if desk.screen == "summit":
            assert desk.dialog()["headline"]["text"] == "All 48 puzzles solved!"
            desk.send("next-puzzle", think=False)
            assert desk.part("table")["data-puzzle"] > PUZZLES[-1]
    assert screens == ["solved", "summit", "solved"]
