"""The tables of further puzzles, daily puzzles and challenges, and the tool that proves them."""

from datetime import date, timedelta
from functools import reduce
from hashlib import sha256
from random import Random

import pytest

from puffin_bluff import MalformedError, Position, solve
from puffin_bluff.deals.companions import CYCLE, PUZZLE_LEVELS, challenge, daily_puzzle
from puffin_bluff.deals.daily import FIRST_DAY
from puffin_bluff.deals.disguise import Disguise
from puffin_bluff.deals.graded import FURTHER, IDEAS, LEVELS, GradedPuzzle, further
from puffin_bluff.deals.tables import LATE_TABLES, read_table
from puffin_bluff.engine.goals import Within
from puffin_bluff.engine.setup import Setup
from tests.samples import some, times
from tests.solver.support import fewest_moves
from tools.puzzles.__main__ import SETTLING, check, main
from tools.puzzles.challenges import faults_of_challenge
from tools.puzzles.entries import GRADED_TABLES, TABLES, twins_among
from tools.puzzles.grades import grade
from tools.puzzles.judge import Judge
from tools.puzzles.levels import prove_graded
from tools.puzzles.simulated import STRENGTHS, career
from tools.puzzles.twins import essence, twins

MONDAY = date(2027, 1, 4)
WEEK = [MONDAY + timedelta(days) for days in range(7)]


def test_a_number_or_a_date_means_the_same_game_for_ever():
    later = [day + cycles * CYCLE for day in WEEK for cycles in (1, 2, 1000)]
    given = [
        *map(read_table, LATE_TABLES),
        [f"{daily_puzzle(day)} {challenge(day)}" for day in later],
    ]
    assert sha256(repr(given).encode()).hexdigest()[:16] == "66e89d918117a007"


def test_the_tables_are_whole_and_teach_every_idea():
    assert [len(read_table(name)) for name in LATE_TABLES] == [len(FURTHER), CYCLE.days, CYCLE.days]
    assert (len(FURTHER) >= 1000, CYCLE.days > 2 * 366, FURTHER.start) == (True, True, 49)
    assert {further(number).idea for number in FURTHER[:40]} == set(IDEAS)
    assert list(PUZZLE_LEVELS) == sorted(set(PUZZLE_LEVELS))


def test_no_date_before_the_first_has_a_companion():
    for companion in (daily_puzzle, challenge):
        with pytest.raises(MalformedError, match="they began on"):
            companion(FIRST_DAY - timedelta(1))


@pytest.mark.slow
def test_no_two_are_the_same_in_disguise():
    entries = (entry for table in TABLES.values() for entry in table)
    assert list(twins_among(entries)) == []


@pytest.mark.slow
@pytest.mark.parametrize("table", GRADED_TABLES)
def test_the_lines_are_proved(table, capsys):
    """A sample, even in a thorough run: `--check` proves them all, and the checksum holds them."""
    sample = Random(1).sample(GRADED_TABLES[table], times(14, 70))
    assert check(sample, play=False) == 0, capsys.readouterr().out


@pytest.mark.parametrize("number", FURTHER[: len(LEVELS) : 3])
def test_a_plain_search_agrees_on_par(number):
    assert fewest_moves(further(number).setup.start()) == further(number).par


@pytest.mark.parametrize("day", some(WEEK, 3), ids=str)
def test_a_later_date_has_an_earlier_ones_games_in_disguise(day):
    later = day + CYCLE
    assert prove_graded(daily_puzzle(later), PUZZLE_LEVELS[day.weekday()]).faults == []
    for first, second in (
        (daily_puzzle(day).setup, daily_puzzle(later).setup),
        (challenge(day), challenge(later)),
    ):
        assert first.start().pyramid != second.start().pyramid
        assert essence(first) == essence(second)
        line = map(Disguise.numbered(1).of_move, solve(first.start()))
        assert reduce(Position.play, line, second.start()).is_won


def test_a_disguise_comes_off_again():
    disguises = [Disguise.numbered(number) for number in range(60)]
    assert len(set(disguises)) == len(disguises)
    for disguise in disguises[::7]:
        for setup in map(challenge, WEEK):
            assert disguise.undone.of_setup(disguise.of_setup(setup)).start() == setup.start()


def test_a_twin_is_found_and_another_order_of_the_stock_is_none():
    setup = further(50).setup
    other = setup._replace(opening=setup.opening._replace(stock=setup.opening.stock[::-1]))
    named = {"first": setup, "other": other, "twin": Disguise.numbered(5).of_setup(setup)}
    assert list(twins(named.items())) == [("first", "twin")]


@pytest.mark.parametrize(
    ("passes", "rows", "stock", "reasoning"),
    [
        (2, "8s / 5h Kd / Kc .. 8d", "5c", "spot"),
        (3, "3s / 3d 5c / Td 3h Ts / 9d Kh 4h 3c / .. 4d .. Qc Th", "As 9c Ac Tc 8s Qs", "count"),
        (3, "Kc / Qs 3h / Ts Qd Qh / Ad 8s Kd As / .. Ac .. .. ..", "Qc Ah 5d", "knot"),
        (1, "Ks / Qc 6h / 2d Ad Qs / 2h 4h Qd Js / .. Ac .. .. ..", "Jc As 9h 7c", "look"),
        (2, "5d / Kc 2d / Js 2s Jd / Tc 3s 4h 2c / 7c .. .. 7h 6s", "Jh 6h 8h Ts Kd 3c 9h", "plan"),
    ],
)
def test_the_grade_is_the_weakest_reasoning_that_solves_it(passes, rows, stock, reasoning):
    goal = "within 12" if reasoning == "plan" else "clear"
    opening = Setup.parse(f"puffin-{passes} | {rows} | {stock} | {goal}").start()
    assert grade(Judge(opening)) == reasoning


@pytest.mark.parametrize(
    ("change", "level", "fault"),
    [
        ({"par": 99}, 1, "Its par is"),
        ({"reasoning": "knot"}, 1, "weakest reasoning"),
        ({"idea": "slow"}, 1, "as its idea"),
    ],
)
def test_the_proof_rejects_a_wrong_line(change, level, fault):
    [found] = prove_graded(further(49)._replace(**change), level).faults
    assert fault in found


def test_the_proof_rejects_a_challenge_that_is_too_hard_too_easy_or_on_the_wrong_day():
    friday = challenge(day := WEEK[4])
    for setup, fault in (
        (friday._replace(goal=Within(20)), "does not win"),
        (friday._replace(goal=Within(200)), "Careless play wins"),
        (challenge(MONDAY), "weekday's rules"),
    ):
        [found] = faults_of_challenge(day, setup)
        assert fault in found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "table", "key"),
    list(zip(GRADED_TABLES, LATE_TABLES, (50, MONDAY, WEEK[5]), strict=True)),
)
def test_the_tool_mines_the_line_that_the_table_has(name, table, key, capsys):
    assert main(["--mine", name, "--only", str(key)]) == 0
    assert capsys.readouterr().out == f"{key}: {read_table(table)[str(key)]}\n"


def test_a_line_prints_back_the_same():
    assert GradedPuzzle.parse(str(further(49))) == further(49)


@pytest.mark.slow
def test_players_of_three_strengths_settle_in_order_where_most_first_tries_succeed():
    levels = []
    for strength in STRENGTHS:
        careers = (
            list(career(strength, SETTLING + 40, Random(seed))) for seed in range(times(2, 10))
        )
        settled = [each for tries in careers for each in tries[SETTLING:]]
        assert 0.6 <= sum(is_solved for _, is_solved in settled) / len(settled) <= 0.85
        levels.append(sum(level for level, _ in settled) / len(settled))
    assert levels[0] + 1 < levels[1] < levels[2] - 1
