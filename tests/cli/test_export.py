import pytest

from puffin_bluff.cli.main import main
from puffin_bluff.cli.site import RECEIPT, read_site, write_site
from tests.cli.small_site import FILES, PAGE

OLD_WASM = "assets/pyodide-9876543210/pyodide.asm.wasm"
OLD_SCRIPT = "assets/boot-9876543210.js"
OLD_MANIFEST = "manifest.webmanifest"
OLD = {"index.html": PAGE + b"old", OLD_WASM: b"old", OLD_SCRIPT: b"old", OLD_MANIFEST: b"old"}
THEIRS = {
    "CNAME": b"example.org",
    "assets/photo.png": b"photo",
    "assets/photo-20261225.jpg": b"photo",
    "assets/phone-0123456789.webp": b"photo",
    "assets/index-B7XK2QZA.js": b"another bundler's",
    "assets/holiday-20261225/beach.jpg": b"photo",
}


def put(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def export(folder):
    assert main(["export", str(folder)]) == 0
    return read_site(folder)


def test_export_writes_the_whole_site(tmp_path):
    assert export(tmp_path / "new" / "folder") == FILES


def test_export_replaces_an_earlier_version_and_nothing_else(tmp_path):
    put(THEIRS, tmp_path)
    write_site(OLD, tmp_path)
    assert export(tmp_path) == export(tmp_path) == FILES | THEIRS
    assert not (tmp_path / OLD_WASM).parent.exists()


def test_what_the_owner_changed_or_added_among_our_files_stays(tmp_path):
    write_site(OLD, tmp_path)
    theirs = {OLD_SCRIPT: b"edited", "assets/pyodide-9876543210/notes.txt": b"mine"}
    put(theirs, tmp_path)
    assert export(tmp_path) == FILES | theirs


@pytest.mark.parametrize(
    ("spoil", "left_behind"),
    [
        (lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"), set()),
        (lambda text: b"\xff\x00" * 9, {OLD_WASM, OLD_SCRIPT, OLD_MANIFEST}),
        (lambda text: text.replace(b"boot-9876543210.js", b"../CNAME"), {OLD_SCRIPT}),
    ],
    ids=["resaved", "damaged", "naming a file outside assets"],
)
def test_a_spoilt_receipt_costs_no_file(tmp_path, spoil, left_behind):
    write_site(OLD, tmp_path)
    put({"CNAME": b"old", RECEIPT: spoil((tmp_path / RECEIPT).read_bytes())}, tmp_path)
    assert set(export(tmp_path)) == {*FILES, "CNAME", *left_behind}


@pytest.mark.parametrize("earlier", [{}, OLD, FILES], ids=["first", "without one", "with ours"])
def test_the_owners_page_for_missing_files_stays(tmp_path, earlier):
    theirs = {"404.html": b"My own"}
    write_site(earlier, tmp_path)
    put(theirs, tmp_path)
    assert export(tmp_path) == export(tmp_path) == FILES | theirs


def test_our_page_for_missing_files_is_updated(tmp_path):
    write_site(OLD | {"404.html": b"old"}, tmp_path)
    assert export(tmp_path) == FILES


def test_export_will_not_overwrite_another_site(tmp_path, capsys):
    (tmp_path / "index.html").write_bytes(b"My home page")
    assert main(["export", str(tmp_path)]) == 2
    assert "index.html belongs to something else" in capsys.readouterr().err
    assert read_site(tmp_path) == {"index.html": b"My home page"}


@pytest.mark.parametrize("target", ["file", "file/below"])
def test_export_to_a_file_is_refused(tmp_path, capsys, target):
    (tmp_path / "file").write_text("mine")
    assert main(["export", str(tmp_path / target)]) == 2
    message = capsys.readouterr().err
    assert message.count("\n") == 1
    assert str(tmp_path / "file") in message
    assert "Errno" not in message
