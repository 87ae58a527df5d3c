"""Settings. Each takes effect as it is chosen; rules, passes and kind wait for the next deal."""

from collections.abc import Mapping

from puffin_bluff.app import words
from puffin_bluff.app.dialogs import Intents, Screen
from puffin_bluff.app.session import Session
from puffin_bluff.app.view import Properties, View, choices, items, shown, text
from puffin_bluff.deals.deal import SUPPLIED_KINDS
from puffin_bluff.engine.rules import RULE_SETS, Rules, parse_passes
from puffin_bluff.records.settings import Settings

_FACES = {"illustrated": "Illustrated", "large": "Large print", "four-colour": "Four-colour"}
_BACKS = {"puffin": "Puffin", "waves": "Waves", "thrift": "Sea pinks", "lighthouse": "Lighthouse"}
_CLOTHS = {"seaglass": "Sea glass", "gingham": "Gingham", "heather": "Heather", "dusk": "Dusk"}
_RULES_NOTES = {
    "puffin": "The stock's top card lies face up, and you can play it.",
    "classic": "The stock stays face down: draw a card to play it.",
}
_KIND_NOTES = {
    "easy": "Can always be won, and forgives most mistakes.",
    "medium": "Can always be won, with some thought.",
    "hard": "Can always be won, but only by a narrow path.",
    "random": "Any shuffle at all. Some can't be won.",
}


def cloth_in_use(session: Session) -> str:
    return session.settings.cloth or ("dusk" if session.device.traits.prefers_dark else "seaglass")


class SettingsScreen(Screen):
    template = "settings"
    title = "Settings"

    def __init__(self, session: Session) -> None:
        self._session = session
        # A daily or typed deal has no kind to compare with, but a change is still worth an offer.
        kind = session.game.deal.kind
        self._kind_in_play = kind if kind in SUPPLIED_KINDS else session.settings.kind

    def intents(self) -> Intents:
        return {"choose": self._choose}

    def view(self) -> View:
        settings = self._session.settings
        in_play = (self._session.game.rules, self._kind_in_play)
        kinds = {kind: words.KIND_NAMES[kind] for kind in SUPPLIED_KINDS}
        return {
            "rules": choices("rules", RULE_SETS, settings.rules.name),
            "rules-note": text(_RULES_NOTES[settings.rules.name]),
            "passes": choices("passes", words.PASS_NAMES, settings.rules.passes_text),
            "kind": choices("kind", kinds, settings.kind),
            "kind-note": text(_KIND_NOTES[settings.kind]),
            "offer": shown((settings.rules, settings.kind) != in_play),
            "faces": _previews("faces", _FACES, settings.faces),
            "back": _previews("back", _BACKS, settings.back),
            "cloth": _previews("cloth", _CLOTHS, cloth_in_use(self._session)),
            "timer": {"checked": settings.timer},
            "left-handed": {"checked": settings.hand == "left"},
            "warn": {"checked": settings.warn},
            "shortcuts": {"checked": settings.shortcuts},
        }

    def _choose(self, choice: str) -> None:
        name, _, value = choice.partition("=")
        self._session.keeper.change_settings(_changed(self._session.settings, name, value))


def _changed(settings: Settings, name: str, value: str) -> Settings:
    rules = settings.rules
    if name == "rules":
        return settings._replace(rules=Rules(value, rules.passes))
    if name == "passes":
        return settings._replace(rules=Rules(rules.name, parse_passes(value)))
    if name == "left-handed":
        return settings._replace(hand="left" if value else "right")
    is_switch = isinstance(getattr(settings, name), bool)
    return settings._replace(**{name: bool(value) if is_switch else value})  # type: ignore[arg-type]


def _previews(group: str, labels: Mapping[str, str], chosen: str) -> Properties:
    radios = choices(group, labels, chosen)["items"]
    return items(
        {**radio, "preview": {f"data-{group}": value}}
        for value, radio in zip(labels, radios, strict=True)
    )
