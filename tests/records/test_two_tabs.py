"""Two tabs on one store, with no lock between them."""

from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from puffin_bluff.policies.daily import place_of
from puffin_bluff.policies.policy import ORDINARY_PLACE
from puffin_bluff.records import history
from puffin_bluff.settings import Settings
from tests.records.support import (
    ORDINARY,
    TODAY,
    FlakyStore,
    Killed,
    choose,
    deal,
    draw,
    lose,
    next_move,
    note_dealt,
    open_tab,
    play_out,
    refresh,
    save,
    settle,
    state,
    totals,
    unsettled,
    win,
)
from tools.bench.history_data import fill_history


@pytest.fixture
def other(store):
    return open_tab(store)


def test_tabs_that_finish_games_in_turn_keep_them_all(keeper, other):
    for _ in range(30):
        win(keeper)
        lose(other)
    assert totals(keeper) == totals(other) == (60, 30)


def test_clearing_spares_a_game_that_has_taken_the_place_of_a_remembered_win(keeper, other):
    win(keeper, deal(keeper, TODAY))
    other.clear_history()
    game = draw(other, deal(other, TODAY))
    with keeper.remembering(afresh=True):
        keeper.clear_history()
    assert state(other.restore(place_of(TODAY))) == state(game)


def test_a_stale_tab_gets_the_newer_game_and_does_not_overwrite_it(store, keeper, other):
    game = deal(keeper)
    stale = other.last_game()
    draw(keeper, draw(keeper, game))
    other.restore(ORDINARY_PLACE)  # A glance at its place does not make the stale game fresh.
    adopted = save(other, refresh(other, stale))
    assert state(adopted) == state(game) == state(open_tab(store).last_game())
    assert draw(other, adopted) is adopted
    assert state(refresh(keeper, game)) == state(adopted)


@pytest.mark.parametrize("full", [False, True])
def test_saving_only_the_clock_makes_no_tab_newer(store, keeper, other, full):
    game = draw(keeper, deal(keeper))
    idle = other.last_game()
    store.capacity = store.size if full else None
    if full:
        draw(keeper, game)
    idle.elapsed_ms = 9
    save(other, idle)
    store.capacity = None
    assert draw(keeper, game) is game
    assert len(refresh(other, idle).moves) == 2 + full


def test_play_time_from_the_other_tab_is_kept_unless_the_game_restarts(keeper, other):
    game = draw(keeper, deal(keeper))
    twin = other.last_game()
    twin.elapsed_ms = 9000
    save(other, twin)
    assert draw(keeper, refresh(keeper, game)).elapsed_ms == 9000
    twin = refresh(other, twin)
    twin.elapsed_ms = 12_000
    save(other, twin)
    game.restart()
    assert save(keeper, game).elapsed_ms == 0


def test_a_save_that_had_to_wait_does_not_overwrite_a_later_copy(store, keeper, other):
    game = deal(keeper)
    store.blocked = True
    draw(keeper, game)
    store.blocked = False
    later = draw(other, draw(other, other.last_game()))
    assert state(refresh(keeper, game)) == state(later)
    assert refresh(other, later) is later


def test_a_save_that_had_to_wait_makes_a_spare_of_another_game(store, keeper, other):
    game = deal(keeper)
    store.blocked = True
    draw(keeper, game)
    store.blocked = False
    newer = draw(other, deal(other))
    assert refresh(keeper, game) is game
    assert state(refresh(other, newer)) == state(game)
    assert [state(spare.restore()) for spare in other.spare_games()] == [state(newer)]


def test_one_game_won_in_both_tabs_counts_once(keeper, other):
    game = deal(keeper)
    twin = other.last_game()
    win(keeper, game)
    win(other, twin)
    assert totals(keeper) == (1, 1)


def test_a_move_outlives_another_tabs_save_that_crossed_it(store, keeper, other):
    game = draw(keeper, deal(keeper))
    stale, twin = store.items[ORDINARY], other.last_game()
    draw(keeper, game)
    store.items[ORDINARY] = stale
    assert refresh(keeper, game) is game
    keeper.flush()
    assert len(refresh(other, twin).moves) == 2


def test_a_game_lost_in_one_tab_and_won_in_the_other_is_a_win(keeper, other):
    game = draw(keeper, deal(keeper))
    newer = draw(other, deal(other, verdict=None))
    game.restart()
    assert win(keeper, game) is game
    assert [spare.id for spare in other.spare_games()] == [newer.id]
    assert (totals(other), [game.won for game in other.statistics().recent]) == ((2, 1), [True])


def test_each_tab_keeps_the_others_settings(keeper, other):
    choose(keeper, sound=True)
    choose(other, hand="left")
    refresh(keeper, deal(keeper))
    assert keeper.settings() == other.settings() == Settings(sound=True, hand="left")


def test_a_tab_that_binds_pages_between_any_two_writes_of_the_other_loses_nothing():
    prepared = FlakyStore()
    fill_history(prepared, 120)
    for _ in range(history.RECENT_PAGES):  # The made-up history has one recent page.
        win(open_tab(prepared))

    class Interrupted(FlakyStore):
        def _check(self, writing=False):
            try:
                super()._check(writing)
            except Killed:
                win(open_tab(FlakyStore(self.items)))

    for writes in range(history.RECENT_PAGES + 5):
        store = Interrupted(dict(prepared.items))
        store.writes_left = writes
        deal(open_tab(store))
        assert open_tab(store).statistics().played == 121 + history.RECENT_PAGES


class Tab:
    def __init__(self, items):
        self.store = FlakyStore(items)
        self.reload()

    def reload(self):
        self.keeper = open_tab(self.store)
        self.game = self.keeper.last_game()
        self.unsaved_wins = set()


class TwoTabs(RuleBasedStateMachine):
    """Whatever fails or is killed, a win that was saved stays saved, and counts once."""

    tab = st.sampled_from([0, 1])

    def __init__(self):
        super().__init__()
        self.small_pages = patch.multiple(history, RECENT_RESULTS=2, RECENT_PAGES=2, PAGE_SIZE=3)
        self.small_pages.start()
        self.items = {}
        self.tabs = [Tab(self.items), Tab(self.items)]
        self.started, self.won, self.saved_wins, self.saved_results = set(), set(), set(), set()

    def act(self, tab, action):
        try:
            tab.game = action()
        except Killed:
            tab.reload()
        if not tab.keeper.has_unsaved:
            self.saved_wins |= tab.unsaved_wins

    @rule(index=tab, daily=st.booleans(), verdict=st.sampled_from([True, False, None]))
    def new_deal(self, index, daily, verdict):
        tab = self.tabs[index]
        self.act(tab, lambda: deal(tab.keeper, TODAY if daily else None, verdict=verdict))

    @rule(index=tab, to_the_end=st.booleans(), then_deal=st.booleans())
    def play(self, index, to_the_end, then_deal):
        tab = self.tabs[index]
        if tab.game and not tab.game.position.is_won:  # It may be stale, as in a race.
            game = tab.game
            self.started.add(game.id)
            play_out(game) if to_the_end else game.play(next_move(game))
            if game.position.is_won:
                self.won.add(game.id)
                tab.unsaved_wins.add(game.id)
            self.act(tab, lambda: save(tab.keeper, game))
        if then_deal:
            self.new_deal(index, daily=False, verdict=None)

    @rule(index=tab)
    def save_the_clock(self, index):
        tab = self.tabs[index]
        if tab.game:
            tab.game.elapsed_ms += 1000
            self.act(tab, lambda: save(tab.keeper, tab.game))

    @rule(index=tab)
    def refresh_and_settle(self, index):
        tab = self.tabs[index]

        def action():
            for result in unsettled(tab.keeper):
                settle(tab.keeper, result.id, True)
            return tab.game and refresh(tab.keeper, tab.game)

        self.act(tab, action)

    @rule(index=tab, fault=st.sampled_from([None, None, "blocked", "full"]))
    def change_the_storage(self, index, fault):
        store = self.tabs[index].store
        store.blocked = fault == "blocked"
        store.capacity = store.size + 100 if fault == "full" else None

    @rule(index=tab, writes=st.integers(0, 5))
    def doom(self, index, writes):
        self.tabs[index].store.writes_left = writes

    @invariant()
    def nothing_is_lost_or_counted_twice(self):
        visitor = open_tab(FlakyStore(dict(self.items)))
        results = visitor.results()
        ids = {result.id for result in results}
        assert self.saved_results <= ids <= self.started
        assert self.saved_wins <= {result.id for result in results if result.won} <= self.won
        self.saved_results = ids
        figures = visitor.statistics()
        assert figures.won <= figures.played <= len(self.started)
        visitor.last_game()
        assert not visitor.faults

    def teardown(self):
        try:
            for tab in self.tabs:
                tab.store.blocked, tab.store.capacity, tab.store.writes_left = False, None, None
                note_dealt(tab.keeper, 1)
                assert not tab.keeper.has_unsaved
                self.saved_wins |= tab.unsaved_wins
            self.nothing_is_lost_or_counted_twice()
        finally:
            self.small_pages.stop()


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(
    max_examples=40, stateful_step_count=50, deadline=None, derandomize=True, database=None
)
