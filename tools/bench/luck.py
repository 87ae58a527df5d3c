"""The coach's word on a casual player's slips, checked by a search that shares nothing with it."""

import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from time import process_time

from puffin_bluff import Move, Position, Rules, solve
from puffin_bluff.engine.sight import Sight
from puffin_bluff.solver.luck import judge_luck
from puffin_bluff.solver.search import answer_of
from tools.bench.probed_page import percentile
from tools.toolchain import node

SLIPS = 500
ORDERS = 4  # of the unseen cards, for each foreseeable slip
SETTINGS = (Rules(), Rules(), Rules("classic"), Rules(passes=2))
PLAIN_SEARCH = Path(__file__).with_name("plain_search.js")


def main() -> int:
    rng, kinds, times = Random(1), Counter[str](), []
    lost, winnable, all_seen, blamed_on_luck = [], [], 0, 0
    for position, slip in islice(casual_slips(rng), SLIPS):
        sight, started = Sight.of(position), process_time()
        luck = answer_of(judge_luck(sight, slip))
        assert luck, "these are whole deals"
        times.append(1000 * (process_time() - started))
        kinds[luck.kind + ", by counting" * luck.is_countable] += 1
        all_seen += not sight.unseen
        blamed_on_luck += not sight.unseen and luck.kind != "foreseeable"
        winnable.append(position)
        for _ in range(ORDERS if luck.kind == "foreseeable" else 0):
            stock = sight.seen_stock + tuple(rng.sample(sight.unseen_cards, sight.unseen))
            lost.append(position._replace(stock=stock).play(slip))
    lost = list(dict.fromkeys(lost))
    wrongly_lost, confirmed = sum(plain_verdicts(lost)), sum(plain_verdicts(winnable))
    print(f"{SLIPS} slips: {dict(kinds.most_common())}")
    print(f"Winnable before the slip, by the plain search: {confirmed}")
    print(f"Foreseeable, yet won in a sampled order: {wrongly_lost} of {len(lost)} positions")
    print(f"Made with the whole stock seen, yet put down to luck: {blamed_on_luck} of {all_seen}")
    shares = ", ".join(f"{percentile(times, share):.0f}" for share in (0.5, 0.99, 1))
    print(f"To judge one in CPython, median, 99th percentile and worst: {shares} ms")
    return int(wrongly_lost or blamed_on_luck or confirmed < SLIPS)


def casual_slips(rng: Random) -> Iterator[tuple[Position, Move]]:
    """It takes a random removal from the pyramid, else any other, else turns the stock."""
    for rules in cycle(SETTINGS):
        position = Position.deal(rng.randrange(1, 10**9), rules)
        line = solve(position)
        while line:
            removals = position.removals()
            in_pyramid = [move for move in removals if set(move.cards) & set(position.pyramid)]
            move = rng.choice(in_pyramid or removals or position.legal_moves())
            line = line[1:] if move == line[0] else solve(position.play(move))
            if line is None:
                yield position, move
            position = position.play(move)


def plain_verdicts(positions: list[Position]) -> list[bool]:
    lines = (
        json.dumps(
            {
                "pyramid": [card.rank if card else 0 for card in position.pyramid],
                "waste": [card.rank for card in position.waste],
                "stock": [card.rank for card in position.stock],
                "recycles": position.recycles_left,
                "stockTopIsFree": position.rules.traits.stock_top_is_free,
            }
        )
        for position in positions
    )
    answers = subprocess.check_output([node(), PLAIN_SEARCH], input="\n".join(lines), text=True)
    return [json.loads(answer) for answer in answers.split()]
