"""One unseen page for each worker, to measure in. For a picture, use `open_easel`."""

import pytest

from e2e.painted.easel import Easel
from e2e.profiles import PHONE
from e2e.static_host import StaticHost


@pytest.fixture(scope="session")
def _shared_easel(site, profiles_for):
    with StaticHost(site) as host, profiles_for(host.url) as profiles:
        yield Easel.unseen(profiles.new(drawn=True).new_page(), host.url), profiles.problems


@pytest.fixture
def easel(_shared_easel):
    easel, problems = _shared_easel
    easel.set_text_size(100)
    easel.resize(PHONE)
    yield easel
    problems.assert_none()
