"""Giza: every card face up, with no stock, passes, magic or par."""

import pytest

from puffin_bluff import IllegalMoveError, Position, Rules, solve
from puffin_bluff.engine.scoring import score
from puffin_bluff.engine.setup import Setup
from puffin_bluff.engine.shuffle import shuffled
from tests.app.desk import Desk
from tests.app.pad import pad_keys
from tests.games import GIZA, GIZA_LOST, after, hasty_moves

RULES = Rules("giza")


def cards(desk):
    return [item["card"] for item in desk.part("cards")["items"]]


def won(*steps):
    desk = Desk(GIZA)
    for step in steps:
        desk.send(step)
    desk.play(solve(desk.position))
    desk.ring_timers()
    return desk


def test_passes_make_no_difference():
    assert {Rules("giza", passes) for passes in (1, 2, 3, None)} == {RULES, Rules.parse("giza-1")}
    assert Desk(f"{GIZA}&passes=2").game.deal.setup == Setup.parse("giza | 1 | clear")


def test_the_last_24_cards_lie_in_three_rows_and_only_the_last_row_is_free():
    reserve = cards(Desk(GIZA))[28:]
    assert [card["data-card"] for card in reserve] == list(map(str, shuffled(1)[28:]))
    assert {card["data-place"] for card in reserve} == {"reserve"}
    assert [card["data-playable"] for card in reserve] == [False] * 16 + [True] * 8
    label = "Ace of clubs, reserve column 2, card 1, covered by the 2 of clubs"
    assert reserve[1]["aria-label"] == label


@pytest.mark.parametrize("move", ["draw", "recycle", "magic:As"])
def test_there_is_no_stock_or_magic(move):
    with pytest.raises(IllegalMoveError, match="no stock, waste or magic"):
        Position.deal(1, RULES).play(move)
    desk = Desk(GIZA)
    desk.send("magic")
    desk.send("draw")
    assert "no stock" in desk.words
    assert (desk.part("stock")["hidden"], desk.part("magic")["hidden"]) == (True, True)
    assert desk.game.moves == desk.position.magic_moves() == []


def test_the_tally_counts_the_reserve_as_elsewhere():
    desk = Desk(GIZA)
    desk.send("tally")
    pyramid, elsewhere = (
        [int(item["count"]["text"]) for item in desk.part(f"tally-{row}")["items"]]
        for row in ("pyramid", "elsewhere")
    )
    assert (sum(pyramid), sum(elsewhere), pyramid[0], elsewhere[0]) == (24, 24, 3, 1)


def test_an_unaided_win_has_three_stars_and_no_par():
    desk = won()
    table, screen = desk.part("table"), desk.dialog()
    assert (table["data-stars"], table["data-par"]) == (3, None)
    assert (screen["headline"]["text"], screen["race"]["hidden"]) == ("Three stars!", True)
    assert score(desk.position) == (140, 1150, 0, 0)
    desk.send("share")
    assert desk.requests[-1][2] == GIZA
    assert "Watch the shortest win" not in desk.more()


def test_a_graded_deal_shows_no_par_either():
    desk = Desk("#kind=easy&rules=giza")
    assert (desk.game.deal.kind, desk.part("par-counter")["hidden"]) == ("easy", True)


def test_a_win_with_a_hint_has_one_star_and_is_told_how_to_get_three():
    desk = won("hint")
    assert desk.part("table")["data-stars"] == 1
    assert desk.dialog()["outlook"]["text"] == "Won with hints. Win without help for three stars."
    assert "Try for three stars" in desk.more()


def test_its_28_moves_are_no_record_and_it_is_under_no_number_of_passes():
    desk = won()
    desk.send("open", "statistics")
    figures = {
        tile["name"]["text"]: tile["figure"]["text"] for tile in desk.dialog()["figures"]["items"]
    }
    assert (figures["Won"], figures["Fewest moves"]) == ("1", "\N{EN DASH}")
    assert desk.dialog()["trend"]["hidden"]
    desk.send("filter", "passes", "3")
    assert not desk.dialog()["games"]["items"]


def test_a_loss_is_never_luck_and_nothing_speaks_of_magic():
    desk = Desk(GIZA)
    desk.play(hasty_moves(desk.position))
    assert (desk.part("table")["data-status"], desk.part("table")["data-luck"]) == (
        "stuck",
        "foreseeable",
    )
    assert "Magic" not in desk.more()
    desk = Desk(f"#deal={GIZA_LOST}&rules=giza")
    desk.send("hint")
    assert desk.words.startswith("This deal can't be won.")


@pytest.mark.parametrize("played", [0, 9, 20])
def test_the_pad_enters_a_whole_or_part_played_game(played):
    position = after(1, solve(Position.deal(1, RULES))[:played], RULES)
    desk = Desk("#deal=617")
    desk.send("open", "own-deal")
    desk.send("choose", "rule_set", "giza")
    for key in pad_keys(position):
        desk.send(*key, think=False)
    assert desk.dialog()["foot"]["data-due"]
    desk.send("play-own", desk.dialog()["typed"]["value"])
    ranks = [[card and card.rank for card in each.pyramid] for each in (desk.position, position)]
    assert (ranks[0], desk.game.rules) == (ranks[1], RULES)
    desk.send("share")
    assert Desk(desk.requests[-1][2]).position == desk.position
