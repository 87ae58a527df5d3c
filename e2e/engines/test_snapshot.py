"""The snapshot in Firefox and in WebKitGTK, while Python is held up by a slow download."""

import pytest

from e2e.engines.browsers import firefox, webkit
from e2e.engines.player import WATCH, Player, selector_of
from e2e.faults import content_of, pause_half_way, refuse, send
from puffin_bluff import Position, solve

pytestmark = pytest.mark.other_engines


def never_cached(handler):
    send(handler, content_of(handler), lifetime="no-store")


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_game_shows_before_python_and_early_clicks_are_played(engine, host, tmp_path):
    with firefox() if engine == "firefox" else webkit(tmp_path, motion=True) as driver:
        player, position = Player(driver), Position.deal(617)
        line = solve(position)
        host.faults = {"/service-worker": refuse, "/library-": never_cached}
        player.visit(f"{host.url}#deal=617")
        position = player.play(position, line[:3])

        host.faults["/library-"] = pause_half_way
        driver.refresh()
        player.run(WATCH)
        player.wait_for("html[data-snapshot=shown]:not([data-ready])")
        player.sees(position)
        for move in line[3:7]:
            for target in move.cards or ["stock"]:
                player.click(selector_of(target))
            position = position.play(move)
        player.wait_for("[data-card][data-awaited]")
        player.photograph(f"{engine}-snapshot")

        host.released.set()
        player.wait_for("html[data-ready]")
        player.sees(position)
