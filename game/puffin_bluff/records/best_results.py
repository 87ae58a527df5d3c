"""The best win of each deal, with par and the puffin's moves, and of each puzzle. Replays count."""

import zlib
from functools import cache

from puffin_bluff.deals.companions import COMPANIONS
from puffin_bluff.deals.graded import FURTHER_KIND, is_further
from puffin_bluff.deals.identity import DealName, name_of, ranks_of
from puffin_bluff.deals.puzzles import PUZZLES
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import DealKey
from puffin_bluff.play.stars import BestResult
from puffin_bluff.records import notation
from puffin_bluff.records.ledger import Ledger
from puffin_bluff.records.schema import parse_date, wrong
from puffin_bluff.records.storage import Storage

_SECTIONS = 32  # so that a question about one deal reads only a small part of a long history
_TYPED = ":typed"
_UNKNOWN, _AIDED, _UNWON = "?", "+", "-"
_MOVES = "[1-9][0-9]{0,8}"


def _best_text(best: BestResult) -> str:
    return str(best.moves or (_AIDED if best.won else _UNWON))


@cache  # Statistics may have 10,000 lines to read, with few different figures among them.
def _parse_best(par: str, best: str, puffin: str | None = None) -> BestResult:
    moves = None if best in (_AIDED, _UNWON) else int(best)
    played = None if puffin is None else int(puffin)
    return BestResult(None if par == _UNKNOWN else int(par), best != _UNWON, moves, played)


def _read_deal(deal: str, rules: str, *figures: str) -> tuple[tuple[DealName, Rules], BestResult]:
    return (notation.parse_name(deal), notation.RULES[rules]), _parse_best(*figures)


def _figures(best: BestResult) -> str:
    par = _UNKNOWN if best.par is None else best.par
    puffin = "" if best.puffin is None else f" {best.puffin}"
    return f"{par} {_best_text(best)}{puffin}"


def _section_of(key: DealKey) -> str:
    return f":{zlib.crc32(notation.deal_text(key).encode()) % _SECTIONS:02}"


STARS: Ledger[tuple[DealName, Rules], BestResult] = Ledger(
    "stars",
    pattern=(
        rf"(\w{{1,52}}) ({notation.RULES_PATTERN}) ([0-9]{{1,4}}|\?) ({_MOVES}|[+-])"
        r"(?: ([0-9]{1,4}))?"
    ),
    read=_read_deal,
    write=lambda key, best: [f"{key[0]} {notation.rules_text(key[1])} {_figures(best)}"],
    join=BestResult.merged_with,
    section=lambda key, _: _section_of(key[0]) if isinstance(key[0], int) else _TYPED,
    version=3,
)


def of_deal(storage: Storage, key: DealKey, rules: Rules) -> BestResult:
    """Under this name, and as typed cards. Version 1 filed those like a number, by their suits."""
    named = STARS.section(storage, _section_of(key)).get((name_of(key), rules), BestResult())
    typed = STARS.section(storage, _TYPED).get((ranks_of(key), rules), named)
    return named.merged_with(typed) if isinstance(key, int) else typed.merged_with(named)


def _read_puzzle(number: str, best: str) -> tuple[int, BestResult]:
    if int(number) not in PUZZLES:
        raise wrong("path", f"{number} {best}")
    return int(number), _parse_best(_UNKNOWN, best)


PATH: Ledger[int, BestResult] = Ledger(
    "path",
    pattern=rf"([0-9]{{1,2}}) ({_MOVES}|\+)",
    read=_read_puzzle,
    write=lambda number, win: [f"{number} {_best_text(win)}"],
    join=BestResult.merged_with,
)


def _read_tagged(kind: str, tag: str, *figures: str) -> tuple[tuple[str, str], BestResult]:
    is_sound = str(parse_date(tag, "wins")) == tag if kind in COMPANIONS else is_further(tag)
    if not is_sound:
        raise wrong("wins", f"{kind} {tag}")
    return (kind, tag), _parse_best(*figures)


def section_of_tag(kind: str, tag: str) -> str:
    """A month of dates, or a hundred numbers."""
    return f":{kind}:{tag[:-2]}"


# Of the further puzzles and the dates' companions, by kind and tag. It has their par, so that the
# calendar needs no table.
WINS: Ledger[tuple[str, str], BestResult] = Ledger(
    "wins",
    pattern=(
        rf"({'|'.join((FURTHER_KIND, *COMPANIONS))}) ([0-9-]{{1,10}})"
        rf" ([0-9]{{1,4}}|\?) ({_MOVES}|\+)(?: (-1|[0-9]{{1,4}}))?"
    ),
    read=_read_tagged,
    write=lambda key, best: [f"{' '.join(key)} {_figures(best)}"],
    join=BestResult.merged_with,
    section=lambda key, _: section_of_tag(*key),
)
