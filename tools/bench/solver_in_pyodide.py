"""The measurements of `tools.bench.solver`. This file runs inside Pyodide."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import combinations, islice
from math import nan
from random import Random
from time import perf_counter

from puffin_bluff.engine.position import DEFAULT_RULES, Position
from puffin_bluff.engine.rules import ALL_RULES, RULE_SETS, Rules
from puffin_bluff.play.coach import Coach
from puffin_bluff.play.jobs import Jobs
from puffin_bluff.solver import Solver, cause_of_loss, solve, solve_in_steps
from puffin_bluff.solver.tables import CAPACITY
from puffin_bluff.solver.traits import is_in_threes

SLICE_MS = 6  # what the page allows
HEAD_START_MS = 1000  # between a move and the press on Hint
HARDEST = 3  # deals of each setting that are solved again, in slices


def now() -> float:
    return perf_counter() * 1000


def processor_ms() -> float:
    """Node's time on the processor, which other programs disturb far less than the clock."""
    usage = import_module("js").process.cpuUsage()
    return float(usage.user + usage.system) / 1000


def report(name: str, times: Sequence[float], note: str = "") -> None:
    ordered = sorted(times) or [nan]
    figures = (ordered[len(ordered) // 2], ordered[len(ordered) * 99 // 100], ordered[-1])
    columns = "".join(f"{figure:10.1f}" for figure in figures)
    print(f"{name:34}{len(times):7}{columns}  {note}", flush=True)


def timed(work: Callable[[Position], object], position: Position) -> float:
    start = processor_ms()
    work(position)
    return processor_ms() - start


def time_verdicts(rules: Rules, deals: int, lost: set[Position]) -> list[Position]:
    """Report on one setting, add to `lost`, and return the hardest deals."""
    times: dict[Position, float] = {}
    for number in range(1, deals + 1):
        opening = Position.deal(number, rules)
        start = processor_ms()
        if solve(opening) is None:
            lost.add(opening)
        times[opening] = processor_ms() - start
    winnable = len(times.keys() - lost) / deals
    report(f"verdict, {rules}", list(times.values()), f"{winnable:.0%} winnable")
    return sorted(times, key=times.__getitem__)[-HARDEST:]


def time_games_under_way(rules: Rules, deals: int) -> None:
    """Each from cold, somewhere in a casual game."""
    games = ([[], *casual_game(number, rules)][-1] for number in range(1, deals + 1))
    positions = list(map(Random(1).choice, filter(None, games)))
    report(f"verdict under way, {rules}", [timed(solve, position) for position in positions])


def time_pars(rules: Rules, deals: int, lost: set[Position]) -> Position | None:
    """Report on the deals that have a par, and return the hardest."""
    openings = (Position.deal(number, rules) for number in range(1, deals + 1))
    shortest = partial(solve, shortest=True)
    times = {opening: timed(shortest, opening) for opening in openings if opening not in lost}
    report(f"par, {rules}", list(times.values()))
    return max(times, key=times.__getitem__, default=None)


def time_par_slices(openings: Iterable[Position]) -> None:
    slices = []
    for opening in openings:
        start = now()
        for _ in solve_in_steps(opening, shortest=True):
            if now() >= start + SLICE_MS:
                slices.append(now() - start)
                start = now()
    report("slice of par, on the hardest deals", slices)


class TimedCoach(Coach):
    def __init__(self) -> None:
        super().__init__(Jobs())
        self.slices: list[float] = []

    def think_until(self, satisfied: Callable[[], object]) -> float:
        """Think in slices as the page does, and return how long it took."""
        began, more = now(), True
        while more and not satisfied():
            more = self._one_slice()
        return now() - began

    def has_hint_for(self, position: Position) -> bool:
        return self.line(position) is not None or self.rescue is not None

    def _one_slice(self) -> bool:
        start = now()
        self._jobs.work(lambda: now() >= start + SLICE_MS)
        self.slices.append(now() - start)
        return self._jobs.is_busy


def casual_game(number: int, rules: Rules = DEFAULT_RULES) -> Iterator[list[Position]]:
    """The history after each move of a player who takes any removal, else turns the stock."""
    positions = [Position.deal(number, rules)]
    while not (position := positions[-1]).is_won and not position.is_dead_end:
        moves = position.removals() or position.legal_moves()
        positions.append(position.play(moves[(number + len(positions)) % len(moves)]))
        yield positions


def time_hints(coach: TimedCoach, games: int) -> None:
    """The player moves again as soon as a hint is ready, so nothing else is done ahead."""
    taps, waits = [], []
    for number in range(1, games + 1):
        for positions in casual_game(number):
            start = now()
            coach.follow(positions)
            taps.append(now() - start)
            waits.append(coach.think_until(partial(coach.has_hint_for, positions[-1])))
    late = sum(wait > HEAD_START_MS for wait in waits)
    report("following a move", taps)
    report("hint ready after a move", waits, f"{late} not ready within a second")


def heap_megabytes() -> float:
    return float(import_module("pyodide_js")._module.HEAP8.length / 1e6)


def fill_memory(opening: Position) -> int:
    """Give one solver a hard deal with its stock in ever new orders; return the most it kept."""
    solver = Solver(opening)

    def searches() -> Iterator[None]:
        for a, b in combinations(range(len(opening.stock)), 2):
            stock = list(opening.stock)
            stock[a], stock[b] = stock[b], stock[a]
            yield from solver.search(opening._replace(stock=tuple(stock)))

    tables = solver.tables
    assert tables
    return max(len(tables.losses) for _ in islice(searches(), 0, 3 * CAPACITY, 1000))


def main() -> None:
    deals = int(sys.argv[1])
    heap_at_start = heap_megabytes()
    print(f"{'milliseconds':34}{'count':>7}{'median':>10}{'99th':>10}{'worst':>10}")
    lost: set[Position] = set()
    hardest = {rules: time_verdicts(rules, deals, lost) for rules in ALL_RULES}
    for rules in ALL_RULES:
        if is_in_threes(rules) or not rules.has_stock:
            time_games_under_way(rules, deals)
    for name in RULE_SETS:
        alike = (opening for opening in lost if opening.rules.name == name)
        report(f"cause of a lost deal, {name}", [timed(cause_of_loss, one) for one in alike])
    ends = ([*casual_game(number)][-1] for number in range(1, deals + 1))
    halfway = (game[len(game) // 2] for game in ends)
    slipped = [position for position in halfway if solve(position) is None]
    report("cause, halfway through a game", [timed(cause_of_loss, one) for one in slipped])

    pars = [
        time_pars(rules, deals, lost)
        for rules in ALL_RULES
        if rules.passes == 3 and rules.has_stock
    ]
    time_par_slices(filter(None, pars))
    print(f"So far the WebAssembly heap has grown by {heap_megabytes() - heap_at_start:.0f} MB.")

    coach = TimedCoach()
    time_hints(coach, games=max(1, deals // 5))
    coach.slices.clear()  # Most of those ended early, for want of work.
    for openings in hardest.values():
        for opening in openings:
            coach.follow([opening])
            coach.think_until(lambda: False)
    report("slice, on the hardest deals", coach.slices)

    talons = fill_memory(hardest[Rules("classic", 2)][-1])
    heap = f"{heap_at_start:.0f} MB to {heap_megabytes():.0f} MB"
    print(f"With {talons:,} of {CAPACITY:,} talons kept, the WebAssembly heap grew from {heap}.")


if __name__ == "__main__":
    main()
