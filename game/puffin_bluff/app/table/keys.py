"""Which intent a key stands for."""

from typing import NamedTuple

from puffin_bluff.app import intents
from puffin_bluff.app.intents import Intent

_KEYS = {
    "ArrowLeft": intents.ARROW("left"),
    "ArrowRight": intents.ARROW("right"),
    "ArrowUp": intents.ARROW("up"),
    "ArrowDown": intents.ARROW("down"),
    "Enter": intents.TAP_CURSOR(),
    " ": intents.TAP_CURSOR(),
    "Escape": intents.ESCAPE(),
}
_LETTERS = {
    "c": intents.TALLY(),
    "d": intents.DRAW(),
    "h": intents.HINT(),
    "m": intents.MAGIC(),
    "p": intents.PAUSE(),
}
_REPEATABLE = (intents.ARROW, intents.UNDO, intents.REDO)


class Key(NamedTuple):
    key: str
    code: str = ""
    shift: bool = False
    command: bool = False  # Ctrl or Cmd
    alt: bool = False
    repeat: bool = False

    @property
    def letter(self) -> str:
        """The Latin letter that was typed or, on another alphabet's layout, that sits there."""
        return (self.key if self.key.isascii() else self.code.removeprefix("Key")).lower()


def intent_for(key: Key, *, letter_shortcuts: bool) -> Intent | None:
    """None leaves the key to the browser."""
    intent = _look_up(key, letter_shortcuts=letter_shortcuts)
    return intents.CANCEL() if intent and key.repeat and intent.verb not in _REPEATABLE else intent


def _look_up(key: Key, *, letter_shortcuts: bool) -> Intent | None:
    undo_or_redo = intents.REDO() if key.shift else intents.UNDO()
    if key.alt or key.command:
        return undo_or_redo if key.letter == "z" and not key.alt else None
    if key.key in _KEYS or not letter_shortcuts:
        return _KEYS.get(key.key)
    if key.key in ("?", "\N{ARABIC QUESTION MARK}"):
        return intents.OPEN("help")
    return undo_or_redo if key.letter == "u" else _LETTERS.get(key.letter)
