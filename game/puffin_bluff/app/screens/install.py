"""How to install the game, which is also the iPhone's way to fill the screen."""

from typing import get_args

from puffin_bluff.app.device import InstallWay
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, shown, text
from puffin_bluff.words import phrase, say

OFFLINE_COPY = {
    "checking": phrase("Checking what is saved on this device…"),
    "saving": phrase("Saving the game on this device. Please stay connected for a moment."),
    "whole": phrase("The whole game is saved here, so it plays without a connection."),
    "incomplete": phrase(
        "Part of the game is not saved yet, so it needs a connection. It keeps trying."
    ),
    "impossible": phrase(
        "The game can't be saved in this browser from this address, so it needs a connection."
    ),
}


class Install(Screen):
    template = "install"

    def __init__(self, state: State, *, for_fullscreen: bool = False) -> None:
        self.title = phrase("Fullscreen") if for_fullscreen else phrase("Install")
        self._for_fullscreen = for_fullscreen
        state.effects.append(lambda device: device.check_offline_copy())

    def accept(self, state: State) -> None:
        state.effects.append(lambda device: device.install())

    def view(self, state: State) -> View:
        features = state.device.features
        return {
            "no-fullscreen": shown(self._for_fullscreen),
            **{way: shown(way == features.install) for way in get_args(InstallWay)},
            "offline": {**text(say(OFFLINE_COPY[features.offline])), "data-copy": features.offline},
        }


def can_fill_screen(_: object, state: State) -> bool:
    """An iPhone has no fullscreen, but the game fills it from the Home Screen."""
    features = state.device.features
    return features.can_fullscreen or features.install == "ios"


def fill_screen(_: object, state: State) -> None:
    if state.device.features.can_fullscreen:
        state.effects.append(lambda device: device.toggle_fullscreen())
    else:
        state.open(Install(state, for_fullscreen=True))
