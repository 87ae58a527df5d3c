"""The game in a page with instruments, and what the play and history benchmarks do with it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from puffin_bluff import Move, Position, Rules, solve
from tools.bench.startup import visit

PROBES = Path(__file__).with_name("probes.js")
CENTRE = """(name) => {
    const box = document.querySelector(`[data-card="${name}"], [data-pile="${name}"]`)
        .getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Tap(NamedTuple):
    """In milliseconds."""

    work: float  # the press, the release, and the layout after them
    frame: float  # that, and the drawing of the next frame


@contextmanager
def probed(browser: BrowserContext, url: str) -> Iterator[Page]:
    browser.add_init_script(f"if (!window.probes) {{ {PROBES.read_text(encoding='utf-8')} }}")
    with visit(browser, url) as page:
        yield page


def link_to(deal: int, rules: Rules) -> str:
    return f"#deal={deal}&rules={rules.name}&passes={rules.passes_text}"


def follow(page: Page, link: str) -> None:
    page.evaluate("(link) => probes.follow(link)", link)


def targets_of(moves: Iterable[Move]) -> list[str]:
    return [str(target) for move in moves for target in move.cards or ["stock"]]


def click(page: Page, moves: Iterable[Move], pause_ms: int) -> None:
    for target in targets_of(moves):
        page.mouse.click(*page.evaluate(CENTRE, target))
        page.wait_for_timeout(pause_ms)


def time_taps(page: Page, deal: int) -> list[Tap]:
    """Win a game with the mouse, and return what each tap cost."""
    follow(page, link_to(deal, Rules()))
    page.wait_for_timeout(1500)
    page.evaluate("probes.taps = []")
    click(page, solve(Position.deal(deal)) or [], pause_ms=80)
    return [Tap(**tap) for tap in page.evaluate("probes.taps")]


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]
