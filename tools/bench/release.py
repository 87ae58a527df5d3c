"""Starts, taps, deals and par in the working tree, as ratios to those of an earlier commit.

The two take turns, and swap places each time, so that whatever else the machine is doing falls on
both alike.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import TypeVar

from playwright.sync_api import BrowserContext

from puffin_bluff import Rules
from tools.bench.commit_site import site_at, sources_at
from tools.bench.hosts import serving
from tools.bench.play import TAPPED_DEALS, count_long_tasks, time_deals
from tools.bench.probed_page import Tap, percentile, probed, time_taps
from tools.bench.startup import profile, start_a_game, timed_visit, warm_up
from tools.site.build import build_site
from tools.toolchain import ROOT, ToolError, announce

VISITS_A_ROUND = 6
DECKS = 100
RESAMPLES = 1000

# Chromium caches compiled WebAssembly soon after a start. Whether the largest function is ready by
# then is luck, and worth 15% of every later start. This holds that back for both sites.
NO_EARLY_CACHE = "--js-flags=--wasm-caching-hard-threshold=50000000"

Side = TypeVar("Side")
Result = TypeVar("Result")
Turn = tuple[Sequence[float], Sequence[float]]  # the commit's times, and the working tree's
Statistic = Callable[[Sequence[float]], float]


def main(commit: str, rounds: int, public_decks: str | None) -> None:
    with serving(site_at(commit)) as old, serving(build_site()) as new:
        urls = old.url, new.url
        with profile(NO_EARLY_CACHE) as browser:
            for url in urls:
                start_a_game(browser, url)
            warm_up(browser, urls)
            announce("Timing return visits")
            visits = take_turns(urls, [partial(timed_visit, browser)] * rounds * VISITS_A_ROUND)
            announce("Timing taps")
            # After the visits, because the probes stay in the profile and would slow a start.
            deals = [TAPPED_DEALS[turn % len(TAPPED_DEALS)] for turn in range(rounds)]
            taps = take_turns(urls, [partial(tap_through, browser, deal) for deal in deals])
            announce("Counting long tasks")
            (long_tasks,) = take_turns(urls, [partial(play_hard_games, browser)])
        announce("Timing new deals")
        new_deals = take_turns(urls, [deal_on_first_visit] * rounds)
    announce("Timing par")
    pars = time_pars(commit, rounds, public_decks)

    print(f"{'':28}{commit:>12}{'Working tree':>15}{'Ratio':>8}   95% interval")
    for clock, measure in enumerate(("To the cards", "To playable", "Main thread")):
        compare(measure, [([then[clock]], [now[clock]]) for then, now in visits], median)
    for clock, name in enumerate(Tap._fields):
        times = [([tap[clock] for tap in then], [tap[clock] for tap in now]) for then, now in taps]
        compare(f"Tap's {name}, median", times, median)
        compare(f"Tap's {name}, 95th percentile", times, partial(percentile, share=0.95))
    compare("New deal, median", new_deals, median)
    compare("New deal, a visit's worst", [([max(a)], [max(b)]) for a, b in new_deals], median)
    compare("solve --shortest", pars, median)
    print("Tasks over 50 ms: {}, and now {}.".format(*long_tasks))
    print(f"Each had {len(visits)} visits and {sum(len(then) for then, _ in taps)} taps.")


def take_turns(
    sides: tuple[Side, Side], measures: Iterable[Callable[[Side], Result]]
) -> list[tuple[Result, Result]]:
    turns = []
    for turn, measure in enumerate(measures):
        results = {side: measure(side) for side in (sides[::-1] if turn % 2 else sides)}
        turns.append((results[sides[0]], results[sides[1]]))
    return turns


def tap_through(browser: BrowserContext, deal: int, url: str) -> list[Tap]:
    with probed(browser, url) as page:
        times = time_taps(page, deal)
        if page.get_attribute("[data-table]", "data-status") != "won":  # Missed taps are cheap.
            raise ToolError(f"The taps did not win deal {deal} at {url}")
        return times


def play_hard_games(browser: BrowserContext, url: str) -> str:
    with probed(browser, url) as page:
        return count_long_tasks(page)


def deal_on_first_visit(url: str) -> list[float]:
    """The worst is the first, from the title screen."""
    with profile() as browser, probed(browser, url) as page:
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        return time_deals(page, (Rules(), Rules("classic", 1)))


def time_pars(commit: str, rounds: int, public_decks: str | None) -> list[Turn]:
    """The whole command, on the first of the decks, or else on the first numbered deals."""
    decks = Path(public_decks).read_text("utf-8").splitlines() if public_decks else count(1)
    text = "\n".join(map(str, islice(decks, DECKS)))

    def solve_all(sources: Path) -> list[float]:
        command = [sys.executable, "-m", "puffin_bluff", "solve", "--shortest"]
        environment, start = os.environ | {"PYTHONPATH": str(sources / "game")}, perf_counter()
        subprocess.run(
            command, input=text, env=environment, capture_output=True, text=True, check=True
        )
        return [1000 * (perf_counter() - start)]

    with sources_at(commit) as old:
        return [*take_turns((old, ROOT), [solve_all] * rounds)]


def compare(measure: str, turns: Sequence[Turn], statistic: Statistic) -> None:
    then, now = figures(turns, statistic)
    interval = "{:.3f} to {:.3f}".format(*ratio_interval(turns, statistic))
    print(f"{measure:28}{then:9,.1f} ms{now:12,.1f} ms{now / then:8.3f}   {interval}")


def figures(turns: Sequence[Turn], statistic: Statistic) -> tuple[float, float]:
    then, now = (statistic([time for turn in turns for time in turn[side]]) for side in (0, 1))
    return then, now


def ratio_interval(turns: Sequence[Turn], statistic: Statistic) -> tuple[float, float]:
    """A bootstrap over whole turns, since the times within one share the machine's load."""
    rng = Random(1)
    samples = (figures(rng.choices(turns, k=len(turns)), statistic) for _ in range(RESAMPLES))
    ratios = [now / then for then, now in samples]
    return percentile(ratios, 0.025), percentile(ratios, 0.975)
