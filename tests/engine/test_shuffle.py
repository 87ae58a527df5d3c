from random import Random

import pytest
from pysol_cards.cards import CardRenderer, createCards
from pysol_cards.random import shuffle
from pysol_cards.random_base import RandomBase

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.shuffle import LAST_DEAL, shuffled


def test_the_first_deal():
    text = " ".join(map(str, shuffled(1)))
    assert text.startswith("Jd 2d 9h Jc 5d 7h")
    assert text.endswith("9c 2h 6h")


def test_deals_match_pysol():
    render = CardRenderer(print_ts=True).to_s
    numbers = [*range(1, 101), 32_000, 32_001, LAST_DEAL]
    for number in numbers + Random(1).sample(range(1, LAST_DEAL), 300):
        theirs = reversed(shuffle(createCards(1), number, RandomBase.DEALS_MS))
        assert [str(card).upper() for card in shuffled(number)] == list(map(render, theirs))


def test_the_pyramid_is_dealt_first_and_card_29_tops_the_stock():
    deck, position = shuffled(617), Position.deal(617)
    assert (position.pyramid, position.stock) == (deck[:28], deck[28:])
    assert position.free_cards() == deck[21:29]


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1, True, 1.0, "1"])
def test_other_numbers_are_refused(number):
    with pytest.raises(MalformedError, match="deals run from 1 to 2,147,483,647"):
        shuffled(number)
