"""The pars that Statistics or the calendar still waits for, worked out newest first.

Only while it is on show: a long history holds hours of this work for a phone.
"""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from puffin_bluff.app.state import State
from puffin_bluff.engine.position import Position
from puffin_bluff.play.chore import Chore
from puffin_bluff.play.counting import Filter
from puffin_bluff.play.pars import find_shortest_win, par_of
from puffin_bluff.play.stars import BestResult, StarsKey
from puffin_bluff.records.saving import WritableRecords

NEWS_EVERY_MS = 1500  # Painting Statistics sums up the whole history again.


class Backlog:
    def __init__(self, state: State, now_ms: Callable[[], float]) -> None:
        self._state = state
        self._now_ms = now_ms
        self._chore = Chore(self._find_pars)
        self._wanted: Filter | date | None = None  # some games, or a month
        self._is_busy = self._has_news = False
        self._news_due_ms = 0.0

    def think(self, out_of_time: Callable[[], bool]) -> bool:
        """Work until `out_of_time()`. Return whether any work remains."""
        if (wanted := self._on_show()) != self._wanted:
            self._wanted = wanted
            self._chore.drop()
        self._is_busy = self._chore.think(out_of_time)
        return self._is_busy

    def take_news(self) -> bool:
        """Whether it is time to show the pars that have been found."""
        if not self._has_news or (self._is_busy and self._now_ms() < self._news_due_ms):
            return False
        self._has_news, self._news_due_ms = False, self._now_ms() + NEWS_EVERY_MS
        return True

    def _on_show(self) -> Filter | date | None:
        screen = self._state.screen if self._state.visible else None
        return screen.rated_games(self._state) if screen else None

    def _awaiting_par(self) -> list[StarsKey]:
        records, wanted = self._state.world.records, self._wanted
        if isinstance(wanted, date):
            wins = reversed(records.month_wins(wanted).values())
            return [c for win in wins for c, best in win.best_results.items() if best.awaits_par]
        return records.statistics(wanted).stars.awaiting_par if wanted else []

    def _find_pars(self) -> Iterator[None]:
        state, records = self._state, self._state.world.records
        for stars_key in self._awaiting_par():
            yield
            if records.best_result(stars_key).par is None:  # Another tab may have found it.
                line = yield from find_shortest_win(Position.deal(*stars_key))
                found = BestResult(par_of(line))
                note = partial(WritableRecords.note_best, stars_key=stars_key, best=found)
                state.writes.append(note)
            self._has_news = True
