"""Counts of move sequences, from a separate implementation, pin the rules."""

import csv
from functools import reduce
from pathlib import Path

import pytest

from puffin_bluff.engine.moves import DRAW
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from tests.samples import some

TABLE = Path(__file__).parents[1] / "fixtures" / "move-counts.tsv"
ROWS = list(csv.DictReader(TABLE.read_text(encoding="utf-8").splitlines(), delimiter="\t"))


def sequences(position, depth):
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(sequences(position.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize("row", some(ROWS, 8), ids=lambda row: "-".join(row.values()))
def test_move_sequences_are_counted_alike(row):
    opening = Position.deal(int(row["deal"]), Rules.parse(f"{row['rules']}-{row['passes']}"))
    position = reduce(Position.play, [DRAW] * int(row["draws_first"]), opening)
    assert sequences(position, int(row["depth"])) == int(row["sequences"])
