"""What a deal, a move and the thought between them cost in reads of storage."""

from datetime import date, timedelta

import pytest

from puffin_bluff.play.jobs import BackgroundJob, Jobs
from tests.app.desk import Desk
from tests.app.stories import win
from tests.memory_store import MemoryStore
from tools.bench.history_data import fill_history

MOST_READS = 19


class CountingStore(MemoryStore):
    reads = 0

    def get(self, key):
        self.reads += 1
        return super().get(key)

    def keys(self):
        self.reads += 1
        return super().keys()


def reads_of(desk, *words):
    """The intent, its frame, and all the thought that follows, with a frame for each change."""
    before, more = desk.store.reads, True
    desk.send(*words, think=False)
    desk.app.frame()
    while more:
        more, has_changed = desk.app.think(lambda: True)
        if has_changed:
            desk.app.frame()
    return desk.store.reads - before


@pytest.fixture
def desk():
    store = CountingStore()
    fill_history(store, 1000)
    return Desk("#kind=easy", store, seed=1)


@pytest.mark.slow
def test_a_deal_costs_few_reads_whether_it_gives_up_a_game_or_binds_the_history(desk):
    counts = []
    for _ in range(22):
        desk.send("draw", think=False)
        desk.send("new-deal", think=False)
        counts.append(reads_of(desk, "confirm"))
    assert max(counts) <= MOST_READS, counts
    assert reads_of(desk, "new-deal") <= MOST_READS
    assert reads_of(desk, "puzzle", "1") <= MOST_READS


@pytest.mark.slow
def test_todays_deal_costs_few_reads_after_weeks_of_them():
    desk = Desk(store=CountingStore(), day=date(2026, 3, 1))
    for _ in range(25):
        win(desk, "#daily=today")
        desk.day += timedelta(1)
    assert reads_of(Desk(store=desk.store, day=desk.day), "today") <= MOST_READS


def test_a_slice_of_thought_reads_nothing_and_runs_the_loop_only_for_a_result(desk, monkeypatch):
    desk.send("link", "#deal=8&rules=classic", think=False)
    for _ in range(300):  # past the first look around, and the last deal's clearing
        desk.app.think(lambda: True)
    loops, finish = [], desk.app._finish
    monkeypatch.setattr(desk.app, "_finish", lambda shown: loops.append(finish(shown)))
    before = desk.store.reads
    assert all(desk.app.think(lambda: True) == (True, False) for _ in range(500))
    assert (desk.store.reads, loops) == (before, [])


def test_a_loss_that_is_cleared_and_imported_again_is_judged_again():
    desk = Desk("#deal=617")
    for verb in ("draw", "new-deal", "confirm"):
        desk.send(verb, think=False)
    unjudged = desk.exported()
    desk.send("open", "clearing")
    desk.send("confirm")
    desk.imported(unjudged)
    assert [loss.winnable for loss in desk.records.recent()] == [True]


def test_jobs_go_by_lane_and_then_in_turn():
    jobs, results = Jobs(), []

    def job(answer):
        def steps():
            yield
            return answer

        return BackgroundJob(steps(), results.append)

    jobs.replace("par", job("dropped"))
    jobs.replace("par", job("par"))
    jobs.replace("verdicts", job("first"))
    jobs.replace("study", job("one"), job("two"))
    assert jobs.work(lambda: True) == []
    for take_up in jobs.work(lambda: False, first="verdicts"):
        take_up()
    assert (results, jobs.is_busy) == (["first", "one", "two", "par"], False)
