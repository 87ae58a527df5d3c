"""All that the app knows. A handler changes this, and nothing else.

Whatever must follow in the world outside, it adds to `effects` or `writes`. The app carries those
out, and saves the game, once the handler has returned.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from random import Random
from typing import TypeVar

from puffin_bluff.app.advice import Advice, Loss, Slide
from puffin_bluff.app.device import Cue, Device, DeviceInfo, Sound
from puffin_bluff.app.intents import STILL_FETCHING, Intent
from puffin_bluff.app.live import LiveRegions
from puffin_bluff.app.view import View
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.tables import NotFetchedError
from puffin_bluff.describe import goals, names
from puffin_bluff.describe.table import DEALT
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.sight import Sight
from puffin_bluff.play.calendar import Daily
from puffin_bluff.play.coach import Coach
from puffin_bluff.play.game import Game
from puffin_bluff.play.hand import Hand, Refusal
from puffin_bluff.play.review import Review
from puffin_bluff.play.spots import Spot
from puffin_bluff.play.stars import BestResult, StarsKey
from puffin_bluff.play.walkthrough import Step, Walkthrough
from puffin_bluff.policies import policy_of
from puffin_bluff.records.records import Records
from puffin_bluff.records.saving import WritableRecords
from puffin_bluff.records.small_records import Draft
from puffin_bluff.settings import Setting, Settings
from puffin_bluff.words import say

SIGN_AFTER_MS = 400  # The offline copy answers sooner, and a sign would only flicker.

T = TypeVar("T")
# The command table, which lies above this module.
Finder = Callable[["State", Intent], Callable[[], object] | None]


class Title:
    """A first visit. There is no game yet."""


class AtTable:
    """What the other six modes share."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.shown_game, self.policy = game, policy_of(game.deal)  # A review may show another.
        self.has_just_arrived = False  # until the first move of a visit, or of a day
        self.shows_tally = False
        self.has_slipped = self.is_judged = False  # Its policy has been told.

    @property
    def shown_position(self) -> Position:
        return self.game.position

    @property
    def shown_move_count(self) -> int:
        return len(self.game.moves)

    @property
    def sight(self) -> Sight:
        """The position on show, with all that the player has seen of its stock by now."""
        game = self.shown_game
        return self.policy.sight(game, self.shown_position, len(game.moves))


class Playing(AtTable):
    """The only mode in which a move can be made."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.hand = Hand()
        self.refusal: Refusal | None = None
        self.hint_wanted = False
        self.dead_end_dismissed = False
        self.shows_warning = False
        self.warned = "warning" in game.aids  # about this slip: nobody is told twice
        self.went_back: tuple[int, Loss] | None = None  # how many moves, and from which slip
        self.is_new = not game.started_on  # and the puffin has not yet greeted it
        self.suggestion: str | None = None  # a harder grade
        self.reminds = False  # that the browser may erase the history
        self.mentions_tally = False

    def hush(self) -> None:
        """Drop what the puffin was saying."""
        self.refusal = self.suggestion = None
        self.hint_wanted = self.shows_warning = self.reminds = False
        self.mentions_tally, self.went_back = False, None

    def moved(self) -> None:
        """Forget all that was about the position before."""
        self.hand.empty()
        self.hush()
        self.has_just_arrived = False


class Paused(AtTable):
    """The cards are hidden."""

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.game)
        self.playing = playing
        self.has_just_arrived = playing.has_just_arrived


class Stepping(AtTable):
    """What a review, Show me and a walkthrough share: the player steps through other positions."""


class Reviewing(Stepping):
    """Stepping through the game, or through a solution, which may be of another deal."""

    def __init__(self, game: Game, review: Review) -> None:
        super().__init__(game)
        self.review = review
        self.shown_game, self.policy = review.game, policy_of(review.game.deal)

    @property
    def shown_position(self) -> Position:
        return self.review.position

    @property
    def shown_move_count(self) -> int:
        return self.review.index


class Showing(Stepping):
    """Show me: the reason for a loss, a step at a time. It lies over a game or a review."""

    def __init__(self, behind: AtTable, loss: Loss) -> None:
        super().__init__(behind.game)
        self.behind, self.loss = behind, loss
        self.shown_game, self.policy = behind.shown_game, behind.policy
        self.slides: list[Slide] = []  # More may follow, once the coach has weighed the slip.
        self.index = 0

    @property
    def shown_position(self) -> Position:
        return self.slides[self.index].position

    @property
    def shown_move_count(self) -> int:
        return self.slides[self.index].move_count


class Following(Stepping):
    """See it solved: a line to copy into another game. `shown_game` is of that game's cards."""

    def __init__(self, game: Game, shown_game: Game, walkthrough: Walkthrough) -> None:
        super().__init__(game)
        self.shown_game, self.policy = shown_game, policy_of(shown_game.deal)
        self.walkthrough, self.steps = walkthrough, walkthrough.steps()
        self._positions = walkthrough.positions()

    @property
    def step(self) -> Step | None:
        """The one to make now."""
        return next(iter(self.steps[self.walkthrough.done :]), None)

    @property
    def shown_position(self) -> Position:
        return self._positions[self.shown_move_count]

    @property
    def shown_move_count(self) -> int:
        return self.step.start if self.step else len(self.walkthrough.line)


class Won(AtTable):
    def __init__(self, game: Game, *, celebrating: bool = False, is_first: bool = False) -> None:
        super().__init__(game)
        self.is_first = is_first  # of its deal, and only just now
        self.celebrating = celebrating


Mode = Title | Playing | Paused | Reviewing | Showing | Following | Won


class Screen:
    """One of the dialog's contents, with its own data. Its markup is `#screen-TEMPLATE`."""

    template: str
    title: str  # a phrase
    shows_today = False
    is_between_games = False  # A reload would bring it back.
    is_ready = False  # Its `work` is done, so the app sends `READY`.

    def work(self) -> Iterator[None] | None:
        """The next stretch of any thinking that it waits for. The page is painted after each."""
        return None

    def view(self, state: "State") -> View:  # noqa: ARG002
        return {}

    def arrivals(self, state: "State") -> int:  # noqa: ARG002
        """How often buttons have come into view, perhaps under a finger."""
        return 0

    def awaited_wins(self, state: "State") -> Mapping[StarsKey, BestResult]:  # noqa: ARG002
        """The wins on show that still lack par or the puffin's figure, newest first."""
        return {}


class State:
    def __init__(
        self, device: Device, records: Records, coach: Coach, rng: Random, find: Finder
    ) -> None:
        # What a handler may consult. Their types offer no way to write, play or show anything.
        self.device: DeviceInfo = device
        self.records, self.coach, self.rng, self._find = records, coach, rng, find
        self.mode: Mode = Title()
        self.screens: list[Screen] = []  # in the dialog; the last is on show
        self.cursor: Spot | None = None  # None is the start of the bottom row.
        self.announcement = ""
        self.live_regions = LiveRegions()
        self.dismissed_notices: set[str] = set()
        self.folded: object = None  # what the puffin's bubble was about when it was folded away
        self.cleared_draft: Draft | None = None  # what Restore brings back to "Your own deal"
        self.awaiting_tables: Intent | None = None
        self.has_seen_slip = False  # a foreseeable one, in this visit
        self.visible = True
        self.arrived_on: date | None = None
        self.daily = Daily()  # The app looks this up when it is idle.
        # It brings these three up to date around each handler.
        self.today = device.today()
        self.settings: Settings = records.settings()
        self.advice = Advice()
        # And it empties these three. A follow-up is what can wait until a tap's cards are drawn.
        self.follow_ups: list[Callable[[], object]] = []
        self.effects: list[Callable[[Device], object]] = []
        self.writes: list[Callable[[WritableRecords], object]] = []

    @property
    def game(self) -> Game | None:
        return None if isinstance(self.mode, Title) else self.mode.game

    @property
    def table(self) -> AtTable:
        """For a screen that only opens over the table. Any change of game closes it."""
        assert isinstance(self.mode, AtTable)
        return self.mode

    @property
    def screen(self) -> Screen | None:
        return self.screens[-1] if self.screens else None

    def allows(self, intent: Intent) -> bool:
        return self._find(self, intent) is not None

    def carry_out(self, intent: Intent) -> None:
        """Unless it is disabled. One that needs a late table waits for it."""
        try:
            if run := self._find(self, intent):
                run()
        except NotFetchedError:  # A handler reads its table before it changes anything.
            self.awaiting_tables = intent
            self.fetch_tables()
            self.later(STILL_FETCHING(), SIGN_AFTER_MS)

    def fetch_tables(self) -> None:
        self.effects.append(lambda device: device.fetch_tables())

    def open(self, screen: Screen) -> None:
        others = (below for below in self.screens if below.template != screen.template)
        self.screens = [*others, screen]

    def show(self, game: Game) -> None:
        """Go to the table, with this game on it."""
        self.mode = Won(game) if game.position.is_won else Playing(game)
        self.screens = []

    def lay_out(self, game: Game) -> None:
        """The same, with the flourish of a deal. Whatever had the game's place gives way."""
        self.show(game)
        self.cursor = None
        self.animate("deal")
        policy = self.table.policy
        about = names.rules(game.rules) if policy.is_scored else goals.asked(game.positions[0])
        self.announce(say(DEALT, deal=policy.game_name(game), rules=about))

    def new_game(self, deal: Deal, *, practice: bool = False) -> Game:
        """`practice` is for a deal that has been finished before."""
        policy, game_id = policy_of(deal), f"{self.rng.getrandbits(48):012x}"
        game = Game(game_id, deal, practice=practice or not policy.counts)
        was_tried = practice or policy.best(self.records).won
        game.tries = max(self.records.tries(deal.key), was_tried) + 1
        return game

    def choose(self, setting: Setting[T], value: T) -> None:
        self.settings = settings = self.settings.choosing(setting, value)
        self.writes.append(lambda records: records.save_settings(settings))

    def announce(self, *sentences: str) -> None:
        said = " ".join(filter(None, sentences))
        # A live region is silent unless its text changes.
        self.announcement = said + ("\N{NO-BREAK SPACE}" if said == self.announcement else "")

    def sound(self, sound: Sound) -> None:
        if self.settings.sound:
            self.effects.append(lambda device: device.play_sound(sound))

    def animate(self, cue: Cue, cards: Sequence[Card] = ()) -> None:
        self.effects.append(lambda device: device.animate(cue, cards))

    def later(self, intent: Intent, delay_ms: int) -> None:
        self.effects.append(lambda device: device.later(intent, delay_ms))
