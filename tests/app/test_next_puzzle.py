"""Next puzzle: the level, the player's own slips, and the wait for the tables."""

from datetime import date, timedelta
from functools import reduce
from random import Random

import pytest

from puffin_bluff import Position, Rules, solve
from puffin_bluff.app import intents
from puffin_bluff.deals import tables
from puffin_bluff.deals.graded import FURTHER, further, level_of
from puffin_bluff.engine.rules import ALL_RULES
from puffin_bluff.play.level import FirstTry, level, next_number
from puffin_bluff.play.own_slips import MOST_SLIPS, REST, OwnSlip
from puffin_bluff.records.puzzle_tries import OWN_SLIPS
from tests.app.desk import Desk
from tests.games import LOST_AFTER_A_PASS, LOST_BY_HASTE, UNLUCKY, careless_moves, hasty_moves
from tests.solver.support import wander

NOTHING_NEW = "That file holds nothing new."


def slip(desk):
    """Play carelessly, up to the move that loses."""
    games = (careless_moves(desk.position, seed) for seed in range(20))
    moves = next(each for each in games if not reduce(Position.play, each, desk.position).is_won)
    while desk.state.coach.winnable(desk.position):
        desk.play([moves.pop(0)])


def outcomes(desk):
    return {number: first.is_solved for number, first in desk.records.first_tries().items()}


def after_a_slip(deal=LOST_BY_HASTE):
    desk = Desk(f"#deal={deal}")
    desk.play(hasty_moves(desk.position), think=False)
    desk.send("refresh")
    return desk


def test_it_is_open_from_the_start_and_the_level_follows_the_first_tries():
    desk, levels = Desk("#deal=617"), []
    for play in (Desk.win, Desk.win, Desk.win, slip, slip):
        desk.send("next-puzzle")
        levels.append(level_of(desk.part("table")["data-puzzle"]))
        play(desk)
    assert levels == [2, 3, 4, 5, 3]
    desk.send("open", "path")
    assert desk.dialog()["level-name"]["text"] == "Your level: 1 of 10"
    assert (desk.records.progress().best, desk.records.statistics().played) == ({}, 0)


def test_a_slip_or_help_is_a_miss_though_the_puzzle_is_then_won():
    desk = Desk("#puzzle=49")
    slip(desk)
    desk.send("undo")
    desk.win()
    desk.send("link", "#puzzle=50")
    desk.win_by_hints()
    desk.send("restart")
    desk.win()
    desk.send("link", "#puzzle=1,248")
    desk.win()
    assert outcomes(desk) == {49: False, 50: False, 1248: True}
    assert (desk.screen, desk.records.best_of_tag("further", "50").stars) == ("further", 3)
    assert all(desk.dialog()[part]["text"] for part in ("idea", "lesson"))


def test_one_that_was_only_begun_comes_again_as_it_was_left():
    desk = Desk("#deal=617")
    desk.send("next-puzzle")
    desk.play(solve(desk.position)[:1])
    begun = desk.position
    desk.send("ordinary")
    desk = Desk(store=desk.store)
    desk.send("next-puzzle")
    assert (desk.position, outcomes(desk)) == (begun, {})


def test_none_repeats_until_all_are_seen():
    tries, rng = dict.fromkeys(FURTHER[60:], FirstTry(0, is_solved=True)), Random(1)
    for stamp in range(60):
        number = next_number(tries, rng)
        assert number not in tries
        tries[number] = FirstTry(stamp + 1, is_solved=stamp % 2 == 0)
    assert level_of(next_number(tries, rng)) == level(tries)


def test_a_linked_puzzle_far_above_the_level_costs_nothing():
    assert level({58: FirstTry(0, is_solved=False)}) == level({})


@pytest.mark.parametrize("deal", [LOST_BY_HASTE, LOST_AFTER_A_PASS])
def test_a_slip_comes_back_with_what_had_been_seen_until_it_is_solved(deal):
    desk = after_a_slip(deal)
    index, game = desk.state.coach.slip.made_from, desk.game
    sight = desk.state.mode.policy.sight(game, game.positions[index], index)
    desk.day += REST - timedelta(1)
    desk.send("next-puzzle")
    assert desk.game.deal.kind == "further"
    for play, is_solved in ((slip, False), (Desk.win_by_hints, False), (Desk.win, True)):
        desk = Desk("#puzzle=49", desk.store, day=desk.day + REST)
        desk.send("open", "menu")
        assert "one of your games" in desk.dialog()["path"]["text"]
        desk.send("next-puzzle")
        assert desk.words.startswith("You have been here before.")
        assert (desk.screen, desk.state.mode.sight.position[:4]) == (None, sight.position[:4])
        listed = len(desk.part("goal-stock-cards")["items"])
        assert listed == len(sight.seen_stock) + bool(sight.unseen)
        play(desk)
        [kept] = desk.records.own_slips().values()
        assert (kept.is_solved, kept.due > desk.day) == (is_solved, not is_solved)
    assert desk.dialog()["lesson"]["text"] == "You have put it right."
    desk = Desk("#puzzle=49", desk.store, day=desk.day + 10 * REST)
    desk.send("next-puzzle")
    assert desk.game.deal.kind == "further"


def test_a_miss_stays_one_though_it_is_undone_and_won():
    desk = after_a_slip()
    desk.day += REST
    desk.send("next-puzzle")
    slip(desk)
    desk.send("undo")
    desk.win()
    assert desk.dialog()["lesson"]["text"] == "It will come back in a few days."


@pytest.mark.slow
def test_bad_luck_does_not_come_back():
    assert after_a_slip(UNLUCKY).records.own_slips() == {}


def test_any_position_of_a_game_can_be_kept_as_a_slip():
    rng = Random(1)
    for rules in ALL_RULES:
        opening = Position.deal(rng.randint(1, 10**6), rules)
        for start in (opening, *map(opening.play, opening.magic_moves()[:1])):
            for position in [each for each in wander(rng, start) if not each.is_won][::9]:
                slips = {"id": OwnSlip.made(position, 0, 1, date(2027, 1, 1))}
                assert OWN_SLIPS.schema.decode(OWN_SLIPS.schema.encode(slips)) == slips
                assert slips["id"].setup.start().legal_moves() == position.legal_moves()


def test_only_the_latest_slips_are_kept_on_either_device():
    desks, opening = (Desk(), Desk()), Position.deal(617, Rules())
    for stamp in range(MOST_SLIPS + 30):
        records = desks[stamp % 2].records
        records.note_own_slip(f"game{stamp}", OwnSlip.made(opening, 23, stamp, date(2027, 1, 1)))
        records.flush()
    exported = desks[1].exported()
    desks[0].imported(exported)
    assert {each.stamp for each in desks[0].records.own_slips().values()} == set(range(30, 80))
    assert desks[0].imported(exported) == NOTHING_NEW


def test_two_devices_merge_all_of_it_and_an_old_file_brings_no_solved_slip_back():
    here, there = after_a_slip(), Desk("#puzzle=49")
    old_file = here.exported()
    here.day += REST
    for desk, links in (
        (there, ("#puzzle=49", "#daily-puzzle=today")),
        (here, ("#puzzle=49", "#puzzle=60")),
    ):
        for link in links:
            desk.send("link", link)
            desk.win_by_hints() if desk is there else desk.win()
    here.send("next-puzzle")
    here.win()
    assert "progress on 1 puzzle" not in there.imported(here.exported())
    here.imported(there.exported())
    here.imported(old_file)
    for desk in (here, there):
        assert outcomes(desk) == {49: False, 60: True}  # The earlier try is the first.
        assert desk.records.best_of_tag("further", "49").stars == 3
        assert list(desk.records.companion_wins(there.day)) == ["daily-puzzle"]
        assert [each.is_solved for each in desk.records.own_slips().values()] == [True]
    assert here.imported(there.exported()) == NOTHING_NEW


@pytest.fixture
def without_tables(monkeypatch):
    """As the page is at first. It gives the function that lets them come."""
    packaged = tables._packaged

    def early_only(name):
        return packaged(f"no-{name}" if name in tables.LATE_TABLES else name)

    monkeypatch.setattr(tables, "_packaged", early_only)
    monkeypatch.setattr(tables, "fetched", {})
    tables.read_table.cache_clear()
    return lambda: tables.fetched.update({name: packaged(name) for name in tables.LATE_TABLES})


@pytest.mark.parametrize(("is_slow", "gives_up"), [(False, False), (True, False), (True, True)])
def test_a_link_waits_for_the_tables_with_a_sign_if_they_are_slow(
    without_tables, is_slow, gives_up
):
    desk = Desk("#deal=617")
    desk.send("link", "#puzzle=500")
    assert (desk.requests[-1], desk.screen) == (("fetch_tables",), None)
    if is_slow:
        desk.ring_timers()
        assert desk.screen == "fetching"
    if gives_up:
        desk.send("back")
    without_tables()
    desk.handle(intents.FETCHED(True))
    desk.ring_timers()
    assert (desk.screen, desk.game.deal.setup == further(500).setup) == (None, not gives_up)


def test_tables_that_do_not_come_are_named_and_nothing_else_needs_them(without_tables):
    desk = Desk("#deal=617")
    for screen in ("menu", "calendar", "path", "own-deal"):
        desk.send("open", screen)
        assert desk.dialog()
    desk.send("play-own", "https://example.org/#challenge=2026-12-24")
    assert "is to a puzzle" in str(desk.dialog())
    assert ("fetch_tables",) not in desk.requests
    desk.send("next-puzzle")
    desk.handle(intents.FETCHED(False))
    assert "could not be fetched" in desk.dialog()["message"]["text"]


def test_a_puzzle_in_progress_is_won_without_the_tables(request):
    store = Desk("#puzzle=49").store
    come = request.getfixturevalue("without_tables")
    desk = Desk(store=store)
    desk.win()
    assert (outcomes(desk), desk.dialog()["idea"]["text"]) == ({49: True}, "")
    come()
    desk.handle(intents.FETCHED(True))
    assert desk.dialog()["idea"]["text"] == "Which of two?"
