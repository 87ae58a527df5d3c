"""The exported file: everything that is kept, as one JSON object."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.play.counting import Result, merged
from puffin_bluff.play.path import Progress
from puffin_bluff.records.fields import Fields, field, list_field, parse_json
from puffin_bluff.records.games import GAME, GAMES, PUZZLE_GAMES, SPARES, SavedGame
from puffin_bluff.records.path import PATH
from puffin_bluff.records.records import Records
from puffin_bluff.records.results import PAGE
from puffin_bluff.records.schema import Schema
from puffin_bluff.records.small_records import CHOICES, DEALT
from puffin_bluff.records.solved import SOLVED, Decks
from puffin_bluff.records.standings import STANDINGS, Standings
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
    puzzle_games: Sequence[SavedGame]
    progress: Progress

    @staticmethod
    def of(records: Records) -> "Backup":
        # Restored, not just read: one illegal game would make the whole file unfit to import.
        started = {
            name: saved
            for name, saved in (records.saved_games() | records.puzzle_games()).items()
            if saved.started_on and records.restore(name)
        }
        games, spares, puzzle_games = (
            [saved for name, saved in started.items() if name.startswith(prefix)]
            for prefix in (GAMES, SPARES, PUZZLE_GAMES)
        )
        results = records.history.everything()
        of_deals = records.dealt(), records.solved(), records.standings()
        of_path = puzzle_games, records.progress()
        return Backup(records.settings(), games, spares, results, *of_deals, *of_path)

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
    games, spares, puzzle_games = (_games(fields, name) for name in ("games", "spares", "puzzles"))
    if len({saved.place for saved in games + puzzle_games}) < len(games + puzzle_games):
        raise MalformedError(Why.TWO_GAMES())
    settings = CHOICES.decode(field(fields, "settings", dict))
    results = merged(PAGE.parse(fields))
    of_deals = DEALT.parse(fields), SOLVED.parse(fields), STANDINGS.parse(fields)
    return Backup(settings, games, spares, results, *of_deals, puzzle_games, PATH.parse(fields))


def _games(fields: Fields, name: str) -> list[SavedGame]:
    games = [GAME.decode(entry) for entry in list_field(fields, name, dict)]
    for saved in games:
        if bool(saved.puzzle) != (name == "puzzles"):
            raise MalformedError(Why.FIELD_WRONG(name="kind", text=saved.kind))
        saved.restore()
    return games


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
        "puzzles": [GAME.encode(saved) for saved in backup.puzzle_games],
        **PATH.fields(backup.progress),
    },
    upgrades=(
        lambda fields: {**fields, "spares": [], "solved": []},
        lambda fields: {**fields, "stars": []},
        lambda fields: {**fields, "puzzles": [], "path": []},
    ),
)
