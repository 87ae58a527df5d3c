"""Writes a view into the page, touching only what differs from the view before."""

from collections.abc import Sequence
from functools import cached_property

from pyscript import document

from puffin_bluff.app.view import Properties, View
from puffin_bluff.web.dom import Js


class Painter:
    """Paints the parts under one element, that element included. They may already show a view."""

    def __init__(self, root: Js, shown: View | None = None) -> None:
        self.root = root
        self._parts = {name: _Part(root, name, shown[name]) for name in shown} if shown else {}
        self.view: View | None = None

    def paint(self, view: View) -> None:
        self.view = view
        for name, properties in view.items():
            if name not in self._parts:
                self._parts[name] = _Part(self.root, name, {})
            self._parts[name].paint(properties)

    def forget(self) -> None:
        """Write every property at the next paint, whether or not it differs."""
        self.view = None
        for part in self._parts.values():
            part.forget()


class _Part:
    def __init__(self, root: Js, name: str, painted: Properties) -> None:
        self._root = root
        self._selector = f'[data-part="{name}"]'
        self._painted = painted
        self._items: list[Painter] = []
        self._text: Js = None
        if views := painted.get("items"):
            copies = self._element.querySelectorAll(":scope > :not(template)")
            self._items = list(map(Painter, copies, views))

    def paint(self, properties: Properties) -> None:
        painted, self._painted = self._painted, properties
        if properties == painted:
            return
        for name in painted.keys() - properties.keys():
            self._write(name, None)
        for name, value in properties.items():
            if name == "items":
                self._paint_items(value)
            elif name not in painted or painted[name] != value:
                self._write(name, value)

    def forget(self) -> None:
        self._painted = dict.fromkeys(self._painted, object())

    @cached_property
    def _element(self) -> Js:
        root = self._root
        return root if root.matches(self._selector) else root.querySelector(self._selector)

    # Looking up a JavaScript method costs more than calling it, so these two are kept.
    @cached_property
    def _set_attribute(self) -> Js:
        return self._element.setAttribute

    @cached_property
    def _set_style(self) -> Js:
        return self._element.style.setProperty

    def _write(self, name: str, value: object) -> None:
        absent = value is None or value is False
        if name == "text":
            self._write_text(value)
        elif name in ("checked", "value"):
            if getattr(self._element, name) != value:  # Or it would disturb the typing.
                setattr(self._element, name, value)
        elif name.startswith("--"):
            self._set_style(name, "" if absent else str(value))
        elif absent:
            self._element.removeAttribute(name)
        else:
            self._set_attribute(name, "" if value is True else str(value))

    def _write_text(self, text: object) -> None:
        """Never as markup: it may come from a link or a file.

        The node is kept, since replacing it makes the browser try every `:has()` again. But a
        browser that translates the page swaps it for nodes of its own.
        """
        if self._text is not None and self._text.isConnected:
            self._text.data = text
        else:
            self._text = document.createTextNode(text)
            self._element.replaceChildren(self._text)

    def _paint_items(self, views: Sequence[View]) -> None:
        while len(self._items) > len(views):
            self._items.pop().root.remove()
        if len(self._items) < len(views):
            model = self._element.querySelector(":scope > template").content.firstElementChild
            for _ in range(len(views) - len(self._items)):
                self._items.append(Painter(self._element.appendChild(model.cloneNode(True))))
        for painter, view in zip(self._items, views, strict=True):
            if view is not painter.view:
                painter.paint(view)
