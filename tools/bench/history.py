"""What 10,000 finished games cost, beside an empty history. The two take turns."""

from statistics import median

from playwright.sync_api import BrowserContext

from tools.bench.history_data import history_items, star_items
from tools.bench.hosts import serving
from tools.bench.probed_page import follow, probed, time_taps
from tools.bench.startup import profile, report
from tools.site.build import build_site

GAMES = 10_000
WARM_UP_VISITS = 2
TIMED_VISITS = 7
OPEN_STATISTICS = """async () => {
    await probes.timeClick("[data-value=menu]", ".menu");
    return probes.timeClick("[data-value=statistics]", ".figures dd");
}"""


def main() -> None:
    site, history = build_site(), history_items(GAMES) | star_items(GAMES)
    # Two ports are two origins, each with storage of its own.
    with serving(site) as empty, serving(site) as full, profile() as browser:
        for url, stored in ((empty.url, {}), (full.url, history)):
            with probed(browser, url) as page:
                page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
                follow(page, "#deal=1")
        rounds = [
            (measure(browser, empty.url), measure(browser, full.url))
            for _ in range(WARM_UP_VISITS + TIMED_VISITS)
        ][WARM_UP_VISITS:]

    size = sum(len(key) + len(value) for key, value in history.items()) * 2
    report("Stored, as UTF-16", f"{size / 1e6:.2f} MB", "2 MB")
    for name, target in (("Start-up", "1.10"), ("Tap", "1.10"), ("Statistics", "300 ms")):
        without, within = (
            median(times[name] for times in side) for side in zip(*rounds, strict=True)
        )
        report(
            f"{name}, empty and full",
            f"{without:.1f}, {within:.1f} ms: {within / without:.2f}",
            target,
        )


def measure(browser: BrowserContext, url: str) -> dict[str, float]:
    with probed(browser, url) as page:
        start_up = page.evaluate("window.playableAt")
        statistics = page.evaluate(OPEN_STATISTICS)["drawn"]
        tap = median(tap.work for tap in time_taps(page, deal=3))
        follow(page, "#deal=1")
        return {"Start-up": start_up, "Statistics": statistics, "Tap": tap}
