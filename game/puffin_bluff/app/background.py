"""The app's own background jobs: par, the verdicts of given-up deals, and the pars of old wins.

A job is handed all that it needs, so thinking reads no storage. Its result wakes the loop.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from puffin_bluff.app import commands, intents
from puffin_bluff.app.state import State
from puffin_bluff.app.table.notes import may_offer_daily
from puffin_bluff.app.table.stars import best_of_game
from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.position import Position
from puffin_bluff.play.coach import Line
from puffin_bluff.play.counting import Result
from puffin_bluff.play.jobs import BackgroundJob, Jobs
from puffin_bluff.play.stars import BestResult, StarsKey
from puffin_bluff.policies import policy_of
from puffin_bluff.records.saving import WritableRecords
from puffin_bluff.solver import Thinking, UndecidedError, solve_in_steps

NEWS_EVERY_MS = 1500  # Painting Statistics sums up the whole history again.


class Background:
    def __init__(
        self, state: State, records: WritableRecords, jobs: Jobs, now_ms: Callable[[], float]
    ) -> None:
        self._state, self._records, self._jobs, self._now_ms = state, records, jobs, now_ms
        self.news = 0  # how often a par has changed what the page should show
        self._news_due_ms = 0.0
        self._scene: object = None
        self._deal: Deal | None = None
        self._shortest_win: Line | None = None
        self._losses: list[Result] = []  # that have no verdict yet, and have had their jobs
        self._awaited: list[StarsKey] = []  # the wins on show that have no par yet

    def follow(self) -> None:
        """After each intent: queue whatever the table and the screen now call for."""
        state, game = self._state, self._state.game
        if game and game.deal != self._deal:
            self._deal, self._shortest_win = game.deal, None
            steps = _shortest_win(game.positions[0])
            self._jobs.replace("par", BackgroundJob(steps, self._note_par))
        if game:
            game.shortest_win = self._shortest_win
        scene = state.today, state.mode, state.screen, state.visible
        if scene != self._scene:
            self._await_pars([])
        # A screen may have turned to other games, or another tab may have added some.
        if scene != self._scene or state.screen:
            self._jobs.replace("looking", BackgroundJob(iter(()), self._look_around))
        self._scene = scene

    def _look_around(self, _: None) -> None:
        """It reads the history, which neither the start nor a move should wait for."""
        state, records = self._state, self._records
        needs_streak = may_offer_daily(state.mode) and not state.screen
        state.daily = (records.daily if needs_streak else records.daily_at_a_glance)(state.today)
        losses = [loss for loss in records.recent() if loss.winnable is None]
        self._jobs.lanes["verdicts"] += (
            BackgroundJob(_verdict(loss), partial(self._note_verdict, loss))
            for loss in losses
            if loss not in self._losses
        )
        self._losses = losses
        # Only while they are on show: a long history holds hours of this work for a phone.
        if state.screen and state.visible:
            self._await_pars(state.screen.awaited_pars(state))

    def _note_par(self, line: Line) -> None:
        state, game = self._state, self._state.game
        assert game, "the table is never left"
        is_late = best_of_game(game, state).par != len(line)
        game.shortest_win = self._shortest_win = line
        policy_of(game.deal).keep_best(self._records, game.as_best)
        self.news += 1
        if is_late and (announce := commands.find(state, intents.PAR_FOUND())):
            announce()

    def _note_verdict(self, loss: Result, winnable: bool | None) -> None:
        if winnable is not None and loss in self._records.recent():
            self._records.note_verdict(loss, winnable=winnable)

    def _await_pars(self, wins: list[StarsKey]) -> None:
        """Only the first has a job, which carries on for as long as it is the first."""
        if not wins:
            self._jobs.replace("backlog")
        elif wins[:1] != self._awaited[:1]:
            steps, then = _shortest_win(Position.deal(*wins[0])), partial(self._note_old, wins[0])
            self._jobs.replace("backlog", BackgroundJob(steps, then))
        self._awaited = wins

    def _note_old(self, win: StarsKey, line: Line) -> None:
        self._records.note_best(win, BestResult(len(line)))
        self._await_pars([other for other in self._awaited if other != win])
        if not self._awaited or self._now_ms() >= self._news_due_ms:
            self.news, self._news_due_ms = self.news + 1, self._now_ms() + NEWS_EVERY_MS


def _shortest_win(opening: Position) -> Thinking[Line]:
    """Empty if there is none, or none that the search can prove the shortest."""
    with suppress(UndecidedError):
        return tuple((yield from solve_in_steps(opening, shortest=True)) or ())
    return ()


def _verdict(loss: Result) -> Thinking[bool | None]:
    with suppress(UndecidedError):
        return (yield from solve_in_steps(loss.deal.setup.start())) is not None
    return None
