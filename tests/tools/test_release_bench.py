from statistics import median

import pytest

from tools.bench.commit_site import site_at
from tools.bench.release import ratio_interval, take_turns
from tools.toolchain import ToolError


def test_the_builds_swap_places_and_keep_their_results():
    order = []
    turns = take_turns(("old", "new"), [lambda url: order.append(url) or url] * 2)
    assert order == ["old", "new", "new", "old"]
    assert turns == [("old", "new")] * 2


def test_load_that_falls_on_both_builds_leaves_the_ratio_sure():
    turns = [([load], [1.05 * load]) for load in range(1, 20)]
    assert ratio_interval(turns, median) == pytest.approx((1.05, 1.05))


def test_load_that_falls_on_one_build_widens_the_interval():
    low, high = ratio_interval([([10], [load]) for load in range(1, 20)], median)
    assert low < 0.9 < 1.1 < high


def test_an_unknown_commit_is_named():
    with pytest.raises(ToolError, match="Could not find the commit no-such-commit"):
        site_at("no-such-commit")
