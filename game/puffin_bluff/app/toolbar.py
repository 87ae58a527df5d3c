"""The toolbar's switches: Pause, Sound and Fullscreen."""

from puffin_bluff.app.dialogs import Intents
from puffin_bluff.app.screens.install import Install
from puffin_bluff.app.session import Session


class Toolbar:
    def __init__(self, session: Session) -> None:
        self._session = session

    def intents(self) -> Intents:
        return {
            "pause": lambda _: self._toggle_pause(),
            "sound": lambda _: self._toggle_sound(),
            "fullscreen": lambda _: self._toggle_fullscreen(),
        }

    def _toggle_pause(self) -> None:
        session = self._session
        if session.paused or session.playable:
            session.paused = not session.paused
            session.changed("Paused." if session.paused else "Resumed.")

    def _toggle_sound(self) -> None:
        session = self._session
        session.keeper.change_settings(session.settings._replace(sound=not session.settings.sound))
        session.sound("pick")

    def _toggle_fullscreen(self) -> None:
        device = self._session.device
        if device.traits.can_fullscreen:
            device.toggle_fullscreen()
        else:
            self._session.dialogs.open(Install(device, for_fullscreen=True))
