"""Cancels WebKit's second zoom of registered lengths. `static/styles/page-zoom.css` says why."""

import re

REGISTERED_LENGTH = re.compile(r'@property (--[\w-]+)\{[^}]*"<length>"')
DECLARATION = re.compile(r"(?<=[{;])(--[\w-]+): ?([^;}]+)")
PROBE = "--zoom-probe"


def with_lengths_unzoomed(sheet: str) -> str:
    """Multiply each registered length in a minified sheet by `--unzoom`."""
    lengths = set(REGISTERED_LENGTH.findall(sheet)) - {PROBE}

    def unzoomed(declaration: re.Match[str]) -> str:
        name, value = declaration.groups()
        if name not in lengths or value == "inherit":
            return declaration[0]
        return f"{name}:calc({value}*var(--unzoom))"

    return DECLARATION.sub(unzoomed, sheet)
