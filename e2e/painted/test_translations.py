"""Every screen in every language on small phones: no English, missing glyph or cut word."""

from functools import cache

import pytest
from fontTools.ttLib import TTFont

from e2e.painted.dialog_faults import DIALOG_FAULTS
from e2e.painted.table_faults import TITLE, Box, measure, misplacements
from e2e.painted.tour import DISTINCT_TABLES, TIGHT_SIZES, TYPED, tour
from e2e.player import READ_PAGE
from tests.languages import TRANSLATED, foreign_words
from tests.samples import times

DRAWN_BY_THE_SYSTEM = set("♥⭐")  # Emoji, in text that is typed or shared.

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
    [suits] = site.glob("assets/suits-*.woff2")
    return set(map(chr, TTFont(font).getBestCmap() | TTFont(suits).getBestCmap()))


def word_faults(texts, tag, site):
    for text in texts:
        if words := foreign_words(text.replace(TYPED, ""), tag):
            yield f"{', '.join(words)} in “{text}”"
        letters = {letter for letter in text if not letter.isspace()}
        if missing := letters - letters_of_the_font(site) - DRAWN_BY_THE_SYSTEM:
            yield f"the font lacks {missing} in “{text}”"


def layout_faults(page, frame, size):
    yield from page.evaluate(SPOILT_WORDS)
    if frame.dialog:
        yield from page.evaluate(DIALOG_FAULTS)
    else:
        boxes = measure(page) if frame.cursor else measure(page, TITLE)
        yield from misplacements(boxes, Box(0, 0, *size))


@pytest.mark.parametrize("tag", TRANSLATED)
def test_every_screen(open_easel, site, tag):
    easel, frames = open_easel(locale=tag, unseen=True), dict(tour(tag))
    table = frames["next grade"]
    figures = {"moves": "120", "par": "55", "time": "25:00", "score": "1570"}
    counters = {name: {"text": figure} for name, figure in figures.items()}
    frames["a long game"] = table._replace(view={**table.view, **counters})
    first_seen, texts = {}, set()
    narrowest, _, lowest = TIGHT_SIZES
    # German has the longest words.
    for size in TIGHT_SIZES if tag == "de" else times([narrowest], [narrowest, lowest]):
        easel.resize(size)
        for screen, frame in frames.items():
            easel.show(frame)
            faults = [f"{size}: {fault}" for fault in layout_faults(easel.page, frame, size)]
            if size == narrowest:
                new = set(easel.run(READ_PAGE)) - texts
                faults += word_faults(new, tag, site)
                texts |= new
            first_seen = dict.fromkeys(faults, screen) | first_seen
    easel.resize((375, 553))
    easel.set_text_size(200)
    for screen in (*DISTINCT_TABLES, "a long game", "a challenge", "a new day", "tally"):
        easel.show(frames[screen])
        faults = layout_faults(easel.page, frames[screen], (375, 553))
        first_seen = {f"large text: {fault}": screen for fault in faults} | first_seen
    assert not first_seen, "\n".join(f"{screen}: {fault}" for fault, screen in first_seen.items())
