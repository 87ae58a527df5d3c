"""`solve` with a part-played game, and with a goal."""

import json

import pytest

import puffin_bluff
from puffin_bluff.solver.best import BestLine
from tests.games import HALF_PLAYED, HALF_PLAYED_TEXT


def test_json_has_the_most_and_the_same_line_as_python(solve):
    status, out, _ = solve("--deal", 16, "--goal", "rank:4", "--json")
    line = puffin_bluff.solve(puffin_bluff.Position.deal(16), goal="rank:4")
    assert (status, json.loads(out)) == (
        0,
        {"winnable": False, "most": 3, "moves": [*map(str, line)]},
    )


@pytest.mark.parametrize(
    ("arguments", "typed", "answer"),
    [
        (
            "--goal RANK:4",
            "16",
            "Deal 16: not winnable. 3 of the 4 Fours can go, in 18 moves: 6c+7h ",
        ),
        ("", "#deal=16&goal=points", "Deal 16: not winnable. 180 points can be scored, in "),
        ("--goal clear", "#deal=16&goal=points", "Deal 16: not winnable\n"),
        ("--goal rank:5", "4h\nStock: 5c 9s 8d\nPass 1", "): winnable. No more 5s can go.\n"),
        (
            "--shortest",
            HALF_PLAYED_TEXT,
            "(apex 4c, first stock card 2h, top of waste 8d, pass 2, 24 gone): winnable in 22 ",
        ),
    ],
    ids=range(5),
)
def test_the_answer_in_words(solve, arguments, typed, answer):
    status, out, _ = solve(*arguments.split(), typed=typed)
    assert (status, answer in out) == (0, True), out


def test_the_most_is_counted_from_where_the_game_stands(solve):
    answer = json.loads(solve("--goal", "rank:K", "--json", typed=str(HALF_PLAYED))[1])
    assert (answer["winnable"], answer["most"]) == (True, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--goal aces", "must be like clear, points or rank:A, not “aces”"),
        ("--goal points --fair", "The puffin plays only for a fixed goal"),
        ("--passes 1", "Line 1: There is no pass 2"),
    ],
)
def test_what_cannot_be_asked_is_refused(solve, arguments, cause):
    status, out, error = solve(*arguments.split(), typed=HALF_PLAYED_TEXT)
    assert (status, out, cause in error) == (2, "", True), error


def test_ctrl_c_gives_the_best_so_far(solve, monkeypatch):
    def interrupted(best):
        yield from best.find_most()
        raise KeyboardInterrupt

    monkeypatch.setattr(BestLine, "find_shortest", interrupted)
    status, out, _ = solve("--deal", 16, "--goal", "rank:4", "--json")
    answer = json.loads(out)
    assert (status, answer["most"], answer["stopped"]) == (130, 3, True)
