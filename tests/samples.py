"""How much of a large check is run: all of it with --thorough, and otherwise a seeded sample."""

from random import Random

IS_THOROUGH = False  # conftest.py sets it, before any test is imported.


def some(cases, count):
    """So many of the cases, in their order, and the same ones in every run."""
    cases = list(cases)
    if IS_THOROUGH or len(cases) <= count:
        return cases
    return [cases[index] for index in sorted(Random(1).sample(range(len(cases)), count))]


def times(usual, thorough):
    return thorough if IS_THOROUGH else usual
