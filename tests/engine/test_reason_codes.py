"""The engine and the solver give bare codes, which no type checker matches to their sentences."""

import re

from puffin_bluff.words.reasons import Why
from tools.site.bytecode import GAME


def codes_in(package):
    sources = (path.read_text("utf-8") for path in GAME.rglob(f"{package}/*.py"))
    return {code for text in sources for code in re.findall(r'"([A-Z]{3}[A-Z_0-9]+)"', text)}


def test_each_code_of_the_engine_has_a_sentence():
    assert {"COVERED", "NOT_52_CARDS"} <= codes_in("engine") <= Why.__members__.keys()


def test_each_cause_of_a_loss_and_each_step_of_it_has_a_sentence():
    causes = codes_in("solver")
    assert "TOO_LATE" in causes
    assert causes <= Why.__members__.keys()
