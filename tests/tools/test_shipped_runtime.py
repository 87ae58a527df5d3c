"""The game on the Python that players get: Pyodide, with the library trimmed and compiled."""

import textwrap
from pathlib import Path
from zipfile import ZipFile

import pytest

from tools import runtime
from tools.site.bytecode import game_archive, trimmed_library
from tools.toolchain import ToolError

FIXTURES = Path(__file__).parents[1] / "fixtures"

pytestmark = pytest.mark.slow


@pytest.fixture
def run(tmp_path):
    def run(source, *arguments):
        script = tmp_path / "script.py"
        script.write_text(textwrap.dedent(source), "utf-8")
        return runtime.run(script, *arguments).splitlines()

    return run


@pytest.mark.thorough
def test_move_counts_match_a_separate_implementation(run):
    counts = run(
        """
        import sys
        from puffin_bluff.engine.position import Position
        from puffin_bluff.engine.rules import Rules

        def sequences(position, depth):
            moves = position.legal_moves()
            if depth == 1:
                return len(moves)
            return sum(sequences(position.play(move), depth - 1) for move in moves)

        for line in list(open(sys.argv[1]))[1:]:
            deal, name, passes, draws, depth, _ = line.split()
            position = Position.deal(int(deal), Rules.parse(f"{name}-{passes}"))
            for _ in range(int(draws)):
                position = position.play("draw")
            print(sequences(position, int(depth)))
        """,
        FIXTURES / "move-counts.tsv",
    )
    rows = (FIXTURES / "move-counts.tsv").read_text("utf-8").splitlines()[1:]
    assert counts == [row.split()[-1] for row in rows]


def test_every_module_imports_and_the_command_line_is_left_out(run):
    files = [Path(name) for name in ZipFile(game_archive()).namelist() if ".py" in name]
    names = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]
    pageless = [name for name in names if ".web." not in name]  # The bridge needs a page.
    script = "import sys\nfor name in sys.argv[1:]: __import__(name); print(name)"
    assert run(script, *pageless) == pageless
    assert {"puffin_bluff.engine.position", "puffin_bluff.web.main"} <= set(names)
    assert not [file for file in files if "cli" in file.parts or file.suffix != ".pyc"]


def test_errors_and_warnings_can_be_reported(run):
    report = run(
        """
        import traceback, warnings
        from puffin_bluff.engine.position import Position

        warnings.warn("a warning")
        for mistake in (lambda: Position.deal(1).play("Kd"), lambda: Position.deal(1).stok):
            try:
                mistake()
            except Exception:
                print(traceback.format_exc())
        """
    )
    assert any('"puffin_bluff/engine/position.py", line' in line for line in report)
    assert any("IllegalMoveError" in line and "covered by" in line for line in report)
    assert any("Did you mean: 'stock'?" in line for line in report)


def test_a_deferred_module_is_loaded_when_it_is_first_used(run):
    script = """
        import sys, traceback

        print(type(sys.modules["_colorize"]).__name__)
        traceback.format_exception(ValueError())
        print(type(sys.modules["_colorize"]).__name__)
        """
    assert run(script) == ["Deferred", "module"]


def test_the_library_is_all_bytecode_and_each_module_knows_its_file(run):
    script = """
        import html, json, sys, puffin_bluff.engine.cards

        assert html.escape("<") == "&lt;"
        for name in ("json", "json.decoder", "html.entities", "puffin_bluff.engine.cards"):
            print(sys.modules[name].__file__.partition(".zip/")[2])
        """
    files = {*ZipFile(trimmed_library()).namelist(), *ZipFile(game_archive()).namelist()}
    assert not [file for file in files if file.endswith(".py")]
    assert [file in files for file in run(script)] == [True] * 4


def test_text_is_read_in_the_encodings_that_editors_write(run):
    encodings = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "latin-1"]
    script = "import sys\nfor name in sys.argv[1:]: print('é'.encode(name).decode(name))"
    assert run(script, *encodings) == ["é"] * len(encodings)


def test_a_file_outside_the_checkout_can_be_read(run, tmp_path):
    (tmp_path / "a deck.txt").write_text("Jd 2d")
    script = "import sys; print(open(sys.argv[1]).read())"
    assert run(script, tmp_path / "a deck.txt") == ["Jd 2d"]


def test_the_library_is_trimmed_and_a_failure_is_raised(run):
    assert "shutil.pyc" not in ZipFile(trimmed_library()).namelist()
    with pytest.raises(ToolError, match="No module named 'unittest'"):
        run("import unittest")
