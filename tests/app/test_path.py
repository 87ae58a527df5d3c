"""Progress along the Cliff Path, its keepsakes, and all that they must survive."""

import json
from datetime import date

import pytest

from puffin_bluff import solve
from puffin_bluff.app import intents
from puffin_bluff.deals.puzzles import PUZZLES, puzzles_of
from puffin_bluff.play import keepsakes
from puffin_bluff.play.stars import BestResult
from puffin_bluff.words.labels import KEEPSAKES
from tests.app.desk import Desk
from tests.records.support import FlakyStore, Killed, deal, open_tab, set_aside, win

PATH = "puffin-bluff:path"


def solved(desk, *numbers, hinted=False):
    for number in numbers:
        desk.send("link", f"#puzzle={number}")
        if hinted:
            desk.send("hint")
        desk.play(solve(desk.game.position, shortest=True))
        desk.ring_timers()
    return desk


def started(desk, number, move_count=1):
    desk.send("link", f"#puzzle={number}")
    desk.play(solve(desk.game.position)[:move_count])
    return desk


def reached(desk):
    return [number for number in PUZZLES if desk.app.allows(intents.PUZZLE(number))]


def stars(desk):
    progress = desk.records.progress()
    return {number: progress.best_of(number).stars for number in progress.best}


def found(desk):
    return {name for name in KEEPSAKES if desk.app.allows(intents.SHELVE(name))}


def test_six_wins_open_the_next_stop():
    desk = solved(Desk(), 1, 2, 4, 5, 8)
    assert reached(desk) == [*puzzles_of(1)]
    assert desk.dialog()["next"]["data-value"] == 3
    solved(desk, 7)
    assert reached(desk) == [*puzzles_of(1), *puzzles_of(2)]
    assert desk.dialog()["next"]["data-value"] == 9


def test_a_link_opens_any_puzzle_and_only_that_one():
    desk = started(Desk(), 30)
    assert reached(desk) == [*puzzles_of(1), 30]
    desk.send("puzzle", "31")
    assert desk.part("table")["data-puzzle"] == 30


def test_after_the_last_puzzle_there_is_only_the_map():
    desk = Desk()
    desk.store.items[PATH] = json.dumps({"path": [f"{number} +" for number in PUZZLES]})
    solved(desk, 1)
    assert desk.dialog()["next"]["hidden"]
    desk.send("close")
    assert "Next puzzle" not in desk.offers()
    assert found(desk) == {keepsakes.SHELL, *keepsakes.OF_STOP.values()}


def test_puzzles_leave_the_ordinary_game_and_the_statistics_alone():
    desk = Desk("#deal=617")
    desk.send("draw")
    figures, before = desk.records.statistics(), dict(desk.store.items)
    started(solved(started(desk, 9), 1, 1), 41)
    assert desk.screen is None
    assert desk.records.statistics() == figures
    changed = {key.split(":")[1] for key, _ in desk.store.items.items() - before.items()}
    assert changed == {"current", "endings", "path", "puzzle", "tries"}
    desk.send("ordinary")
    assert (desk.game.deal.setup.number, len(desk.game.moves)) == (617, 1)


def test_a_new_deal_from_a_puzzle_asks_about_the_ordinary_game_only():
    desk = started(Desk(), 9)
    assert not desk.app.allows(intents.ORDINARY())
    desk.send("new-deal")
    desk.send("draw")
    started(desk, 10)
    desk.send("new-deal")
    assert "(Easy · #" in desk.dialog()["question"]["text"]


def test_each_puzzle_keeps_its_game_through_a_reload():
    desk = started(started(Desk(), 9, 2), 10, 3)
    desk.send("undo")
    desk.send("pause")
    again = Desk(store=desk.store)
    assert (again.part("table")["data-status"], vars(again.game)) == ("paused", vars(desk.game))
    again.send("link", "#puzzle=9")
    assert len(again.game.moves) == 2
    solved(again, 9)
    assert Desk(store=desk.store).screen == "solved"


def test_a_worse_replay_takes_no_star_away():
    desk = solved(solved(Desk(), 1), 1, hinted=True)
    assert "You keep the three stars" in desk.dialog()["outlook"]["text"]
    assert stars(desk) == {1: 3}


def test_two_tabs_share_a_puzzle_and_keep_each_others_wins():
    one = Desk("#puzzle=4")
    two = Desk(store=one.store)
    started(one, 4, 2)
    two.send("refresh")
    assert two.game.moves == one.game.moves
    solved(one, 1)
    solved(two, 2)
    assert stars(Desk(store=one.store)) == {1: 3, 2: 3}


def test_blocked_storage_plays_on_exports_and_merges_when_it_returns():
    store = FlakyStore()
    store.blocked = True
    desk = started(solved(Desk(store=store), *puzzles_of(1)), 9)
    desk.send("shelve", "starfish")
    assert "history could not be saved" in desk.words
    elsewhere = Desk()
    elsewhere.imported(desk.exported())
    assert len(stars(elsewhere)) == 8
    solved(Desk(store=FlakyStore(store.items)), 10, hinted=True)
    store.blocked = False
    desk.send("refresh")
    again = Desk("#puzzle=9", store=store)
    assert stars(again) == {**dict.fromkeys(puzzles_of(1), 3), 10: 1}
    assert (len(again.game.moves), again.part("keepsake")["data-keepsake"]) == (1, "starfish")


@pytest.mark.parametrize("writes", range(2))
def test_a_page_that_is_killed_on_the_winning_move_never_shows_a_win_that_is_not_kept(writes):
    desk = started(Desk(store=FlakyStore()), 1, 2)
    desk.store.writes_left = writes
    with pytest.raises(Killed):
        desk.send("tap", "Kh")
    again = Desk(store=desk.store)
    assert (len(again.game.moves), len(stars(again))) == (2, writes)


def test_import_keeps_the_best_of_both_and_twice_changes_nothing():
    here = started(solved(solved(Desk(), 1), 2, hinted=True), 10)
    there = started(started(solved(solved(Desk(), 2, 3), 1, hinted=True), 9, 2), 10, 3)
    assert here.imported(there.exported()) == "Brought in your progress on 3 puzzles."
    assert stars(here) == {1: 3, 2: 3, 3: 3}
    assert [len(here.records.restore(f"puzzle:{number}").moves) for number in (9, 10)] == [2, 1]
    before = dict(here.store.items)
    assert here.imported(there.exported()) == "That file holds nothing new."
    assert here.store.items == before


def test_import_brings_the_later_copy_of_a_puzzle():
    here, there = started(Desk(), 9), Desk()
    there.imported(here.exported())
    here.imported(solved(there, 9).exported())
    assert (here.part("table")["data-status"], list(stars(here))) == ("won", [9])


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: file["path"].append("49 3"), "“path” cannot be “49 3”"),
        (lambda file: file["path"].append("2 0"), "“path” cannot be “2 0”"),
        (lambda file: file["games"][0].update(tag="49"), "“kind” cannot be “puzzle 49”"),
        (lambda file: file["games"][0].update(tag="2"), "“kind” cannot be “puzzle 2”"),
        (lambda file: file["games"][0].update(moves="*A"), "Move 1 is illegal"),
        (lambda file: file["games"][0].update(kind="easy", tag=""), "“kind” cannot be “easy”"),
        (lambda file: file["games"].extend(file["games"]), "two games for one place"),
    ],
)
def test_a_bad_file_says_why_and_changes_nothing(spoil, said):
    file, desk = json.loads(solved(Desk(), 1).exported()), Desk()
    spoil(file)
    assert said in desk.imported(json.dumps(file).encode())
    assert not desk.store.items


def test_the_whole_lines_of_a_damaged_record_are_kept():
    desk = solved(Desk(), 1, 2, 3)
    desk.store.items[PATH] = desk.store.items[PATH][:-5]
    again = open_tab(desk.store)
    assert again.progress().best == {
        1: BestResult(None, True, 3),
        2: BestResult(None, True, 4),
    }
    again.flush()
    assert len(set_aside(desk.store)) == 1


def test_a_finished_stop_earns_a_keepsake_for_the_shelf():
    desk = solved(Desk(), *puzzles_of(1)[:-1], hinted=True)
    desk.send("shelve", "starfish")
    assert (desk.part("keepsake")["data-keepsake"], found(desk)) == ("shell", {"shell"})
    solved(desk, 8)
    assert desk.dialog()["stop-name"]["text"] == "Starfish"
    desk.send("shelve", "starfish")
    elsewhere = Desk("#deal=1")
    elsewhere.imported(desk.exported())
    for player in (Desk(store=desk.store), elsewhere):
        assert player.part("keepsake")["data-keepsake"] == "starfish"


def test_twenty_wins_of_a_past_month_earn_its_keepsake():
    desk = Desk("#deal=1")
    for day in [date(2026, 4, 1), *(date(2026, 3, number) for number in range(1, 20))]:
        win(desk.records, deal(desk.records, day))
    assert found(desk) == {"shell"}
    for number, note in ((25, "I found you a keepsake for March: Mermaid's purse."), (26, "")):
        desk.send("day", f"2026-03-{number}")
        desk.play(solve(desk.game.position))
        desk.ring_timers()
        assert desk.dialog()["note"]["text"] == note
        assert found(desk) == {"shell", "purse"}


def test_every_keepsake_can_be_earned():
    earnable = [keepsakes.SHELL, *keepsakes.OF_STOP.values(), *keepsakes.OF_MONTH.values()]
    assert earnable == list(KEEPSAKES)
