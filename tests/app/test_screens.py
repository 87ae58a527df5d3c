"""What Settings, Install and the toolbar offer, and when an update may reload the page."""

from typing import get_args

import pytest

from puffin_bluff import solve
from puffin_bluff.app.device import Features, OfflineCopy
from tests.app.desk import Desk
from tests.games import QUICK_WIN


def offers_a_new_deal(desk, *choices):
    desk.send("open", "settings")
    for choice in choices:
        desk.send("choose", *choice.split("="))
    offered = not desk.dialog()["offer"]["hidden"]
    desk.send("close")
    return offered


@pytest.mark.parametrize(
    ("change", "back"),
    [("passes=1", "passes=3"), ("rule_set=classic", "rule_set=puffin"), ("kind=hard", "kind=easy")],
)
def test_settings_offers_a_new_deal_while_they_differ_from_the_game(change, back):
    desk = Desk("#kind=easy")
    assert not offers_a_new_deal(desk)
    assert offers_a_new_deal(desk, change)
    assert offers_a_new_deal(desk)
    assert not offers_a_new_deal(desk, back)


def test_a_deal_of_no_kind_gets_the_offer_only_for_a_change():
    desk = Desk("#deal=617")
    assert not offers_a_new_deal(desk)
    assert offers_a_new_deal(desk, "kind=hard")


@pytest.mark.parametrize("copy", get_args(OfflineCopy))
def test_install_checks_the_copy_and_claims_offline_play_only_if_it_is_whole(copy):
    desk = Desk("#deal=617")
    desk.features = Features(offline=copy)
    desk.send("open", "install")
    assert ("check_offline_copy",) in desk.requests
    assert ("without a connection" in desk.dialog()["offline"]["text"]) == (copy == "whole")


@pytest.mark.parametrize("install", ["prompt", "ios", "manual", "embedded", "installed"])
@pytest.mark.parametrize("can_fullscreen", [True, False])
def test_there_is_a_fullscreen_button_only_where_it_can_help(install, can_fullscreen):
    desk = Desk("#deal=617")
    desk.features = Features(install=install, can_fullscreen=can_fullscreen)
    assert desk.part("fullscreen")["hidden"] != (can_fullscreen or install == "ios")


def test_the_page_is_between_games_only_when_a_reload_would_cost_nothing():
    desk = Desk(f"#deal={QUICK_WIN}")
    first, *rest = solve(desk.game.position)
    for step, is_between in (
        (lambda: None, True),
        (lambda: desk.send("open", "own-deal"), False),
        (lambda: desk.send("close"), True),
        (lambda: desk.play([first]), False),
        (lambda: desk.play(rest), True),
        (desk.ring_timers, True),
        (lambda: desk.send("review"), False),
        (lambda: desk.send("new-deal"), True),
        (lambda: setattr(desk.store, "capacity", 0), True),
        (lambda: desk.send("today"), False),  # It is held only in memory.
    ):
        step()
        assert desk.part("page")["data-between-games"] == is_between
