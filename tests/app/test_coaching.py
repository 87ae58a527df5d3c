"""Hint, the dead end, the warning and Review."""

import pytest

from puffin_bluff import Position, Rules, solve
from tests.app.desk import Desk
from tests.games import (
    IDLE_AFTER_A_SLIP,
    LOST_BY_HASTE,
    NEVER_WINNABLE,
    QUICK_WIN,
    arranged,
    hasty_game,
    hasty_moves,
)
from tests.samples import times
from tools.catalogue.grading import GRADED_RULES


def at_dead_end(deal=LOST_BY_HASTE):
    desk = Desk(f"#deal={deal}")
    desk.play(hasty_moves(desk.game.position), think=False)
    desk.think()
    return desk


def just_lost(desk):
    for move in hasty_moves(desk.game.position):
        desk.play([move])
        if solve(desk.game.position) is None:
            return desk
    raise AssertionError("The game was never lost.")


@pytest.mark.parametrize("rules", GRADED_RULES, ids=str)
@pytest.mark.parametrize("kind", times(["hard"], ["easy", "hard"]))
def test_tapping_what_hint_marks_wins(rules, kind):
    desk = Desk(f"#kind={kind}&rules={rules.name}&passes={rules.passes_text}")
    while not desk.game.position.is_won:
        desk.send("hint")
        assert desk.marked("hint")
        assert len(desk.game.moves) < 200
        for target in desk.marked("hint"):
            desk.send("tap", target)
    assert desk.records.statistics().best_moves is None


def test_hint_marks_the_only_move_wherever_it_is():
    def hint_after(draws, stock, rules):
        desk = Desk(f"{arranged('Ac Ad Ah As 2c 2d 2h', stock)}&rules={rules}")
        for verb in [*["draw"] * draws, "hint"]:
            desk.send(verb)
        return desk.marked("hint")

    assert hint_after(0, "Kc 4c 9c 3c", "classic") == {"stock"}
    assert hint_after(1, "Kc 4c 9c 3c", "classic") == {"Kc"}
    assert hint_after(1, "4c 9c", "puffin") == {"4c", "9c"}


def test_unlimited_passes_can_end_in_a_dead_end():
    stock = "3c 3d 3h 3s 4c 4d 4h 4s 5c 5d 5h 5s 6c 6d 6h 6s 9c 9d 9h 9s Tc Td Th Ts"
    desk = Desk(f"{arranged('Ac Ad Ah As 2c 2d 2h', stock)}&passes=unlimited")
    assert desk.part("table")["data-status"] == "stuck"
    desk.send("dismiss")
    desk.send("hint")
    assert desk.words.startswith("Dead end")
    assert not desk.marked("hint")


def test_hint_does_not_guess():
    desk = Desk()
    desk.send("link", "#deal=617", think=False)
    desk.send("hint", think=False)
    assert (desk.words, desk.marked("hint")) == ("Still thinking…", set())
    assert desk.app.think(lambda: False) == (False, True)
    assert desk.marked("hint")


def test_a_lost_win_offers_the_way_back_and_still_shows_a_move():
    desk = just_lost(Desk(f"#deal={LOST_BY_HASTE}"))
    played = len(desk.game.moves)
    assert not desk.text("coach-title")
    desk.send("hint")
    assert desk.text("coach-title") == "No win left."
    assert desk.marked("hint")
    desk.send("go-back")
    assert len(desk.game.moves) == played - 1
    assert desk.game.aids == {"hint", "go-back"}


def test_a_deal_that_never_could_be_won_says_so():
    desk = Desk("#deal=29")  # Nor does magic help at its start.
    desk.send("hint")
    assert desk.text("coach-title") == "This deal can't be won without magic."
    assert desk.offers() == ["New deal", "Show me", "More"]


def test_a_deal_that_magic_can_win_is_not_called_hopeless():
    desk = Desk("#deal=12")
    for moves in ([], hasty_moves(desk.position)):
        desk.play(moves)
        desk.send("hint")
        assert desk.words.endswith("can't be won without magic.")
        assert desk.offers()[0] == "Magic"


def test_the_dead_end_comes_with_the_last_removal_from_the_pyramid_and_records_nothing():
    desk = Desk(f"#deal={IDLE_AFTER_A_SLIP}")
    game = hasty_game(desk.game.position)
    last = [position.pyramid for position in game].index(game[-1].pyramid)
    assert len(game) > last + 10
    for move in hasty_moves(game[0])[:last]:
        assert desk.part("table")["data-status"] == "playing"
        desk.play([move], think=False)
    desk.think()
    assert desk.part("table")["data-status"] == "stuck"
    assert desk.offers() == ["Go back", "Show me", "More"]
    assert not desk.records.statistics().recent
    assert not desk.game.aids
    desk.send("undo")
    assert not desk.text("coach-title")


def test_the_dead_end_offers_only_what_can_rescue_the_game():
    assert at_dead_end().more() == ["Magic", "New deal", "Restart", "Review", "Kind of deal"]
    hopeless = at_dead_end(NEVER_WINNABLE)
    assert hopeless.offers() == ["New deal", "Show me", "More"]
    assert hopeless.more() == ["Restart", "Review", "Kind of deal"]


@pytest.mark.parametrize(
    ("name", "screens", "words"),
    [
        ("rescue", [], "Tap the"),
        ("review", [], "Move "),
        ("restart", ["confirm"], "Dead end."),
        ("new-deal", ["confirm"], "Dead end."),
        ("open kinds", ["more", "kinds"], "Dead end."),
        ("watch-puffin", ["more"], "Dead end."),
    ],
)
def test_each_way_out_behind_more_is_taken_and_nothing_else_is(name, screens, words):
    desk = at_dead_end()
    desk.more()
    desk.send("pick", name)
    assert [screen.template for screen in desk.state.screens] == screens
    assert desk.words.startswith(words)


def test_a_dismissed_dead_end_stays_away_until_hint_is_asked():
    desk = at_dead_end()
    desk.send("dismiss")
    for verb in ("draw", "pause", "pause"):
        desk.send(verb)
    assert not desk.text("coach-title")
    desk.send("hint")
    assert (desk.text("coach-title"), desk.marked("hint")) == ("Dead end.", set())


def test_the_card_that_magic_is_told_to_take_rescues_the_game():
    desk = at_dead_end()
    desk.send("rescue")
    (card,) = desk.marked("hint")
    desk.send("tap", card)
    assert solve(desk.game.position)
    desk.send("undo")
    assert not desk.part("magic")["data-spent"]
    assert desk.game.help_had == {"hint"}


def test_the_warning_comes_once_and_counts_as_an_aid():
    desk = Desk(f"#deal={LOST_BY_HASTE}")
    desk.choose("warn", True)
    just_lost(desk)
    assert desk.text("coach-title") == "No win left."
    assert desk.game.aids == {"warning"}
    desk.send("draw")
    assert "No win" not in desk.spoken


def test_review_opens_at_the_losing_move_and_plays_on_in_the_same_game():
    desk = at_dead_end()
    game = desk.game
    desk.send("review")
    index = desk.state.mode.review.index
    assert solve(game.positions[index])
    assert solve(game.positions[index + 1]) is None
    assert desk.text("coach-text") == "This move lost it."
    better = desk.marked("hint")
    desk.send("play-on")
    for target in better:
        desk.send("tap", target)
    assert (desk.game, len(game.moves), game.aids) == (game, index + 1, {"review"})
    assert solve(game.position)


def test_a_watched_solution_is_no_win():
    desk = at_dead_end()
    desk.send("review")
    desk.send("review-step", "last")
    desk.send("watch")
    desk.send("confirm")
    while desk.timers:
        desk.ring_timers()
    assert desk.position.is_won
    assert desk.part("table")["data-status"] == "stuck"
    assert "Play on from here" not in desk.offers()
    desk.send("play-on")
    assert not desk.game.position.is_won
    assert desk.records.statistics().won == 0


def test_playing_on_from_a_won_game_is_practice():
    desk = Desk(f"#deal={QUICK_WIN}")
    line = solve(desk.game.position)
    desk.play(line)
    figures = desk.records.statistics()
    desk.send("review")
    desk.send("arrow", "right")
    desk.send("play-on")
    desk.play(line[1:])
    assert desk.game.practice
    assert desk.game.position.is_won
    assert desk.records.statistics() == figures


@pytest.mark.parametrize(
    ("deal", "title"), [(QUICK_WIN, "It can be won"), (NEVER_WINNABLE, "can't be")]
)
def test_seeing_a_deal_solved_leaves_the_game_alone(deal, title):
    desk = Desk("#deal=617")
    desk.send("draw")
    desk.send("open", "own-deal")
    desk.send("solve-own", str(deal))
    assert title in desk.words
    desk.send("restart")
    desk.send("share")
    assert desk.screen is None
    assert desk.requests[-1][-1].startswith(f"#deal={deal}&")
    desk.send("dismiss")
    assert desk.position == Position.deal(617, Rules()).play("draw")
    assert not desk.game.aids


def test_a_win_after_seeing_the_deal_solved_is_aided():
    desk = Desk("#deal=617")
    desk.send("open", "own-deal")
    desk.send("solve-own", str(QUICK_WIN))
    desk.send("play-on")
    desk.play(solve(desk.game.position))
    assert desk.records.statistics().recent[0].aided


def test_seeing_the_ordinary_game_solved_from_a_daily_is_an_aid_too():
    desk = Desk("#deal=617")
    desk.send("draw")
    ordinary = desk.game.id
    for intent in (("today",), ("open", "own-deal"), ("solve-own", "617"), ("play-on",)):
        desk.send(*intent)
    desk.play(solve(desk.position), think=False)
    assert (desk.game.id, desk.game.aids) == (ordinary, {"solution"})


def test_a_game_won_only_by_magic_has_a_solution_from_there_on():
    desk = at_dead_end(deal=12)
    desk.send("rescue")
    desk.send("tap", *desk.marked("hint"))
    magic_at = len(desk.game.moves)
    desk.play(solve(desk.game.position))
    desk.send("review")
    desk.send("watch")
    desk.send("confirm")
    assert desk.state.mode.review.solution_start == magic_at


def test_the_dead_end_shows_no_button_that_will_have_to_move():
    desk = Desk(f"#deal={LOST_BY_HASTE}")
    desk.play(hasty_moves(desk.game.position), think=False)
    assert (desk.text("coach-title"), desk.offers()) == ("Dead end.", [])


def test_the_first_game_teaches_and_then_stops():
    desk = Desk(f"#deal={QUICK_WIN}")
    assert "13" in desk.words
    desk.play(solve(desk.game.position)[:-1])
    assert not Desk(store=desk.store).words
