"""The notes on the cloth, today's deal and a puzzle's goal, are whole and never in the way."""

from datetime import timedelta
from itertools import product

import pytest
from playwright.sync_api import expect

from e2e.painted.findings import assert_none
from e2e.painted.table_faults import COACH, TABLE, covers, measure
from e2e.painted.tour import SIZES
from puffin_bluff import solve
from puffin_bluff.deals.puzzles import PUZZLES, STOPS, puzzle, stop_of
from puffin_bluff.play.own_slips import REST, OwnSlip
from tests.app.desk import Desk
from tests.games import DODGED_THEN_LOST, hasty_moves

OFFER_FAULTS = """() => {
    const box = document.querySelector(".daily-offer").getBoundingClientRect();
    const meets = (other) => other.left < box.right && box.left < other.right
        && other.top < box.bottom && box.top < other.bottom;
    const faults = [...document.querySelectorAll(".card, .stock, .shelf, .tool")]
        .filter((other) => meets(other.getBoundingClientRect()))
        .map((other) => other.ariaLabel);
    const isWhole = box.left >= 0 && box.right <= innerWidth && box.top >= 0;
    const isLarge = Math.min(box.width, box.height) >= Math.min(44, (innerWidth - 8) / 5) - 0.1;
    return isWhole && isLarge ? faults : [...faults, "cut off, or too small"];
}"""
GOAL_FAULTS = """() => {
    const goal = document.querySelector(".goal"), box = goal.getBoundingClientRect();
    const meets = (other) => other.left < box.right - 1 && box.left < other.right - 1
        && other.top < box.bottom - 1 && box.top < other.bottom - 1;
    const others = '.card:not([data-place="tray"]), .stock, .shelf, [data-coach] button';
    const faults = [...document.querySelectorAll(others)]
        .filter((other) => meets(other.getBoundingClientRect()))
        .map((other) => other.ariaLabel ?? other.textContent);
    const line = document.querySelector(".strip-line").getBoundingClientRect();
    const middle = (line.top + line.bottom) / 2;
    if (meets({ ...line.toJSON(), top: middle - 10, bottom: middle + 10 })) faults.push("strip");
    const isWhole = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight
        && box.width > 0 && goal.scrollWidth <= goal.clientWidth + 1;
    return isWhole ? faults : [...faults, "cut off"];
}"""


def test_the_offer_covers_nothing_of_a_game_in_progress(easel):
    desk, found = Desk("#daily=today"), {}
    desk.play(solve(desk.position))
    desk.send("link", "#deal=617&rules=classic")
    desk.send("draw")
    frame = Desk(store=desk.store, day=desk.day + timedelta(1)).app.frame()
    for size in SIZES:
        easel.resize(size)
        for hand in ("left", "right"):
            easel.show(frame, hand=hand)
            found[size, hand] = easel.run(OFFER_FAULTS)
    assert_none(found)
    for name, note in (("Today's deal", "1-day streak"), ("Menu", "There is a new daily deal.")):
        expect(easel.page.get_by_role("button", name=name)).to_have_accessible_description(note)


def test_the_offer_and_a_dead_end_leave_each_other_whole(easel):
    desk, found = Desk(f"#deal={DODGED_THEN_LOST}"), {}
    desk.play(hasty_moves(desk.position), think=False)
    desk = Desk(store=desk.store, day=desk.day + timedelta(1))
    assert desk.offers() == ["Go back", "Show me", "More"]
    frame = desk.app.frame()
    parts = {**COACH, "offer": ".daily-offer", "cards": TABLE["pyramid"]}
    for size in SIZES:
        easel.resize(size)
        for hand in ("left", "right"):
            easel.show(frame, hand=hand)
            boxes = measure(easel.page, parts)
            assert (len(boxes["offer"]), len(boxes["replies"])) == (1, 3)
            if size == min(SIZES):  # At 200% zoom there is no room for both, until it is folded.
                assert boxes["tab"]
            else:
                bubble = boxes["bubble"] + boxes["replies"] + boxes["tab"]
                found[size, hand] = [it for it in ("offer", "cards") if covers(bubble, boxes[it])]
    assert_none(found)


def test_the_goal_is_whole_and_clear_of_the_cards_at_every_size(easel):
    short = [puzzle(number) for number in PUZZLES if stop_of(number) != STOPS[-1]]
    widest = max(short, key=lambda each: len(each.setup.opening.stock))
    limited = next(each for each in short if each.setup.goal.moves_left)
    frames, found = {}, {}
    for number in (widest.number, limited.number, PUZZLES[-1]):
        desk = Desk(f"#puzzle={number}")
        desk.send("draw")
        frames[number] = desk.app.frame()
    for day in (21, 22, 23, 26):
        frames[f"challenge {day}"] = Desk(f"#challenge=2026-12-{day}", think=False).app.frame()
    desk = Desk("#deal=617")
    for _ in range(36):  # All of the stock has been seen, and some lies in each pile.
        desk.send("draw", think=False)
    desk.records.note_own_slip("id", OwnSlip.made(desk.position, 0, 0, desk.day - REST))
    desk.send("next-puzzle", think=False)
    frames["a slip with the longest piles"] = desk.app.frame()
    desk = Desk("#puzzle=40")
    desk.play(solve(desk.position))
    for step in (("review",), ("scrub", "move", "0"), ("fold",)):
        desk.send(*step)
    frames["in a review"] = desk.app.frame()
    for size in SIZES:
        easel.resize(size)
        for name, frame in frames.items():
            easel.show(frame)
            found[name, size] = easel.run(GOAL_FAULTS)
    assert_none(found)


@pytest.mark.parametrize("size", [(375, 553), (844, 340)])
def test_the_goal_of_a_whole_deal_leaves_the_tray_clear(easel, size):
    easel.resize(size)
    for link, hand in product(("#puzzle=48", "#challenge=2026-12-23"), ("left", "right")):
        desk = Desk(link, think=False)
        desk.send("draw", think=False)
        easel.show(desk.app.frame(), hand=hand)
        boxes = measure(easel.page, {**TABLE, "goal": ".goal"})
        assert boxes["goal"]
        assert not covers(boxes["goal"], boxes["tray"] + boxes["counters"] + boxes["tools"])


def test_the_listed_piles_lie_in_the_order_of_the_real_ones_for_either_hand(easel):
    desk = Desk("#puzzle=39")
    desk.send("draw")
    listed = {name: f"[data-part=goal-{name}-cards] > span" for name in ("waste", "stock")}
    for hand in ("left", "right"):
        easel.show(desk.app.frame(), hand=hand)
        ranks, piles = measure(easel.page, listed), measure(easel.page)
        middles = [box.middle for box in ranks["waste"] + ranks["stock"]]
        assert middles == sorted(middles, reverse=piles["stock"][0].left < piles["waste"][0].left)
