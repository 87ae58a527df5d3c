"""A return visit and a tap in the working tree, as ratios to those of an earlier commit.

The two take turns in one Chromium profile, and swap places each time, so that whatever else the
machine is doing falls on both alike.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from statistics import median
from typing import TypeVar

from playwright.sync_api import BrowserContext

from tools.bench.commit_site import site_at
from tools.bench.hosts import serving
from tools.bench.play import TAPPED_DEALS
from tools.bench.probed_page import percentile, probed, time_taps
from tools.bench.startup import profile, start_a_game, timed_visit, warm_up
from tools.site.build import build_site
from tools.toolchain import ToolError, announce

VISITS_A_ROUND = 6
RESAMPLES = 1000

# Chromium caches compiled WebAssembly soon after a start. Whether the largest function is ready by
# then is luck, and worth 15% of every later start. This holds that back for both sites.
NO_EARLY_CACHE = "--js-flags=--wasm-caching-hard-threshold=50000000"

Result = TypeVar("Result")
Turn = tuple[Sequence[float], Sequence[float]]  # the commit's times, and the working tree's
Statistic = Callable[[Sequence[float]], float]


def main(commit: str, rounds: int) -> None:
    with (
        serving(site_at(commit)) as old,
        serving(build_site()) as new,
        profile(NO_EARLY_CACHE) as browser,
    ):
        urls = old.url, new.url
        for url in urls:
            start_a_game(browser, url)
        warm_up(browser, urls)
        announce("Timing return visits")
        visits = take_turns(urls, [partial(timed_visit, browser)] * rounds * VISITS_A_ROUND)
        announce("Timing taps")
        # Last, because the probes stay in the profile and would slow a start.
        deals = [TAPPED_DEALS[turn % len(TAPPED_DEALS)] for turn in range(rounds)]
        taps = take_turns(urls, [partial(tap_through, browser, deal) for deal in deals])

    print(f"{'':22}{commit:>12}{'Working tree':>15}{'Ratio':>8}   95% interval")
    for clock, measure in enumerate(("To the cards", "To playable", "Main thread")):
        compare(measure, [([then[clock]], [now[clock]]) for then, now in visits], median)
    compare("Tap, median", taps, median)
    compare("Tap, 95th percentile", taps, partial(percentile, share=0.95))
    print(f"Each had {len(visits)} visits and {sum(len(then) for then, _ in taps)} taps.")


def take_turns(
    urls: tuple[str, str], measures: Iterable[Callable[[str], Result]]
) -> list[tuple[Result, Result]]:
    turns = []
    for turn, measure in enumerate(measures):
        results = {url: measure(url) for url in (urls[::-1] if turn % 2 else urls)}
        turns.append((results[urls[0]], results[urls[1]]))
    return turns


def tap_through(browser: BrowserContext, deal: int, url: str) -> list[float]:
    with probed(browser, url) as page:
        times = time_taps(page, deal)
        if page.get_attribute("[data-table]", "data-status") != "won":  # Missed taps are cheap.
            raise ToolError(f"The taps did not win deal {deal} at {url}")
        return times


def compare(measure: str, turns: Sequence[Turn], statistic: Statistic) -> None:
    then, now = figures(turns, statistic)
    interval = "{:.3f} to {:.3f}".format(*ratio_interval(turns, statistic))
    print(f"{measure:22}{then:9,.1f} ms{now:12,.1f} ms{now / then:8.3f}   {interval}")


def figures(turns: Sequence[Turn], statistic: Statistic) -> tuple[float, float]:
    then, now = (statistic([time for turn in turns for time in turn[side]]) for side in (0, 1))
    return then, now


def ratio_interval(turns: Sequence[Turn], statistic: Statistic) -> tuple[float, float]:
    """A bootstrap over whole turns, since the times within one share the machine's load."""
    rng = Random(1)
    samples = (figures(rng.choices(turns, k=len(turns)), statistic) for _ in range(RESAMPLES))
    ratios = [now / then for then, now in samples]
    return percentile(ratios, 0.025), percentile(ratios, 0.975)
