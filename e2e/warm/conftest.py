"""One page for each worker. Between tests the game starts afresh in it, and Python does not."""

from contextlib import ExitStack

import pytest

from e2e.static_host import StaticHost
from e2e.warm.player import WarmPlayer


class WarmPage(ExitStack):
    player = None

    def open(self, site, profiles_for):
        self.host = self.enter_context(StaticHost(site))
        self.profiles = self.enter_context(profiles_for(self.host.url))
        self.player = WarmPlayer(self.profiles, self.host.url)
        self.callback(setattr, self, "player", None)


@pytest.fixture(scope="session")
def _warm_page(profiles_for):
    with WarmPage() as page:
        yield page


@pytest.fixture
def warm_page(_warm_page, site, profiles_for, request):
    page, failures = _warm_page, request.session.testsfailed
    if not page.player:
        page.open(site, profiles_for)
    yield page
    if request.session.testsfailed > failures:  # It may have left a finger down, or worse.
        page.close()
        return
    page.host.faults.clear()
    page.host.released.clear()
    page.player.come_to_rest()
    page.profiles.problems.assert_none()


@pytest.fixture
def start(warm_page):
    """Starts the game and returns its player: `start("#deal=617", touch=True)`."""
    return warm_page.player.start


@pytest.fixture
def player(start):
    return start("#deal=617")


@pytest.fixture
def host(warm_page):
    return warm_page.host


@pytest.fixture
def problems(warm_page):
    return warm_page.profiles.problems
