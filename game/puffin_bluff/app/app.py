"""The loop: catch up with the world, run one handler, save, and then carry out the effects."""

from collections.abc import Callable
from random import Random

from puffin_bluff.app import commands, intents
from puffin_bluff.app.background import Background
from puffin_bluff.app.coach import following, voice
from puffin_bluff.app.device import Device
from puffin_bluff.app.frame import Frame, frame
from puffin_bluff.app.intents import Intent
from puffin_bluff.app.screens.morning import arrive
from puffin_bluff.app.snapshot import Snapshot, snapshot_of
from puffin_bluff.app.state import (
    AtTable,
    Following,
    Paused,
    Playing,
    State,
    Stepping,
    Won,
)
from puffin_bluff.app.table import tally
from puffin_bluff.app.table.keys import Key, intent_for
from puffin_bluff.app.table.view import board_view, time_view
from puffin_bluff.app.view import View
from puffin_bluff.describe.table import NEWER_GAME
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.play.clock import Clock
from puffin_bluff.play.coach import Coach
from puffin_bluff.play.game import Game
from puffin_bluff.play.gesture import Gesture
from puffin_bluff.play.jobs import Jobs
from puffin_bluff.play.spots import Target
from puffin_bluff.play.walkthrough import Walkthrough
from puffin_bluff.policies import policy_of
from puffin_bluff.records.saving import WritableRecords
from puffin_bluff.records.small_records import LastShown
from puffin_bluff.words import say

SAVE_TIME_EVERY_MS = 5000
LOOK_AT_DATE_EVERY_MS = 60_000


class App:
    """All that the bridge sees of the game."""

    def __init__(self, device: Device, records: WritableRecords, rng: Random) -> None:
        self._device = device
        self._records = records
        self._clock = Clock(device.monotonic_ms)
        self._jobs = Jobs()
        self._state = State(device, records, Coach(self._jobs), rng, commands.find)
        self._background = Background(self._state, records, self._jobs, device.monotonic_ms)
        self._language_asked_for = device.language
        self._followed: Walkthrough | None = None  # as this tab last saved it
        self._is_unsettled = False
        self._cursor: Target | None = None  # in the latest frame
        with records.remembering(afresh=True):
            self._open_last_game()
            self._background.follow()
            self._finish(self._shown())
        self._run_effects()
        self._clock.time(None)  # The page is still loading until it sends its first intent.

    def allows(self, intent: Intent) -> bool:
        return self._state.allows(intent)

    def handle(self, intent: Intent) -> None:
        """Carry out an intent, unless it is disabled."""
        self.settle()
        with self._records.remembering(afresh=True):
            shown_before = self._carry_out(intent)
            self._background.follow()
            self._finish(shown_before)
        self._run_effects()

    def begin(self, intent: Intent) -> View | None:
        """The urgent half of `handle`, for a tap: make the move, save it, and give the cards.

        The coach, the words and the rest of the frame wait for `settle`. If more has changed than
        the cards can show, there is no view.
        """
        self.settle()
        state, mode = self._state, self._state.mode
        with self._records.remembering(afresh=True):
            self._save(self._carry_out(intent))
        self._is_unsettled = True
        self._run_effects()
        is_alike = mode is state.mode and isinstance(mode, AtTable)
        return board_view(state.table, state, self._cursor) if is_alike else None

    def settle(self) -> None:
        """Whatever `begin` has left."""
        if self._is_unsettled:
            self._is_unsettled = False
            self.handle(intents.REFRESH())

    def follow_hand(self, intent: Intent) -> Gesture | None:
        """A quicker `handle`, for what changes only the gesture or the cursor, and is not saved."""
        state = self._state
        self._state.carry_out(intent)
        self._run_effects()
        return state.mode.hand.gesture if isinstance(state.mode, Playing) else None

    def intent_for(self, key: Key) -> Intent | None:
        return intent_for(key, letter_shortcuts=self._state.settings.shortcuts)

    def import_file(self, contents: bytes) -> None:
        from puffin_bluff.records.backup import Backup  # The start does not wait for it.

        self.handle(intents.CANCEL())
        try:
            intent = intents.IMPORTED(self._records.import_backup(Backup.parse(contents)))
        except MalformedError as error:
            intent = intents.IMPORTED(error.reason)
        self.handle(intent)

    def think(self, out_of_time: Callable[[], bool]) -> tuple[bool, bool]:
        """One slice of the background jobs: whether more remains, and whether the frame changed."""
        self.settle()
        # In play a hint must never wait. After the win it is the stars that are waited for.
        is_won = isinstance(self._state.mode, Won)
        if not (results := self._jobs.work(out_of_time, "par" if is_won else "looking")):
            return self._jobs.is_busy, False
        before = self._outline()
        with self._records.remembering(afresh=False):
            self._clock.catch_up()
            for take_up in results:
                take_up()
            self._finish(self._shown())
        self._run_effects()
        if self._state.screen and self._state.screen.is_ready:
            self.handle(intents.READY())
        return self._jobs.is_busy, before != self._outline()

    def tick(self) -> bool:
        """Let time pass. True if that changes more of the frame than `time_view`."""
        before = self._outline()
        self.handle(intents.REFRESH())
        return before != self._outline()

    @property
    def ms_to_next_tick(self) -> int | None:
        state = self._state
        if state.game and self._clock.running:
            return 1005 - state.game.elapsed_ms % 1000
        if state.screen and state.screen.shows_today and state.visible:
            return 1000
        is_waiting = isinstance(state.mode, Paused | Stepping) and state.visible
        return LOOK_AT_DATE_EVERY_MS if is_waiting else None

    def frame(self) -> Frame:
        self.settle()
        with self._records.remembering(afresh=False):
            latest = frame(self._state)
        self._cursor = latest.cursor
        return latest

    def snapshot(self) -> Snapshot | None:
        """None unless the next visit would open with this very game."""
        self.settle()
        game, records = self._state.game, self._records
        is_another_due = records.last_shown() != self._shown() or records.walkthrough()
        if not game or records.has_unsaved or is_another_due:
            return None
        latest = records.catch_up(game)
        with records.remembering(afresh=False):
            return snapshot_of(game, self._state) if records.on_return(latest) is game else None

    def time_view(self) -> View:
        return time_view(mode) if isinstance(mode := self._state.mode, AtTable) else {}

    def _outline(self) -> object:
        """All that can change with no intent from the player."""
        state, unsaved = self._state, self._records.has_unsaved
        return state.mode, state.advice, state.today, state.daily, unsaved, self._background.news

    def _open_last_game(self) -> None:
        state = self._state
        if game := self._records.last_game():
            state.show(game)
            if walkthrough := self._records.walkthrough():
                following.begin(state, walkthrough)
            elif isinstance(state.mode, Won):
                self._state.carry_out(intents.OPEN("win"))
            elif self._records.last_shown() == self._shown()._replace(paused=True):
                state.mode = Paused(Playing(game))
        arrive(state)

    def _carry_out(self, intent: Intent) -> LastShown:
        """Returns what was on show before."""
        state, seen = self._state, self._state.game
        self._catch_up()
        left, shown_before = state.game, self._shown()
        if isinstance(state.mode, Playing) and not intent.verb.keeps_gesture:
            state.mode.hand.gesture = None  # A dragged card goes home.
        # The player cannot mean a move on a table that is covered, or has only just changed.
        unseen = left is not seen or (state.screen and isinstance(state.mode, Playing))
        if not (unseen and commands.is_for_play(intent)):
            state.carry_out(intent)
        if state.game is not left and state.game:
            self._change_game(left, state.game)
        if isinstance(state.mode, Paused | Stepping):  # It may stay in sight all night.
            arrive(state)
        return shown_before

    def _catch_up(self) -> None:
        """Take in the time, and whatever another tab or an import has stored."""
        state, records = self._state, self._records
        self._clock.catch_up()
        records.flush()
        state.today, state.settings = self._device.today(), records.settings()
        if state.game and (game := records.catch_up(state.game)) is not state.game:
            state.show(game)
            state.coach.follow(game.positions)
            state.announce(say(NEWER_GAME))

    def _change_game(self, left: Game | None, game: Game) -> None:
        if left:
            self._records.save_game(left, self._state.today)  # Its clock may be ahead of its save.
        self._records.save_game(game, self._state.today)
        self._records.save_last_shown(self._shown())
        self._records.note_dealt(game)

    def _finish(self, shown_before: LastShown) -> None:
        state = self._state
        while state.follow_ups:
            state.follow_ups.pop(0)()
        voice.consult(state)
        self._save(shown_before)
        if not self._records.has_unsaved:
            state.dismissed_notices.discard("unsaved")
        said, state.advice = state.advice, voice.speak(state)
        tally.give_way(state, said)
        self._follow_language()
        is_covered = bool(state.screen)
        state.live_regions.follow(state.announcement, state.advice.spoken, is_covered=is_covered)

    def _save(self, shown_before: LastShown) -> None:
        state, records, mode = self._state, self._records, self._state.mode
        game = state.game
        started = game and (game.moves or game.undone or game.elapsed_ms)
        running = started and isinstance(mode, Playing) and state.visible and not state.screen
        self._clock.time(game if running else None)
        slack_ms = SAVE_TIME_EVERY_MS if running else 0
        played = game and records.save_game(game, state.today, slack_ms) and game.started_on
        # An idle tab must not choose which game the next visit opens.
        if played or self._shown() != shown_before:
            records.save_last_shown(self._shown())
        followed = mode.walkthrough if isinstance(mode, Following) else None
        if followed != self._followed:
            self._followed = followed
            records.save_walkthrough(followed)
        while state.writes:
            state.writes.pop(0)(records)
        records.flush()

    def _follow_language(self) -> None:
        """Another tab or an import can change the setting too."""
        if (language := self._state.settings.language) != self._language_asked_for:
            self._language_asked_for, self._state.announcement = language, ""
            self._device.change_language(language)

    def _shown(self) -> LastShown:
        if not (game := self._state.game):
            return LastShown()
        return LastShown(policy_of(game.deal).place, isinstance(self._state.mode, Paused))

    def _run_effects(self) -> None:
        while self._state.effects:
            self._state.effects.pop(0)(self._device)
