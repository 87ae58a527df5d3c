"""A puzzle of the Cliff Path. Each keeps its own game, and only its best win is recorded."""

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.graded import FURTHER, further_deal
from puffin_bluff.deals.puzzles import PUZZLES, STOPS, puzzle, stop_of
from puffin_bluff.describe import puzzles
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import BestResult
from puffin_bluff.policies.policy import Facts, Link, Notes, Policy, Tip, Visit
from puffin_bluff.words import say
from puffin_bluff.words.reasons import Why

_NUMBERS = {str(number): number for number in PUZZLES}


class PuzzlePolicy(Policy):
    prefix = "puzzle:"
    has_own_place = has_own_rules = has_map = is_promised = True
    can_be_spare = False
    win_screen = "solved"
    wording = puzzles.WORDING

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.number = _NUMBERS.get(deal.tag, 0)
        self.hooks = {"data-puzzle": self.number}
        self.is_guided = stop_of(self.number) == STOPS[0]
        # Past the first steps, a short puzzle hides nothing: thought alone can solve it.
        self.hides_stock = self.is_guided or stop_of(self.number) == STOPS[-1]

    @staticmethod
    def linked(link: Link) -> Deal:
        from puffin_bluff.deals.notation import read_number  # Most visits have no link.

        number = read_number(link.fields["puzzle"])
        if number and number in FURTHER:
            return further_deal(number)
        if number is None or number not in PUZZLES:
            raise Why.NO_SUCH_PUZZLE.error(text=link.fields["puzzle"], last=FURTHER[-1])
        return puzzle(number).deal

    @property
    def is_sound(self) -> bool:
        return self.number in PUZZLES and self.deal == puzzle(self.number).deal

    def best(self, facts: Facts) -> BestResult:
        return facts.progress().best_of(self.number)

    def keep_best(self, notes: Notes, best: BestResult) -> None:
        if best.won:  # Its par comes with it.
            notes.note_puzzle(self.number, best.against(BestResult()))

    @property
    def name(self) -> str:
        return puzzles.name(self.number)

    def game_name(self, game: Game) -> str:
        return self.name

    def tip(self, game: Game, visit: Visit) -> Tip:
        if self.is_guided:
            return puzzles.guide(self.number, game)
        about_rules, _ = super().tip(game, visit)
        return "" if game.moves else about_rules or say(puzzles.LESSONS[stop_of(self.number)]), None

    def shared(self, game: Game, win: BestResult, visit: Visit) -> str:
        return puzzles.shared(game, self.number, win)

    def finale(self, facts: Facts) -> str | None:
        return "summit" if all(map(facts.progress().is_finished, STOPS)) else None

    def onward(self, facts: Facts) -> tuple[str, str] | None:
        number = facts.progress().next_after(self.number)
        return (say(puzzles.NEXT), f"#puzzle={number}") if number else None
