"""Each date's challenge: finding a numbered deal for its weekday's goal, and proving it."""

from collections.abc import Iterator
from datetime import date
from functools import reduce
from random import Random

from puffin_bluff.deals.companions import CHALLENGES
from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.goals import CLEAR, Goal, Marked, Points, Rank, Within
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import Setup
from puffin_bluff.engine.shuffle import LAST_DEAL
from puffin_bluff.solver import solve
from puffin_bluff.solver.blame import must_leave
from tools.catalogue.players import CasualPlayer, CountingPlayer
from tools.puzzles.players import most_tempting

CARELESS_GAMES = 60
MOST_CARELESS_WINS = 15  # A player who won half of all games would do so badly once in 15,000.
FEWEST_CARELESS_WINS = 3
FEWEST_TO_LEAVE = 14  # cards. With fewer it is over before it has begun.
MARKED_CARDS = 3
TARGETS = (350, 500, 360, 520)  # in turn. They take four rows or five, and most of the pairs.
SPARE_MOVES = 2  # over the puffin's


def faults_of_challenge(day: date, setup: Setup) -> Iterator[str]:
    opening = setup.start()
    if (str(setup.rules), setup.goal.name) != CHALLENGES[day.weekday()] or not setup.number:
        yield "It is not a numbered deal with its weekday's rules and goal."
    elif not _puffin_wins(opening):
        yield "The puffin's game does not win it."
    elif (wins := careless_wins(opening)) > MOST_CARELESS_WINS:
        yield f"Careless play wins {wins} games of {CARELESS_GAMES}."


def careless_wins(opening: Position, games: int = CARELESS_GAMES) -> int:
    """Python promises the sequence of `random`, so these are the same games everywhere."""
    chance, wins = Random(0).random, 0
    for _ in range(games):
        position = opening
        while moves := most_tempting(position, position.removals()):
            position = position.after(moves[int(chance() * len(moves))])
        wins += position.is_won
    return wins


def mine_challenge(day: date, rng: Random) -> Setup:
    """The quick tests come first."""
    rules, kind = CHALLENGES[day.weekday()]
    week = day.toordinal() // len(CHALLENGES)
    while True:
        plain = Setup(Rules.parse(rules), rng.randint(1, LAST_DEAL))
        if not (goal := _goal_for(plain.start(), kind, week, rng)):
            continue
        opening = (setup := plain._replace(goal=goal)).start()
        if len(must_leave(opening)) < FEWEST_TO_LEAVE:
            continue
        if _takes_no_miracle(opening) and not any(faults_of_challenge(day, setup)):
            return setup


def _takes_no_miracle(opening: Position) -> bool:
    """A few games rule out most deals, either way."""
    if not opening.rules.has_stock:
        return True
    is_likely = 1 <= careless_wins(opening, CARELESS_GAMES // 5) <= MOST_CARELESS_WINS // 3
    return is_likely and careless_wins(opening) >= FEWEST_CARELESS_WINS


def _puffin_wins(opening: Position) -> bool:
    return reduce(Position.play, solve(opening, fair=True) or (), opening).is_won


def _goal_for(opening: Position, kind: str, week: int, rng: Random) -> Goal | None:
    if kind == "clear":
        return CLEAR if _yields_to_care(opening, rng) else None
    if kind == "within":  # On an easy deal, so that the limit is the whole of the challenge.
        is_easy = _always_wins(CasualPlayer(opening.on_table, opening.rules), rng)
        return Within(len(solve(opening, fair=True) or ()) + SPARE_MOVES) if is_easy else None
    if solve(opening):  # Clearing the pyramid would meet any of the others.
        return None
    if kind == "rank":
        return Rank(week * 5 % KING + 1, target=4)
    return (
        Points(target=TARGETS[week % len(TARGETS)]) if kind == "points" else _marked(opening, rng)
    )


def _yields_to_care(opening: Position, rng: Random) -> bool:
    """Giza has no luck in it, but counting should be enough."""
    if opening.rules.has_stock:
        chance = CasualPlayer(opening.on_table, opening.rules).win_chance()
        return FEWEST_CARELESS_WINS <= chance * CARELESS_GAMES <= MOST_CARELESS_WINS
    player = CountingPlayer(opening.on_table, opening.rules)
    return bool(solve(opening)) and _always_wins(player, rng)


def _always_wins(player: CasualPlayer, rng: Random) -> bool:
    return all(player.wins(rng) for _ in range(6))


def _marked(opening: Position, rng: Random) -> Goal:
    """In the third and fourth rows or, with one pass, a row lower."""
    first = 3 if opening.rules.passes == 1 else 2
    rows = opening.rules.layout.rows[first : first + 2]
    slots = sorted(rng.sample([slot for row in rows for slot in row], MARKED_CARDS))
    return Marked(tuple(opening.on_table[slot] for slot in slots))
