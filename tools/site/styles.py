"""Builds the style sheet, and writes out in plain CSS what its sources say briefly."""

import re
from pathlib import PurePosixPath

from tools.site.bundle import bundle_styles
from tools.site.page_zoom import with_lengths_unzoomed

STYLES = "static/styles/main.css"

# These read the sheet as esbuild minifies it.
PROPERTIES = re.compile(r"@properties ([^{]+)(\{[^}]*\})")


def build_styles() -> tuple[str, dict[str, bytes]]:
    """The sheet as browsers get it, and the files that it uses."""
    files = bundle_styles(STYLES)
    sheet = files.pop(PurePosixPath(STYLES).name).decode()
    return with_lengths_unzoomed(with_properties_registered(sheet)), files


def with_properties_registered(sheet: str) -> str:
    """Turn each `@properties --a --b {…}` into one `@property` for each name."""

    def one_each(rule: re.Match[str]) -> str:
        names, descriptors = rule.groups()
        return "".join(f"@property {name}{descriptors}" for name in names.split())

    return PROPERTIES.sub(one_each, sheet)
