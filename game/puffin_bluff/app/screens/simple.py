"""Screens that say one thing or ask one question."""

from collections.abc import Callable

from puffin_bluff.app.dialogs import Intents, Screen
from puffin_bluff.app.view import View, text


class Message(Screen):
    template = "message"

    def __init__(self, title: str, message: str) -> None:
        self.title = title
        self._message = message

    def view(self) -> View:
        return {"message": text(self._message)}


class Confirm(Screen):
    template = "confirm"

    def __init__(
        self,
        title: str,
        question: str,
        yes: str,
        proceed: Callable[[], None],
        keep: Callable[[], None],
    ) -> None:
        self.title = title
        self._question = question
        self._yes = yes
        self._proceed = proceed
        self._keep = keep

    def view(self) -> View:
        return {"question": text(self._question), "yes": text(self._yes)}

    def intents(self) -> Intents:
        return {"confirm": lambda _: self._proceed(), "keep": lambda _: self._keep()}


class SharedLink(Screen):
    """Shown where there is no share sheet."""

    template = "share"
    title = "Share"

    def __init__(self, message: str, *, copied: bool) -> None:
        self._message = message
        self._copied = copied

    def view(self) -> View:
        status = (
            "Link copied. Paste it anywhere." if self._copied else "Copy this link to share it."
        )
        return {"status": text(status), "link": {"value": self._message}}
