"""What `solve` prints for one game, in words or as JSON."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.describe import goals
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.setup import LaidOut, Setup
from puffin_bluff.solver import Cause
from puffin_bluff.solver.best import BestLine
from puffin_bluff.solver.fair import FairGame


class Found(NamedTuple):
    win: list[Move] | None
    cause: Cause | None
    fair: FairGame | None
    best: BestLine | None = None  # for the most of a rank, or of points


def as_json(found: Found) -> str:
    win, cause, fair, best = found
    answer: dict[str, object] = {"winnable": win is not None}
    if best:
        answer["most"] = best.gain
    moves = best.line if best else fair.moves if fair else win
    answer["moves"] = [*map(str, moves or ())]
    if fair:
        answer["won"] = fair.won
    if best and best.stage != "done":
        answer["stopped"] = True
    if cause:
        answer["reason"] = {"kind": cause.kind, "cards": [*map(str, cause.cards)]}
    return json.dumps(answer)


def name_of(setup: Setup, line: int, *, names_rules: bool) -> str:
    """Cards that were written out show how they were read, since other solvers' orders differ."""
    rules, start = setup.rules, setup.start()
    firsts = {
        "apex": start.pyramid[0],
        "first stock card": next(iter(start.stock), None),
        "top of waste": next(reversed(start.waste), None),
    }
    notes = [] if setup.number else [f"{name} {card}" for name, card in firsts.items() if card]
    if isinstance(setup.opening, LaidOut):
        notes += [f"pass {start.pass_number}"] * rules.has_stock + [f"{len(start.tray)} gone"]
    if names_rules:
        notes += [f"rules {rules.name}"] + [f"passes {rules.passes_text}"] * rules.has_stock
    name = f"Deal {setup.number}" if setup.number else f"Line {line}"
    return f"{name} ({', '.join(notes)})" if notes else name


def as_text(found: Found, name: str) -> str:
    win, cause, fair, best = found
    verdict = "not winnable" if win is None else "winnable"
    why = f" {cause}" if cause else ""
    why += f" ({' '.join(map(str, cause.cards))})" if cause and cause.cards else ""
    if best:
        stopped = "" if best.stage == "done" else " Stopped early."
        most = goals.can_be_had(best.aimed, len(best.line or ()))
        most = f"{most.removesuffix('.')}: {' '.join(map(str, best.line))}" if best.line else most
        return f"{name}: {verdict}.{why}{stopped} {most}"
    if fair:
        ending = "won in" if fair.won else "lost after"
        return f"{name}: {verdict}.{why} The puffin {ending} {_counted(fair.moves)}"
    if win is None:
        return f"{name}: {verdict}.{why}" if why else f"{name}: {verdict}"
    return f"{name}: {verdict} in {_counted(win)}"


def _counted(moves: Sequence[Move]) -> str:
    return f"{len(moves)} moves: {' '.join(map(str, moves))}"
