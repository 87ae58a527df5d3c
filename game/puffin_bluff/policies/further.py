"""What Next puzzle gives: a puzzle from beyond the lighthouse, or one of the player's own slips."""

import re
from contextlib import suppress
from datetime import date
from random import Random

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.graded import further, further_deal, is_further
from puffin_bluff.deals.tables import NotFetchedError
from puffin_bluff.describe import puzzles, tips
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.sight import Sight
from puffin_bluff.play.game import Game
from puffin_bluff.play.level import next_number
from puffin_bluff.play.own_slips import first_due
from puffin_bluff.play.stars import NO_PUFFIN, BestResult
from puffin_bluff.policies.policy import Facts, Notes, Policy, Tip, Visit
from puffin_bluff.words import say

SLIP_KIND = "slip"
_NOT_WON = BestResult(puffin=NO_PUFFIN)


def next_puzzle(after: Deal, visit: Visit, rng: Random) -> Deal:
    """The player's own slips are long, so they take turns with the others."""
    slips = visit.records.own_slips()
    if after.kind == SLIP_KIND or not (game_id := first_due(slips, visit.today)):
        return further_deal(next_number(visit.records.first_tries(), rng))
    slip = slips[game_id]
    return Deal(slip.setup, SLIP_KIND, f"{game_id} {slip.misses} {slip.unseen}")


class NextPuzzlePolicy(Policy):
    prefix = "further:"
    has_own_place = has_own_rules = has_map = has_next_puzzle = is_promised = True
    is_link_subject = can_be_spare = hides_stock = False
    win_screen = "further"
    wording = puzzles.WORDING

    def game_name(self, game: Game) -> str:
        return self.name

    def news(self, visit: Visit) -> tuple[str, str]:
        """For the win screen: what it was about, in a word and in a sentence."""
        raise NotImplementedError


class FurtherPolicy(NextPuzzlePolicy):
    wins_kept = 7
    tells_idea = True

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.number = int(deal.tag) if is_further(deal.tag) else 0
        self.hooks = {"data-puzzle": self.number}

    @property
    def link(self) -> str:
        return f"#puzzle={self.number}"

    @property
    def is_sound(self) -> bool:
        return bool(self.number) and super().is_sound

    def best(self, facts: Facts) -> BestResult:
        return facts.best_of_tag(self.deal.kind, self.deal.tag) or _NOT_WON

    def keep_best(self, notes: Notes, best: BestResult) -> None:
        if best.won:
            notes.note_win(self.deal.kind, self.deal.tag, best.merged_with(_NOT_WON))

    def note_outcome(self, notes: Notes, today: date, *, is_solved: bool) -> None:
        notes.note_first_try(self.number, is_solved=is_solved)

    @property
    def name(self) -> str:
        return puzzles.name(self.number)

    def tip(self, game: Game, visit: Visit) -> Tip:
        return "" if game.moves else tips.about_goal(game.position), None

    def news(self, visit: Visit) -> tuple[str, str]:
        with suppress(NotFetchedError):
            name, lesson = puzzles.IDEAS[further(self.number).idea]
            return say(name), say(lesson)
        return "", ""

    def shared(self, game: Game, win: BestResult, visit: Visit) -> str:
        return puzzles.shared(game, self.number, win)


class SlipPolicy(NextPuzzlePolicy):
    """Its tag has the id of the slip's game, how often it was missed, and the cards unseen."""

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        tag = re.fullmatch(r"(\S{1,64}) ([0-9]{1,9}) ([0-9]{1,2})", deal.tag)
        self._game_id = tag[1] if tag else ""
        self._misses, self._unseen = (int(tag[2]), int(tag[3])) if tag else (0, 0)

    @property
    def place(self) -> str:
        """One is enough: a slip that is left half done comes first again."""
        return self.prefix + SLIP_KIND

    @property
    def link(self) -> str:
        return Policy(Deal(self.deal.setup, "setup")).link

    @property
    def is_sound(self) -> bool:
        return bool(self._game_id) and super().is_sound

    def best(self, facts: Facts) -> BestResult:
        """Par knows the cards that are unseen, so the puffin plays it too."""
        return BestResult()

    def note_outcome(self, notes: Notes, today: date, *, is_solved: bool) -> None:
        """After a miss, this is no longer the try that counts."""
        if (slip := notes.own_slips().get(self._game_id)) and slip.misses == self._misses:
            notes.note_own_slip(self._game_id, slip.after_a_try(today, is_solved=is_solved))

    @property
    def name(self) -> str:
        return say(puzzles.OWN_SLIP)

    def sight(self, game: Game, position: Position, move_count: int) -> Sight:
        return Sight.of(position, min(self._unseen, game.unseen(move_count)))

    def tip(self, game: Game, visit: Visit) -> Tip:
        return "" if game.moves else say(puzzles.BEEN_HERE), None

    def news(self, visit: Visit) -> tuple[str, str]:
        slip = visit.records.own_slips().get(self._game_id)
        return puzzles.slip_news(comes_back=bool(slip and not slip.is_solved))
