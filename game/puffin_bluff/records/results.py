"""A page of finished games, each on one line of text."""

import re
from contextlib import suppress
from functools import cache, partial

from puffin_bluff.deals.deal import KINDS
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.counting import Result
from puffin_bluff.policies import POLICIES
from puffin_bluff.records import notation
from puffin_bluff.records.games import MAX_ELAPSED_MS
from puffin_bluff.records.schema import Fields, Schema, field, parse_date
from puffin_bluff.words.reasons import Why

MAX_STAMP = 10**15 - 1

_APART = "!"
_KINDS = {kind[0]: kind for kind in KINDS}
_OUTCOMES = {  # won, winnable, on time
    "w": (True, True, False),
    "t": (True, True, True),
    "l": (False, True, False),
    "x": (False, False, False),
    "q": (False, None, False),
}
_OUTCOME_LETTERS = {outcome: letter for letter, outcome in _OUTCOMES.items()}
_CODE = f"{notation.RULES_PATTERN}[{''.join(_KINDS)}][{''.join(_OUTCOMES)}]"
_LINE = (
    rf"({notation.WORD_PATTERN}) ([0-9]{{1,15}}) ([0-9]{{8}}) (\w{{1,52}})"
    rf"({_APART}?)(?:@([0-9]{{8}}))?"
    rf" ({_CODE}\+?) ([0-9]{{1,9}}) ([0-9]{{1,12}}) ([0-9]{{1,9}})((?: {notation.WORD_PATTERN})*)"
)


def _line(result: Result) -> str:
    day = f"@{notation.date_text(result.day)}" if result.day else ""
    deal = notation.deal_text(result.deal_key) + _APART * result.counts_apart
    outcome = _OUTCOME_LETTERS[result.won, result.winnable, result.on_time]
    code = notation.rules_text(result.rules) + result.kind[0] + outcome
    return (
        f"{result.id} {result.stamp} {notation.date_text(result.finished_on)} "
        f"{deal}{day} {code}{'+' * result.aided} "
        f"{result.move_count} {min(result.elapsed_ms, MAX_ELAPSED_MS)} {result.score}"
        f"{result.extras}"
    )


def _parse(fields: Fields) -> list[Result]:
    match = re.compile(_LINE).fullmatch
    rows = []
    for line in field(fields, "results", list):
        if not (row := isinstance(line, str) and match(line)):
            raise Why.NOT_A_RESULT.error(text=line)
        rows.append(row.groups())
    if not rows:
        return []
    # A column at a time, which is twice as quick: Statistics may have 10,000 lines to read.
    ids, stamps, finished, deals, apart, days, codes, *figures, extras = zip(*rows, strict=True)
    for code, is_dated in set(zip(codes, map(bool, days), strict=True)):
        if is_dated != (_KINDS[code[2]] in POLICIES):  # The date is its tag.
            raise Why.NOT_A_RESULT.error(text=code)
    dates = {text: text and parse_date(text, "results") for text in {*finished, *days}}
    columns = (
        ids,
        map(int, stamps),
        map(dates.get, finished),
        map(notation.parse_deal, deals),
        map(dates.get, days),
        *zip(*map(_parse_code, codes), strict=True),
        *(map(int, column) for column in figures),
        extras,
        map(bool, apart),
    )
    return list(map(Result._make, zip(*columns, strict=True)))


@cache
def _parse_code(code: str) -> tuple[Rules, str, bool, bool | None, bool, bool]:
    rules = notation.RULES[code[:2]]
    return (rules, _KINDS[code[2]], *_OUTCOMES[code[3]], code.endswith("+"))


def _salvage(text: str) -> list[Result] | None:
    results = []
    for match in re.finditer(f'"({_LINE})"', text):
        with suppress(MalformedError):
            results += _parse({"results": [match[1]]})
    return results or None


def with_typed_deals_apart(fields: Fields) -> Fields:
    """Up to version 2, typed cards earned stars apart from any equal deal. Those stars stay."""
    mark = partial(re.compile(r"^\S+ \S+ \S+ [A-Za-z]{52}(?=[ @])").sub, rf"\g<0>{_APART}")
    lines = field(fields, "results", list)
    return {**fields, "results": [mark(line) if isinstance(line, str) else line for line in lines]}


PAGE: Schema[list[Result]] = Schema(
    _parse,
    lambda results: {"results": [_line(result) for result in results]},
    upgrades=(
        dict,  # Version 2 only allows more: extras, and any rule set.
        with_typed_deals_apart,
    ),
    salvage=_salvage,
)
