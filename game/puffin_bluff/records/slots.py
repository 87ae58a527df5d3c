"""The games on the table: one slot for the ordinary game, and one for each date."""

from datetime import date
from functools import partial
from weakref import WeakKeyDictionary

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.play.game import Game
from puffin_bluff.records.envelope import Fields, field, seal
from puffin_bluff.records.notation import parse_day
from puffin_bluff.records.saved_game import SavedGame
from puffin_bluff.records.vault import Vault

WON_DATES_KEPT = 31

_GAMES = "game:"
_CURRENT = "current"


def slot_name(day: date | None) -> str:
    return _GAMES + (day.isoformat() if day else "ordinary")


class Slots:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        # Each game as it was last loaded or saved. If its slot now differs, another tab has played.
        self._last_seen: WeakKeyDictionary[Game, SavedGame] = WeakKeyDictionary()

    def peek(self, day: date | None) -> SavedGame | None:
        return self._read(slot_name(day))

    def peek_all(self) -> list[SavedGame]:
        """Every slot's game: dates in order, then the ordinary game."""
        return [saved for name in self._vault.names(_GAMES) if (saved := self._read(name))]

    def load(self, day: date | None) -> Game | None:
        saved = self.peek(day)
        if saved is None:
            return None
        try:
            game = saved.restore()
        except MalformedError:
            self._vault.set_aside(slot_name(day))
            return None
        self._last_seen[game] = saved
        return game

    def last_seen(self, game: Game) -> SavedGame | None:
        return self._last_seen.get(game)

    def latest(self, game: Game) -> Game:
        """`game`, unless something newer has been put in its slot."""
        stored, seen = self.peek(game.deal.day), self.last_seen(game)
        if stored is None or stored == seen:
            return game
        if seen is None or not stored.is_same_but_for_clock(seen):
            return self.load(game.deal.day) or game
        if game.elapsed_ms >= seen.elapsed_ms:  # Otherwise it has just been restarted.
            game.elapsed_ms = max(game.elapsed_ms, stored.elapsed_ms)
        return game

    def save(self, game: Game) -> None:
        saved = self._last_seen[game] = SavedGame.of(game)
        self._vault.write(slot_name(saved.day), seal(saved.fields()))

    def current_day(self) -> date | None:
        return self._vault.load(_CURRENT, _parse_current)

    def mark_current(self, day: date | None) -> None:
        if day != self.current_day():
            self._vault.write(_CURRENT, seal({"day": day and day.isoformat()}))

    def tidy(self, keep: date) -> None:
        """Drop dates that were only looked at, and the moves of all but the latest won dates."""
        dates = [saved for saved in self.peek_all() if saved.day not in (None, keep)]
        unstarted = [saved for saved in dates if saved.started_on is None]
        won = [saved for saved in dates if saved.won]
        for saved in unstarted + won[:-WON_DATES_KEPT]:
            self._vault.write(slot_name(saved.day), None)

    def _read(self, name: str) -> SavedGame | None:
        return self._vault.load(name, partial(_parse_slot, name))


def _parse_slot(name: str, fields: Fields) -> SavedGame:
    saved = SavedGame.parse(fields)
    if slot_name(saved.day) != name:
        raise MalformedError("A game is in another date's place.")
    return saved


def _parse_current(fields: Fields) -> date | None:
    return None if fields.get("day") is None else parse_day(field(fields, "day", str))
