"""A walk through every screen, and every kind of advice and announcement, without a browser."""

import json
from datetime import date, timedelta
from typing import get_args

from puffin_bluff import Rules, solve
from puffin_bluff.app import intents
from puffin_bluff.app.device import Features, OfflineCopy
from puffin_bluff.deals.puzzles import PUZZLES, puzzles_of
from puffin_bluff.play.stars import BestResult
from puffin_bluff.play.streaks import WINS_TO_CLIMB
from tests.app.desk import Desk
from tests.games import (
    DODGED_THEN_LOST,
    GIZA,
    GIZA_LOST,
    HALF_PLAYED_TEXT,
    LOST_AFTER_A_PASS,
    LOST_BY_HASTE,
    LOST_TO_A_KNOT,
    LOST_TO_THE_STOCK,
    NEVER_WINNABLE,
    QUICK_WIN,
    THREES,
    UNLUCKY,
    UNSWEPT,
    after,
    careless_moves,
    hasty_moves,
    to_an_empty_pyramid,
    with_covered_pairs,
)

TYPED = "???"


def scenes():
    """Yields a name and a desk after each step."""
    deals = (_first_visit, _losing, _learning, _winning, _own_deals, _house_rules, _records)
    for story in (*deals, _giza_and_threes, _puzzles, _summit, _beyond, _mornings):
        for desk, step in story():
            yield f"{story.__name__}: {step}", desk


def _steps(desk, *steps, **options):
    for step in steps:
        desk.send(*step.split(" ", 2 if step.startswith("choose") else 1), **options)
        yield desk, step


def _moves(desk, moves):
    for move in moves:
        if move.kind == "magic":
            desk.send("magic")
        yield from _steps(desk, *(f"tap {target}" for target in move.cards or ["stock"]))


def _first_visit():
    desk = Desk()
    yield desk, "title"
    yield from _steps(desk, "bring-history", "close", "link #deal=0", "back", "deal")
    yield from _steps(desk, "link #deal=617&rules=classic&passes=1", "hint", think=False)
    yield from _steps(desk, "tap Kh", "tap 5h", "tap 5h", "tap 3h", "escape", "magic", "escape")
    yield from _steps(desk, "magic", "tap 3h", "undo", "redo", *["draw"] * 25, "pause", "pause")
    yield from _steps(desk, "restart", "keep", "link #deal=1", "keep", "new-deal", "confirm")
    yield from _steps(desk, *(f"open {name}" for name in get_args(intents.ScreenName)))
    for copy in get_args(OfflineCopy):
        desk.features = Features(can_fullscreen=False, install="ios", offline=copy)
        yield from _steps(desk, "fullscreen")
    desk.day = date(2001, 1, 1)
    yield from _steps(desk, "open menu", "today")


def _losing():
    desk = Desk(f"#deal={LOST_BY_HASTE}")
    desk.choose("warn", True)
    for move in hasty_moves(desk.game.position):
        yield from _moves(desk, [move])
        yield from _steps(desk, "hint")
    yield from _steps(desk, "rescue", "escape", "review", "review-step first", "review-step last")
    yield from _steps(desk, "next-turn", "fold", "fold")
    yield from _steps(
        desk, "watch", "confirm", "autoplay", "review-step last", "leave-solution", "dismiss"
    )
    yield from _steps(
        desk, "go-back", "review", "play-on", f"link #deal={NEVER_WINNABLE}", "confirm"
    )
    yield from _steps(desk, "hint")
    yield from _moves(desk, hasty_moves(desk.game.position))
    yield from _steps(desk, "review", "new-deal", "confirm", "open statistics")


def _learning():
    for deal in (DODGED_THEN_LOST, LOST_TO_THE_STOCK, LOST_AFTER_A_PASS, LOST_TO_A_KNOT, UNLUCKY):
        desk = Desk(f"#deal={deal}")
        desk.play(hasty_moves(desk.game.position), think=False)
        for step in ("refresh", "review", "review-step next", "next-turn", "next-turn"):
            yield from _steps(desk, step)
            yield from ((desk, "show me") for _ in desk.walk_through())
        yield from _steps(
            desk, "dismiss", "open more", "close", "go-back", "hint", "dismiss", "tally"
        )
    desk = Desk("#kind=easy")
    for _ in range(WINS_TO_CLIMB):
        desk.play(solve(desk.game.position))
        yield from _steps(desk, "new-deal")
    desk.features = Features(may_erase_storage=True)
    yield from _steps(desk, "deal-kind medium")


def _winning():
    desk = Desk("#daily=today")
    for _ in ("for real", "as practice"):
        yield from _moves(desk, solve(desk.game.position))
        desk.ring_timers()
        yield desk, "won"
        yield from _steps(desk, "share", "close", "review", "review-step last", "dismiss")
        yield from _steps(desk, "open more", "pick watch-puffin")
        yield from _steps(desk, *["autoplay-step"] * len(desk.state.mode.review.moves), "dismiss")
        yield from _steps(desk, "watch-shortest", "dismiss")
        yield from _steps(desk, "open menu", "open calendar", "open statistics", "close", "restart")
    [won] = desk.records.recent()
    yield from _steps(desk, "open statistics", f"review-win {won.id}", "share", "dismiss")
    yield from _steps(desk, "hint", "draw", "restart", "confirm")
    desk.play(solve(desk.game.position))
    desk.ring_timers()
    yield desk, "won with earlier help"
    desk.send("open", "statistics")
    desk.send("filter", "passes", "unlimited")
    yield desk, "filtered"
    for copied in (True, False):
        desk.handle(intents.SHARED(TYPED, copied))
        yield desk, "link copied"
    yield from _steps(desk, "open clearing", "confirm")


def _own_deals():
    desk = Desk("#deal=617&passes=unlimited")
    opening = after(QUICK_WIN, [], Rules())
    cards = " ".join(map(str, opening.pyramid + opening.stock))
    yield from _steps(desk, "share", *["draw"] * 25, "open own-deal")
    yield from _steps(desk, "add-rank 12", "add-rank 1", "take-back", "clear-own", "clear-own")
    for typed in ("", TYPED, "0", "Jd 2d", "Jd Jd\n2d 2d", f"{cards} Jd"):
        yield from _steps(desk, f"play-own {typed}")
    yield from _steps(desk, f"solve-own {NEVER_WINNABLE}", think=False)
    yield from _steps(desk, "refresh", "open own-deal", f"solve-own {cards}", "play-on", "confirm")
    yield from _steps(desk, "open own-deal", f"write-own {HALF_PLAYED_TEXT}", "pad-place stock:1")
    yield from _steps(desk, "take-back", "choose-goal goal rank:4")
    yield from _steps(desk, "solve-own 16", think=False)
    yield from _steps(desk, "back", "choose-goal goal rank:8", f"solve-own {HALF_PLAYED_TEXT}")
    yield from _steps(desk, "review-step next", "open steps", "go-to-step 99")
    yield from _steps(desk, "open steps", "play-on", "hint", "share")


def _house_rules():
    desk = Desk(with_covered_pairs())
    yield from _steps(desk, "tap 7h", "tap 6s", "tap Kc", "tap 6s", "tap 7s", "open help")
    yield from _steps(desk, "open settings", "choose rule_set sweep", "open menu", "open calendar")
    yield from _steps(desk, "today", "link #daily=today&rules=sweep")
    link, moves = to_an_empty_pyramid(UNSWEPT)
    desk = Desk(link)
    yield from _moves(desk, moves)
    yield from _moves(desk, hasty_moves(desk.game.position))
    yield from _steps(
        desk, "dismiss", "review", "watch", "confirm", "review-step last", "dismiss", "go-back"
    )
    yield from _moves(desk, solve(desk.game.position))
    desk.ring_timers()
    yield from _steps(desk, "share", "close", "open statistics")


def _giza_and_threes():
    for link in (THREES, GIZA):
        desk = Desk(link)
        yield from _steps(desk, "draw", "open help", "close")
        desk.play(hasty_moves(desk.position), think=False)
        for step in ("refresh", "review"):
            yield from _steps(desk, step)
            yield from ((desk, "show me") for _ in desk.walk_through())
    yield from _steps(desk, "dismiss", "go-back")
    desk.play(solve(desk.position), think=False)
    desk.ring_timers()
    yield from _steps(desk, "refresh", f"link #deal={GIZA_LOST}&rules=giza", "hint")
    yield from _steps(desk, "open settings", "choose rule_set three", "choose passes 1")
    yield from _steps(desk, "open kinds", "open own-deal", "choose rule_set giza", "add-rank 3")


def _puzzles():
    desk = Desk()
    for number in puzzles_of(1):
        yield from _steps(desk, f"puzzle {number}")
        yield from _moves(desk, solve(desk.game.position))
        desk.ring_timers()
        yield desk, "solved"
    yield from _steps(desk, "shelve starfish", "open path", "open keepsakes", "close", "share")
    for number in (9, 33, 34, 48):
        yield from _steps(desk, f"link #puzzle={number}", "share", "open menu", "close", "hint")
        yield from _moves(desk, hasty_moves(desk.game.position))
        yield from _steps(desk, "review", "dismiss", "restart", "confirm")
    yield from _steps(desk, "link #puzzle=0")


def _beyond():
    desk = Desk(f"#deal={LOST_BY_HASTE}")
    desk.play(hasty_moves(desk.position))
    desk.day += timedelta(3)
    yield from _steps(desk, "open menu", "open path", "next-puzzle", "dismiss", "share")
    for link in ("#puzzle=49", "#daily-puzzle=today"):
        desk.play(solve(desk.position), think=False)
        desk.ring_timers()
        yield from _steps(desk, "refresh", "close", "share", f"link {link}")
    yield from _steps(
        desk, *(f"link #challenge=2026-12-{day}" for day in range(21, 27)), think=False
    )
    desk.day = date(2027, 1, 4)
    yield from _steps(desk, "link #challenge=today", think=False)
    desk.play(careless_moves(desk.position, seed=1), think=False)
    yield from _steps(desk, "refresh")
    yield from ((desk, "show me") for _ in desk.walk_through())
    yield from _steps(desk, "open calendar", "choose-game game challenge")
    desk.state.awaiting_tables = intents.NEXT_PUZZLE()
    yield from _steps(desk, "still-fetching")
    desk.handle(intents.FETCHED(False))
    yield desk, "not fetched"


def _summit():
    desk = Desk("#puzzle=1")
    for number in PUZZLES[1:]:
        desk.records.note_puzzle(number, BestResult(won=True))
    desk.win()
    yield desk, "summit"


def _mornings():
    desk = Desk("#daily=today")
    desk.play(solve(desk.game.position))
    desk = Desk(store=desk.store, day=desk.day + timedelta(1))
    yield desk, "morning"
    yield from _steps(desk, "close", "new-deal")
    yield Desk(store=desk.store, day=desk.day), "arrival"


def _records():
    source, desk = Desk(f"#deal={QUICK_WIN}"), Desk("#deal=617")
    source.play(solve(source.game.position))
    for player, link in ((source, "#deal=1"), (desk, "#deal=617")):
        player.send("link", link)
        player.send("draw")
    exported = source.exported()
    illegal = json.loads(exported)
    illegal["games"][0]["moves"] = "/"
    for contents in (exported, exported, b"", b"{", json.dumps(illegal).encode()):
        desk.app.import_file(contents)
        yield desk, "import"
    yield from _steps(desk, "close", "open menu", "spare")
    Desk(store=desk.store).send("draw")
    desk.store.items.update({"puffin-bluff:settings": "{", "puffin-bluff:dealt": '{"format":9}'})
    yield from _steps(desk, "refresh", "new-deal", "confirm", "dismiss", "dismiss", "open menu")
