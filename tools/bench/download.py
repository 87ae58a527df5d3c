"""What a first visit costs: bytes on two kinds of host, and time on slow lines.

Bytes are counted at the server, until the offline copy is whole.
"""

import re
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath
from statistics import median

from puffin_bluff.cli.server import ALREADY_COMPRESSED, compressed
from tools.bench.hosts import GITHUB_PAGES, PLAIN_HOST, Host, Line, serving
from tools.bench.startup import profile, report, start_a_game, stock_site, visit
from tools.site.build import build_site
from tools.site.variant import build_variant

LINES = (Line(1.6, 150), Line(10, 40))
CPU_SLOWDOWN = 4
SLOW_VISITS = 3
RUNTIME_FILE = re.compile("/assets/(game|interpreter|library|pyodide|pyscript|start-pyodide)-")
FETCH_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
}"""

Files = Mapping[str, bytes]


def main() -> None:
    site = build_site()
    for name, gzipped, target in (("plain", PLAIN_HOST, ""), ("Pages", GITHUB_PAGES, "4,800 kB")):
        report(f"First visit, {name} host", kilobytes(first_visit(site, gzipped)), target)
    report("Of that, before playable", kilobytes(until_playable(site)), "4,100 kB")
    with serving(stock_site()) as stock, profile() as browser, visit(browser, stock.url):
        report("First visit, stock page", kilobytes(stock.take_total()))
    scene_and_update(site)
    report("All art, styles and fonts", kilobytes(art_size(site)), "300 kB")

    with serving(site) as host:
        time_to_play(host, None)  # So that the host has gzipped its files.
        for line in LINES:
            times = [time_to_play(host, line) for _ in range(SLOW_VISITS)]
            report(f"Playable at {line.megabits} Mbit/s", f"{median(times) / 1000:.1f} s")


def first_visit(files: Files, gzipped: Collection[str]) -> int:
    with serving(files, gzipped) as host, profile() as browser:
        start_a_game(browser, host.url)
        return host.take_total()


def until_playable(site: Files) -> int:
    """The service worker, which would go on to fetch the rest, is kept out."""
    with serving(site) as host, profile() as browser:
        browser.add_init_script("delete Navigator.prototype.serviceWorker")
        with visit(browser, host.url):
            return host.take_total()


def scene_and_update(site: Files) -> None:
    with serving(site) as host, profile() as browser:
        start_a_game(browser, host.url)
        report("Before the scene paints", kilobytes(before_the_runtime(host.sent)), "150 kB")
        host.take_total()
        host.files = build_variant("NEXT_VERSION = True")
        with visit(browser, host.url) as page:
            page.evaluate(FETCH_UPDATE)
        report("Update of the game alone", kilobytes(host.take_total()), "400 kB")


def time_to_play(host: Host, line: Line | None) -> float:
    """In a new profile, on a slow processor."""
    host.line = line
    with profile() as browser, browser.new_page() as page:
        browser.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(host.url, wait_until="commit")
        return float(page.evaluate("window.playableAt"))


def before_the_runtime(sent: list[tuple[str, int]]) -> int:
    """The page and all that it draws with, which the boot script lets through first."""
    first = next(i for i, (path, _) in enumerate(sent) if RUNTIME_FILE.match(path))
    return sum(size for _, size in sent[:first])


def art_size(site: Files) -> int:
    """Every sheet, drawing and font, and the page too, since some drawings are in it."""
    suffixes = {name: PurePosixPath(name).suffix for name in site}
    return sum(
        len(site[name] if suffix in ALREADY_COMPRESSED else compressed(site[name]))
        for name, suffix in suffixes.items()
        if suffix in (".css", ".html", ".svg", ".woff2")
    )


def kilobytes(size: int) -> str:
    return f"{size / 1000:,.0f} kB"
