"""The player's choices."""

from typing import NamedTuple

from puffin_bluff.deals.deal import SUPPLIED_KINDS
from puffin_bluff.engine.rules import Rules
from puffin_bluff.records.envelope import Fields, choice_field, field

FACES = ("illustrated", "large", "four-colour")
BACKS = ("puffin", "waves", "thrift", "lighthouse")
CLOTHS = ("seaglass", "gingham", "heather", "dusk")
HANDS = ("right", "left")


class Settings(NamedTuple):
    rules: Rules = Rules()
    kind: str = "easy"
    timer: bool = True
    faces: str = "illustrated"
    back: str = "puffin"
    cloth: str | None = None  # None follows the system's theme
    hand: str = "right"
    warn: bool = False
    shortcuts: bool = True
    sound: bool = False
    taught: bool = False  # The first game's tips are done.

    @staticmethod
    def parse(stored: Fields) -> "Settings":
        fields = {**Settings().fields(), **stored}
        return Settings(
            rules=Rules.parse(field(fields, "rules", str)),
            kind=choice_field(fields, "kind", SUPPLIED_KINDS),
            timer=field(fields, "timer", bool),
            faces=choice_field(fields, "faces", FACES),
            back=choice_field(fields, "back", BACKS),
            cloth=None if fields["cloth"] is None else choice_field(fields, "cloth", CLOTHS),
            hand=choice_field(fields, "hand", HANDS),
            warn=field(fields, "warn", bool),
            shortcuts=field(fields, "shortcuts", bool),
            sound=field(fields, "sound", bool),
            taught=field(fields, "taught", bool),
        )

    def fields(self) -> Fields:
        return {**self._asdict(), "rules": str(self.rules)}

    def with_changes(self, before: "Settings", after: "Settings") -> "Settings":
        """These settings, with whatever differs between `before` and `after` as in `after`."""
        columns = zip(self, before, after, strict=True)
        return Settings._make(own if old == new else new for own, old, new in columns)
