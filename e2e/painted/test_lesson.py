"""The lesson that the puffin gives between an early "Deal the cards" and the deal."""

from itertools import product

import pytest
from playwright.sync_api import expect

from e2e.painted.findings import OF_A_PALETTE, assert_none, axe_faults
from puffin_bluff.settings import LOOKS
from tests.languages import LANGUAGES
from tests.samples import times

SENTENCES = [
    "Tap two uncovered cards that add up to 13.",
    "A King is 13, and leaves alone.",
    "An Ace is 1, a Jack 11 and a Queen 12.",
    "Clear the pyramid to win.",
    "No pair? Tap the stock.",
]
UPRIGHT = [(390, 844), (390, 664), (375, 553), (320, 568), (820, 1180)]
WIDE = [(844, 390), (844, 290), (568, 320), (1440, 900)]
PAUSE_MS, STEP_MS = 1200, 6000
WITH_AND_WITHOUT_MOTION = pytest.mark.parametrize("motion", [True, False], ids=["moving", "still"])

SEEK = """(ms) => document.getAnimations().forEach((animation) => {
    animation.pause();
    animation.currentTime = ms;
})"""
SEEN = """(nodes) => nodes.flatMap((node, index) => {
    if (!node.checkVisibility()) return [];
    for (let at = node; at; at = at.parentElement) {
        if (getComputedStyle(at).opacity === "0") return [];
    }
    return [index];
})"""
CARDS = """(cards) => cards.map((card) => {
    const style = getComputedStyle(card);
    return [Number(style.getPropertyValue("--rank")), style.backgroundImage];
})"""
FAULTS = """() => {
    const lesson = document.querySelector(".primer");
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (node) => node.getBoundingClientRect();
    const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1
        && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    const meet = (a, b) => a.left < b.right && b.left < a.right
        && a.top < b.bottom && b.top < a.bottom;
    const bubble = box(lesson), faults = [];
    if (!within(bubble, box(document.body))) faults.push("off the screen");
    for (const node of all(".title button, .title-progress span")) {
        if (meet(bubble, box(node))) faults.push(`covers ${node.outerHTML}`);
    }
    for (const node of all(".primer :is(h2, p, i, b)").filter((node) => box(node).width)) {
        const frame = node.closest(".primer-cards > *") ?? lesson;
        if (!within(box(node), box(frame))) faults.push(`spills ${node.outerHTML}`);
    }
    const words = lesson.querySelector(".primer-words");
    if (words.scrollHeight > words.clientHeight + 1) faults.push("scrolls");
    if (parseFloat(getComputedStyle(words).fontSize) < 16) faults.push("small print");
    return faults;
}"""


@pytest.fixture
def open_title(open_easel):
    def open_title(*, press=True, unseen=True, **options):
        page = open_easel(unseen=unseen, **options).page
        page.evaluate("delete document.documentElement.dataset.ready")
        if press:
            press_deal(page)
        return page

    return open_title


def press_deal(page):
    page.locator("[data-intent=deal]").dispatch_event("click")
    expect(lesson(page)).to_be_visible()


def lesson(page):
    return page.locator(".primer")


def seek(page, step, ms=1000):
    page.evaluate(SEEK, PAUSE_MS + step * STEP_MS + ms)


def seen(page, selector):
    """The places of those matches that an eye could see."""
    return page.locator(selector).evaluate_all(SEEN)


@WITH_AND_WITHOUT_MOTION
def test_it_takes_the_letterings_place_a_moment_after_an_early_press(open_title, motion):
    page = open_title(press=False, motion=motion)
    expect(page.locator("[data-boot-progress]")).to_be_visible()
    expect(lesson(page)).to_have_css("display", "none")
    press_deal(page)
    page.evaluate(SEEK, 900)
    assert (seen(page, ".primer"), seen(page, ".lettering")) == ([], [0])
    seek(page, 0)
    assert (seen(page, ".primer"), seen(page, ".lettering")) == ([0], [])
    assert seen(page, ".poster > .puffin, [data-boot-progress]") == [0, 1]

    for is_failed in (True, False):  # A stall may pass.
        page.locator("html").evaluate(
            "(root, on) => root.toggleAttribute('data-failed', on)", is_failed
        )
        assert lesson(page).is_visible() != is_failed

    page.get_by_role("button", name="Learn to play").dispatch_event("click")
    expect(lesson(page)).to_be_hidden()
    assert seen(page, ".lettering") == [0]


def test_a_start_from_the_cache_goes_without_it(open_title):
    page = open_title()
    page.evaluate("document.documentElement.dataset.idle = ''")  # As the boot script marks one.
    expect(lesson(page)).to_have_css("display", "none")
    assert seen(page, ".lettering") == [0]


def test_one_step_shows_at_a_time_and_they_come_round_again(open_title):
    page = open_title(motion=True)
    for step, ms in product(range(10), (50, 3000, STEP_MS - 50)):
        seek(page, step, ms)
        assert seen(page, ".primer p") == seen(page, ".primer-cards > *") == [step % 5]


def test_the_cards_are_the_games_own_and_keep_its_rules(open_title):
    page = open_title(motion=True)
    fetched = page.locator(".warm-up").evaluate("(node) => getComputedStyle(node).backgroundImage")

    def ranks(picture):
        cards = page.locator(f".primer-{picture} .card-face").evaluate_all(CARDS)
        assert all(art[art.index("url(") :] in fetched for _, art in cards)
        return [rank for rank, _ in cards]

    assert sum(ranks("pair")) == 13
    assert ranks("king") == [13]
    labels = page.locator(".primer-values b").all_text_contents()
    assert ranks("values") == list(map(int, labels)) == [1, 11, 12]
    covered, *free = ranks("pyramid")
    assert covered == sum(free) == 13
    assert len(ranks("stock")) == 1

    for step, picture, moments in (
        (0, "pair", {1000: [0, 1], 5900: []}),
        (1, "king", {1000: [0], 5900: []}),
        (3, "pyramid", {1000: [0, 1, 2], 3600: [0], 5500: []}),
        (4, "stock", {1000: [1], 5000: [0, 1]}),
    ):
        for ms, cards in moments.items():
            seek(page, step, ms)
            assert seen(page, f".primer-{picture} i") == cards, (picture, ms)


def test_only_transform_and_opacity_are_animated(open_title):
    animated = lesson(open_title(motion=True)).evaluate(
        """(lesson) => lesson.getAnimations({ subtree: true })
            .flatMap(({ effect }) => effect.getKeyframes()).flatMap(Object.keys)"""
    )
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set(animated) - timing == {"transform", "opacity"}


def test_without_motion_it_is_still_and_whole(open_title):
    page = open_title(unseen=False)
    expect(lesson(page)).to_have_css("opacity", "1")
    assert page.evaluate("document.getAnimations().length") == 0
    assert seen(page, ".primer p") == seen(page, ".primer-cards > *") == [0, 1, 2, 3, 4]
    page.set_viewport_size({"width": 320, "height": 568})
    assert seen(page, ".primer p") == [0, 1, 2, 3, 4]
    assert seen(page, ".primer i") == [0, 1]


@pytest.mark.parametrize("language", times(["en-GB", "de"], list(LANGUAGES)))
def test_it_fits_and_covers_neither_the_progress_nor_a_button(open_easel, language):
    easel, found = open_easel(locale=language, unseen=True), {}
    easel.run("() => { document.documentElement.dataset.earlyIntent = 'deal' }")
    for motion, percent in product(("reduce", "no-preference"), (100, 200)):
        easel.page.page.emulate_media(reduced_motion=motion)
        easel.set_text_size(percent)
        seek(easel.page, 0)
        expect(lesson(easel.page)).to_be_visible()
        for size in UPRIGHT + WIDE:
            easel.resize(size)
            found[motion, percent, size] = easel.run(FAULTS)
    assert_none(found)


@WITH_AND_WITHOUT_MOTION
def test_a_screen_reader_gets_each_sentence_once_and_axe_finds_nothing(open_title, motion):
    page = open_title(motion=motion)
    seek(page, 0)
    assert page.locator(".title [aria-live]").aria_snapshot().splitlines() == [
        '- heading "While the game loads…" [level=2]',
        *(f"- paragraph: {sentence}" for sentence in SENTENCES),
    ]
    found = {"as it opens": axe_faults(page)}
    for cloth in LOOKS["cloth"][1:]:
        page.evaluate("(cloth) => { document.documentElement.dataset.cloth = cloth }", cloth)
        found[cloth] = axe_faults(page, OF_A_PALETTE)
    assert_none(found)
