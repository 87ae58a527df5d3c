"""A game as it is stored. Reading one is cheap; restoring it replays every move."""

import re
from datetime import date
from itertools import zip_longest
from typing import NamedTuple

from puffin_bluff.deals.deal import KINDS, Deal
from puffin_bluff.deals.puzzles import PUZZLES, puzzle
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.errors import IllegalMoveError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import Setup
from puffin_bluff.play.game import Aid, Game
from puffin_bluff.policies import POLICIES, policy_of
from puffin_bluff.policies.policy import Policy
from puffin_bluff.records import notation
from puffin_bluff.records.schema import Fields, Schema, date_field, field, list_field, wrong
from puffin_bluff.records.tries import MOST_TRIES
from puffin_bluff.words.reasons import Why

MAX_MOVES_TEXT = 50_000  # It bounds the time that a replay takes.
MAX_SETUP_TEXT = 1000
MAX_ELAPSED_MS = 10**12 - 1

PLACES = tuple({policy.prefix for policy in POLICIES.values()})  # how their names start
SPARES = "spare:"


class SavedGame(NamedTuple):
    id: str
    deal: Deal
    practice: bool
    started_on: date | None
    won: bool
    aids: frozenset[Aid]
    restarted_with_aids: bool
    tries: int  # 0 if it began before they were counted
    slips: str
    moves: str
    redo: str  # the next to redo comes first
    seen: tuple[int, ...]  # It changes only with the moves, and an upgraded game has none.
    revision: int  # counts every move, undo, redo and restart
    elapsed_ms: int

    @staticmethod
    def of(game: Game) -> "SavedGame":
        return SavedGame(
            id=game.id,
            deal=game.deal,
            practice=game.practice,
            started_on=game.started_on,
            won=game.position.is_won,
            aids=frozenset(game.aids),
            restarted_with_aids=game.restarted_with_aids,
            moves=notation.moves_text(game.moves),
            redo=notation.moves_text(reversed(game.undone)),
            tries=min(game.tries or 0, MOST_TRIES),
            slips=notation.moves_text(sorted(game.slips)),
            seen=tuple(game.seen),
            revision=0,
            elapsed_ms=min(game.elapsed_ms, MAX_ELAPSED_MS),
        )

    def restore(self) -> Game:
        """The whole game, or `MalformedError` if any move, redo included, breaks the rules."""
        game = Game(self.id, self.deal, practice=self.practice)
        try:
            game.replay(notation.parse_moves(self.moves))
            move_count = len(game.moves)
            game.replay(notation.parse_moves(self.redo))
        except IllegalMoveError as error:
            raise Why.ILLEGAL_MOVE.error(number=len(game.moves) + 1, reason=error.reason) from None
        game.rewind(move_count)
        if game.position.is_won != self.won:
            raise Why.WRONG_OUTCOME.error()
        game.elapsed_ms = self.elapsed_ms
        game.started_on = self.started_on
        game.aids.update(self.aids)
        game.restarted_with_aids = self.restarted_with_aids
        game.tries, game.slips = self.tries or None, set(notation.parse_moves(self.slips))
        stored = self.seen[: len(game.positions[0].stock)]
        game.seen = list(map(min, zip_longest(game.seen, stored, fillvalue=move_count)))
        return game

    @property
    def policy(self) -> Policy:
        return policy_of(self.deal)

    @property
    def place(self) -> str:
        return self.policy.place

    @property
    def in_progress(self) -> bool:
        return self.started_on is not None and not self.won

    @property
    def awaits_result(self) -> bool:
        return self.in_progress and not self.practice

    @property
    def belongs_to_history(self) -> bool:
        """A win, or a replay in the place that a win has had."""
        return self.won or (self.practice and self.policy.counts_once)

    @property
    def spare_name(self) -> str:
        """Where it waits while another game has its place."""
        return SPARES + self.id

    def is_settled(self) -> bool:
        return self.won and self.policy.counts_once

    def is_same_play(self, other: "SavedGame | None") -> bool:
        """Whether the two differ in no more than the last three fields."""
        return other is not None and self[:-3] == other[:-3]

    def is_earlier_copy_of(self, other: "SavedGame") -> bool:
        return self.id == other.id and self.revision < other.revision and not self.won

    def revision_after(self, last_save: "SavedGame") -> int:
        return last_save.revision + ((self.moves, self.redo) != (last_save.moves, last_save.redo))

    def merged_with(self, other: "SavedGame") -> "SavedGame":
        """The later of two copies of one game, with the aids and the tries of both."""
        later = max(self, other, key=lambda copy: (copy.won, copy.revision, copy.elapsed_ms))
        return later._replace(aids=self.aids | other.aids, tries=max(self.tries, other.tries))


def _parse(fields: Fields) -> SavedGame:
    aids = list_field(fields, "aids", str, notation.AIDS.__contains__)
    deal = Deal(
        Setup.parse(field(fields, "setup", str, lambda text: len(text) <= MAX_SETUP_TEXT)),
        field(fields, "kind", str, {*KINDS, *POLICIES}.__contains__),
        field(fields, "tag", str),
    )
    if not policy_of(deal).is_sound:
        raise wrong("kind", f"{deal.kind} {deal.tag}".strip())
    saved = SavedGame(
        id=field(fields, "id", str, re.compile(notation.WORD_PATTERN).fullmatch),
        deal=deal,
        practice=field(fields, "practice", bool) or not policy_of(deal).counts,
        started_on=date_field(fields, "started"),
        won=field(fields, "won", bool),
        aids=frozenset(aid for aid in notation.AIDS if aid in aids),
        restarted_with_aids=field(fields, "restarted_with_aids", bool),
        tries=field(fields, "tries", int, lambda tries: 0 <= tries <= MOST_TRIES),
        slips=field(fields, "slips", str, lambda text: len(text) <= MAX_MOVES_TEXT),
        seen=tuple(list_field(fields, "seen", int, lambda moves: moves >= 0)),
        moves=field(fields, "moves", str),
        redo=field(fields, "redo", str),
        revision=field(fields, "revision", int, lambda revision: revision >= 0),
        elapsed_ms=field(fields, "elapsed_ms", int, lambda time: 0 <= time <= MAX_ELAPSED_MS),
    )
    if len(saved.moves) + len(saved.redo) > MAX_MOVES_TEXT:
        raise wrong("moves", saved.moves)
    if len(saved.seen) > len(ORDERED_DECK) or list(saved.seen) != sorted(saved.seen):
        raise wrong("seen", list(saved.seen))
    if saved.moves and saved.started_on is None:
        raise Why.FIELD_MISSING.error(name="started")
    return saved


def _fields(saved: SavedGame) -> Fields:
    return {
        "id": saved.id,
        "setup": str(saved.deal.setup),
        "kind": saved.deal.kind,
        "tag": saved.deal.tag,
        "practice": saved.practice,
        "started": saved.started_on and saved.started_on.isoformat(),
        "won": saved.won,
        "aids": sorted(saved.aids),
        "restarted_with_aids": saved.restarted_with_aids,
        "tries": saved.tries,
        "slips": saved.slips,
        "moves": saved.moves,
        "redo": saved.redo,
        "seen": list(saved.seen),
        "revision": saved.revision,
        "elapsed_ms": saved.elapsed_ms,
    }


def _merge(
    ours: SavedGame, theirs: SavedGame, base: SavedGame | None
) -> tuple[SavedGame, str | None]:
    if ours.is_same_play(base):
        return theirs, None
    if theirs.is_same_play(base):
        return ours, None
    if ours.id == theirs.id:
        return ours.merged_with(theirs), None
    if theirs.policy.has_own_place and theirs.started_on and not ours.started_on:
        return theirs, None
    return ours, theirs.spare_name if theirs.in_progress and theirs.policy.can_be_spare else None


def _with_least_revision(fields: Fields) -> Fields:
    """Version 1 has none, but each of its moves was once made."""
    moves = notation.parse_moves(field(fields, "moves", str) + field(fields, "redo", str))
    return {**fields, "revision": len(list(moves))}


def _without_magic(fields: Fields) -> Fields:
    """Version 2 has magic among the aids, even once it has been taken back."""
    aids = [aid for aid in field(fields, "aids", list) if aid != "magic"]
    return {**fields, "aids": aids, "restarted_with_aids": False}


def _with_setup(fields: Fields) -> Fields:
    """Version 3 has `rules`, a `day`, and in `deal` a deal's key or a puzzle's number."""
    key, rules = notation.parse_deal(field(fields, "deal", str)), field(fields, "rules", str)
    setup, tag = Setup(Rules.parse(rules), key), str(date_field(fields, "day") or "")
    if fields.get("kind") == "puzzle" and isinstance(key, int) and key in PUZZLES and not tag:
        setup, tag = puzzle(key).setup._replace(rules=setup.rules), str(key)
    return {**fields, "setup": str(setup), "tag": tag}


def _with_tries(fields: Fields) -> Fields:
    """Version 4 counts none, so only a game with no move taken back is surely on its first."""
    moves = notation.parse_moves(field(fields, "moves", str))
    is_first = fields.get("revision") == len(list(moves)) and fields.get("practice") is False
    return {**fields, "tries": int(is_first), "slips": "", "seen": []}


def _unchanged(fields: Fields) -> Fields:
    """Version 5 can't read a waste, a pass or a counted goal, nor version 6 the newer kinds."""
    return fields


GAME = Schema(
    _parse,
    _fields,
    upgrades=(
        _with_least_revision,
        _without_magic,
        _with_setup,
        _with_tries,
        _unchanged,
        _unchanged,
    ),
    merge=_merge,
)
