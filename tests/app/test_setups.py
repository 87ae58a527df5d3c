"""A way to play is data: any goal, opening, layout or type of game plays, and is kept."""

import re
from functools import partial

import pytest

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.puzzles import puzzle
from puffin_bluff.engine.rules import RULE_SETS
from puffin_bluff.engine.setup import Setup
from puffin_bluff.policies import POLICIES, policy_of
from puffin_bluff.policies.policy import Policy
from puffin_bluff.solver import general, search
from puffin_bluff.words import labels
from tests.app.desk import Desk
from tests.games import hasty_moves
from tests.records.support import state
from tests.setups import SMALL, every_goal_on_every_opening
from tools.site.bytecode import GAME

RED_KINGS = "#setup=puffin-3|617|marked+Kd+Kh"
TOO_FAR = "That is further than I can see."


def give_up_after(monkeypatch, most):
    monkeypatch.setattr(search, "general_search", partial(general.general_search, most=most))


@pytest.fixture(autouse=True)
def _soon_giving_up(monkeypatch):
    """Par is beyond it on a whole deal, and would take a second to show that."""
    give_up_after(monkeypatch, 3000)


@pytest.mark.parametrize("setup", every_goal_on_every_opening(), ids=lambda setup: str(setup)[-30:])
def test_any_goal_on_any_opening_survives_a_link_a_reload_and_a_file(setup):
    desk = Desk(policy_of(Deal(setup, "setup")).link, think=False)
    assert desk.game.deal.setup == setup
    desk.send("draw", think=False)
    elsewhere = Desk("#deal=1", think=False)
    elsewhere.imported(desk.exported(), think=False)
    for other in (Desk(store=desk.store, think=False), elsewhere):
        assert state(other.game) == state(desk.game)
        assert other.part("goal-name") == desk.part("goal-name")


def test_a_goal_on_a_whole_deal_is_won_by_hints_and_changes_no_figure():
    desk = Desk(RED_KINGS)
    assert (desk.text("goal-name"), desk.text("goal-left")) == (
        "Remove the marked cards",
        "2 to go",
    )
    desk.win_by_hints()
    assert any(desk.position.pyramid)
    assert (desk.screen, desk.dialog()["bill"]["hidden"]) == ("win", True)
    figures = desk.records.statistics()
    assert (figures.played, desk.records.best_result((617, desk.game.rules)).won) == (0, False)
    desk.send("share")
    assert Desk(desk.requests[-1][2], think=False).game.deal == desk.game.deal


def test_a_setup_asks_before_it_takes_the_place_of_a_game_and_is_not_taken_for_its_deal():
    desk = Desk("#deal=617")
    desk.send("draw")
    desk.send("link", RED_KINGS)
    assert desk.screen == "confirm"
    desk.send("confirm")
    desk.send("draw")
    desk.send("link", RED_KINGS)
    assert (desk.screen, len(desk.game.moves)) == (None, 1)
    desk.send("link", "#deal=617")
    assert desk.screen == "confirm"


def test_a_marked_card_is_not_shown_while_it_lies_face_down():
    desk = Desk("#setup=classic-1|Kh|5c+Kd|marked+Kd+Kh")
    assert desk.marked("marked") == {"Kh"}


def test_clean_sweep_does_not_ask_for_every_card_where_only_some_are_marked():
    desk = Desk("#setup=sweep-2|Kh|5c+8d+2c|marked+5c")
    assert desk.words == ""
    desk.send("tap", "Kh")
    assert desk.words == ""


def test_a_goal_does_not_ask_for_a_rank_that_was_never_on_the_table():
    assert Desk("#setup=puffin-1|5h|8d|marked+5h+Qd").text("goal-name") == "Remove the 5s"


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ("puffin-3|617|within+3", "Too few moves are left to clear the pyramid."),
        ("sweep-2|Kh|5c+8d|within+1", "No order of moves reaches the goal."),
        ("sweep-2|Kh|2c|clear", "Too few partners are left for the 2s."),
        ("puffin-2|Kh|5c+2c+8d|marked+2c", "No order of moves reaches the goal."),
    ],
)
def test_a_loss_is_not_put_down_to_a_stock_or_a_pyramid_that_is_not_at_fault(setup, cause):
    desk = Desk(f"#setup={setup}")
    desk.send("hint")
    assert "To play on, " in desk.spoken
    assert list(desk.walk_through()) == [cause]


def test_a_win_offers_no_more_moves_than_its_goal_allows_and_no_score():
    desk = Desk("#setup=puffin-1|Kh/5c+8d||within+2")
    desk.win_by_hints()
    assert desk.dialog()["outlook"]["text"].endswith("in 2 moves or fewer for three.")
    desk.send("close")
    assert desk.more()[0] == "Stars"
    assert "Watch the puffin" not in desk.more()


def test_another_layout_is_drawn_labelled_stepped_through_and_won_by_hints(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "small", SMALL)
    monkeypatch.setitem(labels.RULE_SETS, "small", "Small")
    desk = Desk("#setup=small-3|1|clear")
    cards = [item["card"] for item in desk.part("cards")["items"]]
    assert [card["data-place"] for card in cards] == ["pyramid"] * 17 + ["stock"] * 35
    assert (cards[2]["--row"], cards[2]["--across"]) == (0, "2")
    assert cards[2]["aria-label"].endswith("row 1, card 3, free")
    assert desk.part("stage").items() >= {"--rows": 5, "--columns": "5"}.items()
    for _ in range(4):
        desk.send("arrow", "up")
    assert desk.app.frame().cursor in desk.position.pyramid[:3]
    desk.win_by_hints()


def test_where_the_search_gives_up_the_coach_says_so_and_claims_nothing(monkeypatch):
    give_up_after(monkeypatch, 2)
    apex, *_, last = Setup.parse("puffin-1|13|clear").cards  # One in the stock takes that search.
    desk = Desk(f"#setup=puffin-1|13|marked+{apex}+{last}")
    desk.send("hint")
    assert desk.spoken.startswith(f"{TOO_FAR} To play on, ")
    desk.play(hasty_moves(desk.position))
    assert desk.part("table")["data-status"] == "stuck"
    assert (desk.offers()[0], desk.part("table")["data-luck"]) == ("New deal", None)
    for verb in ("review", "watch", "confirm"):
        desk.send(verb)
    assert TOO_FAR in desk.words


def test_only_its_own_modules_know_a_daily_deal_or_a_puzzle_from_another_game():
    asking = re.compile(
        r"""kind"?\)? (==|!=|in) \(?"(daily|puzzle)"|(Daily|Puzzle)Policy|\.tag\b"""
    )
    found = {
        path.relative_to(GAME).with_suffix("").as_posix()
        for path in GAME.rglob("*.py")
        if asking.search(path.read_text("utf-8")) and path.parent.name != "policies"
    }
    assert found == {
        *(
            "app/screens/path",
            "app/screens/solved",
            "app/screens/calendar",
            "app/screens/companions",
            "app/screens/further",
        ),
        *("records/games", "records/merging"),  # These only copy a tag, or upgrade an old record.
    }


def test_a_new_type_of_game_is_one_class_and_one_row(monkeypatch):
    class Sprint(Policy):
        has_own_place = True

    monkeypatch.setitem(POLICIES, "sprint", Sprint)
    desk = Desk("#deal=1")
    desk.send("draw")
    desk.state.lay_out(desk.state.new_game(Deal(puzzle(8).setup, "sprint", "eight")))
    desk.send("draw")
    desk = Desk(store=desk.store)
    assert (desk.game.deal.kind, len(desk.game.moves)) == ("sprint", 1)
    desk.win_by_hints()
    desk.send("ordinary")
    assert (desk.game.deal.key, len(desk.game.moves), desk.records.statistics().won) == (1, 1, 0)
