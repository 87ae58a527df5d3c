import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.small_site import FILES, PICTURE
from tools import commands, environment
from tools.toolchain import BUILD, ROOT


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", {"run": commands.play, "port": 8013, "no_browser": False}),
        ("--port 0 --no-browser", {"run": commands.play, "port": 0, "no_browser": True}),
        ("--host dev", {"run": commands.play, "host": "dev"}),
        ("dev", {"run": commands.dev, "port": 8014}),
        ("dev --port 9 --host ::1", {"port": 9, "host": "::1"}),
        ("build", {"out": BUILD / "site", "url": None}),
        ("build --out test", {"out": Path("test")}),
        (
            "test e2e -k build --quick -x",
            {"flags": ["--quick"], "rest": ["e2e", "-k", "build", "-x"]},
        ),
        ("test --q --no-header", {"flags": None, "rest": ["--q", "--no-header"]}),
    ],
)
def test_each_command_gets_its_options(line, expected):
    assert expected.items() <= vars(commands.parse(line.split())).items()


@pytest.mark.parametrize("line", ["--quick", "bulid", "build now", "dev -x", "--port 9 dev"])
def test_a_word_that_would_be_ignored_is_refused(line):
    with pytest.raises(SystemExit, match="2"):
        commands.parse(line.split())


@pytest.mark.parametrize(
    ("name", "browser"), [("bench", True), ("pictures", True), ("words", False)]
)
def test_a_module_gets_its_words_and_gives_the_status(monkeypatch, name, browser):
    calls = []
    monkeypatch.setattr(environment, "prepare", lambda *, browser: calls.append(browser))
    monkeypatch.setattr(environment, "run", lambda command: calls.append(command) or 3)
    assert commands.main([name, "--help", "x"]) == 3
    assert calls == [browser, [environment.PYTHON, "-m", f"tools.{name}", "--help", "x"]]


def test_build_takes_the_sites_address(monkeypatch, tmp_path):
    monkeypatch.setattr(commands, "build_site", lambda: FILES)
    assert commands.main(["build", "--out", str(tmp_path), "--url", "https://example.org"]) == 0
    assert f'"https://example.org/{PICTURE}"' in (tmp_path / "index.html").read_text()


def test_build_refuses_a_wrong_address_before_it_builds(monkeypatch, tmp_path, capsys):
    monkeypatch.delattr(commands, "build_site")
    assert commands.main(["build", "--out", str(tmp_path), "--url", "example.org"]) == 2
    assert capsys.readouterr().err == "--url must start with https:// or http://.\n"


def test_run_py_needs_no_installed_package():
    subprocess.run([sys.executable, "-S", ROOT / "run.py", "--help"], check=True)
