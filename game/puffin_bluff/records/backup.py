"""The exported file: everything that is kept, as one JSON object."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from puffin_bluff.play.counting import Result, counted, merged
from puffin_bluff.play.streaks import NO_STREAKS, Streaks, at_worst
from puffin_bluff.records.aids import EARLY_AIDS, SOLVED
from puffin_bluff.records.best_results import PATH, STARS, WINS
from puffin_bluff.records.endings import ENDINGS, endings_of
from puffin_bluff.records.games import GAME, PLACES, SavedGame
from puffin_bluff.records.ledger import Ledger
from puffin_bluff.records.puzzle_tries import FIRST_TRIES, OWN_SLIPS
from puffin_bluff.records.records import Records
from puffin_bluff.records.results import PAGE, with_typed_deals_apart
from puffin_bluff.records.schema import Fields, Schema, field, list_field, parse_json
from puffin_bluff.records.small_records import CHOICES, DEALT, STREAKS
from puffin_bluff.records.tries import TRIES
from puffin_bluff.settings import Settings
from puffin_bluff.words.reasons import Why

MAX_IMPORT_BYTES = 10_000_000
LEDGERS: tuple[Ledger[Any, Any], ...] = (
    SOLVED,
    EARLY_AIDS,
    STARS,
    PATH,
    WINS,
    FIRST_TRIES,
    OWN_SLIPS,
    TRIES,
    ENDINGS,
)

_APP = "puffin-bluff"


class Backup(NamedTuple):
    settings: Settings
    placed: list[SavedGame]
    spares: list[SavedGame]
    results: list[Result]
    streaks: Streaks
    dealt: Sequence[int]
    facts: Mapping[Ledger[Any, Any], Mapping[Any, Any]]

    @staticmethod
    def of(records: Records) -> "Backup":
        # Restored, not just read: one illegal game would make the whole file unfit to import.
        started = {
            name: saved
            for name, saved in records.saved_games(PLACES).items()
            if saved.started_on and records.restore(name)
        }
        placed = [saved for name, saved in started.items() if name == saved.place]
        spares = [saved for name, saved in started.items() if name != saved.place]
        results = records.results()
        streaks = records.streaks().after(at_worst(counted(results)), records.next_stamp())
        facts = {ledger: records.facts(ledger) for ledger in LEDGERS}
        return Backup(records.settings(), placed, spares, results, streaks, records.dealt(), facts)

    @staticmethod
    def parse(data: bytes) -> "Backup":
        """The whole file, or `MalformedError` with the first fault in it."""
        if len(data) > MAX_IMPORT_BYTES:
            raise Why.FILE_TOO_BIG.error(megabytes=MAX_IMPORT_BYTES // 10**6)
        try:  # As `json.loads` decodes bytes, but the depth must be checked before it runs.
            text = data.decode(json.detect_encoding(data)).lstrip("\ufeff")
        except (UnicodeError, LookupError):
            raise Why.FILE_NOT_TEXT.error() from None
        if not text.strip():
            raise Why.FILE_EMPTY.error()
        if (fields := parse_json(text)).get("app") != _APP:
            raise Why.FILE_FOREIGN.error()
        return _FILE.decode(fields)

    def text(self) -> str:
        return json.dumps(_FILE.encode(self), indent=1) + "\n"


def _parse(fields: Fields) -> Backup:
    placed, spares = _games(fields, "games"), _games(fields, "spares")
    if len({saved.place for saved in placed}) < len(placed):
        raise Why.TWO_GAMES.error()
    settings = CHOICES.decode(field(fields, "settings", dict))
    results = merged(PAGE.parse(fields))
    facts = {ledger: ledger.schema.parse(fields) for ledger in LEDGERS}
    # Up to version 4, a win's moves are only in its game.
    wins = ((saved.id, endings_of(saved)) for saved in placed if saved.won and saved.started_on)
    facts[ENDINGS] = ENDINGS.union(facts[ENDINGS].items(), wins)
    streaks, dealt = STREAKS.parse(fields), DEALT.parse(fields)
    return Backup(settings, placed, spares, results, streaks, dealt, facts)


def _games(fields: Fields, name: str) -> list[SavedGame]:
    games = [GAME.decode(entry) for entry in list_field(fields, name, dict)]
    for saved in games:
        saved.restore()
    return games


def _fields(backup: Backup) -> Fields:
    fields = {
        "app": _APP,
        "settings": CHOICES.encode(backup.settings),
        "games": list(map(GAME.encode, backup.placed)),
        "spares": list(map(GAME.encode, backup.spares)),
        **PAGE.fields(backup.results),
        **STREAKS.fields(backup.streaks),
        **DEALT.fields(backup.dealt),
    }
    for ledger, facts in backup.facts.items():
        fields |= ledger.schema.fields(facts)
    return fields


_FILE = Schema(
    _parse,
    _fields,
    upgrades=(
        lambda fields: {**fields, "spares": [], "solved": []},
        lambda fields: {**fields, "stars": []},
        lambda fields: {**fields, "puzzles": [], "path": []},
        lambda fields: {
            **with_typed_deals_apart(fields),
            **STREAKS.fields(NO_STREAKS),
            "aids": [],
            "endings": [],
        },
        lambda fields: {
            **fields,
            "games": field(fields, "games", list) + field(fields, "puzzles", list),
        },
        lambda fields: {**fields, "tries": []},
        lambda fields: fields,  # Only its games have changed.
        lambda fields: fields,  # Version 8 knows four rule sets.
        lambda fields: {**fields, "wins": [], "first_tries": [], "own_slips": []},
    ),
)
