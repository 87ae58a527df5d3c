"""After an update, a tab of the first release may stay open beside a new one, on one store."""

import json

import pytest

from puffin_bluff import Position, solve
from puffin_bluff.app.state import Paused
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.records import first_release
from puffin_bluff.records.history import RECENT_PAGES
from puffin_bluff.settings import SETTINGS
from tests.app.desk import Desk
from tests.app.first_release import released_desk
from tests.memory_store import MemoryStore
from tests.wins import shortest

each_place = pytest.mark.parametrize("link", ["#deal=3", "#daily=2026-12-25"])
each_way = pytest.mark.parametrize("order", [1, -1], ids=["old first", "new first"])


@pytest.fixture
def tabs():
    store = MemoryStore()
    old, new = released_desk("#deal=3", store=store), Desk(store=store)
    yield old, new
    for desk in (old, released_desk(store=store)):
        desk.keeper.export_text()  # It reads every record.
        assert (desk.app._archive.notice(), desk.keeper.trouble) == (None, False)
    for desk in (new, Desk(store=store)):
        desk.exported()
        assert (desk.records.faults, desk.records.has_unsaved) == (set(), False)
    assert {json.loads(text)["format"] for text in store.items.values()} == {1}


def hear(*desks):
    """The storage event."""
    for desk in desks:
        desk.send("refresh")


def moves(desk):
    return list(map(str, desk.game.moves))


def story(game):
    facts = (game.id, game.deal.number, game.deal.day, game.started_on, game.elapsed_ms, game.aids)
    return (*facts, str(game.rules), list(map(str, game.moves)), list(map(str, game.undone)))


def figures(records):
    """As plain values, since each version has its own classes."""
    found = records.statistics()
    results = [(r.id, r.won, r.winnable, r.aided, r.score, r.elapsed_ms) for r in found.recent]
    return found.played, found.won, found.streak, found.best_time_ms, results


def winning_line(desk):
    return solve(Position.deal(desk.game.deal.number, Rules.parse(str(desk.game.rules))))


def win(desk, link):
    desk.send("link", link)
    desk.play(winning_line(desk), think=False)
    assert desk.game.position.is_won


def lose(desk, link):
    desk.send("link", link)
    desk.send("draw")
    desk.send("new-deal")
    desk.send("confirm")


def let_time_pass(desk, milliseconds):
    desk.now_ms += milliseconds
    desk.app.tick()


@each_way
@each_place
def test_they_win_one_game_by_moving_in_turn(tabs, link, order):
    for desk in tabs:
        desk.send("link", link)
    hear(*tabs)
    line = winning_line(tabs[0])
    for number, move in enumerate(line):
        tabs[::order][number % 2].play([move], think=False)
        hear(*tabs)
        assert moves(tabs[0]) == moves(tabs[1]) == list(map(str, line[: number + 1]))
    assert figures(tabs[0].keeper) == figures(tabs[1].records)
    assert figures(tabs[1].records)[:2] == (1, 1)


@each_way
def test_saving_the_clock_disturbs_no_game_and_loses_no_time(tabs, order):
    idle, busy = tabs[::order]
    busy.send("draw")
    hear(idle)
    game = busy.game
    let_time_pass(idle, 9000)
    busy.send("draw")
    assert (busy.game, len(game.moves), game.elapsed_ms) == (game, 2, 9000)
    let_time_pass(idle, 9000)  # It has not heard of that move.
    hear(busy)
    assert busy.game is game
    assert story(idle.game) == story(game) == story(Desk(store=tabs[1].store).game)


def test_a_pause_in_either_disturbs_neither(tabs):
    old, new = tabs
    old.send("draw")
    hear(new)
    game = old.game
    new.send("pause")
    let_time_pass(old, 6000)
    old.send("pause")
    hear(old, new)
    assert (old.game, old.session.paused) == (game, True)
    for desk in (new, Desk(store=new.store)):
        assert isinstance(desk.state.mode, Paused)
        assert story(desk.game) == story(game)


def test_each_keeps_the_others_settings(tabs):
    old, new = tabs
    old.send("open", "settings")
    new.choose("passes", "2")
    old.send("choose", "back=waves")
    new.choose("cloth", "dusk")
    old.send("choose", "rules=classic")
    new.choose("timer", False)
    hear(old, new)
    for settings in (old.keeper.settings, new.state.settings):
        chosen = (str(settings.rules), settings.back, settings.cloth, settings.timer)
        assert chosen == ("classic-2", "waves", "dusk", False)


def test_the_release_reads_every_choice_of_every_setting_that_it_has(tabs):
    old, new = tabs
    for name in SETTINGS.keys() & {*old.keeper.settings._fields, "rule_set", "passes"}:
        for choice in first_release.SETTINGS.get(name, SETTINGS[name].choices):
            new.choose(name, choice)
            hear(old)
            for field, value in old.keeper.settings._asdict().items():
                assert str(value) == str(getattr(new.state.settings, field))


@each_way
def test_wins_and_losses_in_each_survive_the_binding_of_pages(tabs, order):
    binder, other = tabs[::order]
    store = tabs[1].store
    for turn in range(1, 7):
        win(tabs[turn % 2], f"#daily=2026-12-0{turn}")
    for turn in range(4):
        hear(*tabs)
        win(tabs[turn % 2], "#kind=easy")
    losses = 0
    for desk in (binder, other):
        pages = set()
        while pages <= store.items.keys():
            pages = {key for key in store.items if ":history:" in key}
            lose(desk, "#kind=easy")
            losses += 1
            assert losses < 3 * RECENT_PAGES
    hear(*tabs)
    assert figures(tabs[0].keeper) == figures(tabs[1].records)
    assert figures(tabs[1].records)[:2] == (10 + losses, 10)
    assert len(tabs[0].keeper.calendar().won) == 6


def fill(desk):
    win(desk, "#daily=2026-12-24")
    win(desk, "#deal=3")
    lose(desk, "#deal=13")
    desk.send("sound")
    for verb in ("draw", "hint", "draw", "undo", "today", "draw"):
        desk.send(verb)


def assert_hold_the_same(old, new):
    assert figures(old.keeper) == figures(new.records)
    assert figures(new.records)[:2] == (5, 2)
    for day in (None, new.day):
        assert story(old.keeper.load_game(day)) == story(new.records.game(day))
    assert list(old.keeper.recent_numbers()) == new.records.dealt() != []
    assert old.keeper.settings.sound is new.records.settings().sound is True


def test_the_new_version_opens_the_releases_export_whole():
    old, new = released_desk(store=MemoryStore()), Desk()
    fill(old)
    assert new.imported(old.keeper.export_text().encode()) == (
        "Brought in 3 finished games. Brought in 2 games in progress. Brought in your settings."
    )
    assert_hold_the_same(old, new)


def test_the_release_opens_the_new_versions_export_whole():
    old, new = released_desk(store=MemoryStore()), Desk()
    fill(new)
    said = old.keeper.import_bytes(new.exported())
    assert said == "Brought in 3 finished games, 2 games in progress and your settings."
    assert_hold_the_same(old, new)


def test_the_release_leaves_spares_and_solved_decks_in_storage_but_does_not_export_them(tabs):
    old, new = tabs
    away = Desk("#deal=617")
    for desk in (away, new):
        desk.send("draw")
    new.imported(away.exported())
    new.send("open", "own-deal")
    new.send("solve-own", "13")
    lose(old, "")
    win(old, "#daily=2026-12-25")
    assert [spare.id for spare in new.records.spare_games()] == [away.game.id]
    assert new.records.has_seen_solved(shuffled(13))
    assert not {"spares", "solved"} & json.loads(old.keeper.export_text()).keys()


def test_a_win_in_the_release_gets_its_stars_and_the_release_leaves_them_alone(tabs):
    old, new = tabs
    old.play(shortest(), think=False)
    lose(old, "#deal=13")
    new.send("open", "statistics")
    assert new.dialog()["star-total"]["text"] == "3"
    noted = new.records.standings()
    win(old, "#daily=2026-12-25")
    assert new.records.standings() == noted


def test_the_release_forgets_that_a_default_was_chosen(tabs):
    old, new = tabs
    new.choose("back", "puffin")
    old.send("sound")
    assert new.records.settings().chosen == {"sound": True}


def test_a_move_in_the_release_before_it_has_heard_of_another_gives_way(tabs):
    old, new = tabs
    new.send("draw")
    new.send("draw")
    old.send("draw")
    hear(new)
    assert moves(old) == moves(new) == ["draw", "draw"]


@pytest.mark.parametrize("name", ["relaxed", "sweep"])
def test_the_release_leaves_the_records_of_a_house_rule_alone(name):
    store = MemoryStore()
    old, new = released_desk("#deal=3", store=store), Desk(store=store)
    new.choose("rule_set", name)
    win(new, "#kind=easy")
    new.send("new-deal")
    new.send("draw")
    newer = {key: text for key, text in store.items.items() if json.loads(text)["format"] > 1}
    assert {key.split(":")[1] for key in newer} == {"settings", "game", "history"}

    for desk in (old, released_desk(store=store)):
        hear(desk)
        desk.send("sound")
        lose(desk, "#deal=13")
        assert "newer version" in desk.app._archive.notice().text
        with pytest.raises(ValueError, match="newer version"):
            desk.keeper.import_bytes(new.exported())
    assert newer.items() <= store.items.items()
    assert not any(":damaged:" in key for key in store.items)
    reloaded = Desk(store=store)
    assert (story(reloaded.game), reloaded.state.settings.rule_set) == (story(new.game), name)


def test_the_release_keeps_its_wins_while_a_house_rule_has_the_table():
    store = MemoryStore()
    old = released_desk("#deal=3", store=store)
    line = winning_line(old)
    old.play(line[:5], think=False)
    new = Desk(store=store)
    for step in (("link", "#deal=617&rules=sweep"), ("confirm",), ("draw",)):
        new.send(*step)
    hear(old)
    old.play(line[5:], think=False)
    win(old, "#daily=2026-12-24")
    reloaded = Desk(store=store)
    assert figures(reloaded.records)[:2] == (3, 2)
    assert story(reloaded.records.game(None)) == story(new.game)


@each_way
def test_the_release_still_sees_its_own_results_among_those_of_a_house_rule(order):
    store = MemoryStore()
    old, new = released_desk(store=store), Desk(store=store)
    win(old, "#daily=2026-12-24")
    for _ in range(RECENT_PAGES):
        lose(new, "#kind=easy&rules=relaxed")
    for desk in (old, new)[::order]:
        desk.send("link", "#daily=2026-12-23")
    assert sum(":history:" in key for key in store.items) < RECENT_PAGES
    assert figures(old.keeper)[:2] == (1, 1)
    assert figures(new.records)[:2] == (1 + RECENT_PAGES, 1)
