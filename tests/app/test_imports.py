"""An import never lowers a figure, ends a game that has gone further, or brings one back."""

import json
from datetime import timedelta

import pytest

from puffin_bluff.play.counting import Filter
from tests.app.desk import Desk
from tests.app.stories import earned, fallen, line, lose, win
from tests.records.support import FlakyStore, Killed, bring_in, open_tab, state, totals

NOTHING_NEW = "That file holds nothing new."
DATE = "#daily=2026-12-25"
WINNABLE = [f"#deal={number}" for number in (1, 3, 7, 8, 11, 13, 617)]


def exchange(one, other):
    """Nothing falls on either, and then they agree."""
    for here, there in ((one, other), (other, one)):
        before = earned(here.records, here.day)
        here.imported(there.exported(), think=False)
        assert not fallen(before, earned(here.records, here.day))
    assert earned(one.records, one.day) == earned(other.records, one.day)


def streaks(desk, **choices):
    figures = desk.records.statistics(Filter(**choices))
    return figures.streak, figures.best_streak


def test_two_wins_of_one_date_are_two_facts():
    first = win(Desk(), f"{DATE}&rules=classic", seconds=12, think=True)
    second = win(Desk(), DATE, seconds=10, shortest=True, think=True)
    exchange(second, first)
    for desk in (first, second):
        figures = desk.records.statistics()
        assert (figures.won, figures.best_time_ms, figures.stars.total) == (2, 10_000, 6)
        desk.send("open", "calendar")
        assert desk.dialog()["days"]["items"][24]["day"]["data-earned"] == 3
        assert desk.dialog()["month-wins"]["text"] == "1"


def test_a_game_that_was_won_on_two_devices_counts_once_with_the_best_of_both():
    home, away = Desk("#deal=3"), Desk()
    home.play(line(home.position, shortest=True)[:1])
    away.imported(home.exported())
    away.send("deal")
    win(home, seconds=10)
    win(away, seconds=90, shortest=True)
    exchange(home, away)
    figures = home.records.statistics()
    assert (figures.won, figures.best_time_ms, figures.best_moves) == (1, 10_000, 34)


def test_the_same_moves_in_less_time_are_a_better_time():
    home, away = Desk("#deal=3"), Desk()
    home.play(line(home.position)[:1])
    away.imported(home.exported())
    away.send("deal")
    for verb in ("undo", "redo") * 2:  # So it has gone further than the win.
        home.send(verb)
    home.imported(win(away, seconds=90).exported())
    assert win(home, seconds=10).records.statistics().best_time_ms == 10_000


def test_a_date_that_was_started_on_time_can_still_be_won_on_time():
    on_time = Desk(DATE)
    on_time.play(line(on_time.position)[:1])
    on_time.day += timedelta(1)
    late = win(Desk(day=on_time.day), DATE)
    exchange(on_time, late)
    on_time.send("link", DATE)
    assert (len(on_time.game.moves), on_time.game.practice) == (1, False)
    assert win(on_time).records.calendar(on_time.day).streak == 1
    exchange(late, on_time)
    assert (late.records.calendar(late.day).streak, late.records.spare_games()) == (1, [])


def test_a_streak_once_reached_outlives_the_losses_that_fall_between_its_wins():
    winner, loser = Desk(), Desk()
    for link in WINNABLE[:3]:
        win(winner, link)
        lose(loser, link)
    exchange(loser, winner)
    assert streaks(winner) == streaks(winner, kind="own", passes="3") == (3, 3)
    assert streaks(win(loser, WINNABLE[3])) == (4, 4)
    assert streaks(lose(loser, WINNABLE[4])) == (0, 4)


def test_an_old_file_brings_back_no_streak_that_has_since_ended():
    desk = win(win(Desk(), WINNABLE[0]), WINNABLE[1])
    exported = desk.exported()
    assert (lose(desk, WINNABLE[2]).imported(exported), streaks(desk)) == (NOTHING_NEW, (0, 2))


def test_a_loss_that_awaited_its_verdict_in_the_file_still_ends_the_streak():
    desk, other = win(Desk(), WINNABLE[0]), Desk()
    for step in (["link", WINNABLE[1]], ["draw"], ["new-deal"], ["confirm"]):
        desk.send(*step, think=False)
    other.imported(desk.exported())
    assert streaks(other) == (0, 1)


def test_no_streak_is_lost_at_whichever_write_an_import_dies():
    winner, loser = Desk(), Desk()
    for link in WINNABLE[:3]:
        win(winner, link)
        lose(loser, link)
    for writes in range(4):
        store = FlakyStore(dict(winner.store.items))
        store.writes_left = writes
        with pytest.raises(Killed):
            bring_in(open_tab(store), loser.exported())
        assert open_tab(store).statistics().best_streak == 3


def test_a_device_that_missed_a_loss_keeps_its_streak_and_hands_it_back():
    busy, idle = win(Desk(), WINNABLE[0]), Desk()
    idle.imported(busy.exported())
    lose(busy, WINNABLE[1])
    assert busy.imported(idle.exported()) == "Brought in a longer streak."
    exchange(idle, busy)
    assert streaks(busy) == (1, 1)


@pytest.mark.parametrize("has_moves", [True, False])
@pytest.mark.parametrize("then", [["undo"] * 3, ["restart", "confirm"]], ids=["undone", "restart"])
def test_a_game_that_has_gone_further_outlives_its_loss_in_the_file(then, has_moves):
    home, away = Desk("#deal=3"), Desk()
    moves = line(home.position)
    home.play(moves[:3])
    away.imported(home.exported())
    for verb in ("deal", "new-deal", "confirm"):
        away.send(verb)
    home.play(moves[3:5])
    for verb in then:
        home.send(verb)
    before = state(home.game)
    fields = json.loads(away.exported()) | ({} if has_moves else {"endings": []})
    assert home.imported(json.dumps(fields).encode()) == "Brought in 1 finished game."
    assert state(home.game) == before
    assert totals(win(home).records) == (1, 1)


def test_a_game_that_was_won_and_left_elsewhere_is_won_here():
    home, away = Desk("#deal=3"), Desk()
    home.play(line(home.position)[:3])
    away.imported(home.exported())
    away.send("deal")
    won = win(away).game
    away.send("new-deal")
    home.imported(away.exported())
    assert state(home.game) == state(won)


@pytest.mark.parametrize(
    ("link", "leaving"),
    [
        ("#deal=3", ["new-deal", "confirm"]),
        ("#deal=3", ["new-deal", "confirm", "draw"]),
        (DATE, None),
        ("#puzzle=7", None),
    ],
)
def test_a_replay_that_has_ended_does_not_come_back(link, leaving):
    desk = win(Desk(), link)
    desk.send("restart")
    desk.play(line(desk.position)[:1])
    exported = desk.exported()
    if not leaving:
        win(desk)
    for verb in leaving or ["restart"]:
        desk.send(verb)
    game, stored = desk.game, dict(desk.store.items)
    assert (desk.imported(exported), desk.game, desk.store.items) == (NOTHING_NEW, game, stored)


def test_an_import_reads_the_store_no_more_often_for_a_longer_file():
    def reads(decks):
        source = Desk()
        for number in range(1, decks):
            source.records.note_solved(number)
        desk = Desk(store=FlakyStore())
        for _ in range(2):
            desk.imported(source.exported())
        return len(desk.store.keys_read)

    assert reads(200) == reads(20)
