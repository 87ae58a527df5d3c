"""One game on two devices, and two games for one place."""

import json
from itertools import count
from pathlib import Path

import pytest

from puffin_bluff import solve
from puffin_bluff.app import intents
from tests.app.desk import Desk
from tests.records.support import TODAY, FlakyStore, Killed, open_tab, state, totals, without_stamp

NOTHING_NEW = "That file holds nothing new."
ONE_GAME = "Brought in 1 game in progress."
ENDED = "Brought in 1 finished game. 1 game that was in progress here has been finished."
each_place = pytest.mark.parametrize("link", ["#deal=3", f"#daily={TODAY}"])


def draw(desk, times=1):
    for _ in range(times):
        desk.send("draw")
        desk.now_ms += 1000
    desk.send("open", "menu")  # which stops the clock, and saves it
    desk.send("close")
    return desk


def started(link, store=None):
    desk = Desk(link, store or FlakyStore())
    desk.choose("taught", True)
    return draw(desk)


def copy_of(desk):
    other = Desk(store=FlakyStore())
    other.imported(desk.exported())
    if desk.game.deal.tag:
        other.send("link", f"#daily={TODAY}")
    other.send("deal")
    return other


def assert_changes_nothing(desk, contents):
    before = dict(desk.store.items)
    assert (desk.imported(contents), desk.store.items) == (NOTHING_NEW, before)


@each_place
@pytest.mark.parametrize("verbs", [["draw"], ["undo"], ["restart", "confirm"]], ids=" ".join)
def test_the_later_copy_wins_both_ways(link, verbs):
    home = started(link)
    away = copy_of(home)
    for verb in verbs:
        away.send(verb)
    assert_changes_nothing(away, home.exported())
    assert home.imported(away.exported()) == ONE_GAME
    assert state(home.game) == state(away.game)
    assert totals(home.records) == totals(away.records) == (1, 0)
    assert_changes_nothing(home, away.exported())


@each_place
@pytest.mark.parametrize("file_is_later", [True, False])
def test_a_copy_in_format_1_has_no_revision_and_is_judged_by_its_moves(link, file_is_later):
    home = started(link)
    away = copy_of(home)
    draw(away if file_is_later else home, 2)
    fields = json.loads(away.exported())
    [game] = fields["games"]
    del game["format"], game["version"], game["revision"]
    rules, deal, _ = game.pop("setup").split(" | ")
    game |= {"deal": deal, "rules": rules, "day": game.pop("tag") or None}
    contents = json.dumps(fields).encode()
    assert home.imported(contents) == (ONE_GAME if file_is_later else NOTHING_NEW)
    assert (len(home.game.moves), home.game.elapsed_ms, totals(home.records)) == (3, 3000, (1, 0))
    assert_changes_nothing(home, contents)


@each_place
def test_a_game_won_in_the_file_is_won_here(link):
    home = started(link)
    stale = home.exported()
    away = copy_of(home)
    away.play(solve(away.position), think=False)
    assert home.imported(away.exported()) == ENDED
    assert home.game.position.is_won
    assert state(home.game) == state(away.game)
    assert home.records.statistics() == away.records.statistics()
    assert totals(home.records) == (1, 1)
    for contents in (away.exported(), stale):
        assert_changes_nothing(home, contents)


@pytest.mark.parametrize("next_is_started", [False, True])
def test_a_game_given_up_in_the_file_counts_as_lost_and_goes_on_here(next_is_started):
    home = started("#deal=3")
    stale, before = home.exported(), state(home.game)
    away = copy_of(home)
    away.send("new-deal")
    away.send("confirm")
    draw(away, next_is_started)
    home.imported(away.exported())
    assert (state(home.game), len(home.records.spare_games())) == (before, next_is_started)
    assert home.records.statistics() == away.records.statistics()
    assert totals(home.records) == (1 + next_is_started, 0)
    for contents in (away.exported(), stale):
        assert_changes_nothing(home, contents)
    assert_changes_nothing(away, home.exported())


@pytest.mark.parametrize("verb", ["hint", "draw"])
def test_touching_a_stale_copy_does_not_make_it_the_later_one(verb):
    home = started("#deal=3")
    away = copy_of(home)
    away.play(solve(away.position)[:20])
    home.send(verb)
    stale = home.exported()
    home.imported(away.exported())
    away.imported(stale)
    assert state(home.game) == state(away.game)
    assert (len(home.game.moves), home.game.aids) == (21, {verb} - {"draw"})


def test_a_restart_outlives_a_second_import_of_a_file_in_format_1():
    contents = (Path(__file__).parents[1] / "fixtures/format-1/export.json").read_bytes()
    desk = Desk(store=FlakyStore())
    desk.imported(contents)
    for verb in ("deal", "restart", "confirm"):
        desk.send(verb)
    assert_changes_nothing(desk, contents)


def test_a_game_that_has_gone_further_here_outlives_its_loss_elsewhere():
    home = started("#deal=3")
    away = copy_of(home)
    away.send("new-deal")
    away.send("confirm")
    *line, last = solve(home.position)
    home.play(line)
    home.imported(away.exported())
    home.play([last])
    assert totals(home.records) == (1, 1)


def test_practice_becomes_a_spare_like_any_other_game():
    desk = Desk("#deal=3")
    desk.play(solve(desk.position))
    desk.send("restart")
    practice = draw(desk).game
    desk.imported(started("#deal=617").exported())
    for _ in range(2):
        desk.send("spare")
    assert state(desk.game) == state(practice)


def test_a_date_that_was_only_opened_gives_way_to_its_win_when_storage_returns():
    winner = Desk(f"#daily={TODAY}", FlakyStore())
    winner.play(solve(winner.position))
    winner.store.blocked = True
    desk = Desk(f"#daily={TODAY}", winner.store)
    desk.store.blocked = False
    desk.send("refresh")
    assert state(desk.game) == state(winner.game)


def test_a_spare_that_is_won_in_the_file_leaves_the_menu_with_the_first_import():
    home, away = started(f"#daily={TODAY}"), started(f"#daily={TODAY}")
    home.imported(away.exported())
    away.play(solve(away.position), think=False)
    assert home.imported(away.exported()) == ENDED
    assert (len(home.game.moves), home.records.spare_games()) == (1, [])
    assert state(home.records.won_game(home.records.daily_wins())) == state(away.game)
    assert_changes_nothing(home, away.exported())


def meet_in_storage(link):
    """Storage is unreadable at the start, and comes back."""
    store = FlakyStore()
    earlier = started(link, store).game
    store.blocked = True
    desk = draw(started(link.replace("deal=3", "deal=617"), store))
    game = desk.game
    store.blocked = False
    desk.send("refresh")
    assert desk.game is game
    return desk, earlier


def meet_by_import(link):
    away = started(link)
    desk = draw(started(link.replace("deal=3", "deal=617")))
    game = desk.game
    said = desk.imported(away.exported())
    assert said == f"{ONE_GAME} You have started another here, so 1 game waits in the Menu."
    assert desk.game is game
    assert_changes_nothing(desk, away.exported())
    return desk, away.game


def games_in(store):
    return {saved.id for saved in open_tab(store).saved_games().values()}


@each_place
@pytest.mark.parametrize("meet", [meet_in_storage, meet_by_import])
def test_two_games_for_one_place_are_both_kept_and_the_menu_swaps_them(meet, link):
    desk, spare = meet(link)
    game = desk.game
    assert "newer" not in desk.state.announcement
    desk = Desk(store=desk.store)
    assert state(desk.game) == state(game)
    for expected in (spare, game, spare):
        desk.send("open", "menu")
        assert not desk.dialog()["spare"]["hidden"]
        desk.send("spare")
        assert state(desk.game) == state(Desk(store=desk.store).game) == state(expected)
        assert games_in(desk.store) == {game.id, spare.id}
    assert totals(desk.records) == (2, 0)
    assert desk.records.results() == []


@each_place
def test_a_spare_survives_export_and_import(link):
    desk, spare = meet_in_storage(link)
    other = copy_of(desk)
    assert without_stamp(other.exported()) == without_stamp(desk.exported())
    other.send("spare")
    assert state(other.game) == state(spare)
    assert_changes_nothing(other, desk.exported())


def test_a_spare_leaves_the_menu_once_both_games_are_finished():
    desk, _ = meet_in_storage("#deal=3")
    for verb in ("new-deal", "confirm", "spare", "new-deal", "confirm"):
        desk.send(verb)
    assert not desk.app.allows(intents.SPARE())
    assert (totals(desk.records), desk.records.statistics().in_progress) == ((2, 0), 0)
    assert not [key for key in desk.store.items if ":spare:" in key]


@pytest.mark.parametrize("has_to_wait", [False, True])
def test_no_game_is_lost_at_whichever_write_a_swap_dies(has_to_wait):
    for writes in count():
        desk, _ = meet_in_storage("#deal=3")
        store, both = desk.store, games_in(desk.store)
        store.blocked, store.writes_left = has_to_wait, writes
        try:
            desk.send("spare")
            desk.send("draw")
            store.blocked = False
            desk.send("refresh")
            break
        except Killed:
            assert games_in(store) == both
    assert writes > 2
