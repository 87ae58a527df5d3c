"""The ordinary game: a whole deal that counts. There is one at a time."""

from datetime import date

from puffin_bluff.deals.identity import ranks_of
from puffin_bluff.describe import results, tips
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import DealKey
from puffin_bluff.play.counting import Result, results_of
from puffin_bluff.play.game import Game
from puffin_bluff.play.own_slips import OwnSlip
from puffin_bluff.play.stars import BestResult
from puffin_bluff.policies.policy import Facts, Notes, Policy, Tip, Visit


def subject_of(key: DealKey) -> str:
    """The part of a link that names a whole deal."""
    return f"deal={key}" if isinstance(key, int) else "cards=" + "".join(map(str, key))


def fields_of(rules: Rules) -> str:
    """The part that names its rules."""
    return f"&rules={rules.name}" + (f"&passes={rules.passes_text}" if rules.has_stock else "")


class OrdinaryPolicy(Policy):
    counts = is_scored = True
    wording = results.DEAL_WORDING

    @property
    def link(self) -> str:
        return f"#{self._subject}{fields_of(self.deal.rules)}"

    @property
    def _subject(self) -> str:
        return subject_of(self.deal.key)

    @property
    def is_sound(self) -> bool:
        return super().is_sound and self.deal.setup.is_plain

    def resumes(self, game: Game, *, is_replay: bool) -> bool:
        if game.rules != self.deal.rules:
            return False
        if game.started_on:
            return game.in_progress and ranks_of(game.deal.key) == ranks_of(self.deal.key)
        return game.cards == self.deal.setup.cards and game.practice == is_replay

    def same_cards(self, facts: Facts) -> list[Result]:
        return results_of(self.deal.key, facts.results())

    def best(self, facts: Facts) -> BestResult:
        return facts.best_result((self.deal.key, self.deal.rules))

    def keep_best(self, notes: Notes, best: BestResult) -> None:
        notes.note_best((self.deal.key, self.deal.rules), best)

    def note_slip(self, notes: Notes, today: date, game: Game, index: int) -> None:
        if game.id not in notes.own_slips():
            before = game.positions[index]
            unseen = self.sight(game, before, index).unseen
            notes.note_own_slip(game.id, OwnSlip.made(before, unseen, notes.next_stamp(), today))

    def remark(self, game: Game, visit: Visit) -> tuple[str, str | None]:
        return results.remark(game), None

    def tip(self, game: Game, visit: Visit) -> Tip:
        said, _ = super().tip(game, visit)
        return said or ("" if visit.settings.taught else tips.first_game(game.position)), None
