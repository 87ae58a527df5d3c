"""What a return visit costs, beside a stock PyScript page.

Both are served as GitHub Pages would, but with long cache lifetimes, to one Chromium profile on
disk. The visits take turns, each in a new tab.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, sync_playwright

from tools.bench.hosts import serving
from tools.browser import find_chromium
from tools.site.build import Site, build_site
from tools.toolchain import NODE_MODULES

WARM_UP_VISITS = 5  # Chromium keeps compiled code for what it has seen, and adds to it each time.
LINGER_MS = 5000  # But only if the tab stays open for a while, as a player's does.
TIMED_VISITS = 9

STOCK_PAGE = """<!doctype html>
<script type="module" src="{pyscript}core.js"></script>
<script type="py" config='{{"interpreter": "./{pyodide}pyodide.mjs"}}'>
    import dataclasses, datetime, json, random
    from pyscript import document
    document.documentElement.setAttribute("data-ready", "")
</script>"""

STOPWATCH = Path(__file__).with_name("stopwatch.js")


class Visit(NamedTuple):
    """In milliseconds."""

    cards: float  # until the player's cards are drawn
    playable: float
    main_thread: float  # the steadier figure when the machine has other work


def main() -> None:
    with serving(build_site()) as game, serving(stock_site()) as stock, profile() as browser:
        start_a_game(browser, game.url)
        warm_up(browser, (game.url, stock.url))
        visits = [timed_visit(browser, url) for url in (game.url, stock.url) * TIMED_VISITS]
    cards, playable, work = zip(*visits[0::2], strict=True)
    _, stock_playable, stock_work = zip(*visits[1::2], strict=True)
    report("Stock page, to playable", spread(stock_playable))
    for measure, ours, theirs, target in (
        ("To the player's cards", cards, stock_playable, "0.10"),
        ("To playable", playable, stock_playable, "0.30"),
        ("Main thread's work", work, stock_work, ""),
    ):
        report(measure, f"{spread(ours)}: {median(ours) / median(theirs):.2f}", target)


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


def timed_visit(browser: BrowserContext, url: str) -> Visit:
    with browser.new_page() as page:
        devtools = browser.new_cdp_session(page)
        devtools.send("Performance.enable")
        page.goto(url, wait_until="commit")
        elapsed = page.evaluate("window.playableAt")
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        work = next(1000 * m["value"] for m in metrics if m["name"] == "ThreadTime")
        return Visit(page.evaluate("window.cardsAt ?? NaN"), elapsed, work)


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
def profile(*flags: str) -> Iterator[BrowserContext]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            folder,
            executable_path=find_chromium(playwright),
            args=flags,
            viewport={"width": 390, "height": 844},
        )
        browser.add_init_script(path=STOPWATCH)
        yield browser
        browser.close()


@contextmanager
def visit(browser: BrowserContext, url: str) -> Iterator[Page]:
    with browser.new_page() as page:
        page.goto(url, wait_until="commit")
        page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
        yield page


def spread(times: tuple[float, ...]) -> str:
    return f"{median(times):,.0f} ms ({min(times):,.0f} to {max(times):,.0f})"


def report(measure: str, figure: str, target: str = "") -> None:
    print(f"{measure:28}{figure:30}{target and f'target {target}'}".rstrip())
