"""The pad and the drawing of "Your own deal", under real fingers, mouse and keys."""

import time

from playwright.sync_api import expect

from e2e.player import Player
from puffin_bluff import Card, Position, Rules
from puffin_bluff.engine.shuffle import shuffled

DECK = shuffled(617)
LINE = " ".join(map(str, DECK))
RANKS = [card.rank_name if card.rank_name.isdecimal() else card.rank_name[0] for card in DECK]
SIZES = [(320, 568), (375, 553), (390, 664), (390, 844), (568, 320), (844, 340), (820, 1180)]

# Those that are too small, scrolled away or covered.
OUT_OF_REACH = """(elements) => elements.filter((element) => {
    const { left, top, width, height, bottom } = element.getBoundingClientRect();
    const isHit = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
    const isSmall = element.matches("button") && Math.min(width, height) < 44;
    return isSmall || !isHit(top + 2) || !isHit(bottom - 2);
}).map((element) => element.outerHTML)"""


def open_own_deal(open_game, **options):
    player = Player(open_game("#deal=1", **options))
    player.press("Menu", "Your own deal")
    player.take_in()
    return player


def drawn(player):
    cells = player.dialog.locator(".own-drawing [data-rank]")
    return cells.evaluate_all("(cells) => cells.map((cell) => cell.dataset.rank)")


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_52_quick_taps_all_count_and_a_53rd_plays_nothing(open_game):
    player = open_own_deal(open_game, viewport=(375, 553), touch=True, is_mobile=True)
    keys = {card.rank: middle(player.button(card.rank_name)) for card in DECK}
    ranks = sorted(card.rank for card in DECK)  # Each key four times running, and the King last.
    expect(player.dialog.get_by_role("textbox")).not_to_be_focused()  # That raises the keyboard.
    player.page.evaluate(
        "addEventListener('focusin', (e) => { window.focused ||= e.target.matches('textarea') })"
    )
    start = time.time()
    for index, rank in enumerate([*ranks, ranks[-1]]):
        player.fingers("Start", keys[rank], timestamp=start + index * 0.08)
        player.fingers("End", timestamp=start + index * 0.08 + 0.03)
    expect(player.dialog.get_by_role("status")).to_have_text("King, 52 of 52 cards")
    assert player.page.evaluate("[visualViewport.scale, window.focused]") == [1, False]
    player.take_in()
    player.page.touchscreen.tap(*middle(player.button("Play")))
    player.sees(Position.deal([Card(rank, "cdhs"[at % 4]) for at, rank in enumerate(ranks)]))


def test_the_pad_and_the_drawing_are_in_view_together(open_game):
    player = open_own_deal(open_game)
    player.dialog.get_by_role("textbox").fill(" ".join(RANKS[:51]))
    both = player.dialog.locator(".own-drawing span, .own-pad button")
    expect(both).to_have_count(52 + 14)
    for size in ("100%", "200%"):
        player.page.evaluate("(size) => { document.documentElement.style.fontSize = size }", size)
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            player.page.evaluate("document.querySelector('.dialog-body').scrollTop = 0")
            if size != "100%":
                player.button("Take back").evaluate("(key) => key.scrollIntoView(false)")
            player.page.wait_for_timeout(100)  # A resized sheet is guarded, a frame later.
            player.take_in()
            assert not both.evaluate_all(OUT_OF_REACH), (size, width, height)


def test_the_pad_works_by_keys_and_says_what_it_did(open_game):
    player = open_own_deal(open_game)
    keyboard, status = player.page.keyboard, player.dialog.get_by_role("status")
    for key in ["Tab"] * 3 + ["Enter"] * 5:
        keyboard.press(key)
    expect(status).to_have_text("Ace, 4 of 52 cards")
    expect(player.button("Ace")).to_be_focused()
    expect(player.button("Ace")).to_be_disabled()
    for key in ("Tab", "Space", "Space", *["Tab"] * 12, "Enter"):
        keyboard.press(key)
    expect(status).to_have_text("2, 5 of 52 cards")
    expect(player.dialog.get_by_role("img", name="Row 3: Ace, 2", exact=True)).to_be_visible()


def test_a_mouse_adds_takes_back_clears_and_restores(open_game):
    player = open_own_deal(open_game, viewport=(1440, 900))
    player.button("Queen").dblclick()
    player.press("10", "King", "Take back", "Clear")
    assert drawn(player) == []
    player.press("Restore")
    assert drawn(player) == ["Q", "Q", "10"]


def test_typing_is_drawn_at_once_and_keeps_its_caret(open_game):
    player = open_own_deal(open_game)
    box, keyboard = player.dialog.get_by_role("textbox"), player.page.keyboard
    box.click()
    keyboard.type("Jd 9h")
    keyboard.press("Home")
    keyboard.type("10c <b> ")
    expect(box).to_have_value("10c <b> Jd 9h")
    assert drawn(player) == ["10", "?", "J", "9"]


def test_the_draft_outlasts_every_way_out(open_game, wait_until_ready):
    player = open_own_deal(open_game, viewport=(820, 1180), touch=True)
    page, box = player.page, player.dialog.get_by_role("textbox")

    def reload():
        page.reload()
        wait_until_ready(page)

    box.fill(LINE)
    for choice in ("Reverse the stock", "Classic", "Unlimited"):
        player.choose(choice)
    for leave in (
        lambda: page.touchscreen.tap(400, 20),
        page.go_back,
        lambda: player.press("Back", "Settings", "Close"),
        lambda: player.press("See it solved"),
        reload,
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
