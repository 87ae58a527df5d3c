"""Real visits, in profiles of their own. A start of Python costs seconds, so make it count."""

import pytest

from e2e.faults import hang
from e2e.player import Player


@pytest.fixture
def open_game(profiles, host):
    """Opens the game and returns its page: `open_game("#deal=617", touch=True)`.

    Pass `context=page.context` for another tab, or else any of the options of `Profiles.new`.
    `script` runs before the page's own, and `clock` installs one that the test can wind on.
    """

    def open_game(link="", *, context=None, script=None, clock=False, wait=True, **options):
        page = (context or profiles.new(**options)).new_page()
        if clock:
            page.clock.install()
        if script:
            page.add_init_script(script)
        page.goto(host.url + link, wait_until="domcontentloaded")
        if wait:
            Player(page).wait_until_ready()
        return page

    return open_game


@pytest.fixture
def open_stalled(open_game, host):
    """The same, but the runtime never comes, so the page stays as it is before Python runs."""
    host.faults |= dict.fromkeys(["/pyodide.asm.wasm", "/library-", "/start-pyodide-"], hang)
    return lambda *link, **options: open_game(*link, wait=False, **options)
