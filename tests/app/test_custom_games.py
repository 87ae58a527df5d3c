"""A part-played game, or a goal, on our own table."""

import pytest

from puffin_bluff import Position, solve
from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.goals import Rank
from puffin_bluff.engine.setup import Setup
from puffin_bluff.policies import policy_of
from tests.app.desk import Desk
from tests.games import HALF_PLAYED, QUICK_WIN, hasty_moves

PART_PLAYED = policy_of(Deal(Setup.of(HALF_PLAYED))).link


def follow_hints(desk):
    while not desk.position.is_won:
        desk.send("hint")
        desk.play([desk.state.advice.move])
    desk.ring_timers()


@pytest.mark.parametrize(
    ("link", "hook", "asked", "left"),
    [
        (PART_PLAYED, "clear", "Clear the pyramid", ""),
        ("#deal=16&goal=rank:4", "rank", "Remove 3 of the 4s", "3 to go"),
        ("#deal=1&goal=rank:10", "rank", "Remove the 10s", "4 to go"),
        ("#deal=16&goal=points", "points", "Score 180 points", "180 to go"),
        (f"{PART_PLAYED}&goal=points", "points", "Score 1,200 points", "1,200 to go"),
    ],
    ids=range(5),
)
def test_the_coach_leads_to_the_goal_and_a_reload_loses_nothing(link, hook, asked, left):
    desk = Desk(link)
    assert desk.part("table")["data-goal"] == hook
    assert (desk.text("goal-name"), desk.text("goal-left")) == (asked, left)
    desk.send("hint")
    desk.play([desk.state.advice.move])
    for later in (Desk(store=desk.store), Desk(link, store=desk.store)):
        assert later.position == desk.position
    follow_hints(desk)
    assert (desk.part("table")["data-status"], desk.screen) == ("won", "win")


def test_only_a_game_with_a_goal_has_the_hook():
    links = (
        "#deal=1",
        "#deal=1&goal=clear",
        "#daily=today",
        "#puzzle=1",
        "#puzzle=33",
        "#puzzle=34",
    )
    hooks = [Desk(link, think=False).part("table")["data-goal"] for link in links]
    assert hooks == [False, False, False, "clear", "marked", "within"]


@pytest.mark.parametrize("link", [PART_PLAYED, f"#deal={QUICK_WIN}&goal=rank:A"])
def test_it_changes_no_statistic_and_leaves_the_ordinary_game_alone(link):
    desk = Desk(f"#deal={QUICK_WIN}")
    desk.play(solve(desk.position))
    for intent in (("link", "#deal=617"), ("draw",), ("open", "statistics")):
        desk.send(*intent)
    before, ordinary = (desk.dialog(), desk.records.results()), desk.position
    for intent in (("link", "#deal=16&goal=points"), ("draw",), ("link", link), ("confirm",)):
        desk.send(*intent)
    desk.play(solve(desk.position))
    assert (desk.game.practice, desk.position.is_won) == (True, True)
    desk.send("ordinary")
    desk.send("open", "statistics")
    assert (desk.position, (desk.dialog(), desk.records.results())) == (ordinary, before)


def test_a_slip_is_found_and_can_be_gone_back_on():
    desk = Desk("#deal=16&goal=points")
    desk.play(hasty_moves(desk.position))
    assert desk.words.startswith("Dead end. The goal is out of reach.")
    assert list(desk.walk_through())
    desk.send("go-back")
    follow_hints(desk)


def test_clearing_the_pyramid_short_of_the_target_ends_play():
    desk = Desk("#deal=1&goal=points")
    desk.play(solve(Position.deal(1), shortest=True), think=False)
    assert (desk.part("table")["data-status"], desk.position.legal_moves()) == ("stuck", [])


def test_the_cards_of_the_rank_are_ringed_where_they_show():
    desk = Desk("#deal=1&goal=rank:K")
    assert (desk.marked("marked"), desk.position.goal) == (
        {"Kc", "Kd", "Kh", "Ks"},
        Rank(13, target=4),
    )


def test_show_me_copes_with_a_card_that_was_buried_from_the_start():
    desk = Desk("#cards=4h" + ".." * 27 + "&waste=9s5c2dJc8d&pass=3")
    assert "buried" in " ".join(desk.walk_through())


def test_it_travels_in_an_export():
    source, desk = Desk(f"{PART_PLAYED}&goal=rank:8"), Desk("#deal=617")
    source.send("draw")
    desk.imported(source.exported())
    desk.send("link", f"{PART_PLAYED}&goal=rank:8")
    assert desk.position == source.position
