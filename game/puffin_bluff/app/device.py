"""What the game needs from the device. The browser provides it, and so do the tests."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple, Protocol

from puffin_bluff.app.intents import Intent
from puffin_bluff.engine.cards import Card
from puffin_bluff.play.geometry import Box
from puffin_bluff.play.spots import Target

Sound = Literal["pick", "pair", "draw", "refusal", "magic", "win"]
Cue = Literal["deal", "remove", "magic", "nudge", "row", "recycle", "win"]
InstallWay = Literal["prompt", "ios", "manual", "embedded", "installed"]
OfflineCopy = Literal["checking", "saving", "whole", "incomplete", "impossible"]


class Features(NamedTuple):
    prefers_dark: bool = False
    can_fullscreen: bool = True
    is_fullscreen: bool = False
    install: InstallWay = "manual"
    offline: OfflineCopy = "impossible"
    may_erase_storage: bool = False  # as Safari does to a site that goes unvisited for seven days


class DeviceInfo(Protocol):
    """What a handler or a view may ask."""

    features: Features
    languages: Mapping[str, str]  # each one's own name, by its tag
    language: str | None  # the setting whose words are in the page

    def locate(self, target: Target) -> Box: ...


class Device(DeviceInfo, Protocol):
    """What only an effect, or the app itself, may do."""

    def monotonic_ms(self) -> float: ...

    def today(self) -> date: ...

    def later(self, intent: Intent, delay_ms: int) -> None:
        """Send an intent after a delay, in place of the same one if that is still waiting."""

    def change_language(self, language: str | None) -> None:
        """Fetch and speak it, and then send `REFRESH`; or else send `LANGUAGE_FAILED`."""

    def fetch_tables(self) -> None:
        """Put the late tables in `tables.fetched`, if it can, and then send `FETCHED`."""

    def play_sound(self, sound: Sound) -> None: ...

    def animate(self, cue: Cue, cards: Sequence[Card]) -> None:
        """Start a flourish from where the cards are drawn now."""

    def share(self, words: str, fragment: str) -> None:
        """Open the share sheet; failing that, try to copy the link, and send `SHARED`."""

    def save_file(self, file_name: str, contents: str) -> None: ...

    def choose_file(self) -> None:
        """Ask for a file, and pass it to `App.import_file`."""

    def toggle_fullscreen(self) -> None: ...

    def install(self) -> None: ...

    def check_offline_copy(self) -> None:
        """Have the copy checked and repaired. The answer comes in `features`."""

    def keep_storage(self) -> None:
        """Ask the browser not to evict what is stored."""
