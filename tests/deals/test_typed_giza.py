"""A reserve is typed where a stock would be, in rows."""

import pytest

from puffin_bluff import MalformedError, Position, Rules, solve
from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.setup import Setup
from tests.games import HALF_PLAYED, after

RULES = Rules("giza")
WHOLE = Position.deal(1, RULES)
PART = after(1, solve(WHOLE)[:12], RULES)


def in_lines(position, sizes, label=""):
    words = iter(str(card or "..") for card in position.pyramid)
    lines = [" ".join(next(words) for _ in range(size)) for size in sizes]
    return "\n".join([*lines[:7], *[label] * bool(label), *lines[7:]])


@pytest.mark.parametrize("position", [WHOLE, PART], ids=["whole", "part-played"])
@pytest.mark.parametrize(
    ("sizes", "label"),
    [
        ([52], ""),
        ([28, 24], ""),
        ([*range(1, 8), 8, 8, 8], ""),
        ([*range(1, 8), 8, 8, 8], "Reserve:"),
        ([*range(1, 8), 24], "Stock:"),
    ],
)
def test_it_reads_in_one_run_or_in_rows(position, sizes, label):
    assert Position.parse(in_lines(position, sizes, label), RULES).pyramid == position.pyramid


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (in_lines(WHOLE, [*range(1, 8), *[3] * 8]), "may be the reserve's columns"),
        (in_lines(PART, [*range(1, 8), *[3] * 8], "Reserve:"), "may be the reserve's columns"),
        (in_lines(PART, [*range(1, 8), 8, 8, 7]), "have 52 places, not 51"),
        (in_lines(PART, [52]).replace("4h", ".."), "in the reserve's row 2 lies on a gap"),
        (f"{in_lines(PART, [52])}\nWaste: {PART.tray[0]}", "no stock, waste or magic"),
    ],
)
def test_what_is_in_doubt_or_impossible_is_refused(text, cause):
    with pytest.raises(MalformedError, match=cause):
        Position.parse(text, RULES)


def test_a_game_under_way_cannot_change_its_layout():
    for position, rules in ((PART, Rules()), (HALF_PLAYED, RULES)):
        with pytest.raises(MalformedError, match="lay the cards out differently"):
            Deal(Setup.of(position)).under(rules)
