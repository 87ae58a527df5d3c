import time
from types import SimpleNamespace

import pytest

from tools import watch
from tools.toolchain import ToolError


def save(path, text):
    """As many editors do: by replacing the file."""
    draft = path.with_name("draft")
    draft.write_text(text)
    draft.replace(path)


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("name", ["index.html", "static/styles/main.css", "locale/fr.po"])
def test_each_edit_rebuilds_and_a_broken_one_keeps_the_last_site(tmp_path, monkeypatch, name):
    for folder in ("game", "locale", "static/styles"):
        (tmp_path / folder).mkdir(parents=True)
    source, seen = tmp_path / name, []

    def build_site(offline):
        seen.append(text := source.read_text())
        if text == "broken":
            raise ToolError(text)
        return text

    monkeypatch.setattr(watch, "ROOT", tmp_path)
    monkeypatch.setattr(watch, "build_site", build_site)
    save(source, "first")
    server = SimpleNamespace()
    with watch.rebuilding(server):
        assert server.files == "first"
        # This build is instant, so the watch may not have begun: save until it is noticed.
        wait_until(lambda: save(source, "broken") or time.sleep(0.2) or "broken" in seen)
        assert server.files == "first"
        save(source, "mended")
        wait_until(lambda: server.files == "mended")
