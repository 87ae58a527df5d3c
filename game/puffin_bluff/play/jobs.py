"""The queue of background jobs. A job only thinks; what follows is left to its `then`."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal, NamedTuple, get_args

# From the most urgent. Within a lane, jobs take their turns.
Lane = Literal[
    "looking",
    "screen",
    "rehearsal",
    "clearing",
    "question",
    "study",
    "luck",
    "par",
    "verdicts",
    "backlog",
]


class BackgroundJob(NamedTuple):
    steps: Iterator[None]  # A generator's return value is the job's result.
    then: Callable[[Any], object] | None = lambda _: None  # With None, nothing wakes the loop.


class Jobs:
    def __init__(self) -> None:
        self.lanes: dict[Lane, deque[BackgroundJob]] = {lane: deque() for lane in get_args(Lane)}

    @property
    def is_busy(self) -> bool:
        return any(self.lanes.values())

    def replace(self, lane: Lane, *jobs: BackgroundJob) -> None:
        self.lanes[lane] = deque(jobs)

    def work(
        self, out_of_time: Callable[[], bool], first: Lane = "looking"
    ) -> list[Callable[[], object]]:
        """Until `out_of_time()`, and always a little. Returns what follows from finished jobs."""
        results: list[Callable[[], object]] = []
        for jobs in (self.lanes[first], *self.lanes.values()):
            while jobs:
                try:
                    next(jobs[0].steps)
                except StopIteration as finished:
                    if then := jobs.popleft().then:
                        results.append(partial(then, finished.value))
                else:
                    if out_of_time():
                        return results
        return results
