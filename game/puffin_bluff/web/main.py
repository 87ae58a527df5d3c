"""Starts the game in the page, and routes its buttons, links and files."""

from puffin_bluff.records.keeper import MAX_IMPORT_BYTES
from puffin_bluff.web.dom import Js, closest, document, listen, window
from puffin_bluff.web.keyboard import Keyboard
from puffin_bluff.web.page import Page
from puffin_bluff.web.pointer import Pointer


def start() -> None:
    page = Page()
    Pointer(page)
    Keyboard(page)
    listen(document, "click", lambda event: _on_click(page, event))
    listen(document, "change", lambda event: _on_choice(page, event))
    listen(
        document, "visibilitychange", lambda _: page.send("visibility", document.visibilityState)
    )
    listen(window, "pagehide", lambda _: page.send("visibility", "hidden"))
    listen(window, "pageshow", lambda _: page.send("visibility", document.visibilityState))
    listen(window, "storage", lambda _: page.send("refresh"))
    listen(window, "hashchange", lambda _: _follow_link(page))
    listen(document.getElementById("apology"), "close", lambda _: page.recover())
    _accept_files(page)

    root = document.documentElement
    page.app.session.visible = document.visibilityState == "visible"
    if early := root.getAttribute("data-early-intent"):
        page.app.handle(early, root.getAttribute("data-early-value") or "")
    _follow_link(page)
    page.wake()
    for attribute in ("data-early-intent", "data-early-value"):
        root.removeAttribute(attribute)
    root.setAttribute("data-ready", "")


def _on_click(page: Page, event: Js) -> None:
    if button := closest(event, "[data-intent]"):
        value = button.getAttribute("data-value") or ""
        if field_id := button.getAttribute("data-field"):
            value = document.getElementById(field_id).value
        page.send(button.getAttribute("data-intent"), value)


def _on_choice(page: Page, event: Js) -> None:
    if choice := closest(event, "input[name]"):
        page.send("choose", f"{choice.name}={choice.value if choice.checked else ''}")


def _follow_link(page: Page) -> None:
    location = window.location
    fragment = location.hash
    if fragment:  # Dropped from the address, so that a reload resumes the game.
        window.history.replaceState(None, "", location.href.partition("#")[0])
    page.send("link", fragment)


def _accept_files(page: Page) -> None:
    chooser, reader = document.getElementById("import-file"), window.FileReader.new()

    def read(_: Js) -> None:
        if chooser.files.length:
            reader.abort()
            # One byte past the limit is enough for the file to be refused.
            reader.readAsArrayBuffer(chooser.files.item(0).slice(0, MAX_IMPORT_BYTES + 1))
            chooser.value = ""

    def load(_: Js) -> None:
        page.change(lambda: page.app.import_file(reader.result.to_bytes()))

    listen(chooser, "change", read)
    listen(reader, "load", load)
    listen(reader, "error", lambda _: page.send("file-unreadable"))
