"""What version 10 stored and exported must open for ever. Never edit these fixtures."""

from datetime import date

import pytest

from puffin_bluff.play.level import level
from tests.records.test_version_7 import opened

DAY = date(2026, 12, 25)


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_dates_companions_first_tries_and_a_slip_in_progress(store, source):
    keeper = opened(store, "version-10", source)
    assert {kind: best.stars for kind, best in keeper.companion_wins(DAY).items()} == {
        "daily-puzzle": 3
    }
    assert len(keeper.restore(f"game:challenge:{DAY}").moves) == 1
    tries = keeper.first_tries()
    assert ({number: each.is_solved for number, each in tries.items()}, level(tries)) == (
        {50: True, 51: False},
        1,
    )
    assert keeper.best_of_tag("further", "51").stars == 1
    [slip] = keeper.own_slips().values()
    assert (slip.due, slip.misses, slip.is_solved) == (date(2026, 12, 31), 1, False)
    assert (keeper.restore("further:slip").deal.setup, keeper.faults) == (slip.setup, set())
