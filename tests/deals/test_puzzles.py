from functools import cache
from hashlib import sha256
from random import Random

import pytest

from puffin_bluff.deals.puzzles import PUZZLE_TABLE, PUZZLES, Puzzle, puzzle, puzzles_of
from puffin_bluff.deals.tables import read_table
from puffin_bluff.engine.goals import CLEAR, Marked, Within
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.solver import cause_of_loss, solve
from tests.samples import some
from tools.catalogue.players import CasualPlayer
from tools.puzzles.__main__ import main
from tools.puzzles.judge import Judge
from tools.puzzles.limits import broken_limits
from tools.puzzles.mining import mine
from tools.puzzles.players import careless, chances
from tools.puzzles.proof import prove

SHORT = PUZZLES[:40]
ERRANDS = puzzles_of(5)
WHOLE_DEALS = puzzles_of(6)
SAMPLE_SIZE = 200

# Where the words of each cause put a card's partners.
PLACES = {
    "BENEATH": {"beneath"},
    "BOTH_BENEATH": {"beneath"},
    "ON_TOP": {"on top"},
    "BOTH_ON_TOP": {"on top"},
    "EITHER_SIDE": {"beneath", "on top"},
}


def levels(start):
    """Breadth first, through the public rules alone: what each further move reaches first."""
    seen = set()
    level = [start]
    while level:
        yield level
        following = (now.play(move) for now in level for move in now.legal_moves())
        fresh = {each._replace(tray=()): each for each in following}
        level = [position for table, position in fresh.items() if table not in seen]
        seen.update(fresh)


def plain_par(start):
    wins = (moves for moves, level in enumerate(levels(start)) if any(p.is_won for p in level))
    return next(wins, None)


def eased(position, *, more_passes=False):
    """With no limit on moves. A pass for every card is as good as no limit on passes."""
    goal = CLEAR if isinstance(position.goal, Within) else position.goal
    spare = len(position.stock + position.waste) + 1 if more_passes else 0
    return position._replace(goal=goal, pass_number=position.pass_number - spare)


@cache
def slots_on(slot):
    return {above for cover in PYRAMID.covering[slot] for above in (cover, *slots_on(cover))}


def place_of(partner, card, position):
    partner_slot, slot = position.pyramid.index(partner), position.pyramid.index(card)
    if partner_slot in slots_on(slot):
        return "on top"
    return "beneath" if slot in slots_on(partner_slot) else "apart"


def sample_of(number):
    reachable = [position for level in levels(puzzle(number).setup.start()) for position in level]
    return Random(number).sample(reachable, min(SAMPLE_SIZE, len(reachable)))


def faults_of(number, line):
    return " ".join(prove(Puzzle.parse(number, line)).faults)


def test_a_number_means_the_same_puzzle_for_ever():
    table = "\n".join(f"{number}: {puzzle(number)}" for number in PUZZLES)
    assert sha256(table.encode()).hexdigest()[:16] == "96108a56162e2dce"


def test_every_line_prints_back_the_same():
    assert read_table(PUZZLE_TABLE) == {str(number): str(puzzle(number)) for number in PUZZLES}


@pytest.mark.parametrize("number", PUZZLES)
def test_a_puzzle_keeps_to_the_limits(number):
    opening = puzzle(number).setup.start()
    assert not list(broken_limits(number, opening))
    assert not opening.waste
    assert not opening.magic_moves()
    assert len(set(puzzle(number).setup.cards)) == 52


def test_the_errands_take_turns_and_begin_with_the_queens():
    openings = [puzzle(number).setup.start() for number in ERRANDS]
    assert [isinstance(opening.goal, Marked) for opening in openings] == [True, False] * 4
    ranks = [opening.goal.cards[0].rank_name for opening in openings[::2]]
    assert ranks[0] == "Queen"
    assert len(set(ranks)) == len(ranks)
    assert [opening.goal.moves_left - plain_par(opening) for opening in openings[1::2]] == [
        1,
        0,
        0,
        0,
    ]


def test_no_marked_errand_can_be_done_by_clearing_the_pyramid():
    for errand in map(puzzle, ERRANDS[::2]):
        assert solve(errand.setup._replace(goal=CLEAR).start()) is None


def test_the_lighthouse_has_one_pass_and_every_rule_set():
    rules = [puzzle(number).setup.rules for number in WHOLE_DEALS]
    assert {each.name for each in rules} == {"puffin", "classic", "relaxed", "sweep"}
    assert [each.passes for each in rules].count(1) == 1


@pytest.mark.parametrize("number", SHORT)
def test_a_short_puzzle_is_proved_and_a_plain_search_agrees_on_par(number):
    assert prove(puzzle(number)).faults == []
    assert plain_par(puzzle(number).setup.start()) == puzzle(number).par


@pytest.mark.slow
@pytest.mark.parametrize("number", WHOLE_DEALS)
def test_a_whole_deal_is_proved_and_its_careless_player_is_the_casual_one(number):
    deal = puzzle(number)
    faults, figures = prove(deal)
    assert faults == []
    casual = CasualPlayer(deal.setup.cards, deal.setup.rules).win_chance()
    assert float(figures.careless.win) == pytest.approx(casual)


def test_the_proof_rejects_a_wrong_par():
    doctored = puzzle(9)._replace(par=4)
    assert prove(doctored).faults == ["Its par is 5, not 4."]


def test_the_proof_rejects_a_puzzle_that_cannot_be_won():
    assert faults_of(9, "puffin-3 | 8s / 5h Kd | | clear | 2") == "It can't be won."


@pytest.mark.parametrize(
    ("number", "moved_to"), [(8, 9), (9, 8), (25, 9), (9, 25), (17, 22), (22, 17)]
)
def test_the_proof_rejects_a_puzzle_at_the_wrong_stop(number, moved_to):
    assert faults_of(moved_to, str(puzzle(number))).startswith("Careless play")


def test_a_fair_coin_is_not_usually():
    coin = "puffin-3 | 8s / 5h 8d | 5c | clear | 2"
    assert chances(Judge(Puzzle.parse(9, coin).setup.start()), careless).win == 0.5
    assert "only 50% of games" in faults_of(9, coin)


@pytest.mark.parametrize(
    ("number", "line", "fault"),
    [
        (9, "puffin-unlimited | Kh | | clear | 1", "unlimited"),
        (9, "classic-3 | Kh | | clear | 1", "Puffin Bluff rules"),
        (9, "puffin-3 | 8h | 5c 5d | clear | 1", "whole pairs"),
        (9, "puffin-3 | Kh | Ac Ad Ah As Qc Qd Qh Qs 2c Jc | clear | 1", "more than 9 cards"),
        (9, "puffin-3 | Kh | | within 1 | 1", "errands"),
        (33, "puffin-3 | Kh | | clear | 1", "errands"),
        (33, "puffin-3 | Kh / Qc Qd | Ac Ad | marked Qc | 1", "all those of one rank"),
        (33, "puffin-3 | Qc / Qd Kh | Ac Ad | marked Qc Qd | 3", "below the apex"),
        (41, "puffin-3 | Kh | | clear | 1", "whole deal"),
    ],
)
def test_the_proof_rejects_a_layout_that_the_game_cannot_show(number, line, fault):
    assert fault in faults_of(number, line)


def test_a_whole_deal_is_too_tall_for_an_earlier_stop():
    assert "more than 5 rows" in faults_of(9, str(puzzle(41)))


@pytest.mark.slow
@pytest.mark.parametrize("number", some(ERRANDS, 3))
def test_the_solver_agrees_with_a_plain_search_throughout_an_errand(number):
    for position in sample_of(number):
        line = solve(position, shortest=True)
        assert (None if line is None else len(line)) == plain_par(position)
        assert (solve(position) is None) == (line is None)


@pytest.mark.slow
@pytest.mark.parametrize("number", some(ERRANDS, 3))
def test_the_cause_of_a_lost_errand_is_true(number):
    for position in sample_of(number):
        if plain_par(position) is not None:
            continue
        cause = cause_of_loss(position)
        assert (plain_par(eased(position)) is not None) == (cause.kind == "moves")
        is_stuck = plain_par(eased(position, more_passes=True)) is None
        assert is_stuck == (cause.kind in ("partner", "knot"))
        if places := PLACES.get(cause.reason.code):
            card, *partners = cause.cards
            table = position.pyramid + position.stock + position.waste
            assert set(partners) == {c for c in table if c and c.rank == card.partner_rank}
            assert {place_of(partner, card, position) for partner in partners} == places


def test_the_same_seed_mines_the_same_puzzle():
    assert mine(9, seed=1, tries=30) == mine(9, seed=1, tries=30) != mine(9, seed=2, tries=30)


def test_the_tool_prints_a_mined_puzzle_as_a_line_of_the_table(capsys):
    assert main(["--mine", "4", "--only", "25", "--tries", "200"]) == 0
    line, figures = capsys.readouterr().out.splitlines()
    assert faults_of(25, line.removeprefix("25: ")) == ""
    assert figures.startswith("# puffin-2")


def test_the_tool_checks_and_plays_a_puzzle(capsys):
    assert main(["--check", "--only", "9", "--play"]) == 0
    printed = capsys.readouterr().out
    assert "slips as taught  67%" in printed
    assert "3h+Td, not 3c+Td. The 3 of hearts needs a 10" in printed
    assert printed.endswith("Proved 1 of 1 puzzles.\n")
