"""The rule sets, and the limits on passes through the stock."""

from dataclasses import dataclass
from typing import NamedTuple

from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.errors import MalformedError, because
from puffin_bluff.engine.layouts import PYRAMID, PYRAMID_AND_RESERVE, Layout


class RuleSet(NamedTuple):
    """A rule set is its traits. Nothing else in the game looks at its name."""

    letter: str  # stands for it in the history, for ever
    layout: Layout = PYRAMID  # So whatever records the rules has the layout too.
    stock_top_is_free: bool = False  # The stock's top card lies face up, and can be played.
    waste_fan: int = 1  # How many waste cards show. A fan takes the room of a face-up stock card.
    covered_pairs: bool = False  # A pyramid card may pair with the only card that lies on it.
    clears_piles: bool = False  # To win, the stock and the waste must be empty too.
    cards_per_draw: int = 1
    suggested_passes: str = ""  # Settings moves to these when the rule set is chosen.


RULE_SETS = {
    "puffin": RuleSet("p", stock_top_is_free=True),
    "classic": RuleSet("c", waste_fan=3),
    "relaxed": RuleSet("r", stock_top_is_free=True, covered_pairs=True),
    "sweep": RuleSet("s", stock_top_is_free=True, clears_piles=True),
    "three": RuleSet("t", waste_fan=3, cards_per_draw=3, suggested_passes="unlimited"),
    "giza": RuleSet("g", PYRAMID_AND_RESERVE),
}
USUAL_PASSES = 3
PASS_LIMITS = {"1": 1, "2": 2, "3": 3, "unlimited": None}


@dataclass(frozen=True, slots=True)
class Rules:
    """A rule set and a number of passes (`None` is unlimited). Its text form is `puffin-3`.

    With no stock, any number of passes is the same rules, and the text form is the name alone.
    """

    name: str = "puffin"
    passes: int | None = USUAL_PASSES

    def __post_init__(self) -> None:
        if self.name not in RULE_SETS:
            raise MalformedError(because("NO_SUCH_RULES", names=list(RULE_SETS), text=self.name))
        if self.passes is not None and (
            type(self.passes) is not int or self.passes not in PASS_LIMITS.values()
        ):
            limits = [str(limit) for limit in PASS_LIMITS.values()]
            raise MalformedError(because("NO_SUCH_PASSES", names=limits, text=self.passes))
        if not self.has_stock:
            object.__setattr__(self, "passes", USUAL_PASSES)

    @staticmethod
    def parse(text: str) -> "Rules":
        name, _, passes = text.partition("-")
        is_whole = name == text and not Rules(name).has_stock
        return Rules(name) if is_whole else Rules(name, parse_passes(passes))

    @property
    def traits(self) -> RuleSet:
        return RULE_SETS[self.name]

    @property
    def layout(self) -> Layout:
        return RULE_SETS[self.name].layout

    @property
    def stock_size(self) -> int:
        return len(ORDERED_DECK) - self.layout.size

    @property
    def has_stock(self) -> bool:
        """Without one there is no waste, pass or magic, and every win has the same length."""
        return self.stock_size > 0

    @property
    def clears_every_card(self) -> bool:
        return self.traits.clears_piles or not self.has_stock

    @property
    def passes_text(self) -> str:
        return "unlimited" if self.passes is None else str(self.passes)

    def __str__(self) -> str:
        return f"{self.name}-{self.passes_text}" if self.has_stock else self.name


def parse_passes(text: str) -> int | None:
    if text not in PASS_LIMITS:
        raise MalformedError(because("NO_SUCH_PASSES", names=list(PASS_LIMITS), text=text))
    return PASS_LIMITS[text]


ALL_RULES = tuple({Rules(name, n): None for name in RULE_SETS for n in PASS_LIMITS.values()})
