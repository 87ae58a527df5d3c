"""What the tuned solver, and the grading of deals, have been proved for."""

from puffin_bluff.engine.goals import Counted
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules

UNDERSTOOD = ("stock_top_is_free", "waste_fan", "covered_pairs", "clears_piles")


def unknown_traits(rules: Rules) -> list[str]:
    """Those of its traits, a layout included, that are neither usual nor understood."""
    traits = rules.traits
    unusual = (t for t, usual in traits._field_defaults.items() if getattr(traits, t) != usual)
    return [trait for trait in unusual if trait not in UNDERSTOOD]


def is_tuned_for(position: Position) -> bool:
    return position.goal.clears_table and not unknown_traits(position.rules)


def counted_goal(position: Position) -> Counted | None:
    """Its goal, if that is one for the counted search."""
    goal = position.goal
    return goal if isinstance(goal, Counted) and not unknown_traits(position.rules) else None
