"""The eight settings: two rule sets, each with four limits on passes through the stock."""

from dataclasses import dataclass

from puffin_bluff.engine.errors import MalformedError, quoted

RULE_SETS = {"puffin": "Puffin Bluff", "classic": "Classic"}
PASS_LIMITS = {"1": 1, "2": 2, "3": 3, "unlimited": None}


@dataclass(frozen=True, slots=True)
class Rules:
    """A rule set and a number of passes (`None` is unlimited). Its text form is `puffin-3`."""

    name: str = "puffin"
    passes: int | None = 3

    def __post_init__(self) -> None:
        if self.name not in RULE_SETS:
            raise MalformedError(f"The rules must be puffin or classic, not {quoted(self.name)}.")
        if self.passes is not None and (
            type(self.passes) is not int or self.passes not in PASS_LIMITS.values()
        ):
            raise MalformedError(f"Passes must be 1, 2, 3 or None, not {quoted(self.passes)}.")

    @staticmethod
    def parse(text: str) -> "Rules":
        name, _, passes = text.partition("-")
        return Rules(name, parse_passes(passes))

    @property
    def stock_top_is_free(self) -> bool:
        return self.name == "puffin"

    @property
    def passes_text(self) -> str:
        return "unlimited" if self.passes is None else str(self.passes)

    def __str__(self) -> str:
        return f"{self.name}-{self.passes_text}"


def parse_passes(text: str) -> int | None:
    if text not in PASS_LIMITS:
        raise MalformedError(f"Passes must be 1, 2, 3 or unlimited, not {quoted(text)}.")
    return PASS_LIMITS[text]


ALL_RULES = tuple(Rules(name, passes) for name in RULE_SETS for passes in PASS_LIMITS.values())
