"""The receipt that an export leaves in its folder, so that the next knows what it may remove."""

import re
from base64 import b64decode
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path

RECEIPT = ".puffin-bluff-export"

_LINE = re.compile(r"^([0-9a-f]{64})  (assets/\S+)", re.MULTILINE)
_IN_FIRST_WORKER = re.compile(
    r'url:"(assets/[^"]+)",revision:null,integrity:"sha256-([\w+/]{43}=)"'
)
_FIRST_PICTURE = re.compile(r"(?:apple-touch-icon|icon-512|maskable-512|phone|desktop)-(\w{10})")


def receipt_for(files: Mapping[str, bytes]) -> bytes:
    """A line for each file, as `sha256sum` writes them."""
    lines = (f"{sha256(content).hexdigest()}  {name}\n" for name, content in sorted(files.items()))
    return "".join(lines).encode()


def exported_assets(folder: Path) -> set[Path]:
    """The files in `assets/` that an export wrote, and that nobody has changed since."""
    listed = {(name, checksum) for checksum, name in _LINE.findall(_text(folder / RECEIPT))}
    listed.update(_listed_by_first_release(folder))
    names = {name for name, _ in listed}
    return {
        path
        for path in folder.glob("assets/**/*")
        if (name := path.relative_to(folder).as_posix()) in names
        and path.is_file()
        and (name, sha256(path.read_bytes()).hexdigest()) in listed
    }


def _listed_by_first_release(folder: Path) -> Iterator[tuple[str, str]]:
    """It left no receipt. Its service worker lists all but five pictures, named by their hashes."""
    for name, checksum in _IN_FIRST_WORKER.findall(_text(folder / "service-worker.js")):
        yield name, b64decode(checksum).hex()
    for path in folder.glob("assets/*"):
        if (picture := _FIRST_PICTURE.fullmatch(path.stem)) and path.is_file():
            checksum = sha256(path.read_bytes())
            if sha256(checksum.digest()).hexdigest().startswith(picture[1]):
                yield f"assets/{path.name}", checksum.hexdigest()


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", errors="replace") if path.is_file() else ""
