"""Giza's table: all 52 ranks show, and nothing else lies on them."""

from datetime import timedelta

import pytest

from e2e.painted.bubbles import full_table
from e2e.painted.findings import assert_none
from e2e.painted.table_faults import TABLE, Box, covers, measure, misplacements
from e2e.painted.test_layout import HANDS, SIZES, TEXTS_AND_HANDS, faults_in_every_state
from e2e.painted.test_tally import PARTS, SCROLLS
from puffin_bluff import solve
from tests.app.desk import Desk
from tests.games import GIZA
from tests.samples import some

LEAST_CARD_WIDTHS = {
    (390, 664): 42,
    (375, 553): 41,
    (320, 568): 36,
    (844, 290): 36,
    (1440, 900): 78,
}
SMALLEST_CARD = 30  # at 568 by 320, where sixteen lie side by side
# A rank fills the top left of its card, to two fifths of its height.
RANKS_HIDDEN = """() => [...document.querySelectorAll("[data-card]")].filter((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    return [[0.1, 0.08], [0.45, 0.08], [0.1, 0.39], [0.45, 0.39]].some(([across, down]) =>
        document.elementFromPoint(x + width * across, y + height * down) !== card);
}).map((card) => card.dataset.card)"""


def test_every_rank_shows_and_the_reserve_lies_under_the_pyramid_or_beside_it(easel):
    easel.show(full_table("giza"))
    for size in SIZES:
        easel.resize(size)
        boxes = measure(easel.page)
        pyramid, reserve = boxes["pyramid"], boxes["reserve"]
        assert (len(reserve), boxes["stock"], easel.run(RANKS_HIDDEN)) == (24, [], []), size
        assert reserve[0].width >= LEAST_CARD_WIDTHS.get(size, SMALLEST_CARD), size
        if size[1] >= size[0]:
            assert reserve[0].top > pyramid[-1].bottom, size
        else:
            assert reserve[0].left > pyramid[-1].right, size


@pytest.mark.parametrize(("percent", "hand"), TEXTS_AND_HANDS)
def test_everything_fits_around_it(easel, percent, hand):
    easel.set_text_size(percent)
    found = {}
    for size in some(SIZES, 10):
        found |= faults_in_every_state(easel, size, Box(0, 0, *size), hand, percent, "giza")
    assert_none(found)


def test_the_tally_and_the_offer_of_todays_deal_cover_no_card(easel):
    desk = Desk(GIZA)
    desk.play(solve(desk.position)[:1], think=False)
    desk = Desk(store=desk.store, day=desk.day + timedelta(1))
    offering, found = desk.app.frame(), {}
    desk.send("tally")
    parts = {name: TABLE[name] for name in ("pyramid", "reserve", "shelf buttons", "tools")}
    parts["tally"] = PARTS["tally"]
    for size, hand in ((size, hand) for size in SIZES for hand in HANDS):
        easel.resize(size)
        easel.show(desk.app.frame(), hand=hand)
        boxes = measure(easel.page, parts)
        found[size, hand] = [
            *misplacements(boxes, Box(0, 0, *size)),
            *["it scrolls"] * easel.run(SCROLLS),
        ]
        easel.show(offering, hand=hand)
        boxes = measure(easel.page, {**TABLE, "offer": ".daily-offer"})
        assert len(boxes["offer"]) == 1
        assert not covers(boxes["offer"], boxes["pyramid"] + boxes["reserve"]), size
    assert_none(found)
