"""How well the puffin plays, and whether its figure is ready by the win, in the page."""

from random import Random
from statistics import median
from time import monotonic, process_time

from playwright.sync_api import Page

from puffin_bluff import Position, Rules, solve
from puffin_bluff.deals.deal import GRADED_KINDS
from puffin_bluff.deals.supply import catalogued
from puffin_bluff.solver.fair import play_fair
from puffin_bluff.solver.search import answer_of
from tools.bench.hosts import serving
from tools.bench.probed_page import click, follow, link_to, probed
from tools.bench.startup import profile, report
from tools.site.build import build_site

DEALS = 100  # of each kind, and in the page
SEED = 2  # Its constants were chosen on the deals of seed 1.
MOVE_MS = 250  # far quicker than anyone plays


def main() -> None:
    rng, figures = Random(SEED), dict[int, int]()
    for kind in GRADED_KINDS:
        over_par, started = [], process_time()
        deals = rng.sample(catalogued(kind, Rules()), DEALS)
        figures |= {deal: answer_of(play_fair(Position.deal(deal))).moves_to_win for deal in deals}
        seconds = (process_time() - started) / DEALS
        for deal in filter(figures.get, deals):
            over_par.append(figures[deal] - len(solve(Position.deal(deal), shortest=True) or ()))
        won = f"won {len(over_par)} of {DEALS}, a median of {median(over_par):g} over par"
        report(kind.capitalize(), f"{won}; {seconds:.2f} s each", "")
    with serving(build_site()) as server, profile() as browser, probed(browser, server.url) as page:
        shown = {deal: at_the_win(page, deal) for deal in rng.sample(sorted(figures), DEALS)}
    ready = [deal for deal, figure in shown.items() if figure is not None]
    report("Ready at the last move", f"{len(ready)} of {DEALS}", "95%")
    same = sum(shown[deal] == str(figures[deal]) for deal in ready)
    report("The same as in CPython", f"{same} of {len(ready)}", "all")


def at_the_win(page: Page, deal: int) -> str | None:
    """The puffin's figure, if it shows straight after the winning move."""
    follow(page, link_to(deal, Rules()))
    page.locator(f'[data-deal="{deal}"]:not(:has([data-fresh]))').wait_for()
    line, started = solve(Position.deal(deal)) or [], monotonic()
    for made, move in enumerate(line):
        page.wait_for_timeout(max(0, made * MOVE_MS - 1000 * (monotonic() - started)))
        click(page, [move], pause_ms=0)
    return page.locator('[data-status="won"]').get_attribute("data-puffin")
