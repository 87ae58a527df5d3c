"""The tally, by a real finger and real keys."""

from playwright.sync_api import expect


def test_the_tray_and_a_key_open_the_tally_and_play_goes_on_beneath_it(start):
    player = start("#deal=617", viewport=(375, 553), touch=True)
    tally, tray = player.page.locator("[data-count]"), player.element("tray")
    player.drag("Kd", "tray")
    player.has_made(1)
    expect(tally).to_be_hidden()

    player.taps(player.centre("Kd"), 2, gap_ms=120)
    player.take_in()
    expect(tray).to_have_attribute("aria-expanded", "true")
    expect(tally.get_by_role("columnheader", name="Queen")).to_be_visible()
    player.tap("stock")
    player.has_made(2)
    expect(tally).to_contain_text("22 unseen")
    sheet = tally.get_by_role("region").bounding_box()
    assert sheet["y"] + sheet["height"] <= player.element("7d").bounding_box()["y"]
    player.press("Close")
    expect(tally).to_be_hidden()

    keyboard = player.page.keyboard
    for opening, closing in (("Enter", "Escape"), ("c", "c")):
        tray.focus()
        keyboard.press(opening)
        expect(tally.get_by_role("region")).to_be_focused()
        keyboard.press(closing)
        expect(tally).to_be_hidden()
        expect(tray).to_be_focused()
