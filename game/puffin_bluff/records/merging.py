"""How an exported file is merged into what is kept."""

from collections.abc import Callable
from typing import Any, NamedTuple

from puffin_bluff.play.counting import Identity, is_ended_by
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import Standing
from puffin_bluff.play.statistics import best_standings
from puffin_bluff.records import solved, standings
from puffin_bluff.records.backup import Backup
from puffin_bluff.records.games import GAME, GAMES, SPARES, SavedGame
from puffin_bluff.records.history import pages_of
from puffin_bluff.records.path import PATH
from puffin_bluff.records.records import Records
from puffin_bluff.records.results import PAGE
from puffin_bluff.records.schema import Schema
from puffin_bluff.records.small_records import CHOICES, DEALT, latest
from puffin_bluff.records.solved import SOLVED
from puffin_bluff.records.standings import STANDINGS
from puffin_bluff.records.storage import Storage
from puffin_bluff.settings import Settings


class Gains(NamedTuple):
    """What an import brought in."""

    finished: int
    in_progress: int
    spare: int  # of those in progress
    ended: int  # games that were in progress here, and are finished in the file
    settings: bool
    replays: int = 0  # deals whose best win is now a replay from the file
    puzzles: int = 0  # that are now won, won better, or further on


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
    puzzle_games = _changed_puzzle_games(backup, records, storage)
    changes |= _changed_shards(backup, storage)
    changes |= {saved.place: (GAME, saved) for saved in puzzle_games}
    settings, dealt, progress = records.settings(), records.dealt(), records.progress()
    for name, schema, before, after in (
        ("settings", CHOICES, settings, Settings(**{**backup.settings.chosen, **settings.chosen})),
        ("dealt", DEALT, dealt, latest(backup.dealt, dealt)),
        ("path", PATH, progress, progress.merged_with(backup.progress)),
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
    bettered = changes["path"][1].best.items() - progress.best.items() if "path" in changes else ()
    puzzles = {number for number, _ in bettered} | {saved.puzzle for saved in puzzle_games}
    return changes, Gains(*counts, "settings" in changes, replays, len(puzzles))


def _changed_puzzle_games(backup: Backup, records: Records, storage: Storage) -> list[SavedGame]:
    """A started puzzle gives way only to a later copy of itself."""
    own, changed = records.puzzle_games(), []
    for offered in backup.puzzle_games:
        held = own.get(offered.place)
        if held and held.id == offered.id:
            changed += [later] if (later := held.merged_with(offered)) != held else []
        elif not ((held and held.started_on) or storage.is_unreadable(offered.place)):
            changed.append(offered)
    return changed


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
        place = saved.place
        held = games.get(place)
        is_taken = held and held.started_on and (held.day or not held.won)
        if not (is_taken or is_unreadable(place)) and (is_open or (saved.day and saved.won)):
            games[place] = saved
        elif is_open:
            games[saved.spare_name] = saved
    return games
