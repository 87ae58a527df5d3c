"""The coach's hints, rescues and reviews, and how it shares out its thinking."""

from itertools import accumulate, islice
from random import Random

import pytest

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import Setup
from puffin_bluff.play import coach as coach_module
from puffin_bluff.play.coach import Rescue, Slip
from puffin_bluff.solver import solve
from tests.play.thinking import Coach
from tests.samples import times
from tests.solver.support import OFTEN_WON, assert_wins, brute_force, table, tangled_position

HARD_LOSS = Position.deal(8, Rules("classic", 3))
# The Ace must be taken as it passes: one draw too many buries it under the 5.
ONE_CHANCE = table("Qc", stock="Ac 5c 6c", rules="classic-1")

every_setting = pytest.mark.parametrize("rules", OFTEN_WON, ids=str)


def history(opening, moves=""):
    return list(accumulate(moves.split(), Position.play, initial=opening))


def one_step(coach):
    return coach.think(lambda: True)


def studied(positions, coach=None):
    coach = coach or Coach()
    coach.follow(positions)
    assert not coach.think(lambda: False)
    return coach


def winnable_openings(rules, count):
    openings = (Position.deal(number, rules) for number in range(1, 300))
    return list(islice(filter(solve, openings), count))


def follow_hints(coach, positions):
    """Play to the win with no more thinking, and return the moves."""
    moves = []
    while not positions[-1].is_won:
        moves.append(coach.line(positions[-1])[0])
        positions.append(positions[-1].play(moves[-1]))
        coach.follow(positions)
    return moves


@every_setting
def test_hints_alone_win_at_once(rules):
    for opening in winnable_openings(rules, 3):
        assert_wins(opening, follow_hints(studied([opening]), [opening]))


@every_setting
def test_hints_win_after_straying_and_going_back(rules):
    rng = Random(str(rules))
    positions = winnable_openings(rules, 1)
    coach = Coach()
    for _ in range(25):
        positions.append(positions[-1].play(rng.choice(positions[-1].legal_moves())))
        if rescue := studied(positions, coach).rescue:
            del positions[rescue.go_back_to + 1 :]
    del positions[rng.randint(1, len(positions)) :]
    start = positions[-1]
    promised = studied(positions, coach).line(start)
    assert tuple(follow_hints(coach, positions)) == promised
    assert_wins(start, promised)


@pytest.mark.parametrize(
    ("position", "hint"),
    [
        (table("Qc", waste="Kc Ac", rules="classic-1"), "Kc"),
        (table("Qc", stock="9c", waste="4c Ac", rules="puffin-1"), "4c+9c"),
        (table("Qc", stock="5c Ac", rules="puffin-1"), "draw"),
        (table("Qc", waste="5c Ac", rules="classic-2"), "recycle"),
    ],
    ids=["waste King", "stock and waste", "draw", "recycle"],
)
def test_the_only_way_on_is_hinted(position, hint):
    assert not position.is_dead_end
    assert studied([position]).line(position)[0] == Move.parse(hint)


@pytest.mark.parametrize("rules", ["puffin-unlimited", "classic-unlimited"])
def test_unlimited_passes_with_no_pair_in_reach_are_not_cycled(rules):
    position = table("Qc Ac", stock="5c 2c 8c Jc", rules=rules)
    coach = studied([position])
    assert position.is_dead_end
    assert coach.winnable(position) is False
    assert coach.line(position) is None
    assert coach.rescue == Rescue(go_back_to=None, magic=Card.parse("Ac"))


def test_going_back_and_the_move_that_slipped():
    coach = studied(history(ONE_CHANCE, "draw draw draw"))
    assert coach.rescue == Rescue(go_back_to=1, magic=Card.parse("Qc"))
    assert coach.slip == Slip(1)
    assert coach.line(ONE_CHANCE.play("draw")) == (Move.parse("Ac+Qc"),)


def test_a_game_that_was_never_lost_has_no_slip_and_needs_no_rescue():
    for moves in ("", "draw", "draw Ac+Qc", "draw magic:Qc"):
        coach = studied(history(ONE_CHANCE, moves))
        assert coach.slip == Slip(None)
        assert coach.rescue is None


def test_a_game_won_by_magic_still_shows_its_slip():
    positions = history(ONE_CHANCE, "draw draw draw magic:Qc")
    assert positions[-1].is_won
    assert studied(positions).slip == Slip(1)


def test_magic_itself_can_be_the_slip():
    opening = table("Qc 5c", waste="8c Ac", rules="classic-1")
    coach = studied(history(opening, "magic:5c"))
    assert coach.slip == Slip(0)
    assert coach.rescue == Rescue(go_back_to=0, magic=None)


@every_setting
def test_every_answer_matches_brute_force_through_play_magic_and_undo(rules):
    rng = Random(str(rules))
    coach = Coach()
    for _ in range(times(4, 12)):
        positions = [tangled_position(rng, rules)]
        truth = [brute_force(positions[0])]
        for _ in range(14):
            current = positions[-1]
            moves = current.magic_moves() if rng.random() < 0.15 else current.legal_moves()
            if moves:
                positions.append(current.play(rng.choice(moves)))
                truth.append(brute_force(positions[-1]))
            else:
                kept = rng.randint(1, len(positions))
                del positions[kept:], truth[kept:]
            coach.follow(positions)
            for _ in range(rng.choice([0, 5, 10_000])):
                if not one_step(coach):
                    break
            assert_never_wrong(coach, positions, truth)


def assert_never_wrong(coach, positions, truth):
    for position, winnable in zip(positions, truth, strict=True):
        assert coach.winnable(position) in (None, winnable)
    slips = [index for index in range(len(truth) - 1) if truth[index] and not truth[index + 1]]
    latest = max(slips, default=None)
    if slip := coach.slip:
        assert slip.made_from == latest
        if latest is not None:
            assert brute_force(positions[latest].play(coach.line(positions[latest])[0]))
    if truth[-1] and (losing := coach.losing_pairs(positions[-1])) is not None:
        assert losing == [
            m for m in positions[-1].removals() if not brute_force(positions[-1].play(m))
        ]
    if rescue := coach.rescue:
        current = positions[-1]
        saving = [m.cards[0] for m in current.magic_moves() if brute_force(current.play(m))]
        assert not truth[-1]
        assert rescue.go_back_to == latest
        assert rescue.magic in (saving or [None])


def test_nothing_is_claimed_before_it_is_known():
    coach = Coach()
    assert not one_step(coach)
    coach.follow([HARD_LOSS])
    for _ in range(500):
        assert one_step(coach)
    answers = coach.winnable(HARD_LOSS), coach.line(HARD_LOSS), coach.rescue, coach.slip
    assert answers == (None,) * 4


def test_the_current_position_comes_first_and_the_opening_follows_unasked():
    positions = history(Position.deal(1), "draw draw")
    coach = Coach()
    coach.follow(positions)
    while coach.winnable(positions[-1]) is None:
        assert one_step(coach)
    assert coach.winnable(positions[0]) is None
    assert studied(positions, coach).winnable(positions[0])


def test_a_question_jumps_the_queue():
    late = history(HARD_LOSS, "draw " * 24 + "recycle " + "draw " * 24 + "recycle " + "draw " * 20)
    coach = Coach()
    coach.follow([HARD_LOSS])
    one_step(coach)
    coach.ask(late[-1])
    while coach.winnable(late[-1]) is None:
        coach.ask(late[-1])  # Asking again does not start again.
        assert one_step(coach)
    assert coach.winnable(HARD_LOSS) is None


def test_following_the_same_game_again_loses_nothing():
    positions = history(ONE_CHANCE, "draw draw")
    coach = studied(positions)
    coach.follow(list(positions))
    assert coach.rescue == Rescue(1, Card.parse("Qc"))
    assert not one_step(coach)


def test_a_rescue_is_never_left_over_from_another_position():
    positions = history(ONE_CHANCE, "draw draw")
    coach = studied(positions)
    del positions[-1]
    coach.follow(positions)
    assert (coach.rescue, coach.slip) == (None, None)


@pytest.mark.parametrize("other", [Position.deal(2), Position.deal(1, Rules("classic", 1))])
def test_a_new_deal_or_setting_drops_the_old_knowledge(other):
    coach = studied([Position.deal(1)])
    coach.follow([other])
    assert coach.winnable(Position.deal(1)) is None
    assert studied([other], coach).winnable(other) == bool(solve(other))


def test_old_verdicts_are_dropped_and_found_again(monkeypatch):
    monkeypatch.setattr(coach_module, "MOST_VERDICTS", 5)
    opening = Position.deal(1, Rules("classic", 3))
    positions = history(opening, "draw " * 24 + "recycle")
    coach = studied(positions[:2])
    assert studied(positions, coach).winnable(positions[1]) is None
    assert_wins(positions[1], studied(positions[:2], coach).line(positions[1]))


def test_magic_is_no_way_out_once_the_moves_have_run_out():
    opening = Setup.parse("puffin-3 | 617 | within 1").start()
    assert studied(history(opening, "draw")).rescue == Rescue(None, None)
