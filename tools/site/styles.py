"""Builds the style sheet, and writes out in plain CSS what its sources say briefly."""

import re
from pathlib import PurePosixPath

from tools.site.bundle import bundle_styles
from tools.site.page_zoom import with_lengths_unzoomed
from tools.toolchain import ToolError

STYLES = "static/styles/main.css"

# These read the sheet as esbuild minifies it.
BREAKPOINT = re.compile(r"@custom-media (--[\w-]+) ?([^;]+);")
QUERY = re.compile(r"@(?:media|container)[^{]+")
NAME = re.compile(r"--[\w-]+")
PROPERTIES = re.compile(r"@properties ([^{]+)(\{[^}]*\})")


def build_styles() -> tuple[str, dict[str, bytes]]:
    """The sheet as browsers get it, and the files that it uses."""
    files = bundle_styles(STYLES)
    sheet = files.pop(PurePosixPath(STYLES).name).decode()
    sheet = with_properties_registered(with_breakpoints_expanded(sheet))
    return with_lengths_unzoomed(sheet), files


def with_breakpoints_expanded(sheet: str) -> str:
    """Put each `@custom-media` condition in place of its name. esbuild only passes them on."""
    conditions: dict[str, str] = dict(BREAKPOINT.findall(sheet))

    def condition(name: re.Match[str]) -> str:
        if name[0] not in conditions:
            raise ToolError(f"The styles ask for {name[0]}, which is not in breakpoints.css.")
        return conditions[name[0]]

    return QUERY.sub(lambda query: NAME.sub(condition, query[0]), BREAKPOINT.sub("", sheet))


def with_properties_registered(sheet: str) -> str:
    """Turn each `@properties --a --b {…}` into one `@property` for each name."""

    def one_each(rule: re.Match[str]) -> str:
        names, descriptors = rule.groups()
        return "".join(f"@property {name}{descriptors}" for name in names.split())

    return PROPERTIES.sub(one_each, sheet)
