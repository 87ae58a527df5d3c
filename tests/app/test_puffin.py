"""The puffin plays too: its figure, the star that it can give, its game, and which try it was."""

import pytest

from puffin_bluff import Position, solve
from puffin_bluff.app.coach.review import READING_MS
from tests.app.desk import Desk
from tests.app.stories import hurry, line, lose, win
from tests.games import PUFFIN_DAWDLES, PUFFIN_LOSES, QUICK_WIN
from tests.memory_store import MemoryStore


def won(deal, moves=None):
    desk = Desk(f"#deal={deal}", think=False)
    desk.send("draw", think=False)
    desk.send("undo", think=False)
    hurry(desk, moves or line(desk.position), 60_000, think=True)
    desk.ring_timers()
    return desk


def hooks(desk):
    return desk.part("table")["data-puffin"], desk.part("table")["data-stars"]


def shared(desk):
    desk.send("share", think=False)
    return desk.requests[-1][1].rpartition(" · ")[2]


def test_its_figure_waits_for_the_win():
    desk = Desk("#kind=easy")
    desk.send("draw")
    assert desk.game.puffins_game
    assert hooks(desk) == (None, None)


def test_no_more_moves_than_the_puffin_earn_the_third_star_however_far_from_par():
    puffins = solve(Position.deal(PUFFIN_DAWDLES), fair=True)
    desk = won(PUFFIN_DAWDLES, puffins)
    assert len(puffins) > desk.part("table")["data-par"] + 2
    assert hooks(desk) == (str(len(puffins)), 3)
    assert desk.dialog()["outlook"]["text"] == "No help, and level with the puffin."


def test_the_third_star_asks_for_the_puffins_moves_where_they_are_the_easier_mark():
    desk = Desk(f"#deal={PUFFIN_DAWDLES}")
    desk.send("hint")
    win(desk, think=True)
    assert f"in {hooks(desk)[0]} moves or fewer for three" in desk.dialog()["outlook"]["text"]


def test_any_unaided_win_of_a_deal_that_it_lost_earns_three_and_its_game_is_no_solution():
    desk = won(PUFFIN_LOSES)
    assert len(desk.game.moves) > desk.part("table")["data-par"] + 2
    assert hooks(desk) == ("0", 3)
    assert " · Puffin lost · " in desk.dialog()["race"]["text"]
    desk.send("watch-puffin")
    desk.send("review-step", "last")
    assert desk.words == "Dead end. This deal beat me."
    assert not desk.records.has_seen_solved(PUFFIN_LOSES)


def test_a_win_from_before_it_played_gains_its_star_in_statistics():
    store = MemoryStore()
    before = won(PUFFIN_LOSES).store.items
    store.items = {
        key: text.replace(' 0"]', '"]') for key, text in before.items() if ":game:" not in key
    }
    desk = Desk("#deal=1", store=store)
    assert desk.records.statistics().stars.total == 2
    desk.send("open", "statistics")
    assert desk.dialog()["star-total"]["text"] == "3"
    assert desk.dialog()["trend-points"]["items"][0]["point"]["data-close"]


def test_it_plays_no_puzzle():
    desk = win(Desk(), "#puzzle=48", think=True)
    assert (hooks(desk)[0], desk.game.puffins_game) == (None, None)
    assert hooks(desk)[1] is not None


def test_its_game_is_watched_with_words_and_a_pause_at_each_pair_that_it_passed_over():
    desk = won(QUICK_WIN)
    played = desk.game.puffins_game
    assert "Watch the puffin" in desk.more()
    desk.send("pick", "watch-puffin")
    assert (desk.screen, desk.records.has_seen_solved(QUICK_WIN)) == (None, True)
    assert played.passed_over
    for index, move in enumerate(played.moves):
        assert desk.text("coach-title") == f"Puffin {index + 1}/{len(played.moves)}."
        assert desk.marked("hint") == set(map(str, move.cards or ["stock"]))
        passed = played.passed_over.get(index)
        assert ("that pair" in desk.words) == bool(desk.marked("avoid")) == bool(passed)
        assert (max(desk.timers.values()) >= READING_MS) == bool(passed)
        if passed and passed.ground == "count":
            assert solve(desk.position.play(passed.pair)) is None
        desk.ring_timers()
    assert desk.position.is_won


@pytest.mark.parametrize("is_today_won", [False, True])
def test_the_win_screen_has_one_button_beside_new_deal_and_more(is_today_won):
    desk = win(Desk(), "#daily=today" if is_today_won else f"#deal={QUICK_WIN}")
    assert [not desk.dialog()[name]["hidden"] for name in ("share", "today")] == [
        is_today_won,
        not is_today_won,
    ]
    desk.send("open", "more", think=False)
    assert {"share", "review"} <= {
        view["action"]["data-value"] for view in desk.dialog()["actions"]["items"]
    }


def test_share_says_which_try_it_was_after_a_restart_a_replay_and_a_reload():
    desk = Desk(f"#deal={QUICK_WIN}", think=False)
    for verb in ("restart", *["draw"] * 24, "restart", "confirm"):
        desk.send(verb, think=False)
    desk = Desk(store=desk.store, think=False)
    assert shared(win(desk)) == "Try 2"
    desk.send("restart", think=False)
    assert desk.game.unseen(0) == 0
    assert shared(desk) == "Try 2", "of the win that the replay follows"
    assert shared(win(desk)) == "Try 3"
    elsewhere = Desk(think=False)
    elsewhere.imported(desk.exported(), think=False)
    assert shared(win(elsewhere, f"#deal={QUICK_WIN}")) == "Try 4"


def test_a_deal_that_was_given_up_has_had_its_first_try():
    desk = lose(Desk(think=False), f"#deal={QUICK_WIN}")
    assert shared(win(desk, f"#deal={QUICK_WIN}")) == "Try 2"
