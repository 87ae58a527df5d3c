"""Finding where each deal of a file ends, as it arrives. One mistake costs one deal."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import accumulate, count, dropwhile, islice, takewhile, tee
from operator import not_
from typing import NamedTuple

from puffin_bluff.deals.notation import DECK_SIZE, different_cards, has_suits, spelling
from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.rules import Rules
from puffin_bluff.typed.faults import located
from puffin_bluff.typed.game_ends import MOST_LINES, Lines, with_games_gathered
from puffin_bluff.typed.labels import Label
from puffin_bluff.typed.lines import Line, cards_in, read_line, rows_in
from puffin_bluff.typed.one_deal import Outcome, deal_named, lay_out
from puffin_bluff.words.reasons import Why

_NEARLY_WHOLE = 40  # cards
_SHARED_DAILY = "Puffin Bluff Solitaire"  # starts the lines that Share writes above a date's link
_LONE_NUMBERS = ("number", "named", "dotted")
_MAY_BE_TITLES = ("named", "listed name", "dotted", "entry")
_REFUSALS = {
    "too long": Why.LINE_TOO_LONG,
    "slip": Why.NO_NUMBER_OR_CARDS,
    "entry": Why.EMPTY_ENTRY,
    "title or deal": Why.TITLE_OR_DEAL,
}


class Entry(NamedTuple):
    """One deal of a file, or what is wrong with it."""

    line: int  # where it starts, counting from 1
    deal: Outcome


def read_file(
    texts: Iterable[str | None], rules: Rules, today: date, *, reverse_stock: bool | None = None
) -> Iterator[Entry]:
    """Yield each deal in turn. A None among the lines says that their writer has paused."""
    for lines in _grouped(_with_numbers_settled(with_games_gathered(_read(texts)))):
        body = _without_titles(lines)
        first = body[0]
        if why := _REFUSALS.get(first.kind):
            yield Entry(first.number, located(why(text=first.text), first.number))
        elif first.kind == "game":
            reading = lay_out(first.lines, rules, reverse_stock=reverse_stock, line=first.number)
            yield Entry(first.number, reading.deal)
        elif first.kind != "cards":
            yield Entry(first.number, deal_named(first.name, rules, today, line=first.number))
        elif _is_meant_as_a_deal(body):
            deal = lay_out(lines, rules, reverse_stock=reverse_stock).deal
            yield Entry(rows_in(lines)[0].line, deal)


def _read(texts: Iterable[str | None]) -> Lines:
    """Every line that says anything. A heading of columns comes again above each whole deal."""
    numbers, is_titled, in_list, heading = count(1), None, False, None
    for text in texts:
        if text is None:
            yield None
            continue
        line = read_line(text, next(numbers), spelling())
        if is_titled is None and re.search(r"\w", text):
            is_titled = line.kind in ("title", "hashed", "comment", *_MAY_BE_TITLES)
        if line.kind in ("title", "hashed", "comment") and not (
            line.with_gaps().parts or line.notes
        ):
            continue
        in_list &= not text.startswith(_SHARED_DAILY)
        if in_list and line.kind == "title" and any(part.words for part in line.parts):
            line = line._replace(kind="slip")
        if heading and line.size > _NEARLY_WHOLE:
            yield heading
        yield line._replace(in_list=in_list)
        if line.kind != "title":
            in_list = not is_titled and (line.kind != "cards" or line.size > _NEARLY_WHOLE)
        if not line.size and any(isinstance(p, Label) and p.heads_columns for p in line.parts):
            heading = line._replace(kind="title", entry=None)


def _with_numbers_settled(lines: Lines) -> Lines:
    """A number that has a line to itself is a deal, a card, a title or an empty entry of a list."""
    [lines] = tee(lines, 1)
    due: dict[str, int] = {}  # the next entry, in each style of numbering
    for read in lines:
        line = read and read._replace(kind=_settled_kind(read, lines, due))
        if line and line.entry and line.kind not in (*_LONE_NUMBERS, "title or deal"):
            due[line.entry[0]] = line.entry[1] + 1
        yield line


def _settled_kind(line: Line, lines: Lines, due: dict[str, int]) -> str:
    """`Deal 617` is a title above cards. `2)` names no deal, so it is one above a number too."""
    if line.kind in ("cards", "game", "title", "link", "too long"):
        return line.kind
    below = _peek(lines, past_a_pause=line.kind == "entry")  # Nobody waits for an answer to `2)`.
    if _is_cards([], [line, *below]):
        return "cards"
    counts_on = bool(below) and below[0].follows(line)
    may_be_title = bool(below) and not counts_on and line.kind in _MAY_BE_TITLES
    if may_be_title and (
        below[0].kind == "game" or _is_cards([], below) or not (line.name or line.size)
    ):
        return "title"
    opens_a_list = counts_on and below[0].kind not in ("number", "named")
    if line.kind in (*_LONE_NUMBERS, "entry") and (opens_a_list or line.entry in [*due.items()]):
        return "entry"
    return "title or deal" if may_be_title and below[0].size and not line.in_list else line.kind


def _grouped(lines: Lines) -> Iterator[list[Line]]:
    """The lines of each deal, with the titles above it."""
    [lines] = tee(lines, 1)
    held: list[Line] = []
    for line in filter(None, lines):
        held.append(line)
        body = _without_titles(held)
        if not body:
            del held[: -MOST_LINES // 2]
        elif len(held) > MOST_LINES or (line.kind != "title" and _is_over(body, lines)):
            yield held
            held = []
    if _without_titles(held):
        yield held


def _is_over(held: list[Line], lines: Lines) -> bool:
    cards = cards_in(held)
    if held[0].kind != "cards" or max(held[-1].size, different_cards(cards)) >= DECK_SIZE:
        return True
    # After enough cards, whoever writes may be waiting for an answer.
    below = _peek(lines, past_a_pause=len(cards) < DECK_SIZE)
    if not below:
        return len(cards) >= DECK_SIZE
    return not _is_cards(held, below) or _starts_another(held, below)


def _is_cards(held: list[Line], below: list[Line]) -> bool:
    """Whether the next line is. `9` is deal 9, unless the lines around it make it a card."""
    line, lines = below[0], held + below
    if line.kind == "cards" or (held and held[-1].size > _NEARLY_WHOLE):
        return line.kind == "cards"
    sizes = [one.size for one in lines]
    top = (held[-1:] + below)[:3]
    if [one.size for one in top] in ([1, 2], [1, 2, 3]) and top[-1].kind == "cards":
        return True  # It is one of a pyramid's top two rows.
    if not held:
        tops_a_column = sizes[:2] == [1, 1] and has_suits(cards_in(below[:2]))
        return (line.kind == "slip" and tops_a_column) or (line.size == 1 and _are_52_ranks(lines))
    # Within a column of cards or numbered rows, a slip names no deal, and so is one mistake.
    is_due = set(sizes[: len(held) + 1]) == {1} or line.follows(held[-1])
    return (is_due and len(held) < DECK_SIZE) or (line.size > 0 and _are_52_ranks(lines))


def _are_52_ranks(lines: list[Line]) -> bool:
    """Whether these lines start with a whole deck that has no suits."""
    fit = sum(total <= DECK_SIZE for total in accumulate(line.size for line in lines))
    ranks = cards_in(lines[:fit])
    return not has_suits(ranks) and different_cards(ranks) == DECK_SIZE


def _starts_another(held: list[Line], below: list[Line]) -> bool:
    """Whether the next line of cards is a second apex, another deck, or mostly repeats."""
    line, sizes = below[0], [line.size for line in held + below[:2]]
    had, has = different_cards(cards_in(held)), different_cards(cards_in([*held, line]))
    is_apex = sizes[len(held) :] == [1, 2] and below[1].kind == "cards"
    has_repeats = is_apex and different_cards(cards_in(held + below[:2])) < sum(sizes)
    if has_repeats and (sizes[:2] == [1, 2] or has == DECK_SIZE):
        return True  # It is the next deal's, even if this one lacks that very card.
    if line.size == 1 and _are_52_ranks(below) and not _are_52_ranks(held + below):
        return True
    if has_suits(cards_in([line])) and not has_suits(cards_in(held)):
        return _is_meant_as_a_deal(held) and sizes[: len(held) + 1] != [1, 2]
    is_too_much = len(cards_in([*held, line])) >= DECK_SIZE + (has > had)
    return is_too_much and ((has - had) * 2 < line.size or line.size > _NEARLY_WHOLE)


def _is_meant_as_a_deal(lines: list[Line]) -> bool:
    """A few ranks are a note, such as `Passes: 3`."""
    words = cards_in(lines)
    return has_suits(words) or len(words) > KING or any(line.in_list for line in lines)


def _peek(lines: Lines, *, past_a_pause: bool) -> list[Line]:
    """Enough of the next lines for a deal, up to a pause. `lines` is a `tee`, and keeps them."""
    ahead = islice(tee(lines)[1], MOST_LINES)
    below = (line for line in ahead if not line or line.kind != "title")
    ready = takewhile(bool, dropwhile(not_, below) if past_a_pause else below)
    return list(islice(filter(None, ready), DECK_SIZE))


def _without_titles(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.kind != "title"]
