"""The decks that the player has seen solved. That is an aid on them for good."""

import re
from collections.abc import Iterable
from contextlib import suppress

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.records import notation
from puffin_bluff.records.fields import list_field
from puffin_bluff.records.schema import Schema
from puffin_bluff.records.shards import shard_of
from puffin_bluff.records.storage import Storage

_SHARD = "solved:"
_EARLIER = "solved"  # the one list of an earlier release, which is still read

Decks = frozenset[str]


def _salvage(text: str) -> Decks | None:
    decks = set()
    for deck in re.findall('"([A-Za-z]{52})"', text):
        with suppress(MalformedError):
            notation.parse_deal(deck)
            decks.add(deck)
    return frozenset(decks) or None


SOLVED: Schema[Decks] = Schema(
    lambda fields: frozenset(list_field(fields, "solved", str, notation.parse_deal)),
    lambda decks: {"solved": sorted(decks)},
    merge=lambda ours, theirs, _: (ours | theirs, None),
    salvage=_salvage,
)


def includes(storage: Storage, deck: str) -> bool:
    return any(deck in _read(storage, name) for name in (shard_of(_SHARD, deck), _EARLIER))


def everything(storage: Storage) -> Decks:
    names = (*storage.names(_SHARD), _EARLIER)
    return frozenset(deck for name in names for deck in _read(storage, name))


def shards_with(storage: Storage, decks: Iterable[str]) -> dict[str, Decks]:
    """The records that adding `decks` would change, by name."""
    added: dict[str, set[str]] = {}
    for deck in decks:
        if not includes(storage, deck):
            added.setdefault(shard_of(_SHARD, deck), set()).add(deck)
    return {name: _read(storage, name) | new for name, new in added.items()}


def _read(storage: Storage, name: str) -> Decks:
    return storage.get(name, SOLVED) or frozenset()
