"""Another language in Firefox and in WebKitGTK: chosen in Settings, and there on the next visit."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from e2e.engines.browsers import firefox, webkit
from e2e.engines.player import WATCH, Player
from e2e.player import READ_PAGE
from puffin_bluff import Position, solve
from tests.languages import foreign_words

pytestmark = pytest.mark.other_engines


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_game_goes_on_in_the_chosen_language(engine, host, tmp_path):
    with firefox() if engine == "firefox" else webkit(tmp_path) as driver:
        player, position = Player(driver), Position.deal(617)
        line = solve(position)
        player.visit(f"{host.url}#deal=617")
        position = player.play(position, line[:2])
        player.press("Menu", "Settings")
        player.point_on("select")
        Select(driver.find_element(By.TAG_NAME, "select")).select_by_visible_text("Deutsch")
        player.until("() => document.querySelector('#dialog-title').innerText === 'Einstellungen'")
        player.photograph(f"{engine}-german")
        player.click("[data-intent=back]")
        player.click("[data-value=calendar]")
        player.wait_for(".weekdays span")
        assert [text for text in player.run(READ_PAGE) if foreign_words(text, "de")] == []

        driver.refresh()
        player.run(WATCH)
        player.wait_for("html[lang=de][data-snapshot=shown][data-ready]")
        player.play(position, line[2:4])
        assert [text for text in player.run(READ_PAGE) if foreign_words(text, "de")] == []
