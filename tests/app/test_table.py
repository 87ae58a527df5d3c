"""Taps, the clock, keys and what is announced."""

import pytest

from puffin_bluff import solve
from puffin_bluff.app import intents
from puffin_bluff.app.table.keys import Key, intent_for
from puffin_bluff.play.gesture import Touch
from puffin_bluff.play.spots import occupied_spots
from tests.app.desk import Desk
from tests.app.listener import Listener
from tests.games import (
    QUICK_WIN,
    RELAXED_ONLY,
    SWEPT_LATE,
    after,
    arranged,
    before_a_recycle_a_row_and_magic,
)


@pytest.fixture
def desk():
    return Desk("#deal=617")


def test_the_pick_moves_and_goes_back(desk):
    desk.send("tap", "5h")
    assert (desk.marked("picked"), desk.marked("partner")) == ({"5h"}, {"8d", "8s"})
    desk.send("tap", "3d")
    assert (desk.marked("picked"), desk.marked("partner")) == ({"3d"}, {"Tc"})
    for put_back in (("tap", "3d"), ("tap", ""), ("escape",)):
        desk.send(*put_back)
        assert not desk.marked("picked")
        desk.send("tap", "3d")
    assert not desk.game.moves


def test_an_unsteady_tap_is_still_a_tap(desk):
    desk.touch("3c", drift=20)
    desk.touch("Tc", drift=20)
    assert list(map(str, desk.game.moves)) == ["3c+Tc"]


@pytest.mark.parametrize(
    ("card", "way", "moves"),
    [
        ("3d", [(0, -90), (8, 0)], []),  # back home, brushing its partner
        ("Kd", [(0, -90), (0, 0)], []),
        ("3c", [(-52 * 4 - 36, 0)], []),  # mostly on the partner's neighbour
        ("3c", [(-52 * 4 - 26, -35)], []),  # on a covered card above the partner
        ("3c", [(-52 * 4 - 20, 0)], ["3c+Tc"]),
        ("3c", [(-52 * 4 + 10, -20)], ["3c+Tc"]),
        ("3c", [(-52 * 4, 55)], ["3c+Tc"]),  # only a sliver, but of nothing else
    ],
)
def test_a_drop_goes_to_what_the_card_lies_on_most(desk, card, way, moves):
    desk.press(card)
    for offset in way:
        desk.slide(*offset)
    desk.release()
    assert (list(map(str, desk.game.moves)), desk.marked("picked")) == (moves, set())


@pytest.mark.parametrize(
    ("elsewhere", "moves"),
    [
        (lambda other: other.app.tick(), ["draw", "3c+Tc"]),
        (lambda other: other.send("sound"), ["draw", "3c+Tc"]),
        (lambda other: other.send("today"), ["draw", "3c+Tc"]),
        (lambda other: other.send("draw"), ["draw", "draw"]),
    ],
    ids=["its clock", "a setting", "another game", "a move in this game"],
)
def test_another_window_ends_a_drag_only_by_changing_this_game(desk, elsewhere, moves):
    desk.send("draw")
    other = Desk(store=desk.store)
    desk.press("3c")
    desk.slide(-52 * 4, 0)
    other.now_ms += 6000
    elsewhere(other)
    desk.send("refresh")
    desk.send("refresh")
    desk.release()
    assert list(map(str, desk.game.moves)) == moves


@pytest.mark.parametrize("watched", [False, True], ids=["a win", "a solution"])
def test_a_timer_left_over_from_the_last_game_drops_no_press(watched):
    desk = Desk(f"#deal={QUICK_WIN}")
    desk.play(solve(desk.game.position))
    if watched:
        desk.send("review")
        desk.send("watch")
        desk.send("confirm")
    desk.send("link", "#deal=617")
    desk.press("Kd")
    desk.ring_timers()
    desk.release()
    assert list(map(str, desk.game.moves)) == ["Kd"]


def test_undo_and_redo_cross_a_recycle_a_row_and_magic_a_hundred_times():
    moves, crossing = before_a_recycle_a_row_and_magic()
    desk = Desk(f"#deal={QUICK_WIN}")
    desk.play(moves + crossing)
    shown = [desk.part(name) for name in ("cards", "stock-passes", "score", "magic")]
    for intent in ("undo", "undo", "redo", "redo") * 100:
        desk.send(intent)
    assert [desk.part(name) for name in ("cards", "stock-passes", "score", "magic")] == shown


def test_magic_is_not_cast_by_a_finger_that_slides_away(desk):
    desk.send("magic")
    desk.touch("3c", drift=200)
    assert not desk.game.moves


@pytest.mark.parametrize(("pause_ms", "moves"), [(2000, ["Kc"]), (100, ["Kc", "Ac+Qd"])])
def test_the_echo_of_a_double_tap_counts_only_if_its_partner_follows_at_once(pause_ms, moves):
    desk = Desk(arranged("Ac", stock="Kc Qd"))
    desk.touch("Kc")
    desk.touch("Qd")
    assert not desk.marked("picked")
    desk.now_ms += pause_ms
    desk.touch("Ac")
    assert list(map(str, desk.game.moves)) == moves


def test_the_score_can_be_seen_after_a_celebration_is_cut_short():
    desk = Desk(f"#deal={QUICK_WIN}")
    desk.play(solve(desk.game.position))
    desk.send("open", "menu")
    desk.ring_timers()
    desk.send("close")
    assert "Score" in desk.more()
    desk.send("pick", "open win")
    assert desk.dialog()["total"]
    desk.send("close")
    desk.send("escape")
    desk.send("dismiss")
    assert desk.offers() == ["New deal", "Share", "More"]
    assert desk.part("coach-close")["hidden"]


def test_a_covered_card_shows_what_covers_it(desk):
    desk.send("tap", "Kh")
    assert desk.marked("covering") == {"8d", "3d"}
    assert desk.words == "The King of hearts is still covered."
    assert "covered by the 8 of diamonds and the 3 of diamonds" in desk.text("announcement")


@pytest.mark.parametrize("cancel", ["magic", "escape"])
def test_magic_can_be_cancelled(desk, cancel):
    desk.send("magic")
    desk.send(cancel)
    desk.send("tap", "8d")
    assert (desk.game.moves, desk.game.aids) == ([], set())


def test_a_move_announces_what_it_freed_and_no_hidden_card(desk):
    for card in ("Kd", "3d", "Tc"):
        desk.send("tap", card)
    assert desk.state.announcement == (
        "Removed the 3 of diamonds and the 10 of clubs. That freed the 10 of hearts and the "
        "Queen of clubs."
    )
    cards = [view["card"] for view in desk.part("cards")["items"]]
    assert [card["aria-label"] for card in cards if card["data-face-down"]] == [None] * 23


@pytest.mark.parametrize(
    ("stop", "go_on"),
    [
        (intents.PAUSE(), intents.PAUSE()),
        (intents.OPEN("help"), intents.CLOSE()),
        (intents.VISIBLE(False), intents.VISIBLE(True)),
    ],
)
def test_time_runs_from_the_first_move_and_only_during_play(desk, stop, go_on):
    for intent in (intents.DRAW(), stop, go_on, intents.UNDO()):
        desk.now_ms += 1000
        desk.handle(intent)
    assert desk.game.elapsed_ms == 2000


@pytest.mark.parametrize("link", ["", "#deal=617"])
@pytest.mark.parametrize("hidden_for_ms", [0, 60_000])
def test_ten_slow_return_visits_leave_the_clock_where_it_was(desk, link, hidden_for_ms):
    desk.send("draw")
    desk.now_ms += 7000
    for _ in range(10):
        desk.handle(intents.VISIBLE(False), think=False)
        desk = Desk(link, desk.store, now_ms=30_000, think=False)
        desk.handle(intents.VISIBLE(not hidden_for_ms), think=False)
        desk.now_ms += hidden_for_ms
    desk.set_visible(False)
    assert desk.game.elapsed_ms == 7000


def test_time_is_saved_without_a_move(desk):
    desk.send("draw")
    desk.now_ms += 6000
    desk.app.tick()
    assert Desk(store=desk.store).game.elapsed_ms == 6000


def test_a_won_game_takes_no_undo_and_no_more_time():
    desk = Desk(f"#deal={QUICK_WIN}")
    desk.play(solve(desk.game.position))
    desk.now_ms += 5000
    desk.send("undo")
    desk.ring_timers()
    assert (desk.game.position.is_won, desk.game.elapsed_ms, desk.screen) == (True, 0, "win")


def test_each_event_has_its_own_sound_once_sound_is_on(desk):
    desk.send("tap", "Kd")
    desk.send("sound")
    for target in ("7d", "stock", "3d", "Tc"):
        desk.send("tap", target)
    sounds = [request[1] for request in desk.requests if request[0] == "play_sound"]
    assert sounds == ["pick", "refusal", "draw", "pick", "pair"]


@pytest.mark.parametrize(
    ("rule_set", "deal"),
    [
        ("puffin", QUICK_WIN),
        ("classic", QUICK_WIN),
        ("relaxed", RELAXED_ONLY),
        ("sweep", SWEPT_LATE),
    ],
)
def test_the_keys_and_what_is_announced_win_a_game(rule_set, deal):
    desk = Desk(f"#deal={deal}&rules={rule_set}")

    def press(key):
        desk.handle(desk.app.intent_for(Key(key)), think=key == "h")

    def hint():
        press("h")
        return desk.spoken

    def places():
        return [*(view["card"] for view in desk.part("cards")["items"]), desk.part("stock")]

    Listener(
        press,
        label=lambda: next(each["aria-label"] for each in places() if each["tabindex"] == 0),
        labels=lambda: [each["aria-label"] for each in places()],
        hint=hint,
        announcement=lambda: desk.text("announcement"),
    ).win()


def test_the_last_stock_card_can_leave_before_a_recycle(desk):
    for target in (*["stock"] * 23, "4h", "9s"):
        desk.send("tap", target)
    assert desk.part("stock")["data-action"] == "recycle"
    desk.send("tap", "stock")
    assert desk.position == after(617, ["draw"] * 23 + ["4h+9s", "recycle"])


def test_the_stock_says_what_a_tap_will_do_and_the_last_pass_ends_with_a_word():
    assert Desk("#deal=617&passes=unlimited").text("stock-passes") == "Pass 1"
    desk, actions = Desk("#deal=617&passes=1"), []
    for _ in range(25):
        actions.append(desk.part("stock")["data-action"])
        desk.send("tap", "stock")
    assert (actions, len(desk.game.moves)) == (["draw"] * 24 + ["none"], 24)
    assert "That was the last pass through the stock." in desk.words


def test_a_card_never_pairs_with_the_one_that_covers_it():
    desk = Desk(arranged("7h Kc Ah As 2c 2d 2h", row_above="6s"))
    reason = "One covers the other, so they can't pair."
    for card in ("Kc", "7h", "6s"):
        desk.send("tap", card)
    assert reason in desk.words
    desk.send("escape")
    desk.press("7h")
    desk.slide(26, -35)
    desk.release()
    assert (reason in desk.words, len(desk.game.moves)) == (True, 1)


def test_arrows_reach_every_spot_throughout_a_game(desk):
    for move in solve(desk.game.position)[:-1]:
        desk.play([move])
        reached, queue = set(), ["stock"]
        while queue:
            reached.add(spot := queue.pop())
            for direction in ("left", "right", "up", "down"):
                desk.state.cursor = spot
                desk.send("arrow", direction)
                queue += {desk.state.cursor} - reached - set(queue)
        assert reached == occupied_spots(desk.game.position).keys()


@pytest.mark.parametrize(
    ("key", "intent"),
    [
        (Key("u", "KeyU"), "undo"),
        (Key("U", "KeyU"), "undo"),  # Caps Lock
        (Key("u", "KeyU", shift=True), "redo"),
        (Key("г", "KeyU"), "undo"),
        (Key("d", "KeyH"), "draw"),  # Dvorak
        (Key("я", "KeyZ", command=True), "undo"),
        (Key("Z", "KeyZ", command=True, shift=True), "redo"),
        (Key("d", "KeyD", repeat=True), "cancel"),
        (Key("d", "KeyD", command=True), None),
        (Key("ArrowLeft", alt=True), None),
        (Key("F5", "F5"), None),
    ],
)
def test_keys(key, intent):
    found = intent_for(key, letter_shortcuts=True)
    assert (found and found.verb.name) == intent


def test_letter_shortcuts_can_be_switched_off():
    assert not any(intent_for(Key(key), letter_shortcuts=False) for key in "duhmp?")
    assert intent_for(Key("z", command=True), letter_shortcuts=False) == intents.UNDO()


@pytest.mark.parametrize(("held_ms", "picked"), [(100, set()), (2000, {"3d"})])
def test_a_tap_on_the_bare_table_puts_a_card_back_but_a_resting_thumb_does_not(held_ms, picked):
    desk = Desk("#deal=617")
    desk.touch("3d")
    desk.handle(intents.PRESS(None, Touch(0, 0, 0)))
    desk.handle(intents.RELEASE(Touch(0, 0, held_ms)))
    assert desk.marked("picked") == picked
