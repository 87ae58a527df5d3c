"""The tally fits on the screen, and leaves all that play needs in sight."""

from e2e.painted.findings import assert_none
from e2e.painted.table_faults import TABLE, Box, measure, misplacements
from e2e.painted.tour import SIZES
from puffin_bluff import Move
from tests.app.desk import Desk

IN_PLAY = ("pyramid", "waste", "turned card", "stock", "tray", "shelf buttons", "tools")
PARTS = {"tally": ".tally > *", **{name: TABLE[name] for name in IN_PLAY}}
SCROLLS = """() => {
    const body = document.querySelector(".tally-body");
    return body.scrollHeight > body.clientHeight || body.scrollWidth > body.clientWidth;
}"""


def test_the_fullest_tally_covers_no_card_and_does_not_scroll(easel):
    desk = Desk("#deal=617", think=False)
    desk.play([Move.parse("draw")] * 34, think=False)
    desk.send("tally", think=False)
    found = {}
    for hand in ("right", "left"):
        easel.show(desk.app.frame(), hand=hand)
        for size in (size for size in SIZES if size[0] >= 320):
            easel.resize(size)
            faults = list(misplacements(measure(easel.page, PARTS), Box(0, 0, *size)))
            found[size, hand] = faults + (["it scrolls"] if easel.run(SCROLLS) else [])
    assert_none(found)
