"""The built site as a set of files: finding it, reading it and writing it out."""

import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

PACKAGED_SITE = Path(__file__).with_name("web_root")
NOT_FOUND = "404.html"
HASHED_NAME = re.compile(r"assets/[^/]+-([0-9a-f]{10}|[0-9A-Z]{8})[./]")
BUILT_PAGE = re.compile(rb"<title>Puffin Bluff.*assets/boot-", re.DOTALL)
# An export lists its files as `sha256sum` would, so that the next knows what it may remove.
RECEIPT = ".puffin-bluff-export"
RECEIPT_LINE = re.compile(r"^([0-9a-f]{64})  (\S+)", re.MULTILINE)


def find_site() -> Path:
    """The site that the wheel carries or, in a checkout, the one last built there."""
    for folder in (PACKAGED_SITE, Path(__file__).parents[3] / "build" / "site"):
        if _holds_the_game(folder):
            return folder
    raise FileNotFoundError("The site has not been built. In a checkout, run: python3 run.py build")


def read_site(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.glob("**/*") if path.is_file() and path.name != RECEIPT)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """Write `files` into `folder`. An earlier version is replaced; nothing else is touched."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file, not a folder.")
    is_update, exported = _holds_the_game(folder), _exported_files(folder)
    if (folder / NOT_FOUND).exists() and folder / NOT_FOUND not in exported:
        # The owner's own does the job as well.
        files = {name: content for name, content in files.items() if name != NOT_FOUND}
    for name, content in files.items():
        path = folder / name
        is_ours = is_update or HASHED_NAME.match(name)
        if not is_ours and path.exists() and path.read_bytes() != content:
            raise FileExistsError(f"{path} belongs to something else. Choose another folder.")
    outdated = exported - {folder / name for name in files}
    # The files that name the others go last, in case the folder is being served.
    for name in sorted(files, key=lambda name: not HASHED_NAME.match(name)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for path in outdated:
        path.unlink()
        if not any(path.parent.iterdir()):
            path.parent.rmdir()
    lines = (f"{sha256(content).hexdigest()}  {name}\n" for name, content in sorted(files.items()))
    (folder / RECEIPT).write_bytes("".join(lines).encode())


def _holds_the_game(folder: Path) -> bool:
    page = folder / "index.html"
    return page.is_file() and bool(BUILT_PAGE.search(page.read_bytes()))


def _exported_files(folder: Path) -> set[Path]:
    """The files that an export wrote, and that nobody has changed since."""
    receipt = folder / RECEIPT
    text = receipt.read_text("utf-8-sig", errors="replace") if receipt.is_file() else ""
    listed = {(name, checksum) for checksum, name in RECEIPT_LINE.findall(text)}
    names = {name for name, _ in listed}
    return {
        path
        for path in (*folder.glob("*"), *folder.glob("assets/**/*"))
        if (name := path.relative_to(folder).as_posix()) in names
        and path.is_file()
        and (name, sha256(path.read_bytes()).hexdigest()) in listed
    }
