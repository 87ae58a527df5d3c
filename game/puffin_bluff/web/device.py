"""The browser as the game's `Device`."""

import time
from collections.abc import Callable, Sequence
from datetime import date

from pyodide.ffi import to_js

from puffin_bluff.app.device import Cue, Sound, Traits
from puffin_bluff.engine.cards import Card
from puffin_bluff.play.geometry import Box
from puffin_bluff.play.layout import Target
from puffin_bluff.web.dom import (
    Js,
    Timer,
    box_of,
    document,
    element_of,
    js_object,
    listen,
    when_answered,
    window,
)
from puffin_bluff.web.motion import Motion
from puffin_bluff.web.share import share
from puffin_bluff.web.sound import Speaker


class BrowserDevice:
    def __init__(self, send: Callable[[str, str], None]) -> None:
        self._send = send
        self.motion = Motion()
        self.speaker = Speaker()
        self._timers: dict[str, Timer] = {}
        self._download_url = ""
        self._asked_to_keep = False
        self._just_installed = False
        self._dark = window.matchMedia("(prefers-color-scheme: dark)")
        self.traits = self._read_traits()
        listen(self._dark, "change", self._on_traits_change)
        listen(document, "fullscreenchange", self._on_traits_change)
        for event_name in ("beforeinstallprompt", "appinstalled"):
            listen(window, event_name, self._on_traits_change)

    def monotonic_ms(self) -> float:
        return time.perf_counter() * 1000

    def today(self) -> date:
        now = window.Date.new()  # Only the browser knows the player's time zone.
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def locate(self, target: Target) -> Box:
        return box_of(element_of(target))

    def later(self, intent: str, delay_ms: int) -> None:
        if intent not in self._timers:
            self._timers[intent] = Timer(lambda: self._send(intent, ""))
        self._timers[intent].start(delay_ms)

    def play_sound(self, sound: Sound) -> None:
        self.speaker.play(sound)

    def animate(self, cue: Cue, cards: Sequence[Card] = ()) -> None:
        self.motion.animate(cue, cards)

    def share(self, words: str, fragment: str) -> None:
        location = window.location
        share(words, f"{location.origin}{location.pathname}{fragment}", self._send)

    def download(self, file_name: str, contents: str) -> None:
        if self._download_url:
            window.URL.revokeObjectURL(self._download_url)
        blob = window.Blob.new(to_js([contents]), js_object(type="application/json"))
        link = document.createElement("a")
        link.href = self._download_url = window.URL.createObjectURL(blob)
        link.download = file_name
        link.click()

    def choose_file(self) -> None:
        document.getElementById("import-file").click()

    def toggle_fullscreen(self) -> None:
        if document.fullscreenElement:
            when_answered(document.exitFullscreen())
        else:
            when_answered(document.documentElement.requestFullscreen())

    def install(self) -> None:
        # The boot script keeps the browser's offer, which comes early and works only once.
        if prompt := getattr(window, "installPrompt", None):
            window.installPrompt = None
            when_answered(prompt.prompt())
        self.traits = self._read_traits()

    def keep_storage(self) -> None:
        storage = getattr(window.navigator, "storage", None)
        if not self._asked_to_keep and hasattr(storage, "persist"):
            self._asked_to_keep = True
            when_answered(window.navigator.storage.persist())

    def _read_traits(self) -> Traits:
        navigator = window.navigator
        traits = Traits(
            prefers_dark=self._dark.matches,
            can_fullscreen=bool(getattr(document, "fullscreenEnabled", False)),
            is_fullscreen=bool(getattr(document, "fullscreenElement", None)),
        )
        on_home_screen = getattr(navigator, "standalone", None)  # Only Safari has this.
        if (
            self._just_installed
            or on_home_screen
            or window.matchMedia("(display-mode: standalone)").matches
        ):
            return traits._replace(install="installed")
        if getattr(window, "installPrompt", None):
            return traits._replace(install="prompt")
        apple = any(name in navigator.userAgent for name in ("iPhone", "iPad", "Macintosh"))
        return traits._replace(install="ios" if apple and navigator.maxTouchPoints else "manual")

    def _on_traits_change(self, event: Js) -> None:
        self._just_installed |= event.type == "appinstalled"
        self.traits = self._read_traits()
        self._send("redraw", "")
