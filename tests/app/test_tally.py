"""The tally counts what a player could count, and changes nothing."""

from collections import Counter
from random import Random

import pytest

from puffin_bluff import Card, Move, solve
from puffin_bluff.app import intents
from puffin_bluff.app.table.keys import Key
from puffin_bluff.engine.rules import RULE_SETS, Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.words.cards import FACES
from tests.app.desk import Desk
from tests.games import LOST_BY_HASTE, QUICK_WIN, arranged, hasty_moves

PAIRS = "A Q 2 J 3 10 4 9 5 8 6 7"
DRAW = Move.parse("draw")


def counting(link="#deal=617"):
    desk = Desk(link, think=False)
    desk.send("tally", think=False)
    return desk


def is_open(desk):
    return not desk.part("tally")["hidden"]


def ranks(desk, part):
    return " ".join(view["rank"]["data-rank"] for view in desk.part(part)["items"])


def counts(desk, row):
    figures = (int(view["count"]["text"]) for view in desk.part(f"tally-{row}")["items"])
    return Counter(dict(zip(ranks(desk, "tally-ranks").split(), figures, strict=True)))


def piles(desk):
    stock, waste = ranks(desk, "tally-stock-cards"), ranks(desk, "tally-waste-cards")
    return stock, desk.text("tally-unseen"), waste


def by_rank(cards):
    return Counter(FACES[card.rank] for card in cards if card and not card.is_king)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_counts_follow_the_cards(rules):
    desk = counting(f"#deal={QUICK_WIN}&rules={rules}")
    assert ranks(desk, "tally-ranks") == PAIRS
    for move in hasty_moves(desk.position)[:-1][:20]:
        desk.play([move], think=False)
        pyramid, elsewhere = counts(desk, "pyramid"), counts(desk, "elsewhere")
        assert pyramid == by_rank(desk.position.pyramid[:28])
        assert pyramid + elsewhere + by_rank(desk.position.tray) == Counter(PAIRS.split() * 4)


def test_the_piles_show_what_has_been_seen_through_undo_restart_magic_and_a_recycle():
    desk = counting(arranged("9c", stock="Tc 4d Ks"))
    assert piles(desk) == ("10", "23 unseen", "")
    desk.play([DRAW] * 2, think=False)
    assert piles(desk) == ("K", "21 unseen", "10 4")
    assert desk.part("tally-piles")["aria-label"] == (
        "The stock, from its top: King. 21 stock cards are unseen. "
        "The waste, from its top: 4 and 10."
    )
    desk.send("undo", think=False)
    assert piles(desk) == ("4 K", "21 unseen", "10")
    for verb in ("restart", "confirm", "tally"):
        desk.send(verb, think=False)
    assert piles(desk) == ("10 4 K", "21 unseen", "")

    nines = counts(desk, "elsewhere")["9"]
    desk.play([Move.magic(Card.parse("9c")), *[DRAW] * 24, Move.parse("recycle")], think=False)
    stock, unseen, waste = piles(desk)
    assert (stock.split()[:4], len(stock.split())) == (["9", "10", "4", "K"], 25)
    assert (unseen, waste, counts(desk, "elsewhere")["9"]) == ("", "", nines + 1)


@pytest.mark.parametrize("rules", [name for name in RULE_SETS if Rules(name).has_stock])
def test_shuffling_the_unseen_cards_changes_nothing(rules):
    def view(deck, draws):
        desk = counting(f"#cards={''.join(map(str, deck))}&rules={rules}")
        desk.play([DRAW] * draws, think=False)
        desk.send("undo", think=False)
        return {name: part for name, part in desk.app.frame().view.items() if "tally-" in name}

    for draws in (0, 1, 6):
        deck, traits = shuffled(draws + 1), RULE_SETS[rules]
        seen = 28 + draws * traits.cards_per_draw + traits.stock_top_is_free
        other = (*deck[:seen], *Random(draws).sample(deck[seen:], 52 - seen))
        assert view(deck, draws) == view(other, draws) != {}


def test_it_is_no_aid_and_is_neither_stored_nor_in_the_snapshot():
    desk = Desk("#deal=617")
    desk.send("draw")
    before = dict(desk.store.items), desk.app.snapshot()
    desk.send("tally")
    assert is_open(desk)
    assert (desk.store.items, desk.app.snapshot()) == before
    assert not desk.game.aids


def test_a_pause_hides_it_and_a_new_game_closes_it():
    desk = counting()
    desk.send("pause")
    desk.send("tally")
    assert not is_open(desk)
    desk.send("pause")
    assert is_open(desk)
    desk.send("link", f"#deal={QUICK_WIN}")
    assert not is_open(desk)


def test_the_tray_puts_a_card_back_and_escape_does_that_before_it_closes():
    desk = Desk("#deal=617")
    desk.send("tap", "5h")
    desk.send("tally")
    assert (is_open(desk), desk.marked("picked")) == (True, set())
    desk.send("tap", "5h")
    desk.send("escape")
    assert (is_open(desk), desk.marked("picked")) == (True, set())
    desk.send("escape")
    assert not is_open(desk)


def test_it_gives_way_to_a_hint_and_to_a_dead_end():
    desk = counting(f"#deal={LOST_BY_HASTE}")
    desk.send("hint")
    assert not is_open(desk)
    *moves, last = hasty_moves(desk.position)
    desk.play(moves, think=False)
    desk.send("tally")
    desk.play([last], think=False)
    assert not is_open(desk)
    desk.send("tally")
    assert is_open(desk)


def test_it_follows_a_review():
    desk = Desk(f"#deal={QUICK_WIN}")
    desk.play(solve(desk.position)[:6], think=False)
    for steps in (["review"], ["tally"], ["review-step", "first"], ["review-step", "last"]):
        desk.send(*steps)
    assert counts(desk, "pyramid") == by_rank(desk.game.position.pyramid)
    desk.send("escape")
    assert (is_open(desk), desk.part("table")["data-reviewing"]) == (False, True)


def test_its_key_is_a_letter_shortcut():
    desk = Desk("#deal=617")
    assert desk.app.intent_for(Key("c")) == intents.TALLY()
    assert desk.app.intent_for(Key("c", command=True)) is None
    desk.choose("shortcuts", False)
    assert desk.app.intent_for(Key("c")) is None


def test_the_tray_is_named_with_the_house_rules_on_its_rim():
    assert Desk("#deal=617").part("tray")["aria-label"] == "Tray: 0 cards"
    relaxed = Desk("#deal=617&rules=relaxed")
    assert relaxed.part("tray")["aria-label"] == "Tray: 0 cards · Relaxed"
