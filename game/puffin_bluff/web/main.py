"""Starts the game in the page, and tells it of links, other tabs and the player's comings."""

from pyscript import document, when, window

from puffin_bluff import words
from puffin_bluff.app import intents
from puffin_bluff.web.controls import accept_controls, accept_files
from puffin_bluff.web.early_input import press_early_button, replay_early_events
from puffin_bluff.web.keyboard import Keyboard
from puffin_bluff.web.language import page_language
from puffin_bluff.web.page import Page
from puffin_bluff.web.pointer import Pointer
from puffin_bluff.web.snapshots import shown_snapshot
from puffin_bluff.web.warm_up import warm_up


def start() -> None:
    words.speak(page_language())
    shown = shown_snapshot()
    page = Page(shown)
    pointer, keyboard = Pointer(page), Keyboard(page)
    accept_controls(page)
    accept_files(page)
    when("visibilitychange", [document])(lambda: _set_visible(page, _is_visible()))
    when("pageshow", [window])(lambda: _set_visible(page, _is_visible()))
    when("pagehide", [window])(lambda: _set_visible(page, False))
    when("storage", [window])(lambda: page.send(intents.REFRESH()))
    when("hashchange", [window])(lambda: _follow_link(page))
    when("wordschange", [window])(page.follow_words)
    when("wordserror", [window])(lambda: page.send(intents.LANGUAGE_FAILED()))
    when("close", "#apology")(page.recover)

    if not _is_visible():
        page.app.handle(intents.VISIBLE(False))
    if shown:
        replay_early_events(page, shown, pointer, keyboard)
    else:
        press_early_button(page)
        page.snapshots.keep_soon()
    if window.location.hash:
        _follow_link(page)
    else:
        page.send(intents.REFRESH())  # Unlike a link, it leaves a held press be.
    page.wake()
    warm_up()
    document.documentElement.setAttribute("data-ready", "")


def _is_visible() -> bool:
    return bool(document.visibilityState == "visible")


def _set_visible(page: Page, visible: bool) -> None:
    page.send(intents.VISIBLE(visible))
    if not visible:
        page.snapshots.hurry()


def _follow_link(page: Page) -> None:
    location = window.location
    fragment = location.hash
    if fragment:  # Dropped from the address, so that a reload resumes the game.
        window.history.replaceState(None, "", location.href.partition("#")[0])
    page.send(intents.LINK(fragment))
