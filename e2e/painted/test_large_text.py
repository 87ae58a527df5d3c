"""With the font doubled on a small phone, every word grows, and nothing is cut off or hidden."""

import pytest

from e2e.painted.easel import Easel
from e2e.painted.findings import assert_none
from e2e.painted.table_faults import COACH, OVERFLOWING, TABLE, covers, measure
from e2e.painted.tour import tour
from puffin_bluff import Move
from tests.app.desk import Desk

PHONE = (375, 553)
WORDS = """() => {
    const words = [];
    for (const node of document.querySelectorAll(":is(.game, .title) *:not(.lesson *)")) {
        const isWorded = node.dataset.rank
            || [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
        const box = node.getBoundingClientRect();
        const isSeen = node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
        if (!isWorded || !isSeen || box.width <= 1) continue;
        const isWhole = box.left > -1 && box.right < innerWidth + 1 && box.top > -1;
        const size = parseFloat(getComputedStyle(node).fontSize);
        words.push([node.dataset.rank ?? node.textContent, size, isWhole]);
    }
    return words;
}"""
SIZE_OF = "(selector) => parseFloat(getComputedStyle(document.querySelector(selector)).fontSize)"
LABELS = (
    *(".shelf-button span", ".counters dt", ".counters dd", ".goal b", ".goal-cards > span"),
    *(".stock-passes", ".stock-count", ".pause-cover .button", ".title .link"),
)


def faults_of(easel: Easel, frames):
    easel.resize(PHONE)
    easel.set_text_size(200)
    found = {}
    for name, frame in frames.items():
        if not frame.dialog:
            easel.show(frame)
            words = easel.run(WORDS)
            assert words, name
            found[name] = [word for word in words if word[1] < 18 or not word[2]]
            found[name] += easel.run(OVERFLOWING)
    return found


def test_no_word_on_the_table_or_the_title_is_under_18_px_or_cut_off(easel):
    assert_none(faults_of(easel, tour()))


def test_the_labels_grow_by_half_and_the_cards_keep_their_size(easel):
    easel.resize(PHONE)
    easel.show(Desk("#puzzle=32").app.frame())
    sizes, cards = [], []
    for percent in (100, 200):
        easel.set_text_size(percent)
        sizes.append({label: easel.run(SIZE_OF, label) for label in LABELS})
        cards.append(measure(easel.page)["pyramid"][0].width)
    assert_none(
        {
            label: [] if sizes[1][label] >= 1.49 * size else [size]
            for label, size in sizes[0].items()
        }
    )
    assert cards[1] == pytest.approx(cards[0], abs=1)
    assert measure(easel.page)["counters"], "The opening tip covers them."


@pytest.mark.parametrize("hand", ["right", "left"])
def test_the_bubble_leaves_the_cards_that_it_speaks_of_in_sight(easel, hand):
    easel.resize(PHONE)
    easel.set_text_size(200)
    desk = Desk("#puzzle=9")
    desk.play([Move.parse("3d+Td")])
    for verb in ("refresh", "review"):
        desk.send(verb)
        easel.show(desk.app.frame(), hand=hand)
        boxes = measure(easel.page, {**COACH, "cards": TABLE["pyramid"]})
        ranks = [card._replace(top=card.top + 4) for card in boxes["cards"]]
        assert not covers(boxes["bubble"] + boxes["replies"], ranks), verb
