"""Looks into the offline copy, and spoils it."""

import re

from playwright.sync_api import expect

CACHED_URLS = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map((request) => request.url);
}"""
SPOIL = """async ([part, how]) => {
    const cache = await caches.open((await caches.keys())[0]);
    const request = (await cache.keys()).find(({ url }) => url.includes(part));
    const kept = await cache.match(request);
    const blob = await kept.blob();
    const half = new Response(blob.slice(0, blob.size / 2), { headers: kept.headers });
    await (how === "delete" ? cache.delete(request) : cache.put(request, half));
}"""


def first_visit(open_game, **options):
    """With one card drawn, after which the whole site is kept."""
    page = open_game("#deal=617", offline_ready=True, **options)
    draw(page)
    until_whole(page)
    return page


def until_whole(page):
    page.locator("html[data-offline-copy=whole]").wait_for()
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def draw(page):
    page.locator("[data-pile=stock]").click()


def expect_game(page, *, drawn, is_next_version=False):
    page.locator("html[data-ready]").wait_for(state="attached")
    expect(page.locator("[data-table]")).to_have_attribute("data-deal", "617")
    expect(page.locator("[data-card][data-place=waste]")).to_have_count(drawn)
    expect(page.locator("html[data-next-version]")).to_have_count(int(is_next_version))


def cached(page):
    return set(page.evaluate(CACHED_URLS))


def spoil(page, part, how):
    page.evaluate(SPOIL, [part, how])


def forget_downloads(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def kinds(names):
    """File names without their folders and hashes."""
    return {re.sub(r"-\w{10}\.", ".", name.rpartition("/")[2]) for name in names}
