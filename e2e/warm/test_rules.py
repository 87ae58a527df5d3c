"""The corners of the rules, as the page shows them."""

import re

from playwright.sync_api import expect

from e2e.player import stored_after
from puffin_bluff.engine.scoring import score
from tests.games import QUICK_WIN, after, arranged, before_a_recycle_a_row_and_magic


def test_a_card_never_pairs_with_the_one_that_covers_it(start):
    player = start(arranged("7h Kc Ah As 2c 2d 2h", row_above="6s"), touch=True)
    reason = "The 7 of hearts covers the 6 of spades, so they can't pair with each other."
    player.click("Kc", "7h")
    player.page.mouse.click(*player.corner("6s"))
    expect(player.words).to_have_text(reason)
    player.page.keyboard.press("Escape")
    player.drag("7h", "6s")
    expect(player.words).to_have_text(reason)
    player.has_made(1)


def test_undo_and_redo_cross_a_recycle_a_row_and_magic(start):
    moves, crossing = before_a_recycle_a_row_and_magic()
    position, end = after(QUICK_WIN, moves), after(QUICK_WIN, moves + crossing)
    assert (score(position).rows, score(end).rows) == (0, 25)

    player = start(storage=stored_after(f"#deal={QUICK_WIN}", moves))
    player.play(crossing)
    for key in ("u", "Control+z", "Shift+U", "Shift+U"):
        player.page.keyboard.press(key)
    player.sees(end)
    expect(player.part("score")).to_have_text(str(score(end).total))
    expect(player.part("stock-passes")).to_have_text(re.compile(str(end.pass_number)))
    player.press("Undo", "Undo")
    player.sees(position)
    expect(player.part("score")).to_have_text(str(score(position).total))
    expect(player.button("Magic")).to_be_enabled()
