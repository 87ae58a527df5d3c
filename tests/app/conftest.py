"""A desk thinks until no work is left, so every deal pays for its par. It pays only once."""

import pytest

from puffin_bluff.play import pars
from puffin_bluff.solver import solve_in_steps

_found = {}


def _remembered(opening, *, shortest):
    if opening not in _found:
        _found[opening] = yield from solve_in_steps(opening, shortest=shortest)
    yield
    return _found[opening]


@pytest.fixture(autouse=True)
def remembered_pars(monkeypatch):
    monkeypatch.setattr(pars, "solve_in_steps", _remembered)
