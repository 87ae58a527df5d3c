"""The tables of puzzles are no part of the start, unless its link needs them."""

from playwright.sync_api import expect

from e2e.faults import refuse
from e2e.player import Player


def test_they_are_fetched_on_demand_and_again_after_a_failure(open_game, host, problems):
    problems.allow("tables-")
    player = Player(open_game("#deal=617"))
    assert not any("tables-" in name for name in host.sent)
    host.faults["tables-"] = refuse
    player.follow("#puzzle=49")
    expect(player.dialog).to_contain_text("The puzzles could not be fetched.")
    host.faults.clear()
    player.press("OK", "Menu", "Cliff Path", "Next puzzle")
    expect(player.table).to_have_attribute("data-puzzle", "50")


def test_a_links_challenge_is_on_the_table_as_soon_as_the_page_is_ready(open_game):
    player = Player(open_game("#challenge=2026-01-05"))
    assert player.table.get_attribute("data-goal") == "rank"
