import io
import json
from functools import reduce

import pytest

from puffin_bluff.cli import progress
from puffin_bluff.cli.main import main
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled

LINE = " ".join(map(str, shuffled(1)))


@pytest.fixture
def solve(capsys, monkeypatch):
    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        try:
            status = main(["solve", *map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("options", "rules"),
    [([], Rules()), (["--rules", "Classic", "--passes", "unlimited"], Rules("classic", None))],
)
def test_the_printed_moves_win(solve, options, rules):
    status, out, err = solve("--deal", 1, "--json", *options)
    answer = json.loads(out)
    assert (status, err, answer["winnable"]) == (0, "", True)
    assert reduce(Position.play, answer["moves"], Position.deal(1, rules)).is_won


def test_a_lost_deal_is_an_answer_and_no_error(solve):
    lost = ("--deal", 1, "--passes", 1)
    assert solve(*lost) == (0, "Deal 1: not winnable\n", "")
    assert solve(*lost, "--json") == (0, '{"winnable": false, "moves": []}\n', "")


def test_text_names_each_deal_and_its_moves(solve):
    moves = json.loads(solve("--deal", 1, "--json")[1])["moves"]
    answer = f"winnable in {len(moves)} moves: {' '.join(moves)}"
    assert solve("-", typed=f"1\n\n{LINE}")[1] == f"Deal 1: {answer}\nLine 3: {answer}\n"


def test_a_file_and_standard_input_give_the_same_answer(solve, tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(f"My game\r\n{Position.deal(1)}", encoding="utf-16")
    expected = solve("--deal", 1, "--json")
    assert solve(path, "--json") == solve("--json", typed=LINE) == expected


def test_a_wrong_deal_keeps_its_line_and_costs_the_others_nothing(solve):
    status, out, err = solve("--json", typed="\n".join([LINE, LINE.replace("9h", "9x"), LINE]))
    before, wrong, after = map(json.loads, out.splitlines())
    assert status == 2
    assert err.startswith("Line 2: “9x” is not a card.")
    assert wrong == {"error": err.strip()}
    assert before == after
    assert after["winnable"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "No deal was found"),
        (["no-such-file.txt"], "no-such-file.txt"),
        (["--deal", "0"], "deals run from 1"),
        (["--deal", "1", "deals.txt"], "not allowed with"),
        (["--deal", "1", "--passes", "4"], "--passes"),
    ],
)
def test_errors_go_to_standard_error(solve, arguments, cause):
    status, out, err = solve(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_progress_shows_only_on_a_terminal_and_is_wiped(solve, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    assert solve("--deal", 1)[2] == ""
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    _, shown, *_, wiped, end = solve("--deal", 1)[2].split("\r")
    assert shown.startswith("0 done")
    assert (wiped.strip(), end) == ("", "")
