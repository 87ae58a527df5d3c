"""What each search, and the grading of deals, have been proved for."""

from puffin_bluff.engine.goals import Counted, Marked
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules

_HARMLESS = ("waste_fan", "suggested_passes")  # They change no move.
UNDERSTOOD = ("stock_top_is_free", "covered_pairs", "clears_piles")
UNDERSTOOD_IN_THREES = ("cards_per_draw",)
UNDERSTOOD_WITHOUT_STOCK = ("layout",)


def unknown_traits(rules: Rules) -> list[str]:
    """Those of its traits, a layout included, that are neither usual nor understood."""
    traits = rules.traits
    unusual = (t for t, usual in traits._field_defaults.items() if getattr(traits, t) != usual)
    understood: tuple[str, ...] = UNDERSTOOD_IN_THREES if is_in_threes(rules) else UNDERSTOOD
    understood = understood if rules.has_stock else UNDERSTOOD_WITHOUT_STOCK
    return [trait for trait in unusual if trait not in understood + _HARMLESS]


def is_in_threes(rules: Rules) -> bool:
    """Whether a card that leaves the waste can change which others come up."""
    return rules.traits.cards_per_draw > 1


def has_shapes(rules: Rules) -> bool:
    """Whether the searches over sets of the pyramid's shapes apply."""
    return rules.has_stock and not unknown_traits(rules)


def is_stockless(rules: Rules) -> bool:
    """Whether those of `stockless` do."""
    return not (rules.has_stock or unknown_traits(rules))


def is_tuned_for(position: Position) -> bool:
    """Whether its verdict, its par and the cause of its loss are exact."""
    return position.goal.clears_table and not unknown_traits(position.rules)


def counted_goal(position: Position) -> Counted | Marked | None:
    """Its goal, if that is one for the counted search. That knows the talon only by its ranks."""
    goal, piles = position.goal, position.waste + position.stock
    fits = isinstance(goal, Counted) or (
        isinstance(goal, Marked) and set(goal.cards).isdisjoint(piles)
    )
    return (
        goal if isinstance(goal, Counted | Marked) and fits and has_shapes(position.rules) else None
    )
