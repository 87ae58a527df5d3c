"""Passes keys to the app, and keeps its cursor where the browser's focus is."""

from puffin_bluff.app.controls import parse_target
from puffin_bluff.app.keys import Key, intent_for
from puffin_bluff.web.dom import Js, closest, document, listen, target_name
from puffin_bluff.web.page import Page


class Keyboard:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._is_tabbing = False
        listen(document, "keydown", self._on_key)
        listen(document.querySelector(".board"), "focusin", self._on_focus)

    def _on_key(self, event: Js) -> None:
        page, session = self._page, self._page.app.session
        page.wake()
        if event.repeat and event.key == "Enter" and closest(event, "button"):
            event.preventDefault()  # Held on the winning move, it would go on to press New deal.
        if session.on_title or document.querySelector("dialog[open]"):
            return
        command = event.ctrlKey or event.metaKey
        key = Key(event.key, event.code, event.shiftKey, command, event.altKey, event.repeat)
        was_tabbing, self._is_tabbing = self._is_tabbing, key.key in ("Tab", "Shift")
        if key == Key("Tab", key.code) and not was_tabbing:
            _enter_panel(event)
        found = intent_for(key, letter_shortcuts=session.settings.shortcuts)
        if not found or (key.key in ("Enter", " ") and closest(event, "button")):
            return
        event.preventDefault()
        page.device.motion.end_deal()
        intent, value = found
        if intent in ("arrow", "tap-cursor") and session.playable and not target_name(event):
            page.focus_cursor()  # The first key shows where the cursor is.
        else:
            page.send(intent, value)

    def _on_focus(self, event: Js) -> None:
        self._page.app.controls.point_at(parse_target(target_name(event)))


def _enter_panel(event: Js) -> None:
    """A first Tab goes straight to the coach's buttons. Further ones follow the page's order."""
    button = document.querySelector(".panel:not([data-quiet]) .button")
    if button and not closest(event, ".panel"):
        event.preventDefault()
        button.focus()
