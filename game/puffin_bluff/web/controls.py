"""Turns the page's buttons, fields and chosen files into intents."""

from functools import partial

from pyscript import document, when, window

from puffin_bluff.app import intents
from puffin_bluff.app.intents import Intent, parse_intent
from puffin_bluff.web.dom import Js, closest
from puffin_bluff.web.page import Page
from puffin_bluff.words.reasons import Why


def button_intent(verb: str, value: Js) -> Intent:
    return parse_intent(verb, value) if value else parse_intent(verb)


def press_button(page: Page, event: Js) -> None:
    if button := closest(event, ":is(button, span)[data-intent]"):
        with page.guarded():
            verb = button.getAttribute("data-intent")
            if field_id := button.getAttribute("data-field"):
                page.send(parse_intent(verb, document.getElementById(field_id).value))
            else:
                page.send(button_intent(verb, button.getAttribute("data-value")))


def accept_controls(page: Page) -> None:
    def choose(event: Js) -> None:
        if choice := closest(event, ":is(input, select)[data-intent]"):
            with page.guarded():
                verb = choice.getAttribute("data-intent")
                page.send(parse_intent(verb, choice.name, choice.value))

    def write(event: Js) -> None:
        if box := closest(event, "textarea[data-intent]"):
            with page.guarded():
                page.send(parse_intent(box.getAttribute("data-intent"), box.value))

    when("click", [document])(partial(press_button, page))
    when("input", [document])(write)
    when("change", [document])(choose)
    when("input", ".strip")(choose)  # A slider changes only when it is let go.


def accept_files(page: Page) -> None:
    chooser, reader = document.getElementById("import-file"), window.FileReader.new()

    def read() -> None:
        from puffin_bluff.records.backup import MAX_IMPORT_BYTES  # The start does not wait for it.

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
