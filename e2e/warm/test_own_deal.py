"""The pad and the drawing of "Your own deal", under real fingers, mouse and keys."""

from itertools import groupby

from playwright.sync_api import expect

from puffin_bluff import Card, Position, Rules
from puffin_bluff.engine.shuffle import shuffled

DECK = shuffled(617)
LINE = " ".join(map(str, DECK))
RANKS = [card.rank_name if card.rank_name.isdecimal() else card.rank_name[0] for card in DECK]
WATCH_THE_BOX = """() => {
    pretend(self, "focused", false);
    addEventListener("focusin", ({ target }) => { focused ||= target.matches("textarea") });
}"""


def open_own_deal(start, **options):
    player = start("#deal=1", **options)
    player.press("Menu", "Your own deal")
    player.take_in()
    return player


def drawn(player):
    cells = player.dialog.locator(".own-drawing [data-rank]")
    return cells.evaluate_all("(cells) => cells.map((cell) => cell.dataset.rank)")


def test_52_quick_taps_all_count_and_a_53rd_plays_nothing(start):
    player = open_own_deal(start, viewport=(375, 553), touch=True)
    keys = {card.rank: player.spot(card.rank_name) for card in DECK}
    ranks = sorted(card.rank for card in DECK)  # Each key four times running, and the King last.
    expect(player.dialog.get_by_role("textbox")).not_to_be_focused()  # That raises the keyboard.
    player.page.evaluate(WATCH_THE_BOX)
    with player.as_a_phone():
        for rank, run in groupby([*ranks, ranks[-1]]):
            player.taps(keys[rank], len(list(run)), gap_ms=80)
        assert player.page.evaluate("[visualViewport.scale, focused]") == [1, False]
    expect(player.dialog.get_by_role("status")).to_have_text("King, 52 of 52 cards")
    player.take_in()
    player.tap_at(*player.spot("Play"))
    player.sees(Position.deal([Card(rank, "cdhs"[at % 4]) for at, rank in enumerate(ranks)]))


def test_the_pad_works_by_keys_and_says_what_it_did(start):
    player = open_own_deal(start)
    keyboard, status = player.page.keyboard, player.dialog.get_by_role("status")
    for key in ["Tab"] * 3 + ["Enter"] * 5:
        keyboard.press(key)
    expect(status).to_have_text("Ace, 4 of 52 cards")
    expect(player.button("Ace")).to_be_focused()
    expect(player.button("Ace")).to_be_disabled()
    for key in ("Tab", "Space", "Space", *["Tab"] * 13, "Enter"):
        keyboard.press(key)
    expect(status).to_have_text("2, 5 of 52 cards")
    expect(player.dialog.get_by_role("img", name="Row 3: Ace, 2", exact=True)).to_be_visible()


def test_a_mouse_adds_takes_back_clears_and_restores(start):
    player = open_own_deal(start, viewport=(1440, 900))
    player.button("Queen").dblclick()
    player.press("10", "King", "Take back", "Clear")
    assert drawn(player) == []
    player.press("Restore")
    assert drawn(player) == ["Q", "Q", "10"]


def test_typing_is_drawn_at_once_and_keeps_its_caret(start):
    player = open_own_deal(start)
    box, keyboard = player.dialog.get_by_role("textbox"), player.page.keyboard
    box.click()
    keyboard.type("Jd 9h")
    keyboard.press("Home")
    keyboard.type("10c <b> ")
    expect(box).to_have_value("10c <b> Jd 9h")
    assert drawn(player) == ["10", "?", "J", "9"]
    for typed, fault in ((f"<img src=x> {LINE[3:]}", "img"), ("7d " * 40_000, "100 kB")):
        box.fill(typed)
        player.press("Play")
        expect(player.dialog.get_by_role("alert")).to_contain_text(fault)
        expect(box).to_have_value(typed)


def test_the_draft_outlasts_every_way_out(start):
    player = open_own_deal(start, viewport=(820, 1180), touch=True)
    page, box = player.page, player.dialog.get_by_role("textbox")

    box.fill(LINE)
    for choice in ("Reverse the stock", "Classic", "Unlimited"):
        player.choose(choice)
    for leave in (
        lambda: player.tap_at(400, 20),
        page.go_back,
        lambda: player.press("Back", "Settings", "Close"),
        lambda: player.press("See it solved"),
        player.reload,
    ):
        player.take_in()
        leave()
        expect(player.dialog).to_have_count(0)
        page.keyboard.press("Escape")
        player.press("Menu", "Your own deal")
        expect(box).to_have_value(LINE)
        assert drawn(player) == RANKS[:28] + RANKS[:27:-1]
    player.press("Play")
    rules = Rules("classic", None)
    player.sees(Position.deal(DECK[:28] + DECK[:27:-1], rules))
    assert str(rules) in page.evaluate("localStorage['puffin-bluff:game:ordinary']")
