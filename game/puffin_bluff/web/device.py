"""The browser as the game's `Device`."""

import json
import time
from collections.abc import Callable, Mapping
from datetime import date

from pyscript import document, when, window

from puffin_bluff.app import intents
from puffin_bluff.app.device import Features, InstallWay
from puffin_bluff.app.intents import Intent
from puffin_bluff.deals import tables
from puffin_bluff.play.geometry import Box
from puffin_bluff.play.spots import Target
from puffin_bluff.web.dom import Js, Timer, box_of, element_of, when_answered
from puffin_bluff.web.motion import Motion
from puffin_bluff.web.share import FileSaver, share
from puffin_bluff.web.sound import Speaker


class BrowserDevice:
    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send = send
        self.motion, self.speaker = Motion(), Speaker()
        self.animate, self.play_sound = self.motion.animate, self.speaker.play
        self._timers: dict[Intent, Timer] = {}
        self._file_saver = FileSaver()
        self._asked_to_keep = False
        self._just_installed = False
        self._dark = window.matchMedia("(prefers-color-scheme: dark)")
        self.features = self._read_features()
        self.languages: Mapping[str, str] = dict(json.loads(window.words.names))
        self.language: str | None = window.words.language.choice
        _take_tables()
        when("tablesfetched", [window])(self._on_tables)
        when("change", [self._dark])(self._on_features_change)
        when("fullscreenchange", [document])(self._on_features_change)
        for event_name in ("beforeinstallprompt", "appinstalled", "offlinecopychange"):
            when(event_name, [window])(self._on_features_change)

    def monotonic_ms(self) -> float:
        return time.perf_counter() * 1000

    def today(self) -> date:
        now = window.Date.new()  # Only the browser knows the player's time zone.
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def locate(self, target: Target) -> Box:
        return box_of(element_of(target))

    def later(self, intent: Intent, delay_ms: int) -> None:
        if intent not in self._timers:
            self._timers[intent] = Timer(lambda: self._send(intent))
        self._timers[intent].start(delay_ms)

    def change_language(self, language: str | None) -> None:
        window.words.choose(language)

    def fetch_tables(self) -> None:
        if not tables.fetched:
            window.tables.fetch()

    def _on_tables(self, _: Js) -> None:
        self._send(intents.FETCHED(_take_tables()))

    def share(self, words: str, fragment: str) -> None:
        location = window.location
        share(words, f"{location.origin}{location.pathname}{fragment}", self._send)

    def save_file(self, file_name: str, contents: str) -> None:
        self._file_saver.save(file_name, contents, installed=_is_standalone())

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
        self.features = self._read_features()

    def check_offline_copy(self) -> None:
        window.dispatchEvent(window.Event.new("checkofflinecopy"))

    def keep_storage(self) -> None:
        storage = getattr(window.navigator, "storage", None)
        if not self._asked_to_keep and hasattr(storage, "persist"):
            self._asked_to_keep = True
            when_answered(window.navigator.storage.persist())

    def _read_features(self) -> Features:
        return Features(
            prefers_dark=self._dark.matches,
            can_fullscreen=bool(getattr(document, "fullscreenEnabled", False)),
            is_fullscreen=bool(getattr(document, "fullscreenElement", None)),
            install=self._install_way(),
            offline=document.documentElement.getAttribute("data-offline-copy"),
            may_erase_storage=_is_safari_or_ios() and not _is_standalone(),
        )

    def _install_way(self) -> InstallWay:
        if self._just_installed or _is_standalone():
            return "installed"
        if document.documentElement.hasAttribute("data-embedded"):
            return "embedded"
        if getattr(window, "installPrompt", None):
            return "prompt"
        navigator = window.navigator
        apple = any(name in navigator.userAgent for name in ("iPhone", "iPad", "Macintosh"))
        return "ios" if apple and navigator.maxTouchPoints else "manual"

    def _on_features_change(self, event: Js) -> None:
        self._just_installed |= event.type == "appinstalled"
        self.features = self._read_features()
        self._send(intents.REFRESH())


def _take_tables() -> bool:
    """`tables.js` may have fetched them before the start, for a link."""
    tables.fetched.update(json.loads(window.tables.text or "{}"))
    return bool(tables.fetched)


def _is_safari_or_ios() -> bool:
    """On an iPhone, Chrome and Firefox are WebKit too, and go by other names."""
    agent = window.navigator.userAgent
    return "Mac OS X" in agent and not any(name in agent for name in ("Chrome/", "Firefox/"))


def _is_standalone() -> bool:
    """Whether this is an installed copy, in a window of its own."""
    on_home_screen = getattr(window.navigator, "standalone", None)  # Only Safari has this.
    return bool(on_home_screen or window.matchMedia("(display-mode: standalone)").matches)
