"""The most cards of a rank, and the most points, against known answers and a plain search."""

import csv
from functools import reduce
from itertools import islice
from random import Random

import pytest

from puffin_bluff import MalformedError, Position, Rules, solve
from puffin_bluff.engine.goals import Points, Rank, parse_choice
from puffin_bluff.engine.rules import ALL_RULES
from puffin_bluff.solver import Solver, best
from puffin_bluff.solver import search as questions
from puffin_bluff.solver.best import BestLine
from puffin_bluff.solver.counted import search
from tests.samples import times
from tests.solver.support import FIXTURES, finish, table, tangled_position, wander

KNOWN = list(csv.DictReader((FIXTURES / "goals.tsv").read_text().splitlines(), delimiter="\t"))


def gain(position, line, goal):
    """By the ordinary rules, under which no move follows a win."""
    return goal.count(reduce(Position.play, line, position)) - goal.count(position)


def plain_best(position, goals):
    """For each goal, the most to be had and the fewest moves to it. It tries every legal move."""
    found = dict.fromkeys(goals, (0, 0))
    seen, level, moves = set(), [position], 0
    while level:
        earlier, level, moves = level, [], moves + 1
        for then in (now.after(move) for now in earlier for move in now.legal_moves()):
            if (state := (then.pyramid, then.stock, then.waste, then.recycles_left)) not in seen:
                seen.add(state)
                level.append(then)
                for goal in goals:
                    if (gained := goal.count(then) - goal.count(position)) > found[goal][0]:
                        found[goal] = gained, moves
    return found


def endings(rng, rules):
    """Late in a random game, or among few ranks."""
    while True:
        game = wander(rng, Position.deal(rng.randint(1, 10**6), rules))
        yield from islice((one for one in game if len(one.on_table) <= 22), 1)
        yield tangled_position(rng, rules)


@pytest.mark.parametrize("row", KNOWN, ids=lambda row: row["deal"])
def test_the_known_answers_are_found_and_their_lines_replay(row):
    opening = Position.deal(int(row["deal"]), Rules.parse(row["rules"]))
    position = reduce(Position.play, row["played"].strip("-").split(), opening)
    assert (solve(position) is not None) == (row["winnable"] == "1")
    for name, column in ((f"rank:{row['rank']}", "most_cards"), ("points", "most_points")):
        goal = parse_choice(name)
        most = BestLine(position._replace(goal=goal))
        finish(most.find_most())
        assert gain(position, most.line, goal) == most.gain == int(row[column])


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_part_played_games_agree_with_a_plain_search_in_the_most_and_the_fewest_moves(rules):
    rng = Random(str(rules))
    for position in islice(endings(rng, rules), times(4, 12)):
        ranks = {13, *rng.sample([card.rank for card in position.on_table], 2)}
        for goal, expected in plain_best(position, [Points(), *map(Rank, ranks)]).items():
            line = solve(position, goal=str(goal))
            assert (gain(position, line, goal), len(line)) == expected, f"{goal}\n{position}"


def test_play_ends_with_the_pyramid_so_its_last_card_waits():
    position = table("Kh", stock="5c 8d Ks")
    assert " ".join(map(str, solve(position, goal="points"))) == "draw 5c+8d Ks Kh"
    # The 9 lies between the pair until it takes the apex, and then it is too late.
    position = table("4h", stock="5c 9s 8d")
    assert " ".join(map(str, solve(position, goal="points"))) == "draw 4h+9s"
    assert solve(position, goal="rank:5") == []


def test_a_target_is_met_or_not_and_the_line_stops_there():
    opening = Position.deal(16)
    for target, can_be_met in ((1, True), (3, True), (4, False)):
        aimed = opening._replace(goal=Rank(4, target=target))
        line = finish(Solver(aimed).search(aimed))
        assert (line is not None) == can_be_met
        assert not line or reduce(Position.play, line, aimed).is_won


def test_a_search_that_is_dropped_has_a_legal_line_that_only_improves():
    position = Position.deal(12, Rules("classic", 2))
    most, scores = BestLine(position._replace(goal=Points())), []
    for _ in islice(most.find_most(), 0, None, 40):
        scores.append(gain(position, most.line, Points()))
    assert scores == sorted(scores)
    assert scores[0] < most.gain


def test_a_full_table_of_losses_changes_no_answer(monkeypatch):
    position = Position.deal(23, Rules("puffin", 1))
    expected = solve(position, goal="points")
    monkeypatch.setattr(search, "CAPACITY", 0)
    line = solve(position, goal="points")
    assert (gain(position, line, Points()), len(line)) == (
        gain(position, expected, Points()),
        len(expected),
    )


def test_the_general_search_stands_in_under_rules_that_this_one_does_not_know(monkeypatch):
    positions = list(islice(endings(Random(1), Rules("puffin", 1)), 1, 6, 2))
    cases = [(position, goal) for position in positions for goal in (Points(), Rank(13))]

    def answers():
        lines = (solve(position, goal=str(goal)) for position, goal in cases)
        return [(gain(p, line, g), len(line)) for (p, g), line in zip(cases, lines, strict=True)]

    expected = answers()
    for module in (best, questions):
        monkeypatch.setattr(module, "counted_goal", lambda _: None)
    assert answers() == expected


@pytest.mark.parametrize("goal", ["", "rank", "rank:1", "rank:A 3", "points 5", "within 9", "Aces"])
def test_an_unknown_goal_is_refused_with_the_ones_that_there_are(goal):
    with pytest.raises(MalformedError, match="must be like clear, points or rank:A, not"):
        solve(Position.deal(1), goal=goal)
