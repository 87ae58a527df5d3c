"""Each kind of challenge is won by taps, and the way to it is a few taps long."""

from datetime import date

import pytest
from playwright.sync_api import expect

from puffin_bluff import solve
from puffin_bluff.deals.companions import challenge, daily_puzzle
from tests.samples import some

GOALS = {21: "rank", 22: "points", 23: "marked", 24: "clear", 25: "within", 19: "clear"}


@pytest.mark.parametrize("day", some(GOALS, 2))
def test_a_challenge_is_won_by_taps(start, day):
    player = start(f"#challenge=2026-12-{day}", touch=True)
    expect(player.table).to_have_attribute("data-goal", GOALS[day])
    for move in solve(challenge(date(2026, 12, day)).start(), shortest=True):
        player.play_by_taps(move)
    player.sees_win_screen()


def test_the_calendar_leads_to_the_puzzle_and_that_to_the_challenge(start):
    player = start("#deal=617", touch=True, viewport=(375, 553))
    player.press("Menu", "Calendar")
    player.choose("Puzzle")
    player.press("Friday, 25 December 2026, Medium")
    opening = daily_puzzle(date(2026, 12, 25)).setup.start()
    expect(player.part("deal-name")).to_have_text("Puzzle · 25 Dec")
    player.sees(opening)
    for move in solve(opening):
        player.play_by_taps(move)
    player.wait(2500)
    player.press("Challenge")
    expect(player.table).to_have_attribute("data-goal", "within")
    player.press("Menu", "Cliff Path", "Next puzzle")
    expect(player.table).to_have_attribute("data-puzzle", "50")
