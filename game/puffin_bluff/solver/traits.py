"""The traits of a rule set that the search, and the grading of deals, have been proved for."""

from puffin_bluff.engine.rules import Rules

UNDERSTOOD = ("stock_top_is_free", "waste_fan", "covered_pairs", "clears_piles")


def check_understood(rules: Rules) -> None:
    """Refuse a rule set that uses any other trait: the answer would be a guess."""
    traits = rules.traits
    for trait, usual in traits._field_defaults.items():
        if trait not in UNDERSTOOD and getattr(traits, trait) != usual:
            raise NotImplementedError(f"The solver does not know the trait {trait} of {rules}.")
