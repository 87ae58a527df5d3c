"""Fixtures for the browser tests. Most tests need only `open_game`.

Any console error, uncaught exception or request off the site's origin fails the test.
"""

import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.static_host import StaticHost
from puffin_bluff.cli.site import write_site
from tools.browser import QUICK_START, find_chromium, launch_chromium
from tools.checks import SITE_VARIABLE
from tools.site.build import build_site

PHONE = (390, 844)
PATIENCE_MS = 60_000  # Only a failing test waits this long, and a busy machine is slow.
WITHOUT_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The exported site's folder. Set PUFFIN_BLUFF_SITE to use one that is already built."""
    if built := os.environ.get(SITE_VARIABLE):
        return Path(built)
    folder = tmp_path_factory.mktemp("site")
    write_site(build_site(), folder)
    return folder


@pytest.fixture
def host(site):
    """A server of the test's own, so that it can be stopped or made to misbehave."""
    server = StaticHost(site)
    yield server
    server.stop()


@pytest.fixture
def site_url(host):
    return host.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = launch_chromium(playwright)
    yield browser
    browser.close()


class Problems:
    """What went wrong in a test's pages."""

    def __init__(self, site_url):
        self.site_url = site_url
        self.seen = []
        self.allowed = []

    def allow(self, *patterns):
        """Accept the errors that match, in a test that provokes them."""
        self.allowed.extend(patterns)

    def watch(self, context):
        context.on("console", self._console)
        context.on("weberror", lambda event: self.seen.append(f"Uncaught: {event.error}"))
        context.on("request", self._request)

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self.allowed)]

    def _console(self, message):
        if message.type == "error":
            self.seen.append(f"Console: {message.text} ({message.location.get('url')})")

    def _request(self, request):
        origin = "/".join(self.site_url.split("/")[:3]) + "/"
        if not request.url.removeprefix("blob:").startswith(origin):
            self.seen.append(f"Request off the origin: {request.url}")


@pytest.fixture
def problems(site_url):
    problems = Problems(site_url)
    yield problems
    assert not problems.unexpected(), "\n".join(problems.unexpected())


@pytest.fixture
def new_context(playwright, browser, problems, site_url, tmp_path_factory):
    """Makes a browser profile, which is closed after the test.

    `storage` is what localStorage starts with. `storage_blocked` blocks all site data, as the
    browser's own setting does. `preferences` makes a profile on disk, as a player's is.
    The service worker runs only if `offline_ready`, and animations only with `motion`, since both
    slow a test. Other options, such as `locale` or `color_scheme`, are Playwright's.
    """
    contexts = []

    def new_context(
        *,
        viewport=PHONE,
        touch=False,
        storage=None,
        storage_blocked=False,
        preferences=None,
        offline_ready=False,
        motion=False,
        **options,
    ):
        options |= {"viewport": {"width": viewport[0], "height": viewport[1]}, "has_touch": touch}
        options.setdefault("locale", "en-GB")
        options["reduced_motion"] = "no-preference" if motion else "reduce"
        if storage_blocked:
            preferences = {"profile": {"default_content_setting_values": {"cookies": 2}}}
        if storage:
            items = [{"name": key, "value": value} for key, value in storage.items()]
            options["storage_state"] = {"origins": [{"origin": site_url, "localStorage": items}]}
        if preferences is None:
            context = browser.new_context(**options)
        else:
            profile = tmp_path_factory.mktemp("profile")
            (profile / "Default").mkdir()
            (profile / "Default" / "Preferences").write_text(json.dumps(preferences))
            context = playwright.chromium.launch_persistent_context(
                profile, executable_path=find_chromium(playwright), args=QUICK_START, **options
            )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        problems.watch(context)
        if not (offline_ready or storage_blocked):
            context.add_init_script(WITHOUT_SERVICE_WORKER)
        return context

    yield new_context
    for context in contexts:
        context.close()


@pytest.fixture
def wait_until_ready(problems):
    """Waits for a page's engine to take input, as after a reload."""

    def wait_until_ready(page):
        root = page.locator("html:is([data-ready], [data-failed]:not([data-failed=stall]))")
        root.wait_for(state="attached")
        assert root.get_attribute("data-ready") is not None, "\n".join(problems.seen)

    return wait_until_ready


@pytest.fixture
def open_game(new_context, site_url, wait_until_ready):
    """Opens the game and returns its page: `open_game("#deal=617", touch=True)`.

    Pass `context=page.context` for another tab, or else any of `new_context`'s options.
    `before` is called with the page before it loads, to install a clock or a script.
    """

    def open_game(fragment="", *, context=None, before=None, wait=True, **options):
        page = (context or new_context(**options)).new_page()
        if before:
            before(page)
        link = f"#{fragment.removeprefix('#')}" if fragment else ""
        page.goto(site_url + link, wait_until="domcontentloaded")
        if wait:
            wait_until_ready(page)
        return page

    return open_game
