"""The tool that compares the solver with published results."""

import pytest

from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.solver import solve
from tests.solver.support import known_figures
from tools.check_public_decks import main

WON, LOST = 1, next(deal for deal in range(1, 20) if solve(Position.deal(deal)) is None)
LENGTH = known_figures("numbered-pars", Rules())[WON]


@pytest.fixture
def check(tmp_path):
    def check(lengths, extra_card=""):
        decks = [" ".join(map(str, shuffled(deal))) + extra_card for deal in (WON, LOST)]
        (tmp_path / "decks").write_text("\n".join(decks))
        (tmp_path / "shortest").write_text("\n".join(map(str, lengths)))
        return main([str(tmp_path / "decks"), str(tmp_path / "shortest")])

    return check


def test_agreement_passes(check, capsys):
    assert check([LENGTH, 0]) == 0
    assert "2 decks, 1 won, 0 wrong" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("lengths", "message"),
    [
        ([0, 0], "Deck 1: won, but published as lost"),
        ([LENGTH, 40], "Deck 2: called lost"),
        ([LENGTH + 1, 0], f"won in {LENGTH}, not the published {LENGTH + 1}"),
        ([LENGTH - 1, 0], f"won in {LENGTH}, not the published {LENGTH - 1}"),
    ],
)
def test_disagreement_fails(check, capsys, lengths, message):
    assert check(lengths) == 1
    assert message in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("lengths", "extra_card", "message"),
    [
        ([LENGTH], "", "2 decks and 1 lengths"),
        ([LENGTH, "none"], "", "line 2: “none” is not a length"),
        ([LENGTH, 0], " Zz", "line 1: “Zz” is not a card"),
    ],
)
def test_bad_files_are_named(check, capsys, lengths, extra_card, message):
    with pytest.raises(SystemExit, match="2"):
        check(lengths, extra_card)
    assert message in capsys.readouterr().err
