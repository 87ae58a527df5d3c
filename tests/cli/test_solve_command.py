import json
import os
import sys
from functools import partial, reduce
from pathlib import Path
from select import select
from subprocess import PIPE, Popen

import pytest

import puffin_bluff
from puffin_bluff.cli import progress
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.solver import search
from puffin_bluff.solver.general import general_search
from tests.games import PUFFIN_LOSES

GAME = Path(__file__).parents[2] / "game"
SAMPLES = Path(__file__).parents[1] / "fixtures" / "typed-deals"
LINE = " ".join(map(str, shuffled(1)))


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
    assert solve("-", typed=f"1\n\n{LINE}")[1].splitlines() == [
        f"Deal 1: {answer}",
        f"Line 3 (apex Jd, first stock card 4h): {answer}",
    ]


def test_the_answer_shows_which_way_the_stock_was_read(solve):
    path = SAMPLES / "stock-top-last.txt"
    assert solve(path)[1].startswith("Line 1 (apex 9c, first stock card 7c): ")
    assert solve(path, "--reverse-stock")[1].startswith("Line 1 (apex 9c, first stock card Tc): ")
    assert solve(path, "--reverse-stock", "--json") == solve(
        path.with_suffix(".expected"), "--json"
    )
    assert solve("--deal", 1, "--reverse-stock") == solve("--deal", 1)


def test_a_link_brings_its_rules_unless_an_option_says_otherwise(solve):
    link = "https://example.org/#deal=1&passes=1"
    assert solve(typed=link)[1] == "Deal 1 (rules puffin, passes 1): not winnable\n"
    assert solve("--passes", 3, typed=link) == solve("--deal", 1)


def test_a_mistyped_first_number_keeps_the_answers_in_step(solve):
    status, out, _ = solve("--json", typed="6l7\n5\n7\n")
    wrong, *answers = out.splitlines()
    assert (status, answers) == (2, solve("--json", typed="5\n7\n")[1].splitlines())
    assert json.loads(wrong)["error"].startswith("Line 1: “6l7” is neither")


def test_an_emptied_entry_keeps_the_answers_in_step(solve):
    status, out, _ = solve(SAMPLES / "emptied-line.txt", "--json")
    first, wrong, last = out.splitlines()
    assert (status, [first, last]) == (2, solve("--json", typed="11\n13")[1].splitlines())
    assert json.loads(wrong)["error"].startswith("Line 2: “2.” numbers an entry")


def test_a_label_turns_the_stock_without_the_option(solve):
    *rows, stock = (SAMPLES / "stock-top-last.txt").read_text().splitlines()
    typed = "\n".join([*rows, f"Stock (top last): {stock}"])
    assert solve(typed=typed)[1].startswith("Line 1 (apex 9c, first stock card Tc): ")


def test_quotes_from_an_older_encoding_are_passed_over(solve, tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(f"Zoë’s deal\n“{LINE}”", encoding="cp1252")
    assert solve(path, "--json") == solve("--deal", 1, "--json")


def start(*words, **options):
    command = [sys.executable, "-m", "puffin_bluff", "solve", *words]
    return Popen(command, cwd=GAME, stdout=PIPE, stderr=PIPE, text=True, **options)


@pytest.mark.parametrize(("stream", "cause"), [(0, "input is closed"), (1, "output is closed")])
def test_a_closed_stream_gets_one_clear_line(stream, cause):
    process = start(preexec_fn=lambda: os.close(stream))
    _, err = process.communicate(timeout=60)
    assert (process.returncode, err.count("\n")) == (2, 1)
    assert cause in err


def test_one_digit_on_a_pipe_is_answered_while_the_pipe_stays_open():
    with start(stdin=PIPE) as process:
        print(5, file=process.stdin, flush=True)
        assert select([process.stdout], [], [], 60)[0]
        assert process.stdout.readline().startswith("Deal 5: ")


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
        (["617"], "use --deal 617"),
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


def test_shortest_gives_a_win_in_par(solve):
    status, out, _ = solve("--deal", 1, "--shortest", "--json")
    moves = json.loads(out)["moves"]
    assert (status, len(moves)) == (0, 43)
    assert reduce(Position.play, moves, Position.deal(1)).is_won
    assert solve("--deal", 1, "--shortest")[1].startswith("Deal 1: winnable in 43 moves: ")


@pytest.mark.parametrize(
    ("options", "kind", "cards", "words"),
    [
        (["--deal", 22], "partner", "9h 4s 4d 4h 4c", "The 9 of hearts needs a 4, and is covered"),
        (["--deal", 23], "knot", "Ac Ad Ah Qh Qs 5c 5d 5h 5s 8h", "The Aces, Queens, 5s and 8s"),
        (["--deal", 1, "--passes", 1], "order", "", "The 4 of hearts comes too late"),
    ],
)
def test_explain_says_why_a_deal_is_lost(solve, options, kind, cards, words):
    status, out, _ = solve(*options, "--explain", "--json")
    reason = {"kind": kind, "cards": cards.split()}
    assert (status, json.loads(out)) == (0, {"winnable": False, "moves": [], "reason": reason})
    said = solve(*options, "--explain")[1]
    assert f": not winnable. {words}" in said
    assert said.endswith(f" ({cards})\n" if cards else ".\n")


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_explain_adds_nothing_to_a_win(solve, form):
    assert solve("--deal", 1, "--explain", *form) == solve("--deal", 1, *form)


@pytest.mark.parametrize(
    ("options", "winnable", "won"),
    [
        (["--deal", 617], True, True),
        (["--deal", PUFFIN_LOSES], True, False),
        (["--deal", 22], False, False),
    ],
)
def test_fair_gives_the_puffins_game_whether_or_not_it_won(solve, options, winnable, won):
    opening = Position.deal(options[1])
    moves = list(map(str, puffin_bluff.solve(opening, fair=True)))
    status, out, _ = solve(*options, "--fair", "--json")
    assert (status, json.loads(out)) == (0, {"winnable": winnable, "won": won, "moves": moves})
    end = reduce(Position.play, moves, opening)
    assert (end.is_won, end.is_dead_end) == (won, not won)
    ending = f"The puffin {'won in' if won else 'lost after'} {len(moves)} moves: {' '.join(moves)}"
    assert solve(*options, "--fair")[1].endswith(f"winnable. {ending}\n")


@pytest.mark.parametrize(
    ("goal", "is_won"), [("within 60", True), ("within 30", False), ("rank:A 4", True)]
)
def test_the_puffin_plays_for_a_fixed_goal(solve, goal, is_won):
    status, out, _ = solve("--setup", f"puffin-3|617|{goal}", "--fair", "--json")
    assert (status, json.loads(out)["won"]) == (0, is_won)


def test_the_puffin_does_not_play_for_the_most(solve):
    status, out, err = solve("--setup", "puffin-3|617|points", "--fair")
    assert (status, out, "only for a fixed goal" in err) == (2, "", True)


def test_the_shortest_form_of_rules_is_not_ambiguous(solve):
    assert solve("--deal", 1, "--r", "classic") == solve("--deal", 1, "--rules", "classic")


@pytest.mark.parametrize(
    ("setup", "answer"),
    [
        ("puffin-3|617|within 42", "puffin-3 | 617 | within 42: winnable in 42 moves: "),
        ("puffin-3|617|within 41", "puffin-3 | 617 | within 41: not winnable. Too few moves"),
        ("puffin-1 | 8s / Kh 5d | Kd | marked Kh", "| Kd | marked Kh: winnable in 1 moves: Kh"),
    ],
)
def test_a_setup_is_solved_for_its_goal(solve, setup, answer):
    status, out, err = solve("--setup", setup, "--explain")
    assert (status, answer in out, err) == (0, True, "")


@pytest.mark.parametrize(
    ("setup", "cause"), [("617", "needs rules"), ("puffin-3 | 617 | marked Jd Ac 7s", "its limit")]
)
def test_a_setup_that_is_wrong_or_too_hard_gets_no_answer(solve, setup, cause, monkeypatch):
    monkeypatch.setattr(search, "general_search", partial(general_search, most=5))
    status, out, err = solve("--setup", setup, "--shortest")
    assert (status, out, cause in err) == (2, "", True)
