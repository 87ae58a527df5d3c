"""All that a type of game decides: where it is kept, what it shows, what its win records."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, Protocol

from puffin_bluff.deals.deal import GRADED_KINDS, Deal
from puffin_bluff.describe import names, results, tips
from puffin_bluff.engine.goals import asks_for_most
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import Setup
from puffin_bluff.engine.sight import Sight
from puffin_bluff.play.calendar import Daily
from puffin_bluff.play.counting import GameFinished, Result
from puffin_bluff.play.game import Game
from puffin_bluff.play.level import FirstTries
from puffin_bluff.play.own_slips import OwnSlip, OwnSlips
from puffin_bluff.play.path import Progress
from puffin_bluff.play.stars import NO_PUFFIN, BestResult, StarsKey
from puffin_bluff.settings import Settings
from puffin_bluff.solver import Thinking
from puffin_bluff.solver.fair import FairGame, play_fair

GAMES = "game:"
ORDINARY_PLACE = GAMES + "ordinary"

Tip = tuple[str, Move | None]  # what the puffin says unasked, and the move that it points at


class Facts(Protocol):
    """What a policy may ask of the records."""

    def results(self) -> list[Result]: ...
    def daily_wins(self) -> list[Result]: ...
    def daily(self, today: date) -> Daily: ...
    def progress(self) -> Progress: ...
    def best_result(self, key: StarsKey) -> BestResult: ...
    def best_of_tag(self, kind: str, tag: str) -> BestResult | None: ...
    def wins_of_day(self, day: date) -> dict[str, BestResult]: ...
    def first_tries(self) -> FirstTries: ...
    def own_slips(self) -> OwnSlips: ...


class Notes(Protocol):
    """What it may add to them."""

    def note_best(self, key: StarsKey, best: BestResult) -> None: ...
    def note_puzzle(self, number: int, best: BestResult) -> None: ...
    def note_win(self, kind: str, tag: str, best: BestResult) -> None: ...
    def note_first_try(self, number: int, *, is_solved: bool) -> None: ...
    def note_own_slip(self, game_id: str, slip: OwnSlip) -> None: ...
    def own_slips(self) -> OwnSlips: ...
    def next_stamp(self) -> int: ...


class Visit(Protocol):
    """What it may know of the app's state."""

    today: date
    settings: Settings

    @property
    def records(self) -> Facts: ...


class Link(NamedTuple):
    fields: Mapping[str, str]
    rules: Rules  # the player's own
    today: date


class Policy:
    """As it stands: a practice game of any setup, in the ordinary game's place."""

    prefix = GAMES  # of its places in storage
    is_link_subject = True  # Its kind starts a link.
    has_own_place = False  # Each tag has a place, so that no other deal is played at its cost.
    has_own_rules = False  # and goal, which no player's choice overrides
    can_be_spare = True  # A second unfinished game for one place is kept.
    counts = False  # in the history and Statistics; otherwise it is always practice
    wins_kept: int | None = None  # how many won games keep their places; None is all

    is_scored = False  # with points and a clock; otherwise the table shows its goal
    counts_cards = False  # that are still to go, even for the usual goal
    hides_stock = True  # Otherwise the table lists all that has been seen of it.
    is_promised = False  # to be winnable, so that par gives nothing away
    is_guided = False  # The puffin leads the player through it.
    has_map = False  # which is then the way on, in place of New deal
    has_next_puzzle = False  # to go on to, whether it is won or not
    tells_idea = False  # after a win, which takes a late table
    win_screen = "win"
    wording = results.UNSCORED_WORDING

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.is_promised |= deal.kind in GRADED_KINDS
        self.hooks: dict[str, object] = {}  # attributes of the table

    @property
    def day(self) -> date | None:
        """The date that it is one of the three games of."""
        return None

    # Links and storage

    @staticmethod
    def linked(link: Link) -> Deal:
        return Deal(Setup.parse(link.fields["setup"]), "setup")

    @property
    def link(self) -> str:
        """The fragment that gives anyone this deal."""
        named = self.deal.tag or str(self.deal.setup).replace(" ", "+").replace("|", "%7C")
        return f"#{self.deal.kind}={named}"

    @property
    def is_sound(self) -> bool:
        """Whether this type has such a deal. Storage and files may hold anything."""
        return bool(self.deal.tag) == self.has_own_place and not asks_for_most(self.deal.setup.goal)

    @property
    def place(self) -> str:
        return self.prefix + self.deal.tag if self.has_own_place else ORDINARY_PLACE

    @property
    def counts_once(self) -> bool:
        """Whether a win settles its place for good: any later game there is a replay."""
        return self.counts and self.has_own_place

    def resumes(self, game: Game, *, is_replay: bool) -> bool:
        """Whether asking for this deal means going back to a game of its type and place."""
        return game.deal == self.deal and not game.position.is_won

    # What it records

    def same_cards(self, facts: Facts) -> list[Result]:
        """The results of this deal, under any name and any rules."""
        return []

    def earlier(self, facts: Facts) -> list[Result]:
        """The results that make a new game of it a replay."""
        return [result for result in self.same_cards(facts) if result.rules == self.deal.rules]

    def result(self, finished: GameFinished) -> Result | None:
        game = finished.game
        return finished.result() if game.started_on and not game.practice else None

    def best(self, facts: Facts) -> BestResult:
        return BestResult(puffin=NO_PUFFIN)

    def keep_best(self, notes: Notes, best: BestResult) -> None:
        """After a win, and when par or the puffin's figure is found."""

    def note_outcome(self, notes: Notes, today: date, *, is_solved: bool) -> None:
        """It is missed at the first help or foreseeable slip. A win may still follow that."""

    def note_slip(self, notes: Notes, today: date, game: Game, index: int) -> None:
        """The move from that position lost the game, and the cards that were seen showed it."""
        self.note_outcome(notes, today, is_solved=False)

    def puffins_game(self) -> Thinking[FairGame]:
        return play_fair(self.deal.setup.start())

    # What it shows and offers

    @property
    def name(self) -> str:
        if self.deal.kind == "own" or not self.counts:
            return names.own_deal(self.deal.setup.number)
        return names.of_kind(self.deal.kind, self._which)

    def game_name(self, game: Game) -> str:
        return names.practice(self._which) if game.practice else self.name

    @property
    def _which(self) -> str:
        return names.numbered(self.deal.setup.number)

    def sight(self, game: Game, position: Position, move_count: int) -> Sight:
        """A position, as the player knew it when so many moves were on the board."""
        return Sight.of(position, game.unseen(move_count) if self.hides_stock else 0)

    def tip(self, game: Game, visit: Visit) -> Tip:
        return "" if game.moves else tips.about_rules(game.position), None

    def remark(self, game: Game, visit: Visit) -> tuple[str, str | None]:
        """For the win screen, with any keepsake that this win has found."""
        return "", None

    def shared(self, game: Game, win: BestResult, visit: Visit) -> str:
        name = names.facts(self.name, names.house_rules(game.rules))
        told = win if self.is_scored else BestResult()  # With no score, it is an invitation.
        return results.shared(game, name, told, timer=visit.settings.timer)

    def finale(self, facts: Facts) -> str | None:
        """A screen in place of `win_screen`, if a first win of this deal completes a set."""
        return None

    def onward(self, facts: Facts) -> tuple[str, str] | None:
        """The label and the link of a button that leads on from a win."""
        return None
