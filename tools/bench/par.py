"""Whether par is ready by the time a game is won, in the page, with the coach at work too."""

from itertools import cycle, islice, product
from random import Random
from statistics import median

from playwright.sync_api import Page

from puffin_bluff import Position, Rules
from puffin_bluff.deals.deal import GRADED_KINDS
from puffin_bluff.engine.rules import ALL_RULES
from tools.bench.hosts import serving
from tools.bench.probed_page import click, percentile, probed
from tools.bench.startup import profile, report
from tools.site.build import build_site

GAMES = 192  # four of each graded kind under each setting
MOVE_MS = 500  # quicker than anyone plays a whole game
SETTINGS = [rules for rules in ALL_RULES if rules.has_stock and rules.traits.cards_per_draw == 1]


def main() -> None:
    with serving(build_site()) as server, profile() as browser, probed(browser, server.url) as page:
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        deals, rng = islice(cycle(product(GRADED_KINDS, SETTINGS)), GAMES), Random(1)
        games = [time_par(page, kind, rules, rng) for kind, rules in deals]
    times = [ms / 1000 for ms, _ in games]
    spread = f"{percentile(times, 0.99):.1f} s (median {median(times):.2f})"
    report("Par, 99th percentile", f"{spread}, worst {max(times):.1f}", "")
    ready = sum(ms <= par * MOVE_MS for ms, par in games)  # No win takes fewer moves than par.
    report("Par in time for any win", f"{ready} of {GAMES}", "99%")


def time_par(page: Page, kind: str, rules: Rules, rng: Random) -> tuple[float, int]:
    """Deal, and play at random until par shows. Returns how long that took, and the par."""
    link = f"#kind={kind}&rules={rules.name}&passes={rules.passes_text}"
    position = Position.deal(int(page.evaluate("(link) => probes.awaitPar(link)", link)), rules)
    while not (found := page.evaluate("(ms) => probes.parWithin(ms)", MOVE_MS)):
        if not (position.is_won or position.is_dead_end):
            move = rng.choice(position.removals() or position.legal_moves())
            position = position.play(move)
            click(page, [move], pause_ms=0)
    return found["ms"], found["par"]
