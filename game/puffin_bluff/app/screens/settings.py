"""Settings. Each takes effect as it is chosen; rules, passes and kind wait for the next deal."""

from collections.abc import Mapping
from typing import Any

from puffin_bluff.app.screens.kinds import no_graded_note
from puffin_bluff.app.screens.simple import IMPOSSIBLE, Message
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Properties, View, items, note, radios, shown, text
from puffin_bluff.deals.deal import GRADED_KINDS, SUPPLIED_KINDS
from puffin_bluff.describe import daily
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.keepsakes import found
from puffin_bluff.policies import policy_of
from puffin_bluff.settings import SETTINGS, Setting, Settings
from puffin_bluff.words import phrase, say, say_in
from puffin_bluff.words.labels import PASSES, RULE_SETS
from puffin_bluff.words.reasons import Why


class SettingsScreen(Screen):
    template = "settings"
    title = phrase("Settings")

    def __init__(self, state: State) -> None:
        game, settings = state.table.game, state.settings
        # A daily or typed deal has no kind to compare with, but a change is still worth an offer.
        kind = game.deal.kind if game.deal.kind in SUPPLIED_KINDS else settings.next_kind
        self._in_play = (game.rules if policy_of(game.deal).counts else settings.rules, kind)
        self._own_passes = Settings.passes.default  # to go back to, after a rule set's suggestion

    def view(self, state: State) -> View:
        settings, device = state.settings, state.device
        is_coming = settings.language != device.language
        return {
            "languages": _languages_view(device.languages, settings.language),
            "language-note": text(say("Loading the language…") if is_coming else ""),
            "offer": shown((settings.rules, settings.next_kind) != self._in_play),
            **{
                control: items(
                    view(setting, getattr(settings, name))
                    for name, setting in SETTINGS.items()
                    if setting.control == control
                )
                for control, view in _CONTROLS.items()
            },
            "stand-in": note(daily.stand_in(settings.rule_set)),
            "segments": items(_next_deal_views(state)),
        }

    def choose(self, state: State, setting: Setting[Any], value: str) -> None:
        """A rule set may suggest its passes. Leaving it brings back the player's own."""
        before = state.settings
        state.choose(setting, setting.parse(value))
        old, new = (s.rules.traits.suggested_passes for s in (before, state.settings))
        if old != new:
            self._own_passes = self._own_passes if old else before.passes
            state.choose(Settings.passes, new or self._own_passes)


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


def passes_view(rules: Rules) -> View:
    """Hidden, and not left out: the page would rename the next radio buttons, and clear them."""
    view = {**segments_view(Settings.passes, rules.passes_text), "group": shown(rules.has_stock)}
    if suggested := rules.traits.suggested_passes:
        names = {"name": say(RULE_SETS[rules.name]), "passes": say(PASSES[suggested])}
        view["note"] = note(say("Suggested for {name}: {passes}.", **names))
    return view


def _next_deal_views(state: State) -> list[View]:
    kinds = segments_view(Settings.kind, state.settings.next_kind)
    if why_not := no_graded_note(state):
        for kind, radio in zip(Settings.kind.choices, kinds["choices"]["items"], strict=True):
            radio["input"] |= {"disabled": kind in GRADED_KINDS}
        kinds = {**kinds, "note": note(why_not)}
    return [passes_view(state.settings.rules), kinds]


def _pictures_view(setting: Setting[Any], value: object) -> View:
    buttons = zip(setting.choices, radios(setting.name, setting.choices, value), strict=True)
    pictures = (
        {
            **radio,
            "input": {**radio["input"], "aria-describedby": f"note-{choice}"},
            "picture": {"href": f"#picture-{choice}"},
            "note": {**text(say(setting.notes[choice])), "id": f"note-{choice}"},
        }
        for choice, radio in buttons
    )
    return {"legend": text(say(setting.label)), "choices": items(pictures)}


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
    "pictures": _pictures_view,
    "previews": _previews_view,
    "look-switch": _switch_view,
    "switch": _switch_view,
}
