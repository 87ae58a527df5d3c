"""Games and settings come back as they were left, wherever the page is killed."""

import json
from itertools import count

import pytest

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.game import Game
from puffin_bluff.policies.daily import place_of
from puffin_bluff.settings import Settings
from tests.records.support import (
    RULES,
    TODAY,
    FlakyStore,
    Killed,
    choose,
    deal,
    draw,
    next_move,
    note_dealt,
    open_tab,
    play_out,
    save,
    state,
    totals,
    win,
)


def test_a_first_visit_finds_nothing_and_writes_nothing(store, keeper):
    assert keeper.last_game() is None
    assert keeper.settings() == Settings()
    assert totals(keeper) == (0, 0)
    assert (keeper.has_unsaved, keeper.faults, store.items) == (False, set(), {})


def test_position_time_and_statistics_survive_a_kill_after_any_move(store, keeper):
    game = deal(keeper)
    while not game.position.is_won:
        game.play(next_move(game))
        game.elapsed_ms += 1234
        assert save(keeper, game) is game
        reloaded = open_tab(store)
        assert state(reloaded.last_game()) == state(game)
        assert totals(reloaded) == (1, game.position.is_won)


def test_typed_cards_redo_magic_and_aids_survive(store, keeper):
    game = Game("typed", Deal.of(ORDERED_DECK[::-1], Rules("classic", None)), practice=True)
    save(keeper, game)
    game.play(game.position.magic_moves()[0])
    for _ in range(30):
        game.play(game.position.stock_move())
    game.rewind(3)
    game.aids.add("hint")
    save(keeper, game)
    assert state(open_tab(store).last_game()) == state(game)


def test_each_date_has_its_own_game_beside_the_ordinary_one(store, keeper):
    ordinary = draw(keeper, deal(keeper))
    daily = draw(keeper, deal(keeper, TODAY))
    assert open_tab(store).last_game().id == daily.id
    draw(keeper, ordinary)
    reloaded = open_tab(store)
    assert reloaded.last_game().id == ordinary.id
    assert state(reloaded.restore(place_of(TODAY))) == state(daily)
    assert reloaded.restore(place_of(TODAY.replace(day=24))) is None


@pytest.mark.parametrize("day", [None, TODAY])
def test_a_win_is_stored_once_at_whichever_write_the_page_dies(day):
    for writes in count():
        store = FlakyStore()
        keeper = open_tab(store)
        game = draw(keeper, deal(keeper, day))
        game.restart()
        store.writes_left = writes
        try:
            win(keeper, game)
            break
        except Killed:
            keeper = open_tab(store)
            game = keeper.last_game()
            game.restart()
            win(keeper, game)
            assert totals(open_tab(store)) == (1, 1)
    assert writes > 1
    reloaded = open_tab(store)
    game = reloaded.last_game()
    assert game.position.is_won
    save(reloaded, game)
    assert totals(reloaded) == (1, 1)


def test_a_game_whose_loss_was_stored_just_before_a_kill_can_still_be_won(store, keeper):
    game = draw(keeper, deal(keeper))
    store.writes_left = 1
    with pytest.raises(Killed):
        deal(keeper)
    keeper = open_tab(store)
    resumed = keeper.last_game()
    assert (resumed.id, totals(keeper)) == (game.id, (1, 0))
    resumed.restart()
    save(keeper, play_out(resumed))
    assert totals(keeper) == (1, 1)


def test_saving_a_game_that_was_never_dealt_puts_it_in_its_slot(keeper):
    draw(keeper, deal(keeper))
    game = Game("newcomer", Deal.of(617, RULES))
    assert save(keeper, game) is game
    assert keeper.last_game().id == "newcomer"
    assert totals(keeper) == (1, 0)


def test_settings_are_flat_json_for_the_boot_script(store, keeper):
    chosen = Settings(
        rule_set="classic", passes="unlimited", cloth="dusk", back="waves", timer=False
    )
    choose(keeper, **chosen.chosen)
    stored = json.loads(store.items["puffin-bluff:settings"])
    assert (stored["cloth"], stored["back"]) == ("dusk", "waves")
    assert open_tab(store).settings() == chosen


def test_the_last_300_deal_numbers_are_remembered(store, keeper):
    for number in [*range(1, 311), 200]:
        note_dealt(keeper, number)
    assert list(open_tab(store).dealt()) == [*range(11, 200), *range(201, 311), 200]
