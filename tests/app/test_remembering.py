"""What a reload, a link or another date must not lose."""

from datetime import date, timedelta

import pytest

from puffin_bluff import Rules, solve
from puffin_bluff.play.game import MOST_MOVES
from puffin_bluff.policies.daily import DailyPolicy
from tests.app.desk import Desk
from tests.app.stories import win
from tests.games import LOST_BY_HASTE, QUICK_WIN, hasty_moves


@pytest.mark.parametrize("link", ["#daily=today", "#daily=2026-12-25&rules=classic"])
def test_a_link_to_a_won_date_shows_the_result_and_offers_a_replay(link):
    desk = Desk("#daily=today")
    win(desk)
    won = desk.game
    desk = Desk(link, store=desk.store)
    assert (desk.screen, desk.game.id, desk.game.moves) == ("win", won.id, won.moves)
    assert {"Replay", "Try for three stars"} & set(desk.more())
    desk.send("pick", "restart")
    assert (desk.text("deal-name"), desk.game.rules) == ("Practice · 25 Dec", won.rules)


def test_the_win_screen_says_so_if_the_win_could_not_be_saved():
    desk = Desk(f"#deal={QUICK_WIN}")
    *line, last = solve(desk.game.position)
    desk.play(line)
    desk.store.capacity = desk.store.size
    desk.play([last])
    desk.ring_timers()
    assert not desk.dialog()["unsaved"]["hidden"]
    desk.send("close")
    assert "history could not be saved" in desk.text("coach-text")
    desk.store.capacity = None
    assert desk.app.tick()
    assert "Share" in desk.offers()
    assert Desk(store=desk.store).game.position.is_won


def test_a_paused_game_comes_back_paused():
    desk = Desk("#deal=617")
    desk.send("draw")
    desk.send("pause")
    desk = Desk(store=desk.store)
    desk.now_ms += 9000
    desk.app.tick()
    assert (desk.part("table")["data-status"], desk.game.elapsed_ms) == ("paused", 0)
    desk.send("pause")
    assert Desk(store=desk.store).part("table")["data-status"] == "playing"


@pytest.mark.parametrize("moving", [False, True], ids=["a reload", "a new device"])
def test_a_deal_that_was_seen_solved_stays_aided(moving):
    desk = Desk("#deal=617")
    desk.send("open", "own-deal")
    desk.send("solve-own", str(QUICK_WIN))
    later = Desk(store=None if moving else desk.store)
    if moving:
        later.imported(desk.exported())
    later.send("link", f"#deal={QUICK_WIN}")
    win(later)
    assert later.records.statistics().recent[0].aided


def test_the_warning_does_not_come_again_after_a_reload():
    desk = Desk(f"#deal={LOST_BY_HASTE}")
    desk.choose("warn", True)
    moves = iter(hasty_moves(desk.game.position))
    while not desk.text("coach-title"):
        desk.play([next(moves)])
    desk = Desk(store=desk.store)
    assert not desk.text("coach-title")
    desk.send("go-back")
    desk.send("redo")
    assert desk.text("coach-title") == "No win left."


@pytest.mark.slow
def test_a_date_won_long_ago_opens_under_its_own_rules():
    desk = Desk("#daily=2026-01-01&rules=classic")
    for days in range(1, DailyPolicy.wins_kept + 3):
        win(desk)
        desk.send("day", str(date(2026, 1, 1) + timedelta(days)), think=False)
    desk.send("day", "2026-01-01")
    assert (desk.game.rules, desk.position.is_won) == (Rules("classic"), True)
    desk.send("restart")
    assert (desk.game.rules, desk.game.moves) == (Rules("classic"), [])
    assert desk.text("deal-name") == "Practice · 1 Jan"


def test_a_deal_finished_long_ago_is_practice_if_the_player_names_it():
    desk = Desk(f"#deal={QUICK_WIN}")
    win(desk)
    for _ in range(150):
        for verb in ("new-deal", "confirm", "draw"):
            desk.send(verb, think=False)
    desk.send("link", f"#deal={QUICK_WIN}", think=False)
    desk.send("confirm")
    assert QUICK_WIN not in [result.deal_key for result in desk.records.recent()]
    assert desk.text("deal-name") == f"Practice · #{QUICK_WIN}"
    win(desk)
    assert desk.records.statistics().won == 1


def test_a_game_stops_at_a_limit_that_it_names_and_its_save_stays_whole():
    desk = Desk("#deal=617&passes=unlimited")
    while len(desk.game.moves) < MOST_MOVES - 1:
        desk.game.play(desk.game.position.stock_move())
    desk.game.started_on = desk.day
    desk.records.save_game(desk.game, desk.day)
    for _ in range(3):
        desk.send("draw", think=False)
    assert "at most 10,000 moves" in desk.words
    assert (len(desk.records.last_game().moves), desk.records.faults) == (MOST_MOVES, set())
    desk.send("undo", think=False)
    desk.send("tap", "Kd", think=False)
    assert str(desk.game.moves[-1]) == "Kd"


@pytest.mark.parametrize(
    ("text", "word"), [('{"format":2,"ver', "damaged"), ('{"format":9}', "newer")]
)
def test_an_unreadable_save_is_kept_and_mentioned_and_play_goes_on(text, word):
    store = Desk().store
    store.items["puffin-bluff:game:ordinary"] = text
    desk = Desk(store=store)
    desk.send("deal")
    assert word in desk.words
    desk.send("draw")
    assert (len(desk.game.moves), text in store.items.values()) == (1, True)
