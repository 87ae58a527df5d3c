"""The best win of each puzzle, on one line of text."""

import re
from collections.abc import Iterable
from contextlib import suppress

from puffin_bluff.deals.puzzles import PUZZLES
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.play.path import Progress
from puffin_bluff.play.stars import Standing
from puffin_bluff.records.fields import field
from puffin_bluff.records.schema import Schema
from puffin_bluff.words.reasons import Why

_AIDED = "+"
_LINE = r"([0-9]{1,2}) ([1-9][0-9]{0,8}|\+)"


def _parse_lines(lines: Iterable[object]) -> Progress:
    best: dict[int, Standing] = {}
    for line in lines:
        row = isinstance(line, str) and re.fullmatch(_LINE, line)
        if not row or (number := int(row[1])) not in PUZZLES:
            raise MalformedError(Why.FIELD_WRONG(name="path", text=line))
        win = Standing(None, True, None if row[2] == _AIDED else int(row[2]))
        best[number] = best.get(number, win).merged_with(win)
    return Progress(best)


def _salvage(text: str) -> Progress | None:
    progress = Progress({})
    for match in re.finditer(f'"({_LINE})"', text):
        with suppress(MalformedError):
            progress = progress.merged_with(_parse_lines([match[1]]))
    return progress if progress.best else None


PATH = Schema(
    lambda fields: _parse_lines(field(fields, "path", list)),
    lambda progress: {
        "path": [f"{n} {win.moves or _AIDED}" for n, win in sorted(progress.best.items())]
    },
    merge=lambda ours, theirs, _: (ours.merged_with(theirs), None),
    salvage=_salvage,
)
