"""Help tells of the goal and the keys that are in force, and of nothing that the game lacks."""

import pytest

from tests.app.desk import Desk

PARTS = ("win-by-goal", "win-by-pyramid", "draws-count", "magic", "magic-key", "hints", "scoring")


@pytest.mark.parametrize(
    ("link", "goal", "parts"),
    [
        ("#deal=617", "Clear the pyramid", "win-by-pyramid magic magic-key scoring"),
        ("#puzzle=39", "Remove the Aces", "win-by-goal hints"),
        ("#puzzle=32", "Clear the pyramid", "win-by-pyramid hints"),
        ("#puzzle=40", "Win in ", "win-by-pyramid draws-count hints"),
        ("#challenge=2026-12-22", "Score ", "win-by-goal magic magic-key scoring"),
    ],
)
def test_it_has_the_goal_of_the_game_on_the_table(link, goal, parts):
    desk = Desk(link, think=False)
    desk.send("open", "help", think=False)
    view = desk.dialog()
    assert view["goal"]["text"].startswith(goal)
    assert {part for part in PARTS if not view[part]["hidden"]} == set(parts.split())


@pytest.mark.parametrize("shortcuts", [True, False])
def test_it_lists_the_letters_only_while_they_work(shortcuts):
    desk = Desk("#puzzle=1")
    desk.choose("shortcuts", shortcuts)
    desk.send("open", "help")
    assert desk.dialog()["keys"] == {"data-letters": shortcuts}
