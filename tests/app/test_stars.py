"""Stars and par: on the table, on the win screen and in Statistics."""

from functools import partial
from itertools import chain, repeat

import pytest

from puffin_bluff import Position, solve
from puffin_bluff.app import intents
from puffin_bluff.app.background import NEWS_EVERY_MS
from puffin_bluff.describe.statistics import trend
from puffin_bluff.play.counting import Filter
from puffin_bluff.play.jobs import BackgroundJob
from tests.app.desk import Desk
from tests.games import LOST_BY_HASTE, QUICK_WIN
from tests.memory_store import MemoryStore
from tests.records.support import FlakyStore
from tests.wins import LINK, only_by_magic, over_par, shortest

PAR, PUFFIN = 34, 35
WATCHING = intents.WATCH_SHORTEST(), intents.WATCH_PUFFIN()


def win(desk, moves, *, think=True):
    desk.play(moves, think=False)
    for verb in ("landed", "celebrated"):
        desk.send(verb, think=think)
    assert desk.screen == "win"
    return desk


def hooks(desk):
    table = desk.part("table")
    return table["data-par"], table["data-stars"]


def said(desk, part):
    return desk.dialog()[part]["text"]


def on_offer(desk):
    """Behind More: another try at the stars, the shortest win, and a warning of what that costs."""
    labels = desk.more()
    notes = {
        view["label"]["text"]: view["note"]["text"] for view in desk.dialog()["actions"]["items"]
    }
    desk.send("back", think=False)
    offers = {"try": "Try for three stars" in labels, "watch": "Watch the shortest win" in labels}
    offers["warning"] = "no more stars" in notes.get("Watch the shortest win", "")
    return [name for name, is_offered in offers.items() if is_offered]


def statistics(desk, *, think=True):
    desk.send("open", "statistics", think=think)
    return desk.dialog()


def total(desk):
    return int(statistics(desk)["star-total"]["text"])


def one_step(desk):
    return desk.app.think(lambda: True)


def without_stars(desk):
    """The same history, as a release without stars would have left it."""
    store = MemoryStore()
    store.items = {key: text for key, text in desk.store.items.items() if ":stars:" not in key}
    return store


@pytest.mark.parametrize(
    ("extra", "stars", "headline", "outlook"),
    [
        (0, 3, "Three stars, right on par!", "no shorter way"),
        (1, 3, "Three stars!", "level with the puffin"),
        (2, 3, "Three stars!", "just 2 moves over par"),
        (3, 2, "Two stars!", "in 36 moves or fewer"),
    ],
)
def test_an_unaided_win_is_held_against_par(extra, stars, headline, outlook):
    desk = win(Desk(LINK), over_par(extra))
    assert hooks(desk) == (PAR, stars)
    assert desk.dialog()["scene"] == {"data-earned": stars, "data-on-par": extra == 0}
    assert said(desk, "headline") == headline
    assert outlook in said(desk, "outlook")
    assert said(desk, "race") == f"You {PAR + extra} · Puffin {PUFFIN} · Perfect {PAR}"
    assert desk.state.announcement.endswith("You won!")  # The screen tells the rest.
    assert on_offer(desk) == ["try", "watch", "warning"][stars == 3 :]
    desk.send("share")
    assert desk.requests[-1][1].endswith("points. " + "⭐" * stars + " · First try")


def test_an_aid_leaves_one_star_which_needs_no_par():
    desk = Desk()
    desk.send("link", LINK, think=False)
    desk.send("hint", think=False)
    win(desk, shortest(), think=False)
    assert hooks(desk) == (None, 1)
    desk.send("refresh")
    assert (hooks(desk), desk.dialog()["scene"]["data-on-par"]) == ((PAR, 1), False)
    assert statistics(desk)["trend"]["hidden"]


def test_a_deal_that_only_magic_wins_has_no_par():
    deal, moves = only_by_magic()
    desk = win(Desk(f"#deal={deal}"), moves)
    assert (hooks(desk), on_offer(desk)) == ((None, 1), [])
    assert said(desk, "race") == f"You {len(moves)} · Puffin lost"
    assert "Only magic" in said(desk, "outlook")
    assert total(desk) == 1


@pytest.mark.parametrize(
    ("link", "is_shown"),
    [("#kind=hard", True), ("#daily=today", True), ("#kind=random", False), (LINK, False)],
)
def test_par_shows_before_the_win_only_where_a_win_is_promised(link, is_shown):
    desk = Desk(link)
    par = len(solve(desk.game.position, shortest=True)) if is_shown else None
    assert hooks(desk) == (par, None)


def test_a_stored_par_shows_at_once_after_a_reload_and_on_a_replay():
    desk = win(Desk(LINK), over_par(3))
    again = Desk()
    again.app.import_file(desk.exported())
    again.send("link", LINK, think=False)
    desk.send("restart", think=False)
    assert hooks(again) == hooks(desk) == (PAR, None)
    assert again.game.practice
    assert again.game.shortest_win is None


def test_until_par_is_in_the_win_says_so_and_then_it_is_announced():
    desk = Desk()
    desk.send("link", LINK, think=False)
    win(desk, shortest(), think=False)
    assert (hooks(desk), said(desk, "headline")) == ((None, None), "Two stars so far…")
    assert "still being worked out" in said(desk, "outlook")
    assert desk.dialog()["verdict"] == {"role": "status"}
    assert said(desk, "race") == f"You {PAR} · Puffin … · Perfect …"
    assert not any(map(desk.app.allows, WATCHING))
    desk.send("share", think=False)
    assert "⭐" not in desk.requests[-1][1]

    while not one_step(desk)[1]:
        assert hooks(desk) == (None, None)
    assert hooks(desk) == (PAR, 3)
    desk.think()
    assert all(map(desk.app.allows, WATCHING))
    assert desk.state.announcement.startswith("Three stars, right on par!")
    assert on_offer(desk) == ["watch", "warning"]


def test_after_the_win_par_comes_before_the_coach():
    desk = Desk()
    desk.send("link", LINK, think=False)
    win(desk, shortest(), think=False)
    desk.app._jobs.replace("study", BackgroundJob(repeat(None)))
    for _ in range(20):
        desk.app.think(partial(next, chain(repeat(False, 5000), [True])))
    assert hooks(desk) == (PAR, 3)


def test_a_replay_betters_the_stars_and_no_other_figure():
    desk = win(Desk(LINK), over_par(3))
    before = desk.records.statistics()
    desk.send("restart")
    win(desk, shortest())
    desk.send("restart")
    win(desk, over_par(3))
    assert (hooks(desk), on_offer(desk)) == ((PAR, 2), ["watch", "warning"])
    assert "keep the three stars" in said(desk, "outlook")
    desk = Desk("#deal=617", store=desk.store)
    after = desk.records.statistics()
    assert (before.stars.total, total(desk)) == (2, 3)
    assert after._replace(stars=before.stars) == before
    assert desk.dialog()["games"]["items"][0]["rating"]["aria-label"] == "3 stars"


def test_a_replay_of_a_lost_deal_earns_stars_but_no_win():
    desk = Desk(LINK)
    for step in (("draw",), ("new-deal",), ("confirm",), ("link", LINK)):
        desk.send(*step)
    assert hooks(desk) == (None, None)
    win(desk, shortest())
    assert (total(desk), desk.records.statistics().won) == (3, 0)


def test_one_star_is_singular():
    desk = Desk(LINK)
    desk.send("hint")
    assert statistics(desk)["star-word"]["text"] == "Stars"
    desk.send("close")
    assert statistics(win(desk, shortest()))["star-word"]["text"] == "Star"


def test_stars_belong_to_a_deal_under_its_rules_and_obey_the_filters():
    desk = win(Desk(LINK), shortest())
    desk.send("link", f"{LINK}&passes=unlimited")
    win(desk, over_par(3))
    assert total(desk) == 5
    assert desk.dialog()["trend-chart"]["aria-label"].endswith("oldest first: 0 and 3")
    desk.send("filter", "passes", "unlimited")
    assert said(desk, "star-total") == "2"
    assert said(desk, "trend-words") == "Your last win without help was 3 over par."


@pytest.mark.parametrize("is_practice", [False, True])
def test_a_win_that_is_left_before_par_is_in_still_gets_its_stars(is_practice):
    desk = Desk()
    desk.send("link", LINK, think=False)
    if is_practice:
        win(desk, over_par(3), think=False).send("restart", think=False)
    win(desk, shortest(), think=False).send("new-deal", think=False)
    assert total(Desk(store=desk.store)) == 3


def test_a_reload_before_par_is_in_finds_it():
    desk = Desk()
    desk.send("link", LINK, think=False)
    win(desk, over_par(1), think=False)
    assert hooks(Desk(store=desk.store)) == (PAR, 3)


def test_watching_the_shortest_win_keeps_the_stars_and_ends_the_chance_of_more():
    desk = win(Desk(LINK), over_par(3))
    desk.send("watch-shortest")
    desk = Desk(store=desk.store)
    assert (hooks(desk), on_offer(desk)) == ((PAR, 2), ["watch"])
    assert "no more stars" in said(desk, "outlook")
    desk.send("restart")
    win(desk, shortest())
    assert (hooks(desk), total(desk)) == ((PAR, 1), 2)


def test_two_tabs_and_two_devices_keep_the_best():
    here = win(Desk(LINK), over_par(3))
    tab, away = Desk(store=here.store), Desk()
    assert "replay" not in away.imported(here.exported())
    away.send("link", LINK)
    win(away, shortest())
    assert here.imported(away.exported()) == "Brought in your best replay of 1 deal."
    before = dict(here.store.items)
    assert here.imported(away.exported()) == "That file holds nothing new."
    assert here.store.items == before
    assert total(tab) == total(here) == total(away) == 3


def test_stars_are_kept_in_memory_while_storage_is_blocked():
    store = FlakyStore()
    store.blocked = True
    desk = win(Desk(LINK, store=store), over_par(3))
    desk.send("restart")
    win(desk, shortest())
    assert total(desk) == 3
    store.blocked = False
    desk.send("refresh")
    assert total(Desk(store=store)) == 3


@pytest.fixture
def veteran():
    """Three wins from before there were stars: one at par, one aided, and one two over."""
    desk = win(Desk(LINK), shortest())
    desk.send("link", "#deal=617")
    desk.send("hint")
    win(desk, solve(desk.game.position)).send("link", f"#deal={LOST_BY_HASTE}")
    win(desk, solve(Position.deal(LOST_BY_HASTE))).send("link", "#deal=1")
    return Desk(store=without_stars(desk))


def awaited(desk):
    return [deal for deal, _ in desk.records.statistics(Filter()).stars.awaited]


def test_earlier_wins_get_their_stars_in_statistics_newest_first(veteran):
    assert awaited(veteran) == [LOST_BY_HASTE, QUICK_WIN]
    view = statistics(veteran, think=False)
    assert view["star-total"]["text"] == "5"
    assert "Still checking 2 wins" in view["awaited"]["text"]
    assert "so far" in view["games"]["items"][0]["rating"]["aria-label"]
    while not one_step(veteran)[1]:
        pass
    assert awaited(veteran) == [QUICK_WIN]
    veteran.now_ms += NEWS_EVERY_MS
    while not one_step(veteran)[1]:
        pass
    assert said(veteran, "star-total") == "7"
    assert said(veteran, "settled") == said(veteran, "awaited") != ""
    assert awaited(Desk(store=veteran.store)) == []


def test_the_backlog_rests_unless_statistics_is_in_sight(veteran):
    statistics(veteran, think=False)
    one_step(veteran)
    veteran.set_visible(False)
    veteran.send("close")
    veteran.set_visible(True)
    assert len(awaited(veteran)) == 2


def test_statistics_finds_the_pars_of_wins_that_another_tab_brings_in(veteran):
    desk = Desk("#deal=1")
    statistics(desk)
    Desk(store=desk.store).imported(veteran.exported(), think=False)
    assert len(awaited(desk)) == 2
    desk.send("refresh")
    assert (awaited(desk), said(desk, "star-total")) == ([], "7")


def test_a_replay_knows_the_stars_of_an_earlier_win(veteran):
    veteran.send("link", LINK)
    assert hooks(veteran) == (PAR, None)
    win(veteran, over_par(3))
    assert on_offer(veteran) == ["watch", "warning"]


def test_the_trend_compares_the_later_wins_with_the_earlier():
    assert trend([9, 8, 8, 8, 1, 2, 3]) == (
        "Your last 3 wins averaged 2 over par. The 3 before averaged 8."
    )
    assert trend([4, 6]) == "Your last 2 wins without help averaged 5 over par."
