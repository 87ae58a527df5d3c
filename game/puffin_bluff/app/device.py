"""What the game needs from the device. The browser provides it, and so do the tests."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple, Protocol

from puffin_bluff.engine.cards import Card
from puffin_bluff.play.geometry import Box
from puffin_bluff.play.layout import Target

Sound = Literal["pick", "pair", "draw", "refusal", "magic", "win"]
Cue = Literal["deal", "remove", "magic", "nudge", "row", "recycle", "win"]
InstallWay = Literal["prompt", "ios", "manual", "embedded", "installed"]
OfflineCopy = Literal["checking", "saving", "whole", "incomplete", "impossible"]


class Traits(NamedTuple):
    prefers_dark: bool = False
    can_fullscreen: bool = True
    is_fullscreen: bool = False
    install: InstallWay = "manual"
    offline: OfflineCopy = "impossible"

    @property
    def can_fill_screen(self) -> bool:
        """An iPhone has no fullscreen, but the game fills it from the Home Screen."""
        return self.can_fullscreen or self.install == "ios"


class Device(Protocol):
    traits: Traits

    def monotonic_ms(self) -> float: ...

    def today(self) -> date: ...

    def locate(self, target: Target) -> Box: ...

    def later(self, intent: str, delay_ms: int) -> None:
        """Send an intent after a delay, in place of the same one if that is still waiting."""

    def play_sound(self, sound: Sound) -> None: ...

    def animate(self, cue: Cue, cards: Sequence[Card] = ()) -> None:
        """Start a flourish from where the cards are drawn now."""

    def share(self, words: str, fragment: str) -> None:
        """Open the share sheet; failing that, send `link-copied` or `link-not-copied`."""

    def save_file(self, file_name: str, contents: str) -> None: ...

    def choose_file(self) -> None:
        """Ask for a file, and pass it to `App.import_file`."""

    def toggle_fullscreen(self) -> None: ...

    def install(self) -> None: ...

    def check_offline_copy(self) -> None:
        """Have the copy checked and repaired. The answer comes in `traits`."""

    def keep_storage(self) -> None:
        """Ask the browser not to evict what is stored."""
