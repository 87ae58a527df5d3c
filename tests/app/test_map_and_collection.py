"""What the map and the collection show, and that the table does not wait for them."""

import subprocess
import sys
from datetime import date

from tests.app.desk import Desk
from tests.app.test_path import solved, started
from tests.records.support import deal, win


def opened(desk, screen):
    desk.send("open", screen)
    return desk.dialog()


def stones(view):
    stops = view["stops"]["items"]
    return [stone["puzzle"] for stop in stops for stone in stop["puzzles"]["items"]]


def here(view):
    return [stone["data-value"] for stone in stones(view) if stone["aria-current"]]


def test_the_map_shows_stars_started_puzzles_and_what_opens_the_next_stop():
    view = opened(started(solved(solved(Desk(), 1), 2, hinted=True), 4), "path")
    assert [stone["aria-label"] for stone in stones(view)[:4]] == [
        *("Puzzle 1, 3 stars", "Puzzle 2, 1 star", "Puzzle 3", "Puzzle 4, started")
    ]
    assert [stone["disabled"] for stone in stones(view)] == [False] * 8 + [True] * 40
    assert view["total"]["text"] == "4 of 144 stars"
    first, second = view["stops"]["items"][:2]
    assert first["count"]["text"] == "2 of 8"
    assert second["closed"]["text"] == "Solve 4 more of the stop before to open this one."


def test_the_puffin_stands_on_the_puzzle_in_hand_or_else_on_the_next():
    desk = started(Desk(), 5)
    assert here(opened(desk, "path")) == [5]
    assert here(opened(solved(desk, 2), "path")) == [3]
    assert here(opened(Desk("#deal=617"), "path")) == [1]


def test_the_collection_names_what_is_found_and_counts_towards_the_rest():
    desk = solved(Desk(day=date(2027, 6, 1)), *range(1, 11))
    for day in (date(2026, 3, 1), date(2027, 3, 1), date(2027, 3, 2)):
        win(desk.records, deal(desk.records, day))
    view = opened(desk, "keepsakes")
    stops, months = (view[part]["items"] for part in ("stops", "months"))
    assert view["count"]["text"] == "1 of 18 found"
    assert [entry["name"]["text"] for entry in stops[:3]] == ["Starfish", "2 of 8", "0 of 8"]
    assert [entry["choice"]["aria-disabled"] for entry in stops[:2]] == ["false", "true"]
    assert (months[2]["source"]["text"], months[2]["name"]["text"]) == ("March", "2 of 20")


def test_an_ordinary_game_starts_without_the_puzzles_the_map_or_the_collection(pytestconfig):
    script = (
        "import sys; sys.path.insert(0, 'game')\n"
        "from puffin_bluff.deals.puzzles import puzzle\n"
        "from tests.app.desk import Desk\n"
        "Desk('#deal=617').app.frame()\n"
        "print(puzzle.cache_info().misses, *sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath)
    puzzles_read, *modules = printed.decode().split()
    screens = {name.removeprefix("puffin_bluff.app.screens.") for name in modules}
    assert puzzles_read == "0"
    assert screens & {"menu", "path", "keepsakes", "solved"} == {"menu"}
