"""The one door to everything that is kept."""

from collections.abc import Callable, Sequence
from datetime import date

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.game import Game
from puffin_bluff.records.backup import MAX_IMPORT_BYTES, Backup, import_summary
from puffin_bluff.records.calendar import Calendar
from puffin_bluff.records.dealt import dealt_fields, parse_dealt
from puffin_bluff.records.envelope import seal
from puffin_bluff.records.history import History, pages_of
from puffin_bluff.records.notation import deal_text
from puffin_bluff.records.result import Result
from puffin_bluff.records.saved_game import SavedGame
from puffin_bluff.records.settings import Settings
from puffin_bluff.records.slots import Slots, slot_name
from puffin_bluff.records.statistics import Filter, Statistics
from puffin_bluff.records.store import Store
from puffin_bluff.records.vault import Vault

__all__ = ["MAX_IMPORT_BYTES", "Calendar", "Keeper", "Result", "Statistics"]

_SETTINGS = "settings"
_DEALT = "dealt"


class Keeper:
    """Settings, games and history in a store that may fail and that other tabs share.

    A result is always stored before the game that it ends or replaces. A page that is killed
    between the two comes back to the game as it was, and its id keeps it from counting twice.
    """

    def __init__(self, store: Store, now_ms: Callable[[], int]) -> None:
        self._vault = Vault(store)
        self._slots = Slots(self._vault)
        self._history = History(self._vault)
        self._now_ms = now_ms
        self.settings = self._vault.load(_SETTINGS, Settings.parse) or Settings()

    @property
    def trouble(self) -> bool:
        """Whether something is held only in memory. Every later save tries it again."""
        return self._vault.has_unsaved

    def take_notices(self) -> list[str]:
        """What the player has yet to be told about damaged or newer records."""
        return self._vault.take_notices()

    def change_settings(self, settings: Settings) -> None:
        """Store what differs from `self.settings`, so that another tab's changes survive."""
        self.settings = self._stored_settings().with_changes(self.settings, settings)
        self._vault.write(_SETTINGS, seal(self.settings.fields()))

    def recent_numbers(self) -> Sequence[int]:
        return self._vault.load(_DEALT, parse_dealt) or ()

    def note_dealt(self, number: int) -> None:
        self._vault.write(_DEALT, seal(dealt_fields(self.recent_numbers(), [number])))

    def load_game(self, day: date | None) -> Game | None:
        """A date's game, or with None the ordinary one.

        A date that was won too long ago to have kept its moves opens afresh, as practice.
        """
        game = self._slots.load(day)
        if game is None and day and (win := self._win_of(day)):
            return Game(f"practice-{day}", win.deal, win.rules, practice=True)
        return game

    def current_game(self) -> Game | None:
        """The game that was last on the table."""
        day = self._slots.current_day()
        return (self._slots.load(day) if day else None) or self._slots.load(None)

    def save_game(self, game: Game, today: date) -> Game:
        """Save `game` and return it, unless its slot holds a newer one: then return that."""
        seen = self._slots.last_seen(game)
        if seen is None:
            self.replace_game(game, today)
            return game
        if not seen.won:
            self._note_progress(game, today)
        latest = self._slots.latest(game)
        if latest is game:
            self._slots.save(game)
        self._slots.mark_current(game.deal.day)
        return latest

    def replace_game(self, game: Game, today: date) -> None:
        """Put a new game in its slot. An ordinary game left unfinished there is lost."""
        day = game.deal.day
        old = self._slots.load(day)
        if old and old.in_progress and not old.practice and old.id != game.id:
            if day:  # A retry is still that date's game.
                game.started_on = old.started_on
                game.aids |= old.aids
            else:
                self._record(old, today)
        self._note_progress(game, today)
        self._slots.save(game)
        self._slots.mark_current(day)
        self._history.tidy()
        if day:
            self._slots.tidy(keep=day)

    def refresh(self, game: Game) -> Game:
        """Take in what another tab or an import has changed; return the game to carry on with."""
        self._vault.catch_up()
        self.settings = self._stored_settings()
        return self._slots.latest(game)

    def has_finished(self, deal: Deal, rules: Rules) -> bool:
        """Whether playing this would be a replay: of a won date, or of a recent game."""
        if deal.day:
            return self._win_of(deal.day) is not None
        wanted = (deal_text(deal), rules)
        return any((result.deal_text, result.rules) == wanted for result in self._history.recent())

    def unsettled(self) -> list[Result]:
        """The losses whose verdict is not in."""
        return [result for result in self._history.recent() if result.winnable is None]

    def settle(self, result_id: str, winnable: bool) -> None:
        for result in self.unsettled():
            if result.id == result_id:
                self._history.add(result._replace(winnable=winnable))

    def statistics(
        self, rules_name: str | None = None, passes: str | None = None, kind: str | None = None
    ) -> Statistics:
        wanted = Filter(rules_name, passes, kind)
        return Statistics.of(self._history.everything(), self._slots.peek_all(), wanted)

    def calendar(self) -> Calendar:
        return Calendar.of(self._history.daily_wins(), self._slots.peek_all())

    def export_text(self) -> str:
        # Loaded, not just peeked at: one illegal game would make the whole file unfit to import.
        games = [
            saved
            for saved in self._slots.peek_all()
            if saved.in_progress and self._slots.load(saved.day)
        ]
        return Backup(
            self._stored_settings(), self.recent_numbers(), games, self._history.everything()
        ).text()

    def import_bytes(self, data: bytes) -> str:
        """Merge an exported file and say what it added, or raise and change nothing.

        It may fill the slot of a game that has not been started, so `refresh` that afterwards.
        """
        try:
            return self._merge(Backup.parse(data))
        except MalformedError as error:
            raise MalformedError(f"That file was not imported. {error}") from None

    def _merge(self, backup: Backup) -> str:
        known = {result.identity: result for result in self._history.everything()}
        results = [
            result
            for result in backup.results
            if result.identity not in known or result.outranks(known[result.identity])
        ]
        games, passed_over = self._games_to_import(backup.games, known)
        own_settings = self._stored_settings()
        settings = backup.settings.with_changes(Settings(), own_settings)
        texts = pages_of(results)
        texts.update((slot_name(game.day), seal(game.fields())) for game in games)
        if settings != own_settings and not self._vault.is_protected(_SETTINGS):
            texts[_SETTINGS] = seal(settings.fields())
        dealt = dealt_fields(backup.dealt, self.recent_numbers())
        if backup.dealt and not self._vault.is_protected(_DEALT):
            texts[_DEALT] = seal(dealt)
        if not self._vault.write_all(texts, undo=True):
            raise MalformedError("It does not fit: this browser’s storage is full or blocked.")
        self.settings = self._stored_settings()
        return import_summary(len(results), len(games), passed_over, settings=_SETTINGS in texts)

    def _games_to_import(
        self, offered: Sequence[SavedGame], finished: dict[str | date, Result]
    ) -> tuple[list[SavedGame], int]:
        """The games whose slot is free, and how many others had to give way to one started here."""
        games = []
        passed_over = 0
        for game in offered:
            if not game.in_progress or (game.identity in finished and not game.practice):
                continue
            own = self._slots.peek(game.day)
            if own and own.started_on and (own.day or not own.won):
                passed_over += not own.is_same_but_for_clock(game)
            elif self._vault.is_protected(slot_name(game.day)):
                passed_over += 1
            else:
                games.append(game)
        return games, passed_over

    def _stored_settings(self) -> Settings:
        return self._vault.load(_SETTINGS, Settings.parse) or self.settings

    def _win_of(self, day: date) -> Result | None:
        return next((win for win in self._history.daily_wins() if win.day == day), None)

    def _note_progress(self, game: Game, today: date) -> None:
        if game.moves and game.started_on is None:
            game.started_on = today
        if game.position.is_won and not game.practice:
            self._record(game, today)

    def _record(self, game: Game, today: date) -> None:
        stamp = self._history.next_stamp(self._now_ms())
        self._history.add(Result.of(game, stamp, today))
