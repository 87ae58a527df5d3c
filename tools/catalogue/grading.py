"""The grade of a deal, which follows from how often a simulated player wins it."""

from functools import cached_property
from random import Random
from statistics import fmean

from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.solver import solve
from puffin_bluff.solver.traits import is_in_threes
from tools.catalogue.players import CasualPlayer, CountingPlayer

# The least and the greatest chance of a win, for each grade.
BANDS = {"easy": (0.70, 1.0), "medium": (0.25, 0.60), "hard": (0.0, 0.15)}
# Listed deals are kept this far inside their band, so that a grade also holds when it is estimated
# from a few hundred games.
MARGIN = 0.07
# Above this an Easy deal plays itself. With one pass, Easy deals are too rare to be choosy.
EASY_AT_MOST = 0.92
# Where the counting player grades, Easy is surer than that, and Hard is never hopeless.
COUNTED_LISTS = {"easy": (0.85, 1.0), "medium": (0.32, 0.53), "hard": (0.01, 0.08)}


def grade_of(chance: float, margin: float = 0.0) -> str | None:
    """The grade whose band holds `chance`, with `margin` to spare at each inner edge."""
    for grade, (least, most) in BANDS.items():
        if (least == 0 or least + margin <= chance) and (most == 1 or chance <= most - margin):
            return grade
    return None


class Grader:
    """For one deal. It goes by the casual player's exact chance."""

    list_length = 1000

    def __init__(self, number: int, rules: Rules) -> None:
        self._number, self._rules, self._deck = number, rules, shuffled(number)
        self.casual = CasualPlayer(self._deck, rules)

    @staticmethod
    def offers(rules: Rules) -> bool:  # noqa: ARG004
        """Whether enough deals of each grade can be found."""
        return True

    @property
    def player(self) -> CasualPlayer:
        """The one by whose wins it grades."""
        return self.casual

    @cached_property
    def chance(self) -> float:
        return self.player.win_chance()

    def lists_as(self, grade: str) -> bool:
        if self.chance > EASY_AT_MOST and self._rules.passes != 1:
            return False
        if grade_of(self.chance, MARGIN) != grade:
            return False
        # With one or two passes, a deal that no casual game wins is left out: nearly all such
        # deals are lost, and the rest are the slowest for the coach to see through.
        return self.chance > 0 or (self._rules.passes not in (1, 2) and self._is_solved)

    @cached_property
    def _is_solved(self) -> bool:
        return solve(Position.deal(self._deck, self._rules)) is not None


class CountingGrader(Grader):
    """For rules that the casual player almost never wins. An Easy deal must still forgive it."""

    list_length = 350
    least_casual = 0.5

    @staticmethod
    def offers(rules: Rules) -> bool:
        return rules.passes not in (1, 2)

    @cached_property
    def player(self) -> CasualPlayer:
        return CountingPlayer(self._deck, self._rules)

    def lists_as(self, grade: str) -> bool:
        if not self._wins(self.player, *COUNTED_LISTS[grade]):
            return False
        return grade != "easy" or self._wins(self.casual, self.least_casual, EASY_AT_MOST)

    def _wins(self, player: CasualPlayer, least: float, most: float) -> bool:
        return least <= player.win_chance() <= most


class SamplingGrader(CountingGrader):
    """With every card laid out, there are too many choices to follow. So it plays seeded games."""

    least_casual = 0.15
    games = 200

    @cached_property
    def chance(self) -> float:
        rng = Random(self._number)
        return fmean(self.player.wins(rng) for _ in range(self.games))

    def lists_as(self, grade: str) -> bool:
        return (grade == "easy" or self._is_solved) and super().lists_as(grade)

    def _wins(self, player: CasualPlayer, least: float, most: float) -> bool:
        """Nearly every deal is ruled out by its first few games."""
        rng, wins = Random(self._number), 0
        for played in range(1, self.games + 1):
            wins += player.wins(rng)
            doubt = 0.5 / played**0.5
            if not least - doubt <= wins / played <= most + doubt:
                return False
        return least <= wins / self.games <= most


def grader_for(rules: Rules) -> type[Grader]:
    if not rules.has_stock:
        return SamplingGrader
    return CountingGrader if is_in_threes(rules) else Grader


GRADED_RULES = tuple(rules for rules in ALL_RULES if grader_for(rules).offers(rules))
