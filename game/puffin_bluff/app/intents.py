"""Everything that can be asked of the app. A verb, called with its arguments, is an intent.

A button names its intent in the markup, as `data-intent="day" data-value="2026-12-25"`.
"""

from collections.abc import Callable, Iterable
from datetime import date
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, ParamSpec, get_args

from puffin_bluff.deals.deal import SUPPLIED_KINDS
from puffin_bluff.describe.daily import GAMES
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import Reason
from puffin_bluff.engine.goals import Goal, parse_choice
from puffin_bluff.play.counting import Filter
from puffin_bluff.play.geometry import Direction
from puffin_bluff.play.gesture import Touch
from puffin_bluff.play.spots import STOCK, Target
from puffin_bluff.settings import SETTINGS, Setting
from puffin_bluff.words.labels import KEEPSAKES

if TYPE_CHECKING:
    from puffin_bluff.records.merging import Gains

P = ParamSpec("P")

ScreenName = Literal[
    "menu",
    "help",
    "settings",
    "calendar",
    "statistics",
    "own-deal",
    "install",
    "win",
    "kinds",
    "path",
    "keepsakes",
    "clearing",
    "more",
    "steps",
]
Step = Literal["first", "previous", "next", "last"]

VERBS: dict[str, "Verb[...]"] = {}


class Intent(NamedTuple):
    verb: "Verb[...]"
    arguments: tuple[Any, ...]

    def __str__(self) -> str:
        return " ".join([self.verb.name, *map(str, self.arguments)])


class Verb(Generic[P]):
    """`readers` turn the page's text into arguments. Most verbs send a dragged card home."""

    def __init__(
        self, name: str, *readers: Callable[[str], object], keeps_gesture: bool = False
    ) -> None:
        self.name = name
        self.readers = readers
        self.keeps_gesture = keeps_gesture
        VERBS[name] = self

    def __call__(self, *arguments: P.args, **_: P.kwargs) -> Intent:
        return Intent(self, arguments)


def parse_intent(name: str, *texts: str) -> Intent:
    """Raises if the page asks for anything that is not here."""
    verb = VERBS[name]
    return verb(*(read(text) for read, text in zip(verb.readers, texts, strict=True)))


def parse_target(name: str) -> Target | None:
    """A card's text form, `stock`, or nothing for the bare table."""
    return STOCK if name == STOCK else Card.parse(name) if name else None


def _one_of(names: Iterable[str]) -> Callable[[str], str]:
    return {name: name for name in names}.__getitem__


# The table
TAP: Verb[[Target | None]] = Verb("tap", parse_target)
TAP_CURSOR: Verb[[]] = Verb("tap-cursor")
ARROW: Verb[[Direction]] = Verb("arrow", _one_of(get_args(Direction)))
DRAW: Verb[[]] = Verb("draw")
UNDO: Verb[[]] = Verb("undo")
REDO: Verb[[]] = Verb("redo")
MAGIC: Verb[[]] = Verb("magic")
TALLY: Verb[[]] = Verb("tally")
ESCAPE: Verb[[]] = Verb("escape")
PAUSE: Verb[[]] = Verb("pause")
SOUND: Verb[[]] = Verb("sound")
FULLSCREEN: Verb[[]] = Verb("fullscreen")

# A finger, the mouse, and the keyboard's focus
PRESS: Verb[[Target | None, Touch]] = Verb("press")
COUNT_CLICKS: Verb[[int]] = Verb("count-clicks")
SLIDE: Verb[[Touch]] = Verb("slide")
RELEASE: Verb[[Touch]] = Verb("release", keeps_gesture=True)
CANCEL: Verb[[]] = Verb("cancel")
POINT_AT: Verb[[Target | None]] = Verb("point-at")

# The coach
HINT: Verb[[]] = Verb("hint")
GO_BACK: Verb[[]] = Verb("go-back")
RESCUE: Verb[[]] = Verb("rescue")
DISMISS: Verb[[]] = Verb("dismiss")
SHOW_ME: Verb[[]] = Verb("show-me")
FOLD: Verb[[]] = Verb("fold")
REVIEW: Verb[[]] = Verb("review")
REVIEW_STEP: Verb[[Step]] = Verb("review-step", _one_of(get_args(Step)))
SCRUB: Verb[[str, int]] = Verb("scrub", str, int)  # as any input: name and value
NEXT_TURN: Verb[[]] = Verb("next-turn")
WATCH: Verb[[]] = Verb("watch")
WATCH_SHORTEST: Verb[[]] = Verb("watch-shortest")
WATCH_PUFFIN: Verb[[]] = Verb("watch-puffin")
AUTOPLAY: Verb[[]] = Verb("autoplay")
LEAVE_SOLUTION: Verb[[]] = Verb("leave-solution")
PLAY_ON: Verb[[]] = Verb("play-on")
GO_TO_STEP: Verb[[int]] = Verb("go-to-step", int)

# Dealing
DEAL: Verb[[]] = Verb("deal")
NEW_DEAL: Verb[[]] = Verb("new-deal")
DEAL_KIND: Verb[[str]] = Verb("deal-kind", _one_of(SUPPLIED_KINDS))
RESTART: Verb[[]] = Verb("restart")
TODAY: Verb[[]] = Verb("today")
DAY: Verb[[date]] = Verb("day", date.fromisoformat)
PUZZLE: Verb[[int]] = Verb("puzzle", int)
NEXT_PUZZLE: Verb[[]] = Verb("next-puzzle")
ORDINARY: Verb[[]] = Verb("ordinary")
SPARE: Verb[[]] = Verb("spare")
LINK: Verb[[str]] = Verb("link", str)
REPLAY: Verb[[str]] = Verb("replay", str)  # a result's id
REVIEW_WIN: Verb[[str]] = Verb("review-win", str)  # the same
PLAY_OWN: Verb[[str]] = Verb("play-own", str)
SOLVE_OWN: Verb[[str]] = Verb("solve-own", str)
WRITE_OWN: Verb[[str]] = Verb("write-own", str)
ADD_RANK: Verb[[int]] = Verb("add-rank", int)
PAD_ONWARD: Verb[[]] = Verb("pad-onward")  # a gap, the waste, or done
PAD_PLACE: Verb[[str]] = Verb("pad-place", str)  # such as `stock:3`
CHOOSE_PASS: Verb[[str, int]] = Verb("choose-pass", str, int)  # as any input: name and value
CHOOSE_GOAL: Verb[[str, Goal]] = Verb("choose-goal", str, parse_choice)
STOP: Verb[[]] = Verb("stop")
TAKE_BACK: Verb[[]] = Verb("take-back")
CLEAR_OWN: Verb[[]] = Verb("clear-own")
REVERSE_STOCK: Verb[[str, str]] = Verb("reverse-stock", str, str)  # as any input: name and value
CONFIRM: Verb[[]] = Verb("confirm")
KEEP: Verb[[]] = Verb("keep")

# Screens
OPEN: Verb[[ScreenName]] = Verb("open", _one_of(get_args(ScreenName)))
BACK: Verb[[]] = Verb("back")
CLOSE: Verb[[]] = Verb("close")
PICK: Verb[[str]] = Verb("pick", str)  # one of the list behind More, by its text form
CHOOSE: Verb[[Setting[Any], str]] = Verb("choose", SETTINGS.__getitem__, str)
FILTER: Verb[[str, str]] = Verb("filter", _one_of(Filter._fields), str)
TURN_MONTH: Verb[[int]] = Verb("turn-month", int)
CHOOSE_GAME: Verb[[str, str]] = Verb("choose-game", str, _one_of(GAMES))  # as any input
SHELVE: Verb[[str]] = Verb("shelve", _one_of(KEEPSAKES))
SHARE: Verb[[]] = Verb("share")
INSTALL: Verb[[]] = Verb("install")
BRING_HISTORY: Verb[[]] = Verb("bring-history")
EXPORT: Verb[[]] = Verb("export")
IMPORT: Verb[[]] = Verb("import")

# From the browser, another tab or a timer
SHARED: Verb[[str, bool]] = Verb("shared")  # the message, and whether it was copied
IMPORTED: "Verb[[Gains | Reason]]" = Verb("imported")
LANGUAGE_FAILED: Verb[[]] = Verb("language-failed")
FETCHED: Verb[[bool]] = Verb("fetched", keeps_gesture=True)  # whether the late tables came
STILL_FETCHING: Verb[[]] = Verb("still-fetching", keeps_gesture=True)
VISIBLE: Verb[[bool]] = Verb("visible")
REFRESH: Verb[[]] = Verb("refresh", keeps_gesture=True)
READY: Verb[[]] = Verb("ready")
LANDED: Verb[[]] = Verb("landed", keeps_gesture=True)
STARS_FOUND: Verb[[]] = Verb("stars-found", keeps_gesture=True)
CELEBRATED: Verb[[]] = Verb("celebrated", keeps_gesture=True)
AUTOPLAY_STEP: Verb[[]] = Verb("autoplay-step", keeps_gesture=True)
