"""Finding where each deal of a file ends, as it arrives. One mistake costs one deal."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.notation import different_cards, has_suits, spelling
from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.typed.lines import NEARLY_WHOLE, Line, Lines, read_lines, words_in
from puffin_bluff.typed.numbers import with_numbers_settled
from puffin_bluff.typed.one_deal import DECK_SIZE, lay_out
from puffin_bluff.typed.rows import cards_and_titles, located

_MOST_LINES = 200  # that one deal may take


class Entry(NamedTuple):
    """One deal of a file, or what is wrong with it."""

    line: int  # where it starts, counting from 1
    deal: Deal | MalformedError
    rules: Rules  # as they were given, unless a link has its own


def read_file(
    texts: Iterable[str | None], rules: Rules, today: date, *, reverse_stock: bool | None = None
) -> Iterator[Entry]:
    """Yield each deal in turn. A None among the lines says that their writer has paused."""
    for lines in filter(None, _grouped(with_numbers_settled(read_lines(texts, rules, today)))):
        rows, at = [row for line in lines for row in line.rows], lines[0].number
        if lines[0].name:
            deal, own = lines[0].name
            yield Entry(at, deal if isinstance(deal, Deal) else located(deal.reason, at), own)
        elif _is_meant_as_a_deal(lines):
            deal = lay_out(rows, rules, spelling(), reverse_stock=reverse_stock).deal
            yield Entry(cards_and_titles(rows)[0][0].line, deal, rules)


def _grouped(lines: Lines) -> Iterator[list[Line]]:
    held: list[Line] = []
    for line in lines:
        if line:
            held.append(line._replace(name=None) if held and _are_cards_due(held, line) else line)
            if start := _start_of_another(held):
                yield held[:start]
                del held[:start]
        if held and _is_over(held, has_paused=not line):
            yield held
            held = []
    yield held


def _are_cards_due(held: list[Line], line: Line) -> bool:
    """Within a column of cards or numbered rows, a slip names no deal, and so is one mistake."""
    is_column = all(len(one.words) == 1 for one in (*held, line))
    is_next_row = line.place and line.place.follows(held[-1].place)
    return len(held) < DECK_SIZE and (
        is_column or bool(is_next_row and len(held[-1].words) <= NEARLY_WHOLE)
    )


def _start_of_another(lines: list[Line]) -> int:
    """The line that the last one shows to start another deal; 0 if none does."""
    *before, last = lines
    sizes = [len(line.words) for line in lines]
    had, has = different_cards(words_in(before)), different_cards(words_in(lines))
    is_apex = sizes[-2:] == [1, 2] and has < sum(sizes)
    if is_apex and (sizes[:2] == [1, 2] or had == DECK_SIZE):
        return len(lines) - 2  # It is the next deal's, even if this one lacks that very card.
    if last.name or had == DECK_SIZE:
        return len(before)
    if has_suits(last.words) and not has_suits(words_in(before)):
        return len(before) if _is_meant_as_a_deal(before) else 0
    is_mostly_repeats = (has - had) * 2 < sizes[-1]
    is_too_much = len(words_in(lines)) >= DECK_SIZE + (has > had)
    return len(before) if is_too_much and (is_mostly_repeats or sizes[-1] > NEARLY_WHOLE) else 0


def _is_over(lines: list[Line], *, has_paused: bool) -> bool:
    last, words = lines[-1], words_in(lines)
    if last.name or len(last.words) >= DECK_SIZE or len(lines) > _MOST_LINES:
        return True
    if has_paused:  # Whoever writes may be waiting for an answer.
        return len(words) >= DECK_SIZE
    return different_cards(words) == DECK_SIZE and len(last.words) > 1  # One may be an apex.


def _is_meant_as_a_deal(lines: list[Line]) -> bool:
    """A few ranks are a note, such as `Passes: 3`."""
    words = words_in(lines)
    return has_suits(words) or len(words) > KING or any(line.in_list for line in lines)
