"""What a number alone on a file's line is: a deal, a card, a title or an empty entry."""

from collections.abc import Iterable

from puffin_bluff.deals.notation import different_cards, has_suits
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.typed.lines import Count, Line, Lines, words_in
from puffin_bluff.typed.one_deal import DECK_SIZE
from puffin_bluff.words.reasons import Why


def with_numbers_settled(lines: Lines) -> Lines:
    return _with_titles_settled(_with_ranks_settled(lines))


def _with_ranks_settled(lines: Lines) -> Lines:
    """`9` is deal 9, unless it is an apex, or part of a whole deck of ranks."""
    held: list[Line] = []
    for line in lines:
        held += [line] if line else []
        while held:
            sizes, words = [len(one.words) for one in held], words_in(held)
            are_ranks = sizes[0] == 1 and all(sizes) and not has_suits(words)
            is_deck_so_far = are_ranks and different_cards(words) == len(words)
            if is_deck_so_far and len(words) == DECK_SIZE:
                held = [one._replace(name=None) for one in held]
            elif line and (is_deck_so_far or sizes in ([1], [1, 2])):
                break
            elif _is_apex(held[:3]):
                held[:2] = [one._replace(name=None) for one in held[:2]]
            yield held.pop(0)
        if not line:
            yield None


def _is_apex(lines: list[Line]) -> bool:
    """Whether the first line is one: `9` above rows of 2 and 3 cards, or `9x` above any card."""
    sizes = [len(line.words) for line in lines]
    if _is_refused(lines[0]) and sizes[:2] == [1, 1]:
        return has_suits(lines[1].words)
    return sizes in ([1, 2], [1, 2, 3]) and not lines[-1].name


def _with_titles_settled(lines: Lines) -> Lines:
    """A number that has a line to itself waits for the next line, which shows what it is."""
    held: Line | None = None
    entries: dict[tuple[str, str], Count] = {}  # the latest, in each style of numbering

    def note(entry: Line | None) -> None:
        if entry and entry.place:
            entries[entry.place.before, entry.place.after] = entry.place

    for line in lines:
        below = line
        if held and line and _is_title(held, line):
            note(held)
            below = line._replace(rows=held.rows + line.rows)
            held = None
        elif held and (line or not _is_refused(held)):  # Cards may yet follow a pause after `2)`.
            if _is_empty_entry(held, line, entries.values()):
                note(held)
                held = _refused(held, Why.EMPTY_ENTRY)
            elif held.may_be_title and line and line.words and not held.in_list:
                held = _refused(held, Why.TITLE_OR_DEAL)
            yield held
            held = None
        if below and below.name and (below.may_be_title or (below.place and below.place.is_alone)):
            held = below
        else:
            note(below)
            yield below


def _is_title(line: Line, below: Line) -> bool:
    """`Deal 617` is a title above cards. `2)` names no deal, so it is one above a number too."""
    if not line.may_be_title or (below.place and below.place.follows(line.place)):
        return False
    return _is_refused(line) and not line.words if below.name else bool(below.words)


def _is_empty_entry(line: Line, below: Line | None, entries: Iterable[Count]) -> bool:
    """Whether the lines around it count up to its number, or on from it."""
    after = below and below.place
    if after and after.follows(line.place) and (after.after or not after.is_alone):
        return True
    return line.place is not None and any(map(line.place.follows, entries))


def _is_refused(line: Line) -> bool:
    return line.name is not None and isinstance(line.name.deal, MalformedError)


def _refused(line: Line, why: Why) -> Line:
    name = line.name and line.name._replace(deal=MalformedError(why(text=line.text)))
    return line._replace(name=name)
