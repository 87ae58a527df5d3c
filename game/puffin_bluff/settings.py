"""The player's choices. Each is declared once, here, for storage, the form and the boot script."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Self, TypeVar, overload

from puffin_bluff.deals.deal import GRADED_KINDS, SUPPLIED_KINDS
from puffin_bluff.engine.rules import Rules, parse_passes
from puffin_bluff.words import labels, phrase, phrase_in

T = TypeVar("T")
Control = Literal["pictures", "segments", "previews", "look-switch", "switch"]


@dataclass(eq=False, repr=False)
class Setting(Generic[T]):
    """A setting with no control is not in the form. `choices` and `notes` give each value words."""

    default: T
    choices: Mapping[T, str]
    control: Control | None = None
    label: str = ""
    notes: Mapping[T, str] = field(default_factory=dict)

    def __set_name__(self, _: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, settings: None, _: type) -> Self: ...

    @overload
    def __get__(self, settings: "Settings", _: type) -> T: ...

    def __get__(self, settings: "Settings | None", _: type) -> Self | T:
        return self if settings is None else settings.chosen.get(self.name, self.default)

    def accepts(self, value: object) -> bool:
        return any(type(value) is type(choice) and value == choice for choice in self.choices)

    def parse(self, text: str) -> T:
        """A value as the form holds it."""
        return {str(choice): choice for choice in self.choices}[text]


class LanguageSetting(Setting[str | None]):
    """The build decides which languages there are, and another build may have had others."""

    def accepts(self, value: object) -> bool:
        return value is None or isinstance(value, str)

    def parse(self, text: str) -> str | None:
        return text or None


def _switch(default: bool, label: str = "", control: Control = "switch") -> Setting[bool]:
    return Setting(default, {False: "", True: ""}, control if label else None, label)


@dataclass
class Settings:
    """Holds only what the player has chosen, so that a choice of the default is still a choice."""

    chosen: Mapping[str, Any]

    language = LanguageSetting(None, {})  # None follows the browser.
    rule_set = Setting(
        "puffin", labels.RULE_SETS, "pictures", phrase("Rules"), labels.RULE_SET_NOTES
    )
    passes = Setting("3", labels.PASSES, "segments", phrase("Passes"))
    kind = Setting(
        "easy",
        {kind: labels.KINDS[kind] for kind in SUPPLIED_KINDS},
        "segments",
        phrase("Kind of deal"),
        labels.KIND_NOTES,
    )
    faces = Setting(
        "illustrated",
        {
            "illustrated": phrase_in("card faces", "Illustrated"),
            "large": phrase_in("card faces", "Large print"),
            "four-colour": phrase_in("card faces", "Four-colour"),
        },
        "previews",
        phrase("Card faces"),
    )
    back = Setting(
        "puffin",
        {
            "puffin": phrase_in("card back", "Puffin"),
            "waves": phrase_in("card back", "Waves"),
            "thrift": phrase_in("card back", "Sea pinks"),
            "lighthouse": phrase_in("card back", "Lighthouse"),
        },
        "previews",
        phrase("Card backs"),
    )
    cloth = Setting[str | None](
        None,
        {
            None: phrase_in("table", "Automatic"),
            "seaglass": phrase_in("table", "Sea glass"),
            "gingham": phrase_in("table", "Gingham"),
            "heather": phrase_in("table", "Heather"),
            "dusk": phrase_in("table", "Dusk"),
        },
        "previews",
        phrase("Table"),
        {None: phrase("Dusk when your device is in dark mode, and Sea glass when it is not.")},
    )
    shade = _switch(False, phrase("Shade covered cards"), "look-switch")
    values = _switch(False, phrase("Show 1, 11, 12 and 13 on Aces and courts"), "look-switch")
    timer = _switch(True, phrase("Timer"))
    hand = Setting("right", {"right": "", "left": ""}, "switch", phrase("Left-handed layout"))
    one_tap = _switch(False, phrase("Pair in one tap when there is only one partner"))
    warn = _switch(False, phrase("Warn me when a win slips away"))
    shortcuts = _switch(True, phrase("Letter shortcuts"))
    sound = _switch(False)
    keepsake = Setting("shell", labels.KEEPSAKES)  # the one that stands on the shelf
    taught = _switch(False)  # The first game's tips are done.
    told_of_tally = _switch(False)
    # The hardest grade that the puffin has suggested.
    suggested = Setting("easy", dict.fromkeys(GRADED_KINDS, ""))

    def __init__(self, /, **chosen: Any) -> None:
        self.chosen = chosen

    @property
    def rules(self) -> Rules:
        return Rules(self.rule_set, parse_passes(self.passes))

    @property
    def next_kind(self) -> str:
        """What New deal gives. The chosen kind is kept for rules that have it."""
        from puffin_bluff.deals.supply import has_graded  # The start does not wait for it.

        return self.kind if has_graded(self.rules) else "random"

    def choosing(self, setting: Setting[T], value: T) -> "Settings":
        return Settings(**{**self.chosen, setting.name: value})


SETTINGS: dict[str, Setting[Any]] = {
    name: setting for name, setting in vars(Settings).items() if isinstance(setting, Setting)
}

# Those that the style sheets read, as `html[data-NAME]`. A switch's is there only while it is on.
LOOKS = {
    setting.name: tuple(filter(None, setting.choices))
    for setting in SETTINGS.values()
    if setting.control in ("previews", "look-switch") or setting is Settings.hand
}
