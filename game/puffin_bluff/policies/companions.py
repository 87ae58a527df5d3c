"""A date's puzzle and its challenge. Each keeps its own game, and only its best win is recorded."""

from contextlib import suppress
from datetime import date

from puffin_bluff.deals import companions
from puffin_bluff.deals.companions import CHALLENGE, DAILY_PUZZLE
from puffin_bluff.deals.daily import FIRST_DAY
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.tables import NotFetchedError
from puffin_bluff.describe import daily, puzzles, tips
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import NO_PUFFIN, BestResult
from puffin_bluff.policies.daily import is_a_date, linked_day
from puffin_bluff.policies.policy import Facts, Link, Notes, Policy, Tip, Visit
from puffin_bluff.solver import Thinking
from puffin_bluff.solver.fair import FairGame, PassedOver, play_fair
from puffin_bluff.words import say


class CompanionPolicy(Policy):
    has_own_place = has_own_rules = is_promised = True
    wins_kept = 7
    unplayed = BestResult()

    @property
    def day(self) -> date:
        return date.fromisoformat(self.deal.tag)

    @property
    def place(self) -> str:
        return f"{self.prefix}{self.deal.kind}:{self.deal.tag}"

    @property
    def is_sound(self) -> bool:
        return is_a_date(self.deal.tag) and self.day >= FIRST_DAY and super().is_sound

    def resumes(self, game: Game, *, is_replay: bool) -> bool:
        """A win too, which has the date's Share."""
        return game.deal == self.deal

    def best(self, facts: Facts) -> BestResult:
        return facts.best_of_tag(self.deal.kind, self.deal.tag) or self.unplayed

    def keep_best(self, notes: Notes, best: BestResult) -> None:
        if best.won:
            notes.note_win(self.deal.kind, self.deal.tag, best.merged_with(self.unplayed))

    @property
    def name(self) -> str:
        return daily.companion(self.deal.kind, self.day)

    def game_name(self, game: Game) -> str:
        return self.name

    def tip(self, game: Game, visit: Visit) -> Tip:
        return "" if game.moves else tips.about_goal(game.position), None

    def shared(self, game: Game, win: BestResult, visit: Visit) -> str:
        if not self.best(visit.records).won:
            return super().shared(game, win, visit)
        wins, streak = visit.records.wins_of_day(self.day), visit.records.daily(visit.today).streak
        return daily.shared_day(self.day, wins, streak)


class DailyPuzzlePolicy(CompanionPolicy):
    hides_stock, tells_idea = False, True
    wording = puzzles.WORDING
    unplayed = BestResult(puffin=NO_PUFFIN)

    @staticmethod
    def linked(link: Link) -> Deal:
        day = linked_day(link.fields[DAILY_PUZZLE], link.today)
        return Deal(companions.daily_puzzle(day).setup, DAILY_PUZZLE, str(day))

    def remark(self, game: Game, visit: Visit) -> tuple[str, str | None]:
        with suppress(NotFetchedError):
            return say(puzzles.IDEAS[companions.daily_puzzle(self.day).idea][1]), None
        return "", None


class ChallengePolicy(CompanionPolicy):
    counts_cards = True

    @staticmethod
    def linked(link: Link) -> Deal:
        day = linked_day(link.fields[CHALLENGE], link.today)
        return Deal(companions.challenge(day), CHALLENGE, str(day))

    def puffins_game(self) -> Thinking[FairGame]:
        """Its win was proved without the disguise, which could tip a choice between equals."""
        disguise = companions.disguise_of(self.day)
        moves, won, passed_over = yield from play_fair(
            disguise.undone.of_setup(self.deal.setup).start()
        )
        passed = {
            at: PassedOver(disguise.of_move(pair), why) for at, (pair, why) in passed_over.items()
        }
        return FairGame(tuple(map(disguise.of_move, moves)), won, passed)
