"""Starts the game in the page, and tells it of links, other tabs and the player's comings."""

import json

from pyscript import document, when, window

from puffin_bluff import words
from puffin_bluff.app import intents
from puffin_bluff.app.snapshot import shows_the_same_game
from puffin_bluff.app.view import View
from puffin_bluff.web.controls import accept_controls, accept_files, button_intent, press_button
from puffin_bluff.web.dom import closest
from puffin_bluff.web.keyboard import Keyboard
from puffin_bluff.web.language import page_language
from puffin_bluff.web.page import Page
from puffin_bluff.web.pointer import Pointer
from puffin_bluff.web.warm_up import warm_up


def start() -> None:
    words.speak(page_language())
    shown = json.loads(text) if (text := window.snapshots.shown) else None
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
        _replay_early_events(page, shown, pointer, keyboard)
    else:
        _press_early_button(page)
        page.keep_snapshot_soon()
    if window.location.hash:
        _follow_link(page)
    else:
        page.send(intents.REFRESH())  # Unlike a link, it leaves a held press be.
    page.wake()
    warm_up(is_deal_due=document.documentElement.dataset.screen == "title")
    document.documentElement.setAttribute("data-ready", "")


def _press_early_button(page: Page) -> None:
    """The one that was pressed on the title screen."""
    root = document.documentElement
    if verb := root.getAttribute("data-early-intent"):
        page.app.handle(button_intent(verb, root.getAttribute("data-early-value")))
        for attribute in ("data-early-intent", "data-early-value"):
            root.removeAttribute(attribute)


def _replay_early_events(page: Page, shown: View, pointer: Pointer, keyboard: Keyboard) -> None:
    """`early-input.js` has kept them. They are dropped if the snapshot was of another game."""
    events = list(window.snapshots.takeEarlyEvents())
    if not events or not shows_the_same_game(shown, page.app.frame().view):
        return
    page.paint()
    for event in events:
        if document.querySelector("dialog[open]"):
            return  # The player had not seen it.
        if event.type == "keydown":
            keyboard.on_key(event)
        elif event.type != "click" or not closest(event, "button"):
            pointer.replay(event)
        elif not closest(event, "[data-fresh], [hidden]"):  # Pause, pressed twice, stays paused.
            press_button(page, event)


def _is_visible() -> bool:
    return bool(document.visibilityState == "visible")


def _set_visible(page: Page, visible: bool) -> None:
    page.send(intents.VISIBLE(visible))
    if not visible:
        page.hurry_snapshot()


def _follow_link(page: Page) -> None:
    location = window.location
    fragment = location.hash
    if fragment:  # Dropped from the address, so that a reload resumes the game.
        window.history.replaceState(None, "", location.href.partition("#")[0])
    page.send(intents.LINK(fragment))
