"""Nothing is lost, and nothing stops play."""

import json

from playwright.sync_api import expect

from e2e.player import FILL_STORAGE, stored_after
from puffin_bluff import Position, solve
from puffin_bluff.engine.scoring import score
from tests.games import QUICK_WIN, after

LINE = solve(Position.deal(QUICK_WIN))
NOT_SAVED = "history could not be saved"
SNAPSHOT = "puffin-bluff:snapshot"


def winner(start):
    """A player who has just made the winning move."""
    player = start(storage=stored_after(f"#deal={QUICK_WIN}", LINE[:-1]))
    player.play(LINE[-1:])
    return player


def import_file(player, contents):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": contents})
    return player.dialog.get_by_role("alert")


def test_a_killed_page_keeps_position_undo_redo_and_time(start):
    player = start(f"#deal={QUICK_WIN}")
    player.play(LINE[:6])
    player.wait(3100)
    player.press("Undo", "Undo")
    player.restart()
    player.sees(after(QUICK_WIN, LINE[:4]))
    expect(player.part("time")).to_have_text("0:03")
    player.press("Redo", "Redo")
    player.sees(after(QUICK_WIN, LINE[:6]))
    player.press(*["Undo"] * 6)
    player.sees(Position.deal(QUICK_WIN))
    assert player.figures()["Played"] == "1"


def test_a_win_shows_and_is_stored_once_whatever_interrupts_it(start):
    player = winner(start)
    killed = player.stored()
    player.resize((844, 390))
    for interrupt in (player.reload, lambda: player.restart(storage=killed)):
        interrupt()
        player.sees_win_screen()
        figures = player.figures()
        assert (figures["Played"], figures["Won"]) == ("1", "1")
    player.press("Replay")
    player.sees(Position.deal(QUICK_WIN))
    assert player.figures() == figures


def test_the_win_screen_adds_up_and_matches_help(start):
    def numbers():
        rows = player.dialog.locator(".bill td").all_text_contents()
        return [sum(int(part.replace(",", "")) for part in row.split(", ")) for row in rows]

    player = winner(start)
    player.sees_win_screen()
    buttons = player.dialog.locator(".actions button:visible")
    expect(buttons).to_have_text(["New deal", "Today's deal", "More"])
    *parts, total = numbers()
    end = after(QUICK_WIN, LINE)
    assert sum(parts) == total == score(end).total
    player.press("Close", "Help")
    removal, rows, first_pass, second_pass, magic = numbers()
    early = {1: [first_pass], 2: [second_pass]}.get(end.pass_number, [])
    assert parts == [removal * sum(bool(move.cards) for move in LINE), rows, *early, magic]


def test_history_moves_to_a_new_device(start):
    old = winner(start)
    old.follow("#deal=617")
    old.click("Kd")
    figures, contents = old.figures(), old.exported()

    new = start()
    new.press("Bring my history")
    expect(import_file(new, b"[" * 200_000)).to_contain_text("not imported")
    expect(import_file(new, b" " * 11_000_000)).to_contain_text("10 MB")
    resaved = json.dumps(json.loads(contents), indent=4).replace("\n", "\r\n").encode("utf-16")
    expect(import_file(new, resaved)).to_contain_text("1 finished game")
    expect(import_file(new, contents)).to_contain_text("nothing new")
    new.press("Close", "Deal the cards")
    new.sees(after(617, ["Kd"]))
    assert new.figures() == figures


def test_saving_resumes_after_storage_fills_up(start):
    player = start(f"#deal={QUICK_WIN}")
    player.play(LINE[:3])
    assert SNAPSHOT not in player.stored()
    player.page.evaluate(FILL_STORAGE)
    player.play(LINE[3:8])
    expect(player.coach).to_contain_text(NOT_SAVED)
    player.page.evaluate("localStorage.removeItem('filler')")
    player.play(LINE[8:9])
    expect(player.coach).to_be_hidden()
    player.restart()
    player.sees(after(QUICK_WIN, LINE[:9]))


def test_the_snapshot_gives_its_room_to_the_game(start):
    player = start(f"#deal={QUICK_WIN}")
    player.play(LINE[:3])
    player.wait(1000)
    assert SNAPSHOT in player.stored()
    player.page.evaluate(FILL_STORAGE)
    player.play(LINE[3:8])
    player.restart()
    player.sees(after(QUICK_WIN, LINE[:8]))


def test_a_fault_gets_an_apology_and_a_way_back(start, problems):
    problems.allow("sabotage")
    player = start("#deal=617")
    player.click("Kd")
    player.page.evaluate(
        """() => {
            const original = Element.prototype.removeAttribute;
            Element.prototype.removeAttribute = function (name) {
                // Only the draw's own paint. A flourish's timer may ring before it.
                if (name !== "data-face-down") return original.call(this, name);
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
