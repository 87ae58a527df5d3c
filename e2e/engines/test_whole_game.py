"""A whole game in Firefox and in WebKitGTK. Screenshots are left in build/engines/."""

import pytest

from e2e.engines.browsers import firefox, webkit
from e2e.engines.player import Player
from puffin_bluff import Position, solve
from tests.games import QUICK_WIN

pytestmark = pytest.mark.other_engines


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_game_is_saved_resumed_offline_and_won(engine, host, tmp_path):
    with firefox() if engine == "firefox" else webkit(tmp_path, motion=True) as driver:
        player, position = Player(driver), Position.deal(QUICK_WIN)
        line = solve(position)
        player.visit(host.url)
        player.photograph(f"{engine}-title")
        player.follow(f"#deal={QUICK_WIN}")
        position = player.play(position, line[:10])

        player.wait_for("html[data-offline-copy=whole]")
        player.until("() => navigator.serviceWorker.controller !== null")
        host.stop()
        player.visit(host.url)
        player.sees(position)
        player.photograph(f"{engine}-table")
        position = player.play(position, line[10:])
        player.wait_for("[data-table][data-status=won]")

        player.visit(host.url)
        player.wait_for("[data-table][data-status=won]")
        player.sees(position)
        player.photograph(f"{engine}-won")
