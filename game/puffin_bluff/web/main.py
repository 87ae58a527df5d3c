"""Starts the game in the page, and turns its buttons, links and files into intents."""

from pyscript import document, when, window

from puffin_bluff import words
from puffin_bluff.app import intents
from puffin_bluff.app.intents import Intent, parse_intent
from puffin_bluff.records.backup import MAX_IMPORT_BYTES
from puffin_bluff.web.dom import Js, closest
from puffin_bluff.web.keyboard import Keyboard
from puffin_bluff.web.language import page_language
from puffin_bluff.web.page import Page
from puffin_bluff.web.pointer import Pointer
from puffin_bluff.words.reasons import Why


def start() -> None:
    words.speak(page_language())
    page = Page()
    Pointer(page)
    Keyboard(page)
    _accept_controls(page)
    _accept_files(page)
    when("visibilitychange", [document])(lambda: page.send(_visibility()))
    when("pageshow", [window])(lambda: page.send(_visibility()))
    when("pagehide", [window])(lambda: page.send(intents.VISIBLE(False)))
    when("storage", [window])(lambda: page.send(intents.REFRESH()))
    when("hashchange", [window])(lambda: _follow_link(page))
    when("close", "#apology")(page.recover)

    root = document.documentElement
    if document.hidden:
        page.app.handle(_visibility())
    if early := root.getAttribute("data-early-intent"):
        page.app.handle(_intent(early, root.getAttribute("data-early-value")))
    _follow_link(page)
    page.wake()
    for attribute in ("data-early-intent", "data-early-value"):
        root.removeAttribute(attribute)
    root.setAttribute("data-ready", "")


def _intent(verb: str, value: Js) -> Intent:
    return parse_intent(verb, value) if value else parse_intent(verb)


def _visibility() -> Intent:
    return intents.VISIBLE(document.visibilityState == "visible")


def _accept_controls(page: Page) -> None:
    def press(event: Js) -> None:
        if button := closest(event, "button[data-intent]"):
            with page.guarded():
                verb = button.getAttribute("data-intent")
                if field_id := button.getAttribute("data-field"):
                    page.send(parse_intent(verb, document.getElementById(field_id).value))
                else:
                    page.send(_intent(verb, button.getAttribute("data-value")))

    def choose(event: Js) -> None:
        if choice := closest(event, "input[data-intent]"):
            with page.guarded():
                verb = choice.getAttribute("data-intent")
                page.send(parse_intent(verb, choice.name, choice.value))

    def write(event: Js) -> None:
        if box := closest(event, "textarea[data-intent]"):
            with page.guarded():
                page.send(parse_intent(box.getAttribute("data-intent"), box.value))

    when("click", [document])(press)
    when("input", [document])(write)
    when("change", [document])(choose)
    when("input", ".strip")(choose)  # A slider changes only when it is let go.


def _follow_link(page: Page) -> None:
    location = window.location
    fragment = location.hash
    if fragment:  # Dropped from the address, so that a reload resumes the game.
        window.history.replaceState(None, "", location.href.partition("#")[0])
    page.send(intents.LINK(fragment))


def _accept_files(page: Page) -> None:
    chooser, reader = document.getElementById("import-file"), window.FileReader.new()

    def read() -> None:
        if chooser.files.length:
            reader.abort()
            # One byte past the limit is enough for the file to be refused.
            reader.readAsArrayBuffer(chooser.files.item(0).slice(0, MAX_IMPORT_BYTES + 1))
            chooser.value = ""

    def load() -> None:
        page.change(lambda: page.app.import_file(reader.result.to_bytes()))

    when("change", [chooser])(read)
    when("load", [reader])(load)
    when("error", [reader])(lambda: page.send(intents.IMPORTED(Why.FILE_UNREADABLE())))
