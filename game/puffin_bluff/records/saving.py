"""The ways to change what is kept. Each change waits in memory until `flush`."""

from collections.abc import Callable
from datetime import date

from puffin_bluff.engine.cards import Deck
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.play import counting
from puffin_bluff.play.game import Game
from puffin_bluff.records import history, notation
from puffin_bluff.records.backup import Backup, Gains, changes_for
from puffin_bluff.records.games import GAME, GAMES, SPARES, SavedGame, place_of
from puffin_bluff.records.records import Records
from puffin_bluff.records.small_records import DEALT, SETTINGS, SOLVED, TABLE, Table, latest
from puffin_bluff.records.store import Store
from puffin_bluff.settings import Settings
from puffin_bluff.words.reasons import Why

WON_DATES_KEPT = 31


class WritableRecords(Records):
    def __init__(self, store: Store, now_ms: Callable[[], int]) -> None:
        super().__init__(store)
        self._now_ms = now_ms

    def flush(self) -> None:
        self._storage.flush()

    def save_settings(self, settings: Settings) -> None:
        self._storage.put("settings", SETTINGS, settings)

    def save_table(self, table: Table) -> None:
        if table != self.table():
            self._storage.put("current", TABLE, table)

    def note_solved(self, cards: Deck) -> None:
        self._storage.put("solved", SOLVED, latest(self.solved(), [notation.deal_text(cards)]))

    def note_verdict(self, loss: counting.Result, *, winnable: bool) -> None:
        history.add(self._storage, loss._replace(winnable=winnable))

    def catch_up(self, game: Game) -> Game:
        """`game`, which was saved as it stands; or what has been put in its place since."""
        stored = self._saved_game(place_of(game.day))
        if stored is None:
            return game
        if stored.is_same_play(SavedGame.of(game)):
            game.elapsed_ms = max(game.elapsed_ms, stored.elapsed_ms)
            return game
        return self.game(game.day) or game

    def save_game(self, game: Game, today: date, clock_slack_ms: int = 0) -> bool:
        """Put `game` in its place, and say whether that changed anything.

        A result is stored before the game that it ends or replaces. A page that is killed between
        the two comes back to the game as it was, and its id keeps it from counting twice.
        """
        storage, place = self._storage, place_of(game.day)
        counting.note_start(game, today)
        held = earlier = storage.last_seen(place, GAME)
        saved = SavedGame.of(game)
        if held is None or held.id != game.id:
            earlier = storage.get(saved.spare_name, GAME)
            if held and held.counts:
                self._displace(held, today, for_a_spare=earlier is not None)
        if earlier and saved.is_same_play(earlier):
            if earlier is held and saved.elapsed_ms <= held.elapsed_ms + clock_slack_ms:
                return False
            revision = earlier.revision
        else:
            revision = max(self._now_ms(), earlier.revision + 1 if earlier else 1)
            if saved.won:
                self._record(game, today)
        storage.put(place, GAME, saved._replace(revision=revision))
        return True

    def note_dealt(self, game: Game) -> None:
        """A new deal is also the moment to tidy up."""
        if game.deal.number and not game.day:
            self._storage.put("dealt", DEALT, latest(self.dealt(), [game.deal.number]))
        history.bind_pages(self._storage)
        self.flush()  # A spare is the only safe copy until its game is stored in its place.
        if not self.has_unsaved and (spares := self._saved_games(SPARES)):
            for name in spares.keys() - self.saved_games().keys():
                self._storage.put(name, GAME, None)
        if game.day:
            dates = [s for s in self._saved_games(GAMES).values() if s.day not in (None, game.day)]
            unstarted = [saved for saved in dates if saved.started_on is None]
            for saved in unstarted + [saved for saved in dates if saved.won][:-WON_DATES_KEPT]:
                self._storage.put(place_of(saved.day), GAME, None)

    def import_backup(self, backup: Backup) -> Gains:
        """Merge in an exported file, or raise `MalformedError` and change nothing."""
        changes, gains = changes_for(backup, self, self._storage.is_unreadable)
        if changes and not self._storage.put_now(changes, undo=True):
            raise MalformedError(Why.FILE_DOES_NOT_FIT())
        return gains

    def _displace(self, held: SavedGame, today: date, *, for_a_spare: bool) -> None:
        if for_a_spare or held.day:
            self._storage.put(held.spare_name, GAME, held)
        elif given_up := self.game(None):
            self._record(given_up, today)

    def _record(self, game: Game, today: date) -> None:
        stamp = history.next_stamp(self.history.recent(), self._now_ms())
        if result := counting.result_of(game, stamp, today):
            history.add(self._storage, result)
