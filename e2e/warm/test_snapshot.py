"""The snapshot that a real game leaves, as the next visit's script paints it."""

import pytest
from playwright.sync_api import expect

from tests.samples import some

# All but what comes when Python is first idle: the puffin's words, and the offer of today's deal.
DESCRIBE = """() => [...document.querySelectorAll("[data-table], [data-table] *")]
    .filter((part) => !part.closest(
        ".coach-lane, [data-part=advice], .daily-offer, [data-part=menu-button], .table-progress"
    ))
    .map((part) => [
        part.children.length ? "" : part.textContent,
        ...[...part.attributes]
            .filter(({ name }) => !["style", "data-fresh", "data-coach-covers"].includes(name))
            .map(({ name, value }) => `${name}=${value}`),
        ...[...part.style].map((name) => `${name}:${part.style.getPropertyValue(name)}`),
    ].sort())"""


@pytest.mark.parametrize("link", some(["#deal=617&rules=classic", "#puzzle=20", "#daily=today"], 2))
def test_a_killed_page_leaves_one_and_the_script_paints_just_what_python_would(
    start, open_easel, link
):
    player = start(link)
    player.click("stock")
    player.press("Hint", "Pause")
    player.wait(1000)
    later = open_easel(storage=player.stored(), unseen=True).page
    expect(later.locator("html")).to_have_attribute("data-snapshot", "shown")
    player.restart()
    assert later.evaluate(DESCRIBE) == player.page.evaluate(DESCRIBE)
