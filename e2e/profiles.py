"""Browser profiles, and a watch on all that goes wrong in them."""

import json
import re

from tools.browser import QUICK_START, find_chromium

PHONE = (390, 844)
PATIENCE_MS = 60_000  # Only a failing test waits this long, and a busy machine is slow.
WITHOUT_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
# What is transparent is laid out and takes a press as ever, but costs nothing to draw.
UNDRAWN = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");"""
BLOCK_SITE_DATA = {"profile": {"default_content_setting_values": {"cookies": 2}}}


class Problems:
    """Console errors, uncaught exceptions and requests off the site's origin."""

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

    def assert_none(self):
        """Since the last call."""
        unexpected = [
            text for text in self.seen if not any(re.search(p, text) for p in self.allowed)
        ]
        self.seen, self.allowed = [], []
        assert not unexpected, "\n".join(unexpected)

    def _console(self, message):
        if message.type == "error":
            self.seen.append(f"Console: {message.text} ({message.location.get('url')})")

    def _request(self, request):
        origin = "/".join(self.site_url.split("/")[:3]) + "/"
        if not request.url.removeprefix("blob:").startswith(origin):
            self.seen.append(f"Request off the origin: {request.url}")


class Profiles:
    """Makes profiles for one site. On leaving, it closes them and fails if any had a problem."""

    def __init__(self, playwright, browser, folders, site_url):
        self._playwright, self._browser, self._folders = playwright, browser, folders
        self._site_url = site_url
        self._contexts = []
        self.problems = Problems(site_url)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        self.problems.assert_none()

    def new(
        self,
        *,
        viewport=PHONE,
        touch=False,
        storage=None,
        storage_blocked=False,
        preferences=None,
        offline_ready=False,
        motion=False,
        drawn=False,
        **options,
    ):
        """`storage` is what localStorage starts with. `storage_blocked` blocks all site data, as
        the browser's own setting does. `preferences` makes a profile on disk, as a player's is.
        The service worker runs only if `offline_ready`, and animations only with `motion`; and
        the page is transparent unless `drawn`. Other options, such as `locale`, are Playwright's.
        """
        options |= {"viewport": {"width": viewport[0], "height": viewport[1]}, "has_touch": touch}
        options.setdefault("locale", "en-GB")
        options["reduced_motion"] = "no-preference" if motion else "reduce"
        if storage:
            items = [{"name": key, "value": value} for key, value in storage.items()]
            origin = {"origin": self._site_url, "localStorage": items}
            options["storage_state"] = {"origins": [origin]}
        if storage_blocked:
            preferences = BLOCK_SITE_DATA
        if preferences is None:
            context = self._browser.new_context(**options)
        else:
            context = self._on_disk(preferences, options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        self.problems.watch(context)
        if not (offline_ready or storage_blocked):
            context.add_init_script(WITHOUT_SERVICE_WORKER)
        if not drawn:
            context.add_init_script(UNDRAWN)
        return context

    def _on_disk(self, preferences, options):
        folder = self._folders.mktemp("profile")
        (folder / "Default").mkdir()
        (folder / "Default" / "Preferences").write_text(json.dumps(preferences))
        return self._playwright.chromium.launch_persistent_context(
            folder, executable_path=find_chromium(self._playwright), args=QUICK_START, **options
        )
