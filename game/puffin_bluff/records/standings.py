"""Each deal's par and best win, replays included, on one line of text."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.play.stars import Challenge, Standing
from puffin_bluff.records import notation
from puffin_bluff.records.fields import field
from puffin_bluff.records.schema import Schema
from puffin_bluff.records.shards import shard_of
from puffin_bluff.records.storage import Storage
from puffin_bluff.words.reasons import Why

_SHARD = "stars:"
_UNKNOWN, _AIDED, _UNWON = "?", "+", "-"
_LINE = rf"(\w{{1,52}}) ({notation.RULES_PATTERN}) ([0-9]{{1,4}}|\?) ([1-9][0-9]{{0,8}}|[+-])"

Standings = Mapping[Challenge, Standing]


def _line(challenge: Challenge, standing: Standing) -> str:
    deal, rules = challenge
    par = _UNKNOWN if standing.par is None else standing.par
    best = standing.moves or (_AIDED if standing.won else _UNWON)
    return f"{notation.deal_text(deal)} {notation.rules_text(rules)} {par} {best}"


def _parse_lines(lines: Iterable[object]) -> Standings:
    match = re.compile(_LINE).fullmatch
    entries = []
    for line in lines:
        if not (row := isinstance(line, str) and match(line)):
            raise MalformedError(Why.FIELD_WRONG(name="stars", text=line))
        deal, rules, par, best = row.groups()
        challenge = notation.parse_deal(deal), notation.parse_rules(rules)
        entries.append((challenge, _parse_standing(par, best)))
    return _best_of(entries)


@cache  # Statistics may have 10,000 lines to read, with few different figures among them.
def _parse_standing(par: str, best: str) -> Standing:
    moves = None if best in (_AIDED, _UNWON) else int(best)
    return Standing(None if par == _UNKNOWN else int(par), best != _UNWON, moves)


def _best_of(entries: Iterable[tuple[Challenge, Standing]]) -> Standings:
    best: dict[Challenge, Standing] = {}
    for challenge, standing in entries:
        if (earlier := best.setdefault(challenge, standing)) is not standing:
            best[challenge] = earlier.merged_with(standing)
    return best


def _salvage(text: str) -> Standings | None:
    entries: list[tuple[Challenge, Standing]] = []
    for match in re.finditer(f'"({_LINE})"', text):
        with suppress(MalformedError):
            entries += _parse_lines([match[1]]).items()
    return _best_of(entries) or None


STANDINGS: Schema[Standings] = Schema(
    lambda fields: _parse_lines(field(fields, "stars", list)),
    lambda standings: {"stars": sorted(_line(*entry) for entry in standings.items())},
    merge=lambda ours, theirs, _: (_best_of([*ours.items(), *theirs.items()]), None),
    salvage=_salvage,
)


def name_of(challenge: Challenge) -> str:
    return shard_of(_SHARD, notation.deal_text(challenge[0]))


def shard(storage: Storage, name: str) -> Standings:
    return storage.get(name, STANDINGS) or {}


def everything(storage: Storage) -> Standings:
    return _best_of(
        entry for name in storage.names(_SHARD) for entry in shard(storage, name).items()
    )


def shards_with(storage: Storage, offered: Standings) -> dict[str, Standings]:
    """The records that merging in `offered` would change, by name."""
    added: dict[str, list[tuple[Challenge, Standing]]] = {}
    for entry in offered.items():
        added.setdefault(name_of(entry[0]), []).append(entry)
    own = {name: shard(storage, name) for name in added}
    merged = {name: _best_of([*own[name].items(), *added[name]]) for name in added}
    return {name: standings for name, standings in merged.items() if standings != own[name]}
