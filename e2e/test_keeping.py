"""Nothing is lost, and nothing stops play."""

import json

import pytest
from playwright.sync_api import expect

from e2e.player import Player, stored_after
from puffin_bluff import Position, solve
from puffin_bluff.engine.scoring import score
from tests.app.desk import Desk
from tests.games import QUICK_WIN, after

LINE = solve(Position.deal(QUICK_WIN))
NOT_SAVED = "history could not be saved"
# If the snapshot has been written by now, the game would drop it, and save in its room.
FILL_STORAGE = """() => {
    localStorage.removeItem("puffin-bluff:snapshot");
    for (let size = 2 ** 22, filler = ""; size >= 1; ) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {
            size /= 2;
        }
    }
}"""


def stored(page):
    return page.evaluate("({ ...localStorage })")


def winner(open_game):
    """A player who has just made the winning move."""
    player = Player(open_game(storage=stored_after(f"#deal={QUICK_WIN}", LINE[:-1])))
    player.play(LINE[-1:])
    return player


def import_file(player, contents):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": contents})
    return player.dialog.get_by_role("alert")


def killed_and_reopened(player, open_game):
    """A new browser with what the old one had stored, which never got to say goodbye."""
    return Player(open_game(storage=stored(player.page)))


@pytest.mark.smoke
def test_a_killed_page_keeps_position_undo_redo_and_time(open_game):
    player = Player(open_game(f"#deal={QUICK_WIN}"))
    player.play(LINE[:6])
    expect(player.part("time")).not_to_have_text("0:00")
    player.press("Undo", "Undo")
    player = killed_and_reopened(player, open_game)
    player.sees(after(QUICK_WIN, LINE[:4]))
    assert player.part("time").text_content() != "0:00"
    player.press("Redo", "Redo")
    player.sees(after(QUICK_WIN, LINE[:6]))
    player.press(*["Undo"] * 6)
    player.sees(Position.deal(QUICK_WIN))
    assert player.figures()["Played"] == "1"


def test_a_win_shows_and_is_stored_once_whatever_interrupts_it(open_game, wait_until_ready):
    player = winner(open_game)
    killed = stored(player.page)
    player.page.set_viewport_size({"width": 844, "height": 390})
    player.page.reload()
    wait_until_ready(player.page)
    for survivor in (player, Player(open_game(storage=killed))):
        survivor.sees_win_screen()
        figures = survivor.figures()
        assert (figures["Played"], figures["Won"]) == ("1", "1")
    player.press("Replay")
    player.play(LINE)
    expect(player.dialog).to_contain_text("A practice game")
    assert player.figures() == figures


def test_the_win_screen_adds_up_and_matches_help(open_game):
    def numbers():
        rows = player.dialog.locator(".bill td").all_text_contents()
        return [sum(int(part.replace(",", "")) for part in row.split(", ")) for row in rows]

    player = winner(open_game)
    player.sees_win_screen()
    buttons = player.dialog.locator(".actions button:visible")
    expect(buttons).to_have_text(["New deal", "Easy", "Today's deal", "Share", "Review"])
    *parts, total = numbers()
    end = after(QUICK_WIN, LINE)
    assert sum(parts) == total == score(end).total
    player.press("Close", "Help")
    removal, rows, first_pass, second_pass, magic = numbers()
    early = {1: [first_pass], 2: [second_pass]}.get(end.pass_number, [])
    assert parts == [removal * sum(bool(move.cards) for move in LINE), rows, *early, magic]


def test_history_moves_to_a_new_device(open_game):
    old = winner(open_game)
    old.follow("#deal=617")
    old.click("Kd")
    figures, contents = old.figures(), old.exported()

    new = Player(open_game())
    new.press("Bring my history")
    expect(import_file(new, b"[" * 200_000)).to_contain_text("not imported")
    expect(import_file(new, b" " * 11_000_000)).to_contain_text("10 MB")
    resaved = json.dumps(json.loads(contents), indent=4).replace("\n", "\r\n").encode("utf-16")
    expect(import_file(new, resaved)).to_contain_text("1 finished game")
    expect(import_file(new, contents)).to_contain_text("nothing new")
    new.press("Close", "Deal the cards")
    new.sees(after(617, ["Kd"]))
    assert new.figures() == figures


def test_play_goes_on_with_storage_blocked(open_game):
    player = Player(open_game(f"#deal={QUICK_WIN}", storage_blocked=True))
    assert player.page.evaluate("try { !localStorage } catch { true }")
    expect(player.coach).to_contain_text(NOT_SAVED)
    player.play(LINE[:5])
    elsewhere = Desk()
    elsewhere.imported(player.exported())
    assert elsewhere.records.last_game().moves == LINE[:5]
    player.press("Dismiss")
    player.play(LINE[5:])
    player.sees_win_screen()
    assert player.figures()["Won"] == "1"


def test_saving_resumes_after_storage_fills_up(open_game):
    player = Player(open_game(f"#deal={QUICK_WIN}"))
    player.play(LINE[:3])
    player.page.evaluate(FILL_STORAGE)
    player.play(LINE[3:8])
    expect(player.coach).to_contain_text(NOT_SAVED)
    player.page.evaluate("localStorage.removeItem('filler')")
    player.play(LINE[8:9])
    expect(player.coach).to_be_hidden()
    killed_and_reopened(player, open_game).sees(after(QUICK_WIN, LINE[:9]))


@pytest.mark.parametrize("fault", ["truncated", "newer"])
def test_an_unreadable_save_is_kept_and_play_goes_on(open_game, fault):
    storage = stored_after(f"#deal={QUICK_WIN}", LINE[:1])
    (key,) = (key for key in storage if key.startswith("puffin-bluff:game:"))
    newer = json.dumps(json.loads(storage[key]) | {"format": 99})
    storage[key] = spoilt = storage[key][:-9] if fault == "truncated" else newer
    player = Player(open_game(storage=storage))
    player.press("Deal the cards")
    expect(player.coach).to_contain_text("damaged" if fault == "truncated" else "newer")
    player.click("stock")
    player.has_made(1)
    assert spoilt in stored(player.page).values()


def test_two_tabs_keep_every_game(open_game):
    first = Player(open_game(storage=stored_after(f"#deal={QUICK_WIN}", LINE[:-3])))
    second = Player(open_game(context=first.page.context))
    first.play(LINE[-3:])
    second.has_status("won")
    second.follow("#deal=617")
    second.play(solve(Position.deal(617)))
    second.sees_win_screen()
    expect(first.table).to_have_attribute("data-deal", "617")
    first.has_status("won")
    assert first.figures()["Won"] == second.figures()["Won"] == "2"


def test_a_fault_gets_an_apology_and_a_way_back(open_game, problems):
    problems.allow("sabotage")
    player = Player(open_game("#deal=617"))
    player.click("Kd")
    player.page.evaluate(
        """() => {
            const original = Element.prototype.removeAttribute;
            Element.prototype.removeAttribute = () => {
                Element.prototype.removeAttribute = original;
                throw new Error("sabotage");
            };
        }"""
    )
    player.click("stock")
    expect(player.dialog).to_contain_text("Sorry")
    player.press("Back to my game")
    player.has_made(2)
    player.sees(after(617, ["Kd", "draw"]))
    player.click("3d", "Tc")
    player.has_made(3)
