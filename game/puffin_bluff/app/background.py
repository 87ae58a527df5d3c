"""The app's own background jobs: par, the puffin's game, and what old results still lack.

A job is handed all that it needs, so thinking reads no storage. Its result wakes the loop.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from puffin_bluff.app import intents
from puffin_bluff.app.state import State
from puffin_bluff.app.table.cards import rehearse
from puffin_bluff.app.table.notes import may_offer_daily
from puffin_bluff.app.table.stars import best_of_game
from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.position import Position
from puffin_bluff.play.coach import Line
from puffin_bluff.play.counting import Result
from puffin_bluff.play.game import Game
from puffin_bluff.play.jobs import BackgroundJob, Jobs
from puffin_bluff.play.stars import NO_PUFFIN, BestResult, StarsKey
from puffin_bluff.policies import policy_of
from puffin_bluff.records.saving import WritableRecords
from puffin_bluff.solver import Thinking, UndecidedError, solve_in_steps
from puffin_bluff.solver.fair import FairGame, play_fair

NEWS_EVERY_MS = 1500  # Painting Statistics sums up the whole history again.


class Background:
    def __init__(
        self, state: State, records: WritableRecords, jobs: Jobs, now_ms: Callable[[], float]
    ) -> None:
        self._state, self._records, self._jobs, self._now_ms = state, records, jobs, now_ms
        self.news = 0  # how often a figure has changed what the page should show
        self._news_due_ms = 0.0
        self._scene: object = None
        self._deal: Deal | None = None
        self._rehearsed: Position | None = None
        self._shortest_win: Line | None = None
        self._puffins_game: FairGame | None = None
        self._has_puffin_begun = False
        self._losses: list[Result] = []  # that have no verdict yet, and have had their jobs
        self._awaited: Mapping[StarsKey, BestResult] = {}  # the wins on show that lack a figure

    def follow(self) -> None:
        """After each intent: queue whatever the table and the screen now call for."""
        state, game = self._state, self._state.game
        if game and game.deal != self._deal:
            self._deal, self._shortest_win, self._puffins_game = game.deal, None, None
            self._has_puffin_begun = False
            steps = _shortest_win(game.positions[0])
            self._jobs.replace("par", BackgroundJob(steps, self._note_par))
        if game:
            game.shortest_win, game.puffins_game = self._shortest_win, self._puffins_game
            self._let_puffin_play(game)
            self._rehearse(game)
        scene = state.today, state.mode, state.screen, state.visible
        if scene != self._scene:
            self._await_figures({})
        # A screen may have turned to other games, or another tab may have added some.
        if scene != self._scene or state.screen:
            self._jobs.replace("looking", BackgroundJob(iter(()), self._look_around))
        self._scene = scene
        self._work_for_screen()

    def _rehearse(self, game: Game) -> None:
        if game.position is not self._rehearsed:
            self._rehearsed = game.position
            self._jobs.replace(
                "rehearsal", BackgroundJob(rehearse(game.cards, game.position), None)
            )

    def _work_for_screen(self) -> None:
        steps = self._state.screen and self._state.screen.work()
        self._jobs.replace("screen", *([BackgroundJob(steps, self._note_work)] if steps else []))

    def _note_work(self, _: None) -> None:
        self.news += 1
        self._work_for_screen()

    def _let_puffin_play(self, game: Game) -> None:
        """From the player's first move, so that a deal that is only glanced at costs nothing."""
        if game.started_on and not self._has_puffin_begun:
            self._has_puffin_begun = True
            if best_of_game(game, self._state).puffin != NO_PUFFIN:
                job = BackgroundJob(policy_of(game.deal).puffins_game(), self._note_puffins_game)
                self._jobs.lanes["par"].append(job)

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
            self._await_figures(state.screen.awaited_wins(state))

    def _note_par(self, line: Line) -> None:
        self._shortest_win = line
        self._note_figures()

    def _note_puffins_game(self, played: FairGame) -> None:
        self._puffins_game = played
        self._note_figures()

    def _note_figures(self) -> None:
        state, game = self._state, self._state.game
        assert game, "the table is never left"
        before = best_of_game(game, state)
        game.shortest_win, game.puffins_game = self._shortest_win, self._puffins_game
        policy_of(game.deal).keep_best(self._records, game.as_best)
        self.news += 1
        now = best_of_game(game, state)
        if now != before and None not in (now.par, now.puffin):
            state.carry_out(intents.STARS_FOUND())

    def _note_verdict(self, loss: Result, winnable: bool | None) -> None:
        if winnable is not None and loss in self._records.recent():
            self._records.note_verdict(loss, winnable=winnable)

    def _await_figures(self, wins: Mapping[StarsKey, BestResult]) -> None:
        """Only the first has a job, which carries on for as long as it is the first."""
        if not (first := next(iter(wins), None)):
            self._jobs.replace("backlog")
        elif first != next(iter(self._awaited), None):
            steps = _with_figures(Position.deal(*first), wins[first])
            self._jobs.replace("backlog", BackgroundJob(steps, partial(self._note_old, first)))
        self._awaited = wins

    def _note_old(self, win: StarsKey, best: BestResult) -> None:
        self._records.note_best(win, BestResult().against(best))
        self._await_figures({key: other for key, other in self._awaited.items() if key != win})
        if not self._awaited or self._now_ms() >= self._news_due_ms:
            self.news, self._news_due_ms = self.news + 1, self._now_ms() + NEWS_EVERY_MS


def _with_figures(opening: Position, best: BestResult) -> Thinking[BestResult]:
    """The puffin plays an old deal only if a star hangs on it."""
    if best.par is None:
        best = best._replace(par=len((yield from _shortest_win(opening))))
    if best.awaits_star:
        best = best._replace(puffin=(yield from play_fair(opening)).moves_to_win)
    return best


def _shortest_win(opening: Position) -> Thinking[Line]:
    """Empty if the game has no par."""
    if not opening.rules.has_stock and opening.goal.clears_table:
        return ()  # Every win has the same length.
    with suppress(UndecidedError):
        return tuple((yield from solve_in_steps(opening, shortest=True)) or ())
    return ()


def _verdict(loss: Result) -> Thinking[bool | None]:
    with suppress(UndecidedError):
        return (yield from solve_in_steps(loss.deal.setup.start())) is not None
    return None
