"""Plays a page whose buttons are not named in English."""

from playwright.sync_api import expect

from tests.languages import LANGUAGES
from tools.words.language import Message


def say(tag, english):
    return LANGUAGES[tag].translate(Message(english))


def open_screen(player, *screens):
    for screen in screens:
        player.take_in()
        player.page.locator(f"[data-intent=open][data-value={screen}]").last.click()


def choose(player, tag, spoken=None):
    player.take_in()
    player.page.locator("select").select_option(tag)
    expect_language(player.page, spoken or tag)


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("[data-part=undo]")).to_have_text(say(tag, "Undo"))
