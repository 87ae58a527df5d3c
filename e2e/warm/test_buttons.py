"""Every button of the toolbar, the shelf, the Menu and Settings."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import stored_after
from puffin_bluff import Position, solve
from tests.games import QUICK_WIN, after

COUNT_TONES = """
    const { start } = OscillatorNode.prototype;
    pretend(self, "tones", 0);
    pretend(OscillatorNode.prototype, "start", function (at) { tones += 1; start.call(this, at); });
"""


def test_restart_undo_and_redo(player):
    expect(player.button("Undo")).to_be_disabled()
    expect(player.button("Redo")).to_be_hidden()
    player.click("Kd")
    hint_box = player.button("Hint").bounding_box()
    player.press("Undo")
    assert player.button("Hint").bounding_box() == hint_box
    player.press("Redo", "Restart", "Keep my game")
    player.sees(after(617, ["Kd"]))
    player.press("Restart", "Restart")
    player.sees(Position.deal(617))
    expect(player.part("score")).to_have_text("0")


def test_pause_hides_the_cards_and_blocks_all_play(start):
    player = start("#deal=617", touch=True)
    player.click("stock", "stock")
    player.press("Undo", "Pause")
    player.has_status("paused")
    expect(player.element("Kd")).to_be_hidden()
    for target in ("Kd", "stock"):
        player.tap(target)
    player.drag("3d", "Tc")
    for key in ("d", "u", "Shift+U", "h", "m", "Control+z", "ArrowLeft"):
        player.page.keyboard.press(key)
    for name in ("Undo", "Redo", "Hint", "Magic", "Restart"):
        player.button(name).click(force=True)
    player.has_status("paused")
    player.press("Resume")
    player.sees(after(617, ["draw"]))
    assert not player.marked("hint") | player.marked("picked") | player.marked("liftable")


def test_sound_is_off_until_asked_for(start):
    player = start("#deal=617", script=COUNT_TONES)
    player.click("Kd")
    assert player.page.evaluate("tones") == 0
    player.press("Sound")
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "true")
    player.click("3d", "Tc")
    assert player.page.evaluate("tones") == 4


def test_fullscreen(player):
    for pressed in ("true", "false"):
        player.press("Fullscreen")
        expect(player.button("Fullscreen")).to_have_attribute("aria-pressed", pressed)
        assert player.page.evaluate("String(!!document.fullscreenElement)") == pressed


def test_help_follows_the_rules_and_the_look(player):
    player.press("Help")
    expect(player.dialog.get_by_text("lies face up and is free")).to_be_visible()
    expect(player.dialog).to_contain_text("sees the order of the stock")
    player.press("Close", "Menu", "Settings")
    for choice in ("Classic", "Large print", "Waves"):
        player.choose(choice)
    player.press("New deal", "Help")
    expect(player.dialog.get_by_text("latest three are fanned")).to_be_visible()
    for side, art in (("face", "large"), ("back", "waves")):
        picture = player.dialog.locator(f".card-{side}").first
        expect(picture).to_have_css("background-image", re.compile(art))


def test_each_way_of_closing_a_dialog(player, host):
    page = player.page
    ways = (page.go_back, lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(2, 2))
    for close in ways:
        player.press("Menu", "Statistics", "Back", "Settings")
        player.take_in()
        close()
        expect(player.dialog).to_have_count(0)
        expect(player.button("Menu")).to_be_focused()
        page.wait_for_function("() => !history.state")
    assert page.url == host.url
    player.has_made(0)


def test_the_menu_leads_to_each_kind_of_game_and_back(player):
    player.click("Kd")
    player.press("Menu", "Today's deal")
    expect(player.part("deal-name")).to_contain_text("Daily")
    player.press("Menu", "Calendar", "Previous month", "Next month", "Previous month")
    player.dialog.locator(".day").first.click()
    expect(player.part("deal-name")).to_contain_text("Daily · 1 ")
    player.press("Menu", "Back to my game")
    player.sees(after(617, ["Kd"]))
    player.press("Menu", "New deal", "New deal")
    expect(player.part("deal-name")).to_contain_text("Easy")
    assert player.figures()["Played"] == "1"
    player.press("Replay")
    player.sees(Position.deal(617))
    player.press("Help")
    address = player.dialog.get_by_role("link", name="Licences").evaluate("(link) => link.href")
    assert "Pyodide" in player.page.request.get(address).text()


def test_share_uses_the_clipboard_or_the_share_sheet(start, host):
    line = solve(Position.deal(QUICK_WIN))
    player = start(storage=stored_after(f"#deal={QUICK_WIN}", line[:-1]))
    page, link = player.page, f"{host.url}#deal={QUICK_WIN}&rules=puffin&passes=3"
    player.press("Menu", "Share")
    expect(player.dialog).to_contain_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(link)
    player.press("Done", "Close")
    page.evaluate("pretend(navigator, 'share', async (data) => pretend(self, 'shared', data))")
    player.play(line[-1:])
    player.sees_win_screen()
    player.press("More", "Share")
    shared = page.wait_for_function("() => self.shared").json_value()
    assert shared["url"] == link
    assert f"in {len(line)} moves" in shared["text"]


def test_rules_passes_and_kind_apply_from_the_next_deal(player):
    player.press("Menu", "Settings")
    expect(player.button("New deal")).to_be_hidden()
    for choice in ("Classic", "1", "Medium"):
        player.choose(choice)
    player.sees(Position.deal(617))
    player.press("New deal")
    expect(player.table).to_have_attribute("data-rules", "classic")
    expect(player.part("stock-passes")).to_have_text("Last pass")
    expect(player.part("deal-name")).to_contain_text("Medium")
    player.press("Menu", "Kind of deal: Medium")
    expect(player.button("Medium")).to_have_attribute("aria-current", "true")
    player.press("Hard", "Menu", "New deal", "Menu")
    expect(player.dialog.locator("[data-part=playing]")).to_contain_text("Hard")


def test_nothing_covers_a_setting_as_it_is_chosen_or_focused(start):
    player = start("#deal=617", viewport=(844, 340), touch=True)
    player.press("Menu", "Settings")
    unlimited = player.dialog.get_by_label("Unlimited")
    unlimited.scroll_into_view_if_needed()
    box = unlimited.bounding_box()
    player.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(player.button("New deal")).to_be_attached()
    assert unlimited.bounding_box() == box
    is_on_top = """(control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === control;
    }"""
    player.take_in()
    assert unlimited.evaluate(is_on_top)
    for _ in range(9):
        player.page.keyboard.press("Tab")
        focused = player.page.locator(":focus")
        assert focused.evaluate(is_on_top), focused.evaluate("(control) => control.outerHTML")


def test_every_look_can_be_chosen_and_is_kept(player):
    player.press("Menu", "Settings")
    for group, count in (("faces", 3), ("back", 4), ("cloth", 4)):
        radios = player.dialog.locator(f"input[name={group}]:not([value=None])")
        expect(radios).to_have_count(count)
        for radio in radios.all():
            player.take_in()
            radio.check()
            expect(player.page.locator("html")).to_have_attribute(
                f"data-{group}", radio.input_value()
            )
    player.reload()
    expect(player.page.locator("html[data-faces=four-colour][data-cloth=dusk]")).to_be_attached()


def test_a_dark_system_theme_gets_the_dusk_table(player):
    page = player.page
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-cloth", "dusk")
    page.emulate_media(color_scheme="light")
    expect(page.locator("html")).to_have_attribute("data-cloth", "seaglass")
    player.press("Menu", "Settings")
    expect(player.dialog.get_by_role("radio", name="Automatic")).to_be_checked()
    for choice, cloth in (("Dusk", "dusk"), ("Automatic", "seaglass")):
        player.choose(choice)
        expect(page.locator("html")).to_have_attribute("data-cloth", cloth)


def test_the_switches(start):
    player = start("#deal=617")
    stock_x = player.centre("stock")[0]
    player.press("Menu", "Settings")
    for switch in player.dialog.get_by_role("switch").all():
        player.take_in()
        switch.click()
    player.reload()
    expect(player.part("time")).to_be_hidden()
    assert player.centre("stock")[0] == pytest.approx(390 - stock_x, abs=1)
    player.page.keyboard.press("d")
    player.has_made(0)
    assert "Best time" not in player.figures()
