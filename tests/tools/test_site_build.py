import json
import re
import shutil

import pytest
from PIL import Image

from puffin_bluff.cli.server import CONTENT_TYPES
from puffin_bluff.cli.site import HASHED_NAME, write_site
from tools import toolchain
from tools.site import build
from tools.site.bytecode import library_imports
from tools.toolchain import ROOT, ToolError


@pytest.fixture(scope="module")
def built():
    return build.build_site()


def test_only_the_entry_points_have_fixed_names(built):
    assert {name for name in built if not HASHED_NAME.match(name)} == {
        ".nojekyll",
        "index.html",
        "licences.txt",
        "manifest.webmanifest",
        "service-worker.js",
    }


def test_the_server_knows_the_type_of_every_file(built):
    assert {f".{name.rpartition('.')[2]}" for name in built} <= {*CONTENT_TYPES, ".nojekyll"}


def test_the_page_names_only_files_of_the_site(built):
    page = built["index.html"].decode()
    named = set(re.findall(r'(?:href|src)="([^"#{]+)', page))
    assert named
    assert named <= set(built)
    assert "<!--" not in page


def test_the_pictures_in_the_manifest_have_the_sizes_that_it_gives(built, tmp_path):
    write_site(built, tmp_path)
    manifest = json.loads(built["manifest.webmanifest"])
    for picture in manifest["icons"] + manifest["screenshots"]:
        with Image.open(tmp_path / picture["src"]) as image:
            assert f"{image.width}x{image.height}" == picture["sizes"]
            assert image.get_format_mimetype() == picture["type"]


def test_the_licences_cover_what_is_shipped(built):
    text = built["licences.txt"].decode("utf-8-sig")
    for name in ("Pyodide", "@pyscript/core", "workbox-core", "Nunito", "Barlow", "Emscripten"):
        assert name in text
    for licence in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT"):
        assert licence in text


def test_a_build_from_nothing_gives_the_same_bytes(built, tmp_path, monkeypatch):
    monkeypatch.setattr(toolchain, "CACHE", tmp_path)
    again = build.build_site()
    assert sorted(again) == sorted(built)
    assert [name for name in built if again[name] != built[name]] == []


def test_imports_are_found_at_any_depth(tmp_path):
    source = tmp_path / "module.py"
    source.write_text(
        "import js, json\n"
        "from puffin_bluff import engine\n"
        "def rare():\n"
        "    from urllib import parse\n"
        "    from pyodide.ffi import to_js\n"
    )
    assert set(library_imports([source])) == {"json", "urllib:parse", "pyodide.ffi:to_js"}


def test_a_syntax_error_is_named_with_its_line(tmp_path):
    (tmp_path / "module.py").write_text("\ndef (")
    with pytest.raises(ToolError, match=r"module\.py, line 2"):
        list(library_imports([tmp_path / "module.py"]))


def test_a_missing_file_is_named():
    with pytest.raises(ToolError, match=r"static/icons/lost\.png"):
        build.Site().link('<img src="static/icons/lost.png">', {})


def test_a_missing_node_gets_one_line(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(ToolError, match=r"^Node 20 or later, with npm, is needed[^\n]*$"):
        toolchain.node.__wrapped__()


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text("utf-8")
