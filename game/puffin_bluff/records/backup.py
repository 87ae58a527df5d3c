"""The exported file: everything that is kept, as one JSON object, and how it is merged back in."""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.play.counting import Identity, Result, is_ended_by, merged
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import Standing
from puffin_bluff.play.statistics import best_standings
from puffin_bluff.records import solved, standings
from puffin_bluff.records.fields import Fields, field, list_field, parse_json
from puffin_bluff.records.games import GAME, GAMES, SPARES, SavedGame, place_of
from puffin_bluff.records.history import pages_of
from puffin_bluff.records.records import Records
from puffin_bluff.records.results import PAGE
from puffin_bluff.records.schema import Schema
from puffin_bluff.records.small_records import CHOICES, DEALT, latest
from puffin_bluff.records.solved import SOLVED, Decks
from puffin_bluff.records.standings import STANDINGS, Standings
from puffin_bluff.records.storage import Storage
from puffin_bluff.settings import Settings
from puffin_bluff.words.reasons import Why

MAX_IMPORT_BYTES = 10_000_000

_APP = "puffin-bluff"


class Backup(NamedTuple):
    settings: Settings
    games: Sequence[SavedGame]
    spares: Sequence[SavedGame]
    results: list[Result]
    dealt: Sequence[int]
    solved: Decks
    standings: Standings

    @staticmethod
    def of(records: Records) -> "Backup":
        # Restored, not just read: one illegal game would make the whole file unfit to import.
        started = {
            name: saved
            for name, saved in records.saved_games().items()
            if saved.started_on and records.restore(name)
        }
        games, spares = (
            [saved for name, saved in started.items() if name.startswith(prefix)]
            for prefix in (GAMES, SPARES)
        )
        results = records.history.everything()
        of_deals = records.dealt(), records.solved(), records.standings()
        return Backup(records.settings(), games, spares, results, *of_deals)

    @staticmethod
    def parse(data: bytes) -> "Backup":
        """The whole file, or `MalformedError` with the first fault in it."""
        if len(data) > MAX_IMPORT_BYTES:
            raise MalformedError(Why.FILE_TOO_BIG(megabytes=MAX_IMPORT_BYTES // 10**6))
        try:  # As `json.loads` decodes bytes, but the depth must be checked before it runs.
            text = data.decode(json.detect_encoding(data)).lstrip("\ufeff")
        except (UnicodeError, LookupError):
            raise MalformedError(Why.FILE_NOT_TEXT()) from None
        if not text.strip():
            raise MalformedError(Why.FILE_EMPTY())
        return _FILE.decode(parse_json(text))

    def text(self) -> str:
        return json.dumps(_FILE.encode(self), indent=1) + "\n"


def _parse(fields: Fields) -> Backup:
    if fields.get("app") != _APP:
        raise MalformedError(Why.FILE_FOREIGN())
    games, spares = (
        [GAME.decode(entry) for entry in list_field(fields, name, dict)]
        for name in ("games", "spares")
    )
    if len({saved.day for saved in games}) < len(games):
        raise MalformedError(Why.TWO_GAMES())
    for saved in games + spares:
        saved.restore()
    settings = CHOICES.decode(field(fields, "settings", dict))
    results = merged(PAGE.parse(fields))
    of_deals = DEALT.parse(fields), SOLVED.parse(fields), STANDINGS.parse(fields)
    return Backup(settings, games, spares, results, *of_deals)


_FILE = Schema(
    _parse,
    lambda backup: {
        "app": _APP,
        "settings": CHOICES.encode(backup.settings),
        "games": [GAME.encode(saved) for saved in backup.games],
        "spares": [GAME.encode(saved) for saved in backup.spares],
        **PAGE.fields(backup.results),
        **DEALT.fields(backup.dealt),
        **SOLVED.fields(backup.solved),
        **STANDINGS.fields(backup.standings),
    },
    upgrades=(
        lambda fields: {**fields, "spares": [], "solved": []},
        lambda fields: {**fields, "stars": []},
    ),
    suits_first_release=lambda backup: (
        CHOICES.suits_first_release(backup.settings)
        and PAGE.suits_first_release(backup.results)
        and all(map(GAME.suits_first_release, backup.games))
    ),
)


class Gains(NamedTuple):
    """What an import brought in."""

    finished: int
    in_progress: int
    spare: int  # of those in progress
    ended: int  # games that were in progress here, and are finished in the file
    settings: bool
    replays: int = 0  # deals whose best win is now a replay from the file


def changes_for(
    backup: Backup, records: Records, storage: Storage
) -> tuple[dict[str, tuple[Schema[Any], Any]], Gains]:
    """The records to write, by name. A second import of the same file finds none."""
    known = {result.identity: result for result in records.history.everything()}
    results = [
        result
        for result in backup.results
        if result.identity not in known or result.outranks(known[result.identity])
    ]
    own = records.saved_games()
    finished = {*known, *(result.identity for result in results)}
    games = _merged_games(backup, own, finished, storage.is_unreadable)
    changes: dict[str, tuple[Schema[Any], Any]] = {
        **{name: (PAGE, page) for name, page in pages_of(results).items()},
        **{name: (GAME, saved) for name, saved in games.items() if saved != own.get(name)},
    }
    changes |= _changed_shards(backup, storage)
    settings, dealt = records.settings(), records.dealt()
    for name, schema, before, after in (
        ("settings", CHOICES, settings, Settings(**{**backup.settings.chosen, **settings.chosen})),
        ("dealt", DEALT, dealt, latest(backup.dealt, dealt)),
    ):
        if after != before and not storage.is_unreadable(name):
            changes[name] = (schema, after)
    brought = [name for name, saved in games.items() if name in changes and saved.in_progress]
    ended = [saved for saved in own.values() if is_ended_by(saved, backup.results)]
    spare = sum(name.startswith(SPARES) for name in brought)
    best = best_standings([*known.values(), *results], records.standings())
    replays = sum(
        standings.name_of(challenge) in changes and _is_better(offered, best[challenge])
        for challenge, offered in backup.standings.items()
        if challenge in best
    )
    counts = len(results), len(brought), spare, len(ended)
    return changes, Gains(*counts, "settings" in changes, replays)


def _changed_shards(backup: Backup, storage: Storage) -> dict[str, tuple[Schema[Any], Any]]:
    decks = solved.shards_with(storage, backup.solved)
    stars = standings.shards_with(storage, backup.standings)
    shards: dict[str, tuple[Schema[Any], Any]] = {
        **{name: (SOLVED, shard) for name, shard in decks.items()},
        **{name: (STANDINGS, shard) for name, shard in stars.items()},
    }
    return {name: change for name, change in shards.items() if not storage.is_unreadable(name)}


def _is_better(offered: Standing, own: Standing) -> bool:
    return own.merged_with(offered)._replace(par=own.par) != own


def _merged_games(
    backup: Backup,
    own: dict[str, SavedGame],
    finished: set[Identity],
    is_unreadable: Callable[[str], bool],
) -> dict[str, SavedGame]:
    """A started game is replaced only by a later copy of itself, or by its own ending."""
    offered = {(saved.id, saved.day): saved for saved in (*backup.games, *backup.spares)}
    games = {}
    for name, saved in own.items():
        games[name] = kept = saved.merged_with(offered.get((saved.id, saved.day), saved))
        if is_ended_by(kept, backup.results):  # Its last moves are not in the file: deal it afresh.
            ended = kept.restore()
            again = Game(f"again-{kept.id}"[:64], ended.deal, ended.rules, practice=True)
            games[name] = SavedGame.of(again)
    games = {name: g for name, g in games.items() if g.in_progress or name.startswith(GAMES)}
    ids = {saved.id for saved in games.values()}
    for saved in (saved for saved in offered.values() if saved.id not in ids):
        is_open = saved.in_progress and (saved.practice or saved.identity not in finished)
        place = place_of(saved.day)
        held = games.get(place)
        is_taken = held and held.started_on and (held.day or not held.won)
        if not (is_taken or is_unreadable(place)) and (is_open or (saved.day and saved.won)):
            games[place] = saved
        elif is_open:
            games[saved.spare_name] = saved
    return games
