"""What counts as played, won and lost, and what a long history costs."""

from itertools import count

import pytest

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.counting import Filter
from puffin_bluff.policies import policy_of
from puffin_bluff.records.history import RECENT_PAGES, RECENT_RESULTS
from tests.app.desk import Desk
from tests.records.support import (
    RULES,
    TODAY,
    FlakyStore,
    Killed,
    deal,
    draw,
    lose,
    open_tab,
    save,
    settle,
    totals,
    unsettled,
    win,
)
from tools.bench.history_data import fill_history, finished_games


def streaks(keeper):
    figures = keeper.statistics()
    return figures.streak, figures.best_streak


def test_a_game_counts_from_its_first_move_but_is_no_loss_yet(keeper):
    win(keeper)
    game = deal(keeper)
    assert totals(keeper) == (1, 1)
    draw(keeper, game)
    game.restart()
    save(keeper, game)
    figures = keeper.statistics()
    assert (figures.played, figures.in_progress, figures.percent_won, figures.streak) == (
        2,
        1,
        100,
        1,
    )
    deal(keeper)
    figures = keeper.statistics()
    assert (figures.played, figures.in_progress, figures.percent_won, figures.streak) == (
        2,
        0,
        50,
        0,
    )


def test_a_result_describes_its_game(store, keeper):
    game = deal(keeper, rules=Rules("classic", None), kind="hard")
    game.elapsed_ms = 61_500
    win(keeper, game)
    (result,) = open_tab(store).statistics().recent
    assert (result.id, result.deal, result.rules) == (game.id, game.deal, game.rules)
    assert (result.won, result.winnable, result.aided) == (True, True, False)
    assert (result.move_count, result.score) == (len(game.moves), score(game.position).total)
    assert (result.elapsed_ms, result.finished_on) == (61_500, TODAY)


def test_win_replay_and_win_again_is_one_win(keeper):
    game = win(keeper)
    assert [result.rules for result in policy_of(game.deal).same_cards(keeper)] == [RULES]
    assert not policy_of(Deal.of(617, RULES)).same_cards(keeper)


def test_playing_on_from_the_review_of_a_win_changes_no_figure(keeper):
    game = win(keeper)
    before = keeper.statistics()
    for finish in (lambda: win(keeper, game), lambda: deal(keeper)):
        game.rewind(5)
        save(keeper, game)
        assert keeper.statistics() == before
        finish()
        assert keeper.statistics() == before


def test_only_a_winnable_loss_breaks_the_streak(keeper):
    win(keeper)
    lose(keeper, verdict=False)
    win(keeper)
    assert streaks(keeper) == (2, 2)
    lose(keeper, verdict=True)
    win(keeper)
    assert streaks(keeper) == (1, 2)


@pytest.mark.parametrize(("winnable", "streak"), [(True, 1), (False, 2)])
def test_a_late_verdict_is_settled_in_its_place(store, keeper, winnable, streak):
    win(keeper)
    lost = lose(keeper, verdict=None)
    win(keeper)
    keeper = open_tab(store)
    assert [(result.id, result.deal) for result in unsettled(keeper)] == [(lost.id, lost.deal)]
    settle(keeper, lost.id, winnable)
    assert unsettled(open_tab(store)) == []
    assert (totals(keeper), streaks(keeper)) == ((3, 2), (streak, streak))


def test_a_clock_that_is_set_back_does_not_reorder_the_history(store, keeper):
    lose(keeper)
    win(open_tab(store, now_ms=5))
    assert [result.won for result in keeper.statistics().recent] == [True, False]


def test_bests_are_for_unaided_wins(keeper):
    aided = deal(keeper)
    aided.aids.add("hint")
    win(keeper, aided)
    figures = keeper.statistics()
    assert (figures.best_time_ms, figures.best_moves, figures.best_score) == (None, None, None)
    for elapsed_ms in (9000, 7000, 8000):
        game = deal(keeper)
        game.elapsed_ms = elapsed_ms
        win(keeper, game)
    figures = keeper.statistics()
    assert (figures.best_time_ms, figures.best_moves) == (7000, len(game.moves))
    assert figures.best_score == score(game.position).total


def test_figures_by_rules_passes_and_kind(keeper):
    win(keeper, deal(keeper, rules=Rules("classic", None), kind="hard"))
    win(keeper, deal(keeper, rules=Rules("classic", 3)))
    win(keeper, deal(keeper, TODAY))
    draw(keeper, deal(keeper))
    assert keeper.statistics(Filter(rule_set="classic")).played == 2
    assert keeper.statistics(Filter(passes="unlimited")).played == 1
    assert keeper.statistics(Filter(kind="daily")).played == 1
    assert keeper.statistics(Filter("puffin", "3", "easy"))[:4] == (1, 1, 0, None)
    assert keeper.statistics(Filter(passes="1")).played == 0


def test_binding_pages_keeps_every_game_and_few_keys(store, keeper):
    waiting = lose(keeper, verdict=None)
    ids = [lose(keeper).id for _ in range(2 * RECENT_RESULTS + 200)]
    keeper = open_tab(store)
    assert totals(keeper) == (len(ids) + 1, 0)
    assert [result.id for result in keeper.statistics().recent] == ids[:-31:-1]
    assert [result.id for result in unsettled(keeper)] == [waiting.id]
    assert len([key for key in store.items if ":history:" in key]) <= RECENT_PAGES + 3


def test_no_game_is_lost_at_whichever_write_the_binding_dies():
    prepared = FlakyStore()
    fill_history(prepared, 400)
    keeper = open_tab(prepared)
    for _ in range(RECENT_PAGES):  # The made-up history has one recent page.
        win(keeper)
    for writes in count():
        store = FlakyStore(dict(prepared.items))
        store.writes_left = writes
        try:
            deal(open_tab(store))
            break
        except Killed:
            assert open_tab(store).statistics() == keeper.statistics()
    assert writes > RECENT_PAGES
    assert open_tab(store).statistics() == keeper.statistics()


def test_ten_thousand_games_are_small_and_stay_out_of_start_up_and_play(store):
    fill_history(store, 10_000)
    assert store.size * 2 < 1_500_000
    keeper = open_tab(store)
    desk = Desk(store=store)
    desk.send("deal")
    desk.send("draw")
    desk.send("undo")
    win(keeper)
    assert sum(len(store.items.get(key, "")) for key in set(store.keys_read)) < 10_000
    wins = sum(result.won for result in finished_games(10_000))
    assert totals(keeper) == (10_002, wins + 1)
