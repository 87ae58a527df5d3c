"""How play feels: taps, hints, new deals, long tasks, frames, rest, and memory after 200 games."""

from collections.abc import Iterable
from itertools import count, islice, pairwise, product
from random import Random
from statistics import median

from playwright.sync_api import Page

from puffin_bluff import Position, Rules, solve
from puffin_bluff.deals.deal import SUPPLIED_KINDS
from puffin_bluff.engine.rules import ALL_RULES
from tools.bench.hosts import serving
from tools.bench.probed_page import (
    CENTRE,
    Tap,
    click,
    follow,
    link_to,
    percentile,
    probed,
    targets_of,
    time_taps,
)
from tools.bench.startup import profile, report
from tools.site.build import build_site

TAPPED_DEALS = (1, 2, 3)
HINTS = 100
GAMES = 200
WARM_UP_GAMES = 20
IDLE_MS = 20_000


def main() -> None:
    with serving(build_site()) as server, profile() as browser, probed(browser, server.url) as page:
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        for measure in (new_deals, taps, frames, hints, long_tasks, idle, memory):
            measure(page)


def new_deals(page: Page) -> None:
    times = time_deals(page, ALL_RULES)
    report("New deal, drawn", f"{median(times):.0f} ms, worst {max(times):.0f}", "300 ms")


def time_deals(page: Page, settings: Iterable[Rules]) -> list[float]:
    """Of each kind, until it is drawn."""
    script = "(link) => probes.timeUntil(() => probes.follow(link), '[data-deal]')"
    times = []
    for rules, kind in product(settings, SUPPLIED_KINDS):
        link = f"#kind={kind}&rules={rules.name}&passes={rules.passes_text}"
        times.append(page.evaluate(script, link)["drawn"])
        page.wait_for_timeout(300)
    return times


def taps(page: Page) -> None:
    devtools = page.context.new_cdp_session(page)
    for slowdown in (1, 4):
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        timed = [tap for deal in TAPPED_DEALS for tap in time_taps(page, deal)]
        for name, times in zip(Tap._fields, zip(*timed, strict=True), strict=True):
            figure = f"{median(times):.1f} ms, 95th percentile {percentile(times, 0.95):.1f}"
            report(f"Tap's {name}, CPU/{slowdown}", figure)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def frames(page: Page) -> None:
    def deal() -> None:
        follow(page, "#deal=617")
        page.wait_for_timeout(1200)

    def drag() -> None:
        x, y = page.evaluate(CENTRE, "3c")
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x - 250, y - 300, steps=180)
        page.mouse.up()

    def moves() -> None:
        click(page, (solve(Position.deal(617)) or [])[:16], pause_ms=200)

    for name, animate in (("dealing", deal), ("dragging", drag), ("moves", moves)):
        page.evaluate("probes.recordFrames()")
        animate()
        gaps = [
            later - earlier for earlier, later in pairwise(page.evaluate("probes.takeFrames()"))
        ]
        report(f"Frames a second, {name}", f"{1000 * len(gaps) / sum(gaps):.0f}", "60")


def hints(page: Page) -> None:
    """A second after a move made at random, so that it is often not the coach's own."""
    rng = Random(1)
    times: list[float] = []
    shown = "[data-hint], [data-status=stuck]"
    while len(times) < HINTS:
        follow(page, "#kind=easy")
        position = Position.deal(int(page.get_attribute("[data-table]", "data-deal") or ""))
        for _ in range(10):
            if position.is_dead_end:
                break
            move = rng.choice(position.legal_moves())
            position = position.play(move)
            click(page, [move], pause_ms=0)
            page.wait_for_timeout(1000)
            script = "(shown) => probes.timeClick('[data-intent=hint]', shown)"
            times.append(page.evaluate(script, shown)["drawn"])
    report(
        "Hint drawn, 99th percentile",
        f"{sorted(times)[len(times) * 99 // 100 - 1]:.0f} ms",
        "50 ms",
    )


def long_tasks(page: Page) -> None:
    report("Tasks over 50 ms", count_long_tasks(page), "none")


def count_long_tasks(page: Page) -> str:
    """With one and two passes, where the coach has most to do."""
    rng, moves = Random(1), 0
    tasks: list[float] = []
    for deal in range(1, 13):
        rules = Rules(("puffin", "classic")[deal % 2], 1 + deal // 2 % 2)
        follow(page, link_to(deal, rules))
        page.wait_for_timeout(100)
        page.evaluate("probes.longTasks = []")
        position = Position.deal(deal, rules)
        while not (position.is_won or position.is_dead_end):
            move = rng.choice(position.removals() or position.legal_moves())
            position, moves = position.play(move), moves + 1
            click(page, [move], pause_ms=60)
        tasks += page.evaluate("probes.longTasks")
    worst = f", worst {max(tasks):.0f} ms" if tasks else ""
    return f"{len(tasks)} in {moves} moves{worst}"


def idle(page: Page) -> None:
    """Once par is known and the scene has come to rest, with the clock running."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def seconds_worked() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(m["value"] for m in metrics if m["name"] == "ProcessTime"))

    follow(page, "#kind=easy")
    page.locator("[data-pile=stock]").click()
    page.locator("html[data-idle] [data-par]").wait_for()
    before = seconds_worked()
    page.wait_for_timeout(IDLE_MS)
    share = (seconds_worked() - before) * 1000 / IDLE_MS
    report("Idle table, of one core", f"{share:.1%}", "none to speak of")


def memory(page: Page) -> None:
    devtools = page.context.new_cdp_session(page)

    def census() -> dict[str, int]:
        page.wait_for_timeout(3000)
        for _ in range(3):
            devtools.send("HeapProfiler.collectGarbage")
        counters = devtools.send("Memory.getDOMCounters")
        return {
            "Nodes": counters["nodes"],
            "Listeners": counters["jsEventListeners"],
            "Proxies": page.evaluate("probes.liveProxies()"),
        }

    lines = ((deal, line) for deal in count(1000) if (line := solve(Position.deal(deal))))
    early: dict[str, int] = {}
    for played, (deal, line) in enumerate(islice(lines, GAMES), start=1):
        script = "([link, targets]) => probes.rush(link, targets)"
        if page.evaluate(script, [link_to(deal, Rules()), targets_of(line)]) != "won":
            raise RuntimeError(f"Deal {deal} was not won.")
        if played == WARM_UP_GAMES:
            early = census()
    for name, late in census().items():
        report(f"{name}, games {WARM_UP_GAMES} and {GAMES}", f"{early[name]}, {late}", "no growth")
    heap = page.evaluate("probes.heapBytes()") / 1e6
    report("WebAssembly heap", f"{heap:.0f} MB", "128 MB")
