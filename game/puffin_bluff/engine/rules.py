"""The rule sets, and the limits on passes through the stock."""

from dataclasses import dataclass
from typing import NamedTuple

from puffin_bluff.engine.errors import MalformedError, because
from puffin_bluff.engine.layouts import PYRAMID, Layout


class RuleSet(NamedTuple):
    """A rule set is its traits. Nothing else in the game looks at its name."""

    letter: str  # stands for it in the history, for ever
    layout: Layout = PYRAMID  # So whatever records the rules has the layout too.
    stock_top_is_free: bool = False  # The stock's top card lies face up, and can be played.
    waste_fan: int = 1  # How many waste cards show. A fan takes the room of a face-up stock card.
    covered_pairs: bool = False  # A pyramid card may pair with the only card that lies on it.
    clears_piles: bool = False  # To win, the stock and the waste must be empty too.


RULE_SETS = {
    "puffin": RuleSet("p", stock_top_is_free=True),
    "classic": RuleSet("c", waste_fan=3),
    "relaxed": RuleSet("r", stock_top_is_free=True, covered_pairs=True),
    "sweep": RuleSet("s", stock_top_is_free=True, clears_piles=True),
}
PASS_LIMITS = {"1": 1, "2": 2, "3": 3, "unlimited": None}


@dataclass(frozen=True, slots=True)
class Rules:
    """A rule set and a number of passes (`None` is unlimited). Its text form is `puffin-3`."""

    name: str = "puffin"
    passes: int | None = 3

    def __post_init__(self) -> None:
        if self.name not in RULE_SETS:
            raise MalformedError(because("NO_SUCH_RULES", names=list(RULE_SETS), text=self.name))
        if self.passes is not None and (
            type(self.passes) is not int or self.passes not in PASS_LIMITS.values()
        ):
            limits = [str(limit) for limit in PASS_LIMITS.values()]
            raise MalformedError(because("NO_SUCH_PASSES", names=limits, text=self.passes))

    @staticmethod
    def parse(text: str) -> "Rules":
        name, _, passes = text.partition("-")
        return Rules(name, parse_passes(passes))

    @property
    def traits(self) -> RuleSet:
        return RULE_SETS[self.name]

    @property
    def layout(self) -> Layout:
        return RULE_SETS[self.name].layout

    @property
    def passes_text(self) -> str:
        return "unlimited" if self.passes is None else str(self.passes)

    def __str__(self) -> str:
        return f"{self.name}-{self.passes_text}"


def parse_passes(text: str) -> int | None:
    if text not in PASS_LIMITS:
        raise MalformedError(because("NO_SUCH_PASSES", names=list(PASS_LIMITS), text=text))
    return PASS_LIMITS[text]


ALL_RULES = tuple(Rules(name, passes) for name in RULE_SETS for passes in PASS_LIMITS.values())
