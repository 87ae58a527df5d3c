"""Finding where each part-played game of a file ends, which no count of its cards can show.

It runs on until something comes again: a pyramid, a pile or a note.
"""

from collections.abc import Iterator

from puffin_bluff.deals.notation import DECK_SIZE, different_cards, has_suits
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.typed.labels import IN_PLAY, Label
from puffin_bluff.typed.lines import Line, Row, cards_in
from puffin_bluff.typed.part_played import is_part_played

MOST_LINES = 400  # that one deal may take, with its titles

Lines = Iterator[Line | None]  # None says that their writer has paused


def with_games_gathered(lines: Lines) -> Lines:
    """Each part-played game becomes one line, of the kind "game". Other lines pass through."""
    held: list[Line] = []
    for line in lines:
        if line and (start := _start_of_next([*held, line])) is not None:
            yield from _gathered(held[:start])
            del held[:start]
        held += filter(None, [line])
        if _is_a_name(line) if line else _is_answerable(held):
            yield from _gathered(held)
            held = []
        if not (line or held):
            yield None
    yield from _gathered(held)


def _gathered(lines: list[Line]) -> Iterator[Line]:
    has_goal = cards_in(lines) and any(line.notes for line in lines)
    if has_goal or is_part_played(lines):
        first = next(line for line in lines if _sizes(line))
        yield Line(first.number, "", "game", [], lines=tuple(lines))
    else:
        yield from (line for line in lines if line.parts or line.kind != "title")


def _is_a_name(line: Line) -> bool:
    """`617` is one. `9` may be an apex."""
    return (line.kind != "title" and not _sizes(line)) or (line.kind == "number" and line.size > 1)


def _is_answerable(held: list[Line]) -> bool:
    """Whether its writer, who has paused, may be waiting for an answer."""
    if is_part_played(held):
        return {"stock", "waste", "pass"} <= {name for line in held for name in _names(line)}
    cards = cards_in(held)
    return len(cards) >= DECK_SIZE or not (has_suits(cards) or len(cards) > 1)


def _start_of_next(lines: list[Line]) -> int | None:
    """Where another deal starts, if the last of these lines shows that one does."""
    *above, line = lines
    if _is_a_name(line) or len(above) >= MOST_LINES:
        return len(above)
    if not (_sizes(line) or _names(line)):
        return None
    had, names = {name for one in above for name in _names(one)}, _names(line)
    is_said = not had <= {"pyramid", "stock"}
    if [*map(_sizes, lines[-2:])] == [[1], [2]] and all(map(_is_of_pyramid, lines[-2:])):
        rows = [_sizes(one) for one in above[:-1] if _is_of_pyramid(one)]
        is_sure = is_said or rows[:2] == [[1], [2]] or not cards_in(above[:-1])
        return _start_of_heading(above) if rows and (is_sure or _has_repeats(lines)) else None
    is_bare = _is_of_pyramid(line) and not names
    # A pile runs on over several lines, but not past a blank one or a note.
    is_apart = bool(above) and (above[-1].number + 1 < line.number or bool(above[-1].notes))
    is_pyramid = _holds_pyramid(line) or "pyramid" in names
    is_pyramid |= is_bare and is_apart and not had.isdisjoint(IN_PLAY)
    is_another = (
        (is_pyramid and any(map(_is_of_pyramid, above)) and (is_said or _has_repeats(lines)))
        or (names & had) - {"pyramid"}
        or ((is_bare or line.size) and sum(one.size for one in above) >= DECK_SIZE)
    )
    return _start_of_heading(lines) if is_another else None


def _has_repeats(lines: list[Line]) -> bool:
    """Without any, they may be one whole deal, with `--` for punctuation."""
    return different_cards(cards := cards_in(lines)) < len(cards)


def _is_of_pyramid(line: Line) -> bool:
    return _holds_pyramid(line) or bool(_sizes(line) and _names(line) <= {"pyramid"})


def _holds_pyramid(line: Line) -> bool:
    sizes = _sizes(line)
    return sizes[:2] == [1, 2] or (sum(sizes) >= PYRAMID.size and _names(line) != {"tray"})


def _start_of_heading(lines: list[Line]) -> int:
    """What leads up to the last line is its own: titles, and after a blank line piles or notes."""
    start = len(lines) - 1
    while start and not (_sizes(lines[start - 1]) or _names(lines[start - 1]) - {"pyramid"}):
        start -= 1
    for at in range(len(lines) - 1, 0, -1):
        if lines[at - 1].number + 1 < lines[at].number:
            return min(at, start)
        if _sizes(lines[at - 1]) and not _names(lines[at - 1]):
            break
    return start


def _sizes(line: Line) -> list[int]:
    return [len(part.words) for part in line.with_gaps().parts if isinstance(part, Row)]


def _names(line: Line) -> set[str]:
    """Of the piles that it labels, and of its notes."""
    labels = (part for part in line.parts if isinstance(part, Label) and part.is_known)
    return {label.pile.replace("deck", "stock") for label in labels if label.pile} | set(line.notes)
