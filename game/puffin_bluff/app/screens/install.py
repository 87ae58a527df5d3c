"""How to install the game, which is also the iPhone's way to fill the screen."""

from puffin_bluff.app.device import Device
from puffin_bluff.app.dialogs import Screen
from puffin_bluff.app.view import View, shown


class Install(Screen):
    template = "install"

    def __init__(self, device: Device, *, for_fullscreen: bool = False) -> None:
        self.title = "Fullscreen" if for_fullscreen else "Install"
        self._device = device
        self._for_fullscreen = for_fullscreen

    def view(self) -> View:
        way = self._device.traits.install
        if self._for_fullscreen and way != "installed":
            way = "ios"
        ways = {name: shown(name == way) for name in ("prompt", "ios", "manual", "installed")}
        return {"no-fullscreen": shown(self._for_fullscreen and way == "ios"), **ways}
