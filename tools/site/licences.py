"""Gathers the licences of everything that the site carries."""

import json
from pathlib import Path

from tools.toolchain import NODE_MODULES, ROOT

# Packages that bring a licence file, and the part that each plays.
PACKAGES = {
    "@pyscript/core": "PyScript, which starts Python in the page",
    "polyscript": "part of PyScript",
    "workbox-precaching": "Workbox, which keeps the game for playing offline",
    "@fontsource-variable/nunito": "Nunito, the typeface of the text",
    "@fontsource/barlow-semi-condensed": "Barlow Semi Condensed, whose outlines the cards use",
}


def licences() -> bytes:
    sections = [_section("Puffin Bluff Solitaire", ROOT / "LICENSE")]
    for name, part in PACKAGES.items():
        folder = NODE_MODULES / name
        version = json.loads((folder / "package.json").read_bytes())["version"]
        sections.append(_section(f"{name} {version}: {part}", folder / "LICENSE"))
    # Hosts seldom name a text file's encoding; the byte-order mark does.
    return "\n\n".join(sections).encode("utf-8-sig")


def _section(title: str, licence: Path) -> str:
    rule = "=" * 80
    return f"{rule}\n{title}\n{rule}\n\n{licence.read_text('utf-8').strip()}\n"
