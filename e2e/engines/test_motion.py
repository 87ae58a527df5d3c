"""Cards lift and slide in Firefox and in WebKitGTK, and keep their faces as they do."""

import pytest

from e2e.engines.browsers import firefox, webkit
from e2e.engines.player import Player, selector_of
from puffin_bluff import Position, solve

pytestmark = pytest.mark.other_engines

NOTE_SLIDES = """() => {
    window.slid = [];
    addEventListener("transitionrun", ({ target }) => slid.push(target.parentNode.dataset.card));
}"""
IS_LIFTED = """(name) => {
    const card = document.querySelector(`[data-card="${name}"]`);
    const topOf = (node) => node.getBoundingClientRect().top;
    return topOf(card.querySelector(".card-body")) < topOf(card) - 3;
}"""
FETCHES_OF_FACES = """() => performance.getEntriesByType("resource")
    .filter(({ name }) => name.includes("/illustrated-")).length"""


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_picked_card_lifts_and_a_drawn_one_slides(engine, host, tmp_path):
    with firefox() if engine == "firefox" else webkit(tmp_path, motion=True) as driver:
        player = Player(driver)
        player.visit(f"{host.url}#deal=617")
        player.until("() => !document.querySelector('[data-cue]')")
        assert not player.run(IS_LIFTED, "5h")
        player.click(selector_of("5h"))
        player.until(IS_LIFTED, "5h")

        player.run(NOTE_SLIDES)
        player.click(selector_of("stock"))
        player.until("() => slid.includes('8s') && slid.includes('7h')")
        player.until(f"(name) => !({IS_LIFTED})(name)", "5h")


def test_no_face_is_fetched_in_mid_move_on_a_first_visit(host, tmp_path):
    with webkit(tmp_path) as driver:
        player, position = Player(driver), Position.deal(617)
        player.visit(f"{host.url}#deal=617")
        player.wait_for("html[data-offline-copy=whole]")
        player.until("() => navigator.serviceWorker.controller !== null")
        # An image that is still on its way has no entry yet, so wait for each suit's second.
        player.until(f"() => ({FETCHES_OF_FACES})() >= 8")
        fetches = player.run(FETCHES_OF_FACES)
        player.play(position, solve(position)[:6])
        assert player.run(FETCHES_OF_FACES) == fetches
