"""The one dialog, and the screens that are stacked in it."""

from collections.abc import Callable, Mapping

from puffin_bluff.app.view import View

Intents = Mapping[str, Callable[[str], object]]


class Screen:
    """A presenter for one of the dialog's templates."""

    template: str
    title: str

    def view(self) -> View:
        return {}

    def intents(self) -> Intents:
        """What this screen handles itself while it is on top."""
        return {}


class Dialogs:
    def __init__(self) -> None:
        self.stack: list[Screen] = []

    @property
    def top(self) -> Screen | None:
        return self.stack[-1] if self.stack else None

    def open(self, screen: Screen) -> None:
        self.stack = [below for below in self.stack if below.template != screen.template]
        self.stack.append(screen)

    def back(self) -> None:
        del self.stack[-1:]

    def close(self) -> None:
        self.stack.clear()
