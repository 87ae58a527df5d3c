"""Passes keys to the app, and keeps its cursor where the browser's focus is."""

from pyscript import document, ffi, when

from puffin_bluff.app import intents
from puffin_bluff.app.table.keys import Key
from puffin_bluff.web.dom import Js, closest, target_of
from puffin_bluff.web.page import Page


class Keyboard:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._is_tabbing = False
        when("keydown", [document])(self.on_key)
        self._stop_proxy = ffi.create_proxy(self._stop_tabbing)
        when("focusin", [document.querySelector(".board")])(self._on_focus)

    def on_key(self, event: Js) -> None:
        page = self._page
        page.wake()
        if event.repeat and event.key == "Enter" and closest(event, "button"):
            event.preventDefault()  # Held on the winning move, it would go on to press New deal.
        if document.querySelector('dialog[open], [data-screen="title"]'):
            return
        command = event.ctrlKey or event.metaKey
        key = Key(event.key, event.code, event.shiftKey, command, event.altKey, event.repeat)
        was_tabbing, self._is_tabbing = self._is_tabbing, key.key in ("Tab", "Shift")
        if self._is_tabbing:  # Only then, so that it costs a tap nothing.
            document.addEventListener("pointerdown", self._stop_proxy, ffi.to_js({"once": True}))
        if key == Key("Tab", key.code) and not was_tabbing:
            self._take_short_cut(event)
        intent = page.app.intent_for(key)
        if not intent or (key.key in ("Enter", " ") and closest(event, "button")):
            return
        if intent.verb is intents.ARROW and closest(event, "input"):
            return  # The strip is a slider, with arrow keys of its own.
        event.preventDefault()
        page.device.motion.end_deal()
        uses_cursor = intent.verb in (intents.ARROW, intents.TAP_CURSOR)
        if uses_cursor and page.app.allows(intents.TAP_CURSOR()) and not target_of(event):
            page.focus_cursor(page.app.frame())  # The first key shows where the cursor is.
        else:
            page.send(intent)

    def _take_short_cut(self, event: Js) -> None:
        """A first Tab goes to the coach's buttons or, from nowhere, to the cards.

        Further ones follow the page's order.
        """
        button = document.querySelector(".coach:not([data-notice], [data-folded]) .button")
        if (
            button
            and not closest(event, ".coach, .strip")
            and not button.closest("[data-tallying]")
        ):
            event.preventDefault()
            button.focus()
        elif event.target == document.body and self._page.app.allows(intents.TAP_CURSOR()):
            event.preventDefault()
            self._page.focus_cursor(self._page.app.frame())

    def _stop_tabbing(self, _: Js) -> None:
        self._is_tabbing = False

    def _on_focus(self, event: Js) -> None:
        self._page.app.follow_hand(intents.POINT_AT(target_of(event)))
