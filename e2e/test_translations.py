"""Every screen in every language on small phones: no English, missing glyph or cut word."""

from functools import cache

import pytest
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

from e2e.dialog_faults import DIALOG_FAULTS
from e2e.player import NEXT_FRAME
from e2e.table_faults import TITLE, Box, measure, misplacements
from tests.languages import LANGUAGES, TRANSLATED, foreign_words
from tools.tour import TIGHT_SIZES, PlaywrightVisitor, follow, resize, tour, wait_for

TYPED = "xyzzy"
DRAWN_BY_THE_SYSTEM = set("♥⭐")  # Emoji, in text that is typed or shared.

# Hidden text counts too: it may name something, or be shown later.
READ_PAGE = """() => {
    const worded = ["title", "placeholder", "alt", "aria-label", "aria-description",
        "aria-roledescription", "aria-valuetext"];
    const texts = window.announced?.splice(0) ?? [];
    for (const element of document.querySelectorAll("*")) {
        if (element.closest("script, style, noscript, kbd[translate=no], option[lang]")) continue;
        texts.push(...worded.map((name) => element.getAttribute(name)));
        texts.push(...[...element.childNodes].map((node) => node.nodeType === 3 && node.data));
        if (element.matches("textarea")) texts.push(element.value);
    }
    return texts.filter(Boolean).map((text) => text.trim());
}"""
# What a live region says may be gone by the next stop.
LISTEN = """() => {
    window.announced = [];
    new MutationObserver(() => {
        const regions = document.querySelectorAll("[aria-live], [role=status], [role=alert]");
        announced.push(...[...regions].map((region) => region.textContent));
    }).observe(document, { subtree: true, childList: true, characterData: true });
}"""
# Each word on show must be whole, on one line, and within the screen and all that frames it.
SPOILT_WORDS = """() => {
    const faults = [], range = document.createRange();
    const top = document.querySelector("dialog[open]") ?? document.body;
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    const framesOf = (element) => {
        const frames = [];
        let scrolls = false, hangs = false;
        for (let at = element; at; at = at.parentElement) {
            const { overflowX, overflowY, position } = getComputedStyle(at);
            const box = at.getBoundingClientRect();
            if (overflowX !== "visible" && box.width <= 1) return []; // for screen readers alone
            scrolls ||= overflowY === "auto" && at.matches(".dialog *");
            const clips = overflowX !== "visible" && !(hangs && position === "static");
            if (clips || at.matches(hangs ? "html" : "html, button, label, .figures > *")) {
                frames.push([box, scrolls]);
            }
            hangs = position === "absolute" || (hangs && position === "static");
            if (at.matches("dialog")) break;
        }
        return frames;
    };
    while (walker.nextNode()) {
        const node = walker.currentNode, element = node.parentElement;
        if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
        const frames = framesOf(element);
        for (const word of frames.length ? node.data.matchAll(/[\\p{L}\\d]+/gu) : []) {
            // A soft hyphen that ends a line is measured with the letter after it.
            range.setStart(node, word.index + (node.data[word.index - 1] === "\\xad"));
            range.setEnd(node, word.index + word[0].length);
            const [box, ...more] = range.getClientRects();
            const middle = box && box.top + box.height / 2;
            const isOut = ([frame, scrolls]) =>
                box.left < frame.left - 1 || box.right > frame.right + 1
                || (!scrolls && (middle - 4 < frame.top || middle + 4 > frame.bottom));
            const fault = more.length ? "is broken" : box && frames.some(isOut) && "is cut off";
            if (fault && !/https?:/.test(node.data)) {
                faults.push(`“${word[0]}” ${fault} in “${node.data}”`);
                break;
            }
        }
    }
    return faults;
}"""


@cache
def letters_of_the_font(site):
    [font] = site.glob("assets/nunito-*.woff2")
    return set(map(chr, TTFont(font).getBestCmap()))


def beyond_the_tour(page, visitor):
    """Words that the tour's screens show only when asked."""
    follow(visitor, "#deal=1")
    visitor.press("Menu", "Share")
    wait_for(visitor, "dialog[data-template=share]")
    yield "sharing an unfinished game"
    visitor.press("Close", "Menu", "Your own deal")
    for typed in (TYPED, "0", "Jd 2d", "Jd Jd"):
        page.locator("textarea").fill(typed)
        visitor.press("Play")
        expect(page.locator("#typed-fault")).not_to_be_empty()
        yield f"typing {typed}"
    visitor.press("Close")
    file = {"name": TYPED, "mimeType": "application/json", "buffer": b"{}"}
    page.locator("#import-file").set_input_files(file)
    wait_for(visitor, "dialog[open]")
    yield "a bad import"


def word_faults(page, tag, site):
    for text in page.evaluate(READ_PAGE):
        if words := foreign_words(text.replace(TYPED, ""), tag):
            yield f"{', '.join(words)} in “{text}”"
        letters = {letter for letter in text if not letter.isspace()}
        if missing := letters - letters_of_the_font(site) - DRAWN_BY_THE_SYSTEM:
            yield f"the font lacks {missing} in “{text}”"


def layout_faults(page, screen, size):
    resize(page, size)
    page.evaluate(NEXT_FRAME)
    yield from page.evaluate(SPOILT_WORDS)
    yield from page.evaluate(DIALOG_FAULTS)
    if not page.locator("dialog[open]").count():
        boxes = measure(page, TITLE) if screen == "title" else measure(page)
        yield from misplacements(boxes, Box(0, 0, *size))


@pytest.mark.tour
@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_tour_of_every_screen(open_game, site, tag):
    page = open_game(locale=tag, viewport=TIGHT_SIZES[-1])
    page.evaluate(LISTEN)
    visitor = PlaywrightVisitor(page, LANGUAGES[tag])
    first_seen = {}
    for screens in (tour(visitor), beyond_the_tour(page, visitor)):
        for screen in screens:
            faults = list(word_faults(page, tag, site))
            for size in TIGHT_SIZES:
                faults += (f"{size}: {fault}" for fault in layout_faults(page, screen, size))
            first_seen = dict.fromkeys(faults, screen) | first_seen
    assert not first_seen, "\n".join(f"{screen}: {fault}" for fault, screen in first_seen.items())


@pytest.mark.parametrize("tag", TRANSLATED)
def test_the_counters_of_a_long_game_fit(open_game, tag):
    page = open_game("#kind=easy", locale=tag)
    wait_for(PlaywrightVisitor(page), "[data-par]")
    page.locator(".counters dd").evaluate_all(
        "(counters, figures) => counters.forEach((dd, at) => { dd.textContent = figures[at] })",
        ["120", "55", "25:00", "1570"],
    )
    for size in TIGHT_SIZES:
        assert list(layout_faults(page, "table", size)) == []
