"""What a visit costs, in bytes and in time, beside a stock PyScript page.

Both are served by the game's own server, gzipped and with long cache lifetimes, to one Chromium
profile on disk. Bytes are counted at the server. Return visits take turns, each in a new tab.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import BrowserContext, Page, sync_playwright

from puffin_bluff.cli.server import ALREADY_COMPRESSED, SiteHandler, SiteServer, compressed
from tools.browser import find_chromium
from tools.site.build import Site, build_site
from tools.site.variant import build_variant
from tools.toolchain import NODE_MODULES

WARM_UP_VISITS = 2  # Chromium keeps compiled code only for what it has seen before.
LINGER_MS = 5000  # And only if the tab stays open for a while, as a player's does.
TIMED_VISITS = 9
RUNTIME_FILE = re.compile("/assets/(game|interpreter|library|pyodide|pyscript|start-pyodide)-")

STOCK_PAGE = """<!doctype html>
<script type="module" src="{pyscript}core.js"></script>
<script type="py" config='{{"interpreter": "./{pyodide}pyodide.mjs"}}'>
    import dataclasses, datetime, json, random
    from pyscript import document
    document.documentElement.setAttribute("data-ready", "")
</script>"""

# Playable means that the frame after `data-ready` has been drawn.
STOPWATCH = """window.playableAt = new Promise((resolve) => {
    const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    new MutationObserver(drawn).observe(document, {subtree: true, attributeFilter: ["data-ready"]});
})"""
FETCH_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
}"""


class CountingServer(SiteServer):
    """Notes the name and the size on the wire of each file that it sends."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(files, "127.0.0.1", 0)
        self.RequestHandlerClass = CountingHandler
        self.sent: list[tuple[str, int]] = []

    def take_total(self) -> int:
        total = sum(size for _, size in self.sent)
        self.sent.clear()
        return total


class CountingHandler(SiteHandler):
    server: CountingServer

    def do_GET(self) -> None:  # noqa: N802
        body = self._send_headers()
        self.server.sent.append((self.path, len(body)))
        self.wfile.write(body)


def main() -> None:
    site = build_site()
    update = build_variant("NEXT_VERSION = True")
    with serving(site) as game, serving(stock_site()) as stock, profile() as browser:
        start_a_game(browser, game.url)
        scene = before_the_runtime(game.sent)
        first_visit = game.take_total()
        time_to_play(browser, stock.url)
        stock_first_visit = stock.take_total()

        compare_return_visits(browser, game.url, stock.url)

        game.take_total()
        game.files = update
        with visit(browser, game.url) as page:
            page.evaluate(FETCH_UPDATE)

        report("First visit, the game", kilobytes(first_visit), "5,500 kB")
        report("First visit, stock page", kilobytes(stock_first_visit))
        report("Before the scene paints", kilobytes(scene), "150 kB")
        report("Update of the game alone", kilobytes(game.take_total()), "400 kB")
        report("All art, styles and fonts", kilobytes(art_size(site)), "300 kB")


def start_a_game(browser: BrowserContext, url: str) -> None:
    """Make a first visit, and leave a game for the return visits to resume."""
    with visit(browser, url) as page:
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.get_by_role("button", name="Deal the cards").click()
        page.locator("[data-pile=stock]").click()


def warm_up(browser: BrowserContext, urls: tuple[str, ...]) -> None:
    for url in urls * WARM_UP_VISITS:
        with visit(browser, url) as page:
            page.wait_for_timeout(LINGER_MS)


def compare_return_visits(browser: BrowserContext, game_url: str, stock_url: str) -> None:
    warm_up(browser, (game_url, stock_url))
    visits = [timed_visit(browser, url) for url in (game_url, stock_url) * TIMED_VISITS]
    # The main thread's own time is the steadier figure when the machine has other work.
    for clock, times in zip(
        ("Return visit", "Main thread"), zip(*visits, strict=True), strict=True
    ):
        ours, theirs = times[0::2], times[1::2]
        report(f"{clock}, the game", spread(ours))
        report(f"{clock}, stock page", spread(theirs))
        report(f"{clock}, ratio", f"{median(ours) / median(theirs):.2f}", "0.4")


def timed_visit(browser: BrowserContext, url: str) -> tuple[float, float]:
    """The milliseconds until the page is playable, and those that its main thread worked."""
    with browser.new_page() as page:
        devtools = browser.new_cdp_session(page)
        devtools.send("Performance.enable")
        page.goto(url, wait_until="commit")
        elapsed = page.evaluate("window.playableAt")
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return elapsed, next(1000 * m["value"] for m in metrics if m["name"] == "ThreadTime")


def stock_site() -> Site:
    """PyScript and Pyodide just as they are published."""
    site = Site()
    folders = {}
    for name, package in {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}.items():
        files = {path.name: path.read_bytes() for path in (NODE_MODULES / package).iterdir()}
        folders[name] = site.add_folder(name, files)
    site["index.html"] = STOCK_PAGE.format(**folders).encode()
    return site


@contextmanager
def serving(files: Mapping[str, bytes]) -> Iterator[CountingServer]:
    with CountingServer(files) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def profile() -> Iterator[BrowserContext]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            folder,
            executable_path=find_chromium(playwright),
            viewport={"width": 390, "height": 844},
        )
        browser.add_init_script(STOPWATCH)
        yield browser
        browser.close()


@contextmanager
def visit(browser: BrowserContext, url: str) -> Iterator[Page]:
    with browser.new_page() as page:
        page.goto(url, wait_until="commit")
        page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
        yield page


def time_to_play(browser: BrowserContext, url: str) -> float:
    with visit(browser, url) as page:
        return float(page.evaluate("window.playableAt"))


def before_the_runtime(sent: list[tuple[str, int]]) -> int:
    """The page and all that it draws with, which the boot script lets through first."""
    first = next(i for i, (path, _) in enumerate(sent) if RUNTIME_FILE.match(path))
    return sum(size for _, size in sent[:first])


def art_size(site: Site) -> int:
    """Every sheet, drawing and font, and the page too, since some drawings are in it."""
    suffixes = {name: PurePosixPath(name).suffix for name in site}
    return sum(
        len(site[name] if suffix in ALREADY_COMPRESSED else compressed(site[name]))
        for name, suffix in suffixes.items()
        if suffix in (".css", ".html", ".svg", ".woff2")
    )


def spread(times: tuple[float, ...]) -> str:
    return f"{median(times):,.0f} ms ({min(times):,.0f} to {max(times):,.0f})"


def kilobytes(size: int) -> str:
    return f"{size / 1000:,.0f} kB"


def report(measure: str, figure: str, target: str = "") -> None:
    print(f"{measure:28}{figure:30}{target and f'target {target}'}".rstrip())
