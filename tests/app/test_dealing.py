"""Starting, switching and leaving games."""

import json
from datetime import date

import pytest

from puffin_bluff import Rules, solve
from tests.app.desk import Desk
from tests.games import NEVER_WINNABLE, QUICK_WIN


@pytest.fixture
def desk():
    desk = Desk("#deal=617")
    desk.send("draw")
    return desk


def test_a_first_visit_stores_no_game_until_the_cards_are_dealt():
    desk = Desk()
    desk.set_visible(False)
    assert Desk(store=desk.store).part("page")["data-screen"] == "title"
    desk.send("deal")
    assert desk.text("deal-name").startswith("Easy · #")
    assert Desk(store=desk.store).game.deal == desk.game.deal


def test_a_link_to_the_game_in_progress_resumes_it(desk):
    desk.send("link", "#deal=617")
    assert (desk.screen, len(desk.game.moves)) == (None, 1)


@pytest.mark.parametrize("link", ["#deal=1", "#deal=617&rules=classic", "#kind=hard"])
def test_a_link_asks_before_it_replaces_a_started_game(desk, link):
    game = desk.game
    desk.send("link", link)
    assert desk.dialog()["yes"]["text"] == "Play this deal"
    desk.send("close")
    assert desk.game is game
    desk.send("link", link)
    desk.send("confirm")
    assert not desk.game.moves
    assert desk.records.settings().rules == Rules()
    assert [result.won for result in desk.records.statistics().recent] == [False]


def test_a_bad_link_names_its_fault_and_loses_nothing(desk):
    desk.send("link", "#deal=617&passes=7")
    assert "7" in desk.dialog()["message"]["text"]
    assert len(desk.game.moves) == 1


def test_each_date_keeps_its_own_game_and_rules(desk):
    desk.send("link", "#daily=2026-12-20&rules=classic")
    desk.play([desk.game.position.stock_move()] * 3)
    desk.send("today")
    assert (desk.text("deal-name"), desk.game.moves) == ("Daily · 25 Dec", [])
    desk.send("day", "2026-12-20")
    assert (desk.game.rules.name, len(desk.game.moves)) == ("classic", 3)
    desk.send("link", "#deal=1")
    assert desk.screen == "confirm"
    desk.send("close")
    desk.send("ordinary")
    assert (desk.game.deal.setup.number, len(desk.game.moves)) == (617, 1)
    assert not desk.records.statistics().recent


def test_a_win_after_midnight_goes_to_the_deals_date():
    desk = Desk("#daily=today")
    *line, last = solve(desk.game.position)
    desk.play(line)
    desk.day = date(2026, 12, 26)
    desk.play([last])
    desk.ring_timers()
    assert desk.dialog()["note"]["text"].startswith("Daily streak: 1 day")
    desk.send("close")
    assert desk.records.calendar(desk.day).won == {date(2026, 12, 25)}
    assert desk.records.calendar(desk.day).streak == 1
    desk.send("today")
    assert desk.text("deal-name") == "Daily · 26 Dec"


def test_a_clock_set_before_the_first_daily_deal_gets_a_message():
    desk = Desk("#deal=1", day=date(2001, 1, 1))
    for screen in ("menu", "calendar"):
        desk.send("open", screen)
        assert desk.dialog()
    desk.send("today")
    assert "2026" in desk.dialog()["message"]["text"]


def test_restart_asks_and_continues_the_same_game(desk):
    game = desk.game
    desk.send("hint")
    desk.send("magic")
    desk.send("tap", "8d")
    desk.now_ms += 9000
    desk.send("restart")
    desk.send("confirm")
    desk.now_ms += 9000
    desk.send("refresh")
    assert (desk.game, game.moves, game.undone, game.elapsed_ms) == (game, [], [], 0)
    assert (game.position.magic_spent, game.help_had) == (False, {"hint"})
    assert desk.records.statistics().played == 1


def test_a_replay_changes_no_figure():
    desk = Desk(f"#deal={QUICK_WIN}")
    line = solve(desk.game.position)
    desk.play(line)
    figures = desk.records.statistics()
    for again in (("restart",), ("link", f"#deal={QUICK_WIN}")):
        desk.send(*again)
        desk.play(line)
        assert desk.game.position.is_won
    assert desk.records.statistics() == figures
    desk.ring_timers()
    assert desk.dialog()["note"]["text"] == "A practice game: only its stars count."


def test_a_loss_left_before_its_verdict_is_settled_later():
    desk = Desk()
    for intent in (("link", f"#deal={NEVER_WINNABLE}"), ("draw",), ("new-deal",), ("confirm",)):
        desk.send(*intent, think=False)
    assert desk.records.statistics().recent[0].winnable is None
    assert Desk(store=desk.store).records.statistics().recent[0].winnable is False


def test_a_stale_tab_takes_up_the_newer_game(desk):
    other = Desk(store=desk.store)
    other.play([other.game.position.stock_move()] * 4)
    desk.send("tap", "Kd")
    assert desk.game.moves == other.game.moves == Desk(store=desk.store).game.moves


def test_a_paused_tab_wakes_to_a_newer_game(desk):
    other = Desk(store=desk.store)
    desk.send("pause")
    other.send("draw")
    desk.send("refresh")
    assert desk.part("table")["data-status"] == "playing"


def test_keeping_my_game_after_a_daily_win_goes_back_to_it(desk):
    desk.send("today")
    desk.play(solve(desk.game.position))
    desk.send("new-deal")
    desk.send("keep")
    assert (desk.game.deal.setup.number, len(desk.game.moves)) == (617, 1)


def test_an_imported_game_takes_the_place_of_a_finished_one(desk):
    other = Desk(f"#deal={QUICK_WIN}")
    other.play(solve(other.game.position))
    other.app.import_file(desk.exported())
    assert (other.game.id, other.records.statistics().won) == (desk.game.id, 1)


def test_closing_a_background_tab_does_not_choose_the_next_visits_game(desk):
    desk.set_visible(False)
    other = Desk("#daily=today", store=desk.store)
    other.send("draw")
    other.set_visible(False)
    desk.set_visible(False)  # As the browser says again when the tab is closed.
    assert Desk(store=desk.store).game.deal == other.game.deal


def test_an_idle_tab_on_an_unstarted_date_does_not_choose_the_next_visits_game():
    idle = Desk("#daily=2026-12-20")
    Desk(store=idle.store).send("day", "2026-12-21")
    idle.send("refresh")
    assert Desk(store=idle.store).game.deal.tag == "2026-12-21"


def test_the_question_is_asked_again_if_another_game_is_at_stake_by_then(desk):
    desk.send("today")
    desk.send("new-deal")
    other = Desk("#deal=1", store=desk.store)
    other.send("confirm")
    other.send("draw")
    desk.send("confirm")
    assert "#1)" in desk.dialog()["question"]["text"]


def test_a_link_to_a_spare_game_resumes_it(desk):
    other = Desk("#deal=1")
    other.send("draw")
    other.imported(desk.exported())
    other.send("link", "#deal=617")
    assert (other.screen, other.game.id) == (None, desk.game.id)
    assert [spare.deal.key for spare in other.records.spare_games()] == [1]


def test_an_unstarted_date_becomes_practice_once_a_win_without_its_moves_is_imported():
    winner = Desk("#daily=today")
    winner.play(solve(winner.game.position))
    desk = Desk("#daily=today")
    desk.imported(json.dumps(json.loads(winner.exported()) | {"games": [], "endings": []}).encode())
    desk.send("today")
    assert desk.game.practice


def test_no_move_is_made_under_a_screen(desk):
    desk.send("open", "menu")
    desk.send("tap", "Kd")
    assert len(desk.game.moves) == 1


@pytest.mark.parametrize(
    ("link", "name", "rules"),
    [
        ("#deal=5", "Deal #5", ""),
        ("#deal=5&rules=classic&passes=1", "Deal #5", "Classic rules, 1 pass"),
        ("#deal=617&passes=2", "Deal #617", "Puffin Bluff rules, 2 passes"),
    ],
)
def test_the_question_names_the_linked_deal_and_any_other_rules(desk, link, name, rules):
    desk.send("link", link)
    assert [desk.dialog()[f"offered-{part}"]["text"] for part in ("name", "rules")] == [name, rules]


def test_the_question_before_a_restart_offers_no_other_deal(desk):
    desk.send("restart")
    assert desk.dialog()["offered"]["hidden"]


def test_picking_a_kind_deals_it_and_new_deal_keeps_to_it(desk):
    desk.send("open", "kinds")
    desk.send("deal-kind", "hard")
    assert desk.dialog()["offered-name"]["text"].startswith("Hard · #")
    desk.send("confirm")
    assert (desk.screen, desk.game.deal.kind) == (None, "hard")
    desk.send("new-deal")
    assert desk.game.deal.kind == "hard"


@pytest.mark.parametrize(
    ("answer", "kind"), [("keep", "easy"), ("close", "easy"), ("confirm", "hard")]
)
def test_a_kind_is_remembered_only_once_it_is_dealt(desk, answer, kind):
    for step in (["draw"], ["deal-kind", "hard"], [answer]):
        desk.send(*step)
    assert desk.records.settings().kind == kind
