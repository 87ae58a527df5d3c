"""How to install the game, which is also the iPhone's way to fill the screen."""

from typing import get_args

from puffin_bluff.app.device import Device, InstallWay, OfflineCopy
from puffin_bluff.app.dialogs import Screen
from puffin_bluff.app.view import View, shown, text

_OFFLINE_NOTES: dict[OfflineCopy, str] = {
    "checking": "Checking what is saved on this device…",
    "saving": "Saving the game on this device. Please stay connected for a moment.",
    "whole": "The whole game is saved here, so it plays without a connection.",
    "incomplete": "Part of the game is not saved yet, so it needs a connection. It keeps trying.",
    "impossible": "The game can't be saved in this browser from this address, so it needs a "
    "connection.",
}


class Install(Screen):
    template = "install"

    def __init__(self, device: Device, *, for_fullscreen: bool = False) -> None:
        self.title = "Fullscreen" if for_fullscreen else "Install"
        self._device = device
        self._for_fullscreen = for_fullscreen
        device.check_offline_copy()

    def view(self) -> View:
        traits = self._device.traits
        return {
            "no-fullscreen": shown(self._for_fullscreen),
            **{way: shown(way == traits.install) for way in get_args(InstallWay)},
            "offline": {**text(_OFFLINE_NOTES[traits.offline]), "data-copy": traits.offline},
        }
