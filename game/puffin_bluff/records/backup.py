"""The exported file: everything that is kept, as one JSON object."""

from collections.abc import Sequence
from typing import NamedTuple

from puffin_bluff.deals.decoding import decode_text
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.grammar import counted, listed
from puffin_bluff.records.dealt import dealt_fields, parse_dealt
from puffin_bluff.records.envelope import Fields, field, list_field, seal, unseal
from puffin_bluff.records.history import page_fields, parse_page
from puffin_bluff.records.result import Result, merged
from puffin_bluff.records.saved_game import SavedGame
from puffin_bluff.records.settings import Settings

MAX_IMPORT_BYTES = 10_000_000

_APP = "puffin-bluff"


class Backup(NamedTuple):
    settings: Settings
    dealt: Sequence[int]
    games: Sequence[SavedGame]  # in progress
    results: Sequence[Result]

    @staticmethod
    def parse(data: bytes) -> "Backup":
        """The whole file, or `MalformedError` with the first fault in it."""
        if len(data) > MAX_IMPORT_BYTES:
            raise MalformedError(f"It is over {MAX_IMPORT_BYTES // 10**6} MB.")
        text = decode_text(data)
        if not text.strip():
            raise MalformedError("It is empty.")
        fields = unseal(text)
        if fields.get("app") != _APP:
            raise MalformedError("It is not a history exported from Puffin Bluff Solitaire.")
        return Backup(
            settings=Settings.parse(field(fields, "settings", dict)),
            dealt=parse_dealt(fields),
            games=_parse_games(fields),
            results=merged(parse_page(fields)),
        )

    def text(self) -> str:
        fields = {
            "app": _APP,
            "settings": self.settings.fields(),
            "games": [game.fields() for game in self.games],
            **page_fields(self.results),
            **dealt_fields(self.dealt),
        }
        return seal(fields, indent=1) + "\n"


def import_summary(finished: int, in_progress: int, passed_over: int, *, settings: bool) -> str:
    gains = [
        *([counted(finished, "finished game")] if finished else []),
        *([f"{counted(in_progress, 'game')} in progress"] if in_progress else []),
        *(["your settings"] if settings else []),
    ]
    summary = f"Brought in {listed(gains)}." if gains else "That file holds nothing new."
    if passed_over:
        left_out = counted(passed_over, "game")
        summary += f" Left out {left_out} in progress, to keep what you started here."
    return summary


def _parse_games(fields: Fields) -> list[SavedGame]:
    games = [SavedGame.parse(entry) for entry in list_field(fields, "games", dict)]
    if len({game.day for game in games}) < len(games):
        raise MalformedError("It holds two games for one place.")
    for game in games:
        game.restore()
    return games
