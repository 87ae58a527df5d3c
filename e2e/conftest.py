"""The site's host, and a browser. Each folder's own conftest.py opens pages of its kind.

Any console error, uncaught exception or request off the site's origin fails the test.
"""

from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.painted.easel import Easel
from e2e.profiles import Profiles
from e2e.static_host import StaticHost
from tools.browser import launch_chromium

expect.set_options(timeout=15_000)


@pytest.fixture
def host(site):
    """A server of the test's own, so that it can be stopped or made to misbehave."""
    with StaticHost(site) as server:
        yield server


@pytest.fixture(scope="session")
def profiles_for(tmp_path_factory):
    """Given a site's address, makes `Profiles` in this worker's one Chromium."""
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        yield partial(Profiles, playwright, browser, tmp_path_factory)


@pytest.fixture
def profiles(profiles_for, host):
    with profiles_for(host.url) as profiles:
        yield profiles


@pytest.fixture
def problems(profiles):
    return profiles.problems


@pytest.fixture
def open_easel(profiles, host):
    """Opens the page without Python, to paint frames in. Options are those of `Profiles.new`."""

    def open_easel(*, unseen=False, **options):
        return (Easel.unseen if unseen else Easel.in_sight)(
            profiles.new(drawn=True, **options).new_page(), host.url
        )

    return open_easel
