"""The worked example in the manual says what the solver does."""

from pathlib import Path

from puffin_bluff import explain, solve
from tests.solver.support import table

MANUAL = " ".join((Path(__file__).parents[2] / "docs" / "solver.md").read_text("utf-8").split())
PYRAMID, STOCK = "8s 5h 3d Kc .. 8d", "5c 2s Jh Td"


def example(rules):
    return table(PYRAMID, STOCK, rules=f"{rules}-1")


def test_the_line_and_its_par():
    assert f"8s 5h 3d stock, from its top: {STOCK} Kc .. 8d" in MANUAL
    assert f"`{' '.join(map(str, solve(example('puffin'))))}`" in MANUAL
    assert len(solve(example("puffin"), shortest=True)) == 7
    assert len(solve(example("relaxed").play("5c+8d"), shortest=True)) + 1 == 6
    assert len(solve(example("relaxed"), shortest=True)) == 6


def test_the_causes():
    assert f'"{explain(example("puffin").play("5c+8d"))}"' in MANUAL
    assert explain(example("classic")).kind == "order"
