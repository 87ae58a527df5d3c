"""Settings. Each takes effect as it is chosen; rules, passes and kind wait for the next deal."""

from collections.abc import Mapping
from typing import Any

from puffin_bluff.app.screens.simple import IMPOSSIBLE, Message
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Properties, View, items, note, radios, shown, text
from puffin_bluff.deals.deal import SUPPLIED_KINDS
from puffin_bluff.play.keepsakes import found
from puffin_bluff.policies import policy_of
from puffin_bluff.settings import SETTINGS, Setting, Settings
from puffin_bluff.words import phrase, say, say_in
from puffin_bluff.words.reasons import Why


class SettingsScreen(Screen):
    template = "settings"
    title = phrase("Settings")

    def __init__(self, state: State) -> None:
        game, settings = state.table.game, state.settings
        # A daily or typed deal has no kind to compare with, but a change is still worth an offer.
        kind = game.deal.kind if game.deal.kind in SUPPLIED_KINDS else settings.kind
        self._in_play = (game.rules if policy_of(game.deal).counts else settings.rules, kind)

    def view(self, state: State) -> View:
        settings, device = state.settings, state.device
        is_coming = settings.language != device.language
        return {
            "languages": _languages_view(device.languages, settings.language),
            "language-note": text(say("Loading the language…") if is_coming else ""),
            "offer": shown((settings.rules, settings.kind) != self._in_play),
            **{
                control: items(
                    view(setting, getattr(settings, name))
                    for name, setting in SETTINGS.items()
                    if setting.control == control
                )
                for control, view in _CONTROLS.items()
            },
        }


def choose(_: SettingsScreen, state: State, setting: Setting[Any], value: str) -> None:
    state.choose(setting, setting.parse(value))


def take_back_language(_: object, state: State) -> None:
    """Or else the next start would wait for words that it cannot get."""
    state.choose(Settings.language, state.device.language)
    state.open(Message(IMPOSSIBLE, Why.NO_LANGUAGE()))


def is_found(_: object, state: State, keepsake: str) -> bool:
    return keepsake in found(state.records.progress(), state.records.calendar(state.today).won)


def shelve(_: object, state: State, keepsake: str) -> None:
    state.choose(Settings.keepsake, keepsake)


def toggle_sound(_: object, state: State) -> None:
    state.choose(Settings.sound, not state.settings.sound)
    state.sound("pick")


def segments_view(setting: Setting[Any], value: object) -> View:
    choices = radios(setting.name, setting.choices, value)
    return {
        "legend": text(say(setting.label)),
        "choices": {**items(choices), "data-setting": setting.name},
        "note": note(say(setting.notes[value]) if value in setting.notes else ""),
    }


def _languages_view(names: Mapping[str, str], chosen: str | None) -> Properties:
    options = [{"option": {"value": "", **text(say_in("language", "Automatic"))}}]
    for tag, name in sorted(names.items(), key=lambda language: language[1]):
        options.append({"option": {"value": tag, "lang": tag, "translate": "no", **text(name)}})
    return {**items(options), "value": chosen if chosen in names else ""}


def _previews_view(setting: Setting[Any], value: object) -> View:
    view = segments_view(setting, value)
    choices = zip(setting.choices, view["choices"]["items"], strict=True)
    previews = (
        {**radio, "preview": {"data-look": setting.name, f"data-{setting.name}": choice or ""}}
        for choice, radio in choices
    )
    return {**view, "choices": items(previews)}


def _switch_view(setting: Setting[Any], value: object) -> View:
    off, on = setting.choices
    flipped = off if value == on else on
    return {
        "label": text(say(setting.label)),
        "input": {"name": setting.name, "value": str(flipped), "checked": value == on},
    }


_CONTROLS = {
    "segments": segments_view,
    "previews": _previews_view,
    "look-switch": _switch_view,
    "switch": _switch_view,
}
