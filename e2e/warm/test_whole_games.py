"""Whole games, won in every way that a player can play."""

import re
from collections import defaultdict
from itertools import cycle

import pytest
from playwright.sync_api import expect

from e2e.player import stored_after
from e2e.profiles import PHONE
from puffin_bluff import Move, Position, Rules, solve
from tests.app.listener import Listener
from tests.games import RELAXED_ONLY, SWEPT_LATE
from tests.samples import times


@pytest.mark.parametrize(
    ("rule_set", "deal", "viewport"),
    [
        pytest.param("puffin", 617, (1024, 640), marks=pytest.mark.thorough),
        ("classic", 617, (390, 844)),
        pytest.param("relaxed", RELAXED_ONLY, (320, 568), marks=pytest.mark.thorough),
        ("sweep", SWEPT_LATE, (844, 340)),
        pytest.param("three", 2, (375, 553), marks=pytest.mark.thorough),
        ("giza", 1, (844, 290)),
    ],
)
def test_a_game_is_won_by_taps_clicks_and_drags(start, rule_set, deal, viewport):
    """Draws, Kings and pairs each go through the ways in turn."""
    link = f"#deal={deal}&rules={rule_set}"
    player = start(link, touch=True, viewport=viewport, motion=True)
    ways = defaultdict(lambda: cycle(["touch_drags", "mouse_drags", "taps", "clicks"]))
    position = Position.deal(deal, Rules(rule_set))
    for move in solve(position):
        getattr(player, f"play_by_{next(ways[len(move.cards)])}")(move)
        player.wait(100)
        player.sees(position := position.play(move))
    player.has_status("won")
    player.sees_win_screen()


def test_a_first_visit_deals_and_is_won_by_touch(start):
    player = start(touch=True)
    player.tap_at(*player.spot("Deal the cards"))
    expect(player.part("deal-name")).to_have_text(re.compile(r"Easy · #\d+"))
    player.take_in()
    position = Position.deal(int(player.table.get_attribute("data-deal")))
    for move in solve(position):
        player.play_by_taps(move)
        player.sees(position := position.play(move))
    player.sees_win_screen()
    expect(player.button("New deal")).to_be_focused()


@pytest.mark.parametrize("rule_set", ["three", pytest.param("giza", marks=pytest.mark.thorough)])
def test_hints_alone_win_a_game_by_taps(start, rule_set):
    player = start(f"#deal=2&rules={rule_set}", touch=True, viewport=(390, 664))
    hinted, made = player.table.locator(":is([data-card], .stock)[data-hint]"), 0
    while player.table.get_attribute("data-status") == "playing":
        player.tap_at(*player.spot("Hint"))
        hinted.first.wait_for()
        cards = hinted.evaluate_all("(all) => all.map((one) => one.dataset.card)")
        player.play_by_taps(Move.parse("+".join(cards) if all(cards) else "draw"))
        player.has_made(made := made + 1)
    player.sees_win_screen()


@pytest.mark.parametrize(
    ("rule_set", "deal"),
    [("relaxed", RELAXED_ONLY), pytest.param("three", 2, marks=pytest.mark.thorough), ("giza", 2)],
)
def test_the_keyboard_and_what_is_announced_win_a_game(start, rule_set, deal):
    """Every rule set is played so in tests/app/. Here the keys, focus and layout are real."""
    line = solve(Position.deal(deal, Rules(rule_set)))
    played = line[: times(-15, 1)]
    player = start(storage=stored_after(f"#deal={deal}&rules={rule_set}", played), viewport=PHONE)
    page = player.page

    def hint():
        page.keyboard.press("h")
        player.wait()
        return page.locator('[aria-live][data-part="advice"]').text_content()

    Listener(
        press=page.keyboard.press,
        label=lambda: page.evaluate("document.activeElement.ariaLabel"),
        labels=lambda: page.locator("[data-card]").evaluate_all(
            "(all) => all.map((c) => c.ariaLabel)"
        ),
        hint=hint,
        announcement=page.locator('[role="status"][aria-live]').text_content,
    ).win()
    player.sees_win_screen()
