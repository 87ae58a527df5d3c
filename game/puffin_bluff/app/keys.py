"""Which intent a key stands for."""

from typing import NamedTuple

_ARROWS = {"ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down"}
_LETTERS = {"d": "draw", "u": "undo", "h": "hint", "m": "magic", "p": "pause"}
_REPEATABLE = ("arrow", "undo", "redo")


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


def intent_for(key: Key, *, letter_shortcuts: bool) -> tuple[str, str] | None:
    """The intent and its value; None leaves the key to the browser."""
    found = _look_up(key, letter_shortcuts=letter_shortcuts)
    if found and key.repeat and found[0] not in _REPEATABLE:
        return "ignore", ""
    return found


def _look_up(key: Key, *, letter_shortcuts: bool) -> tuple[str, str] | None:
    undo_or_redo = ("redo" if key.shift else "undo", "")
    if key.alt or key.command:
        return undo_or_redo if key.letter == "z" and not key.alt else None
    if key.key in _ARROWS:
        return "arrow", _ARROWS[key.key]
    if key.key in ("Enter", " ", "Escape"):
        return "escape" if key.key == "Escape" else "tap-cursor", ""
    if letter_shortcuts and key.key in ("?", "\N{ARABIC QUESTION MARK}"):
        return "open", "help"
    if letter_shortcuts and key.letter in _LETTERS:
        return undo_or_redo if key.letter == "u" else (_LETTERS[key.letter], "")
    return None
