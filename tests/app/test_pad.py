"""Entering a part-played game on the pad, and correcting any card."""

from random import Random

import pytest

from puffin_bluff import Position
from puffin_bluff.app import intents
from puffin_bluff.engine.shuffle import shuffled
from tests.app.desk import Desk
from tests.app.pad import pad_keys
from tests.app.test_own_deal import drawn, marked, tap, typed
from tests.deals.test_part_played import ranks
from tests.deals.writings import CARDS, LINE
from tests.games import HALF_PLAYED, HALF_PLAYED_TEXT
from tests.solver.support import wander


@pytest.fixture
def desk():
    desk = Desk("#deal=617")
    desk.send("open", "own-deal")
    return desk


def is_due(desk):
    return desk.dialog()["foot"]["data-due"]


def left(desk):
    return [int(item["key"]["data-left"]) for item in desk.dialog()["keys"]["items"]]


def test_a_card_takes_one_tap_and_nothing_covers_the_pad_until_done(desk):
    keys, places = list(pad_keys(HALF_PLAYED)), []
    assert len(keys) == len(HALF_PLAYED.on_table) + 4 + 2  # Four gaps imply the other eight.
    for key in keys:
        assert (is_due(desk), len(marked(desk, "next"))) == (False, 1)
        places.append(f"{desk.dialog()['place']['text']}: {desk.dialog()['onward']['text']}")
        desk.send(*key)
    assert (places[0], places[-1]) == ("Row 1, card 1: Gap", "Waste, card 4: Done")
    assert "Stock, card 10: Waste" in places
    assert (is_due(desk), desk.dialog()["count"]["text"]) == (True, "28 cards")
    assert left(desk) == [[card.rank for card in HALF_PLAYED.tray].count(r) for r in range(1, 14)]
    desk.send("choose-pass", "pass", "2")
    desk.send("play-own", typed(desk))
    assert ranks(desk.position) == ranks(HALF_PLAYED)


@pytest.mark.parametrize("seed", range(3))
def test_any_position_can_be_entered_and_taken_back_tap_by_tap(desk, seed):
    rng = Random(seed)
    game = wander(rng, Position.deal(seed + 1)._replace(magic_spent=True))
    position, texts = rng.choice(game[1:])._replace(pass_number=1), []
    for key in list(pad_keys(position))[:-1]:
        texts.append(typed(desk))
        desk.send(*key)
    assert ranks(Position.parse(typed(desk))) == ranks(position)
    while texts:
        desk.send("take-back")
        assert typed(desk) == texts.pop()


def test_two_cards_of_a_full_deal_are_swapped_by_taps(desk):
    desk.send("write-own", LINE)
    desk.send("pad-place", "pyramid:0")
    assert (marked(desk, "next"), is_due(desk)) == ([0], False)
    tap(desk, [shuffled(1)[28].rank])
    assert (marked(desk, "wrong")[0], is_due(desk)) == (0, True)
    assert "repeated" in desk.dialog()["fault"]["text"]
    desk.send("pad-place", "stock:0")
    tap(desk, [shuffled(1)[0].rank])
    assert drawn(desk)[28] == CARDS[0]
    desk.send("pad-place", "pyramid:0")
    tap(desk, [shuffled(1)[28].rank])
    assert drawn(desk) == [CARDS[28], *CARDS[1:28], CARDS[0], *CARDS[29:]]


def test_a_correction_in_mid_entry_goes_back_to_the_end(desk):
    tap(desk, [1, 2, 3, 4])
    desk.send("pad-place", "pyramid:1")
    assert not desk.app.allows(intents.TAKE_BACK())
    tap(desk, [9, 5])
    assert typed(desk) == "A / 9 3 / 4 5"
    for _ in range(2):
        desk.send("pad-place", "pyramid:0")
    assert marked(desk, "next") == [5]


def test_a_piles_card_can_be_dropped_and_either_pile_can_grow(desk):
    desk.send("write-own", HALF_PLAYED_TEXT)
    assert is_due(desk)
    desk.send("pad-place", "stock:0")
    desk.send("take-back")
    desk.send("pad-place", "stock")
    tap(desk, [2, 13])
    desk.send("pad-place", "waste")
    tap(desk, [13])
    assert typed(desk).splitlines()[1:] == [
        "Stock: Jh 9d 5c 5d 2s Qc 8c Jd 2c Kh",
        "Waste: Ts 7s 8d Ks",
        "Pass 2",
    ]


def test_a_card_on_a_gap_is_marked_and_named(desk):
    desk.send("write-own", HALF_PLAYED_TEXT)
    desk.send("pad-place", "pyramid:4")
    desk.send("pad-onward")
    assert marked(desk, "wrong") == [7]
    assert "lies on a gap in row 3" in desk.dialog()["fault"]["text"]


def test_fewer_passes_than_have_begun_are_refused(desk):
    desk.send("write-own", f"{HALF_PLAYED_TEXT} of 3")
    desk.send("choose", "passes", "1")
    desk.send("play-own", typed(desk))
    assert "There is no pass 2" in desk.dialog()["fault"]["text"]


def test_a_half_entered_game_and_its_goal_outlast_a_reload(desk):
    keys = list(pad_keys(HALF_PLAYED))
    for key in [("choose-goal", "goal", "rank:K"), *keys[:-3]]:
        desk.send(*key)
    later = Desk(store=desk.store)
    for key in [("open", "own-deal"), *keys[-3:]]:
        later.send(*key)
    assert ranks(Position.parse(typed(later)))[0] == ranks(HALF_PLAYED)[0]
    assert later.dialog()["goals"]["value"] == "rank:K"
