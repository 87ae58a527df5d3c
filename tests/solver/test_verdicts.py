"""The solver against answers that were found without it."""

from collections import Counter
from random import Random

import pytest

from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.solver import solve
from tests.samples import some, times
from tests.solver.support import (
    OFTEN_WON,
    assert_wins,
    brute_force,
    known_figures,
    strayed_positions,
    table,
    tangled_position,
)

every_setting = pytest.mark.parametrize("rules", ALL_RULES, ids=str)


def known_verdicts(rules):
    known = known_figures("numbered-verdicts", rules) | known_figures("variant-verdicts", rules)
    known |= known_figures("more-rule-sets", rules)
    return {deal: bool(figure) for deal, figure in known.items()}


def checked_verdict(position):
    line = solve(position)
    if line is not None:
        assert_wins(position, line)
    return line is not None


def assert_agrees_with_brute_force(positions):
    verdicts = Counter()
    for position in positions:
        verdict = checked_verdict(position)
        assert verdict == brute_force(position), str(position)
        verdicts[verdict] += 1
    assert verdicts[True], "the sample has no win"
    assert verdicts[False], "the sample has no loss"


@pytest.mark.slow
@every_setting
def test_numbered_deals(rules):
    expected = known_verdicts(rules)
    assert len(expected) >= 200
    for deal in some(expected, 40):
        assert checked_verdict(Position.deal(deal, rules)) == expected[deal], deal


@pytest.mark.parametrize("rules", OFTEN_WON, ids=str)
@pytest.mark.parametrize("magic", [False, True], ids=["unspent", "spent"])
def test_games_in_progress(rules, magic):
    rng = Random(f"{rules} {magic}")
    winnable = [deal for deal, verdict in known_verdicts(rules).items() if verdict]
    rng.shuffle(winnable)
    positions = []
    for count, deal in enumerate(winnable, start=1):
        opening = Position.deal(deal, rules)
        positions += strayed_positions(rng, opening, solve(opening), magic=magic)
        # Under the kindest settings it takes more games to stray into a loss.
        if count >= times(3, 6) and None in map(solve, positions):
            break
    assert_agrees_with_brute_force(positions)


@every_setting
def test_tangled_endings(rules):
    rng = Random(str(rules))
    assert_agrees_with_brute_force(tangled_position(rng, rules) for _ in range(times(50, 150)))


def test_a_won_game_needs_no_moves():
    assert solve(table("", stock="2c Jd")) == []


@pytest.mark.parametrize("name", ["puffin", "classic"])
def test_twenty_five_cards_in_the_piles(name):
    # With every King in the pyramid, none of the 25 can be left out of the search.
    deck = sorted(shuffled(9), key=lambda card: not card.is_king)
    opening = Position.deal(deck, Rules(name, 3))
    assert sum(checked_verdict(opening.play(move)) for move in opening.magic_moves()) > 0


@pytest.mark.parametrize(
    ("stock", "waste", "rules", "winnable"),
    [
        # The Queen needs the Ace, which lies under other cards of the waste.
        ("", "Kc Kd Ac", "classic-1", True),
        ("9c", "4c Ac", "puffin-1", True),
        ("9c", "4c Ac", "classic-1", False),
        ("Kc 9c", "Kd 4c Kh Ac", "puffin-1", True),
        ("2c Jc 9c", "4c Ac", "puffin-1", True),
        ("2c 9c Jc", "4c Ac", "puffin-1", False),
        # Partners that are both in the waste have missed their chance, until the next pass.
        ("", "9c 4c Ac", "puffin-1", False),
        ("", "9c Kc 4c Ac", "puffin-1", False),
        ("", "9c 4c Ac", "puffin-2", True),
        ("4d 9d", "9c 4c Ac", "puffin-1", True),
    ],
)
def test_reaching_a_buried_card(stock, waste, rules, winnable):
    position = table("Qc", stock, waste, rules)
    assert checked_verdict(position) == brute_force(position) == winnable


def test_a_pair_in_the_piles_is_taken_on_the_way_to_need():
    # The 2 is needed first, and by then the 4 and the 9 must be gone from above the Ace.
    line = solve(table("Qc Jc", stock="Ac 4c 9c 2c", rules="puffin-1"))
    assert " ".join(map(str, line)) == "draw draw 4c+9c 2c+Jc Ac+Qc"
