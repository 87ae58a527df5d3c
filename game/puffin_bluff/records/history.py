"""Finished games, in pages that are named after their contents and so are never rewritten.

Tabs share no lock, but they cannot lose each other's games: a result is added as a page of its
own, a page is removed only once its results are in another, and reading merges whatever is there.
"""

from collections.abc import Iterable, Sequence
from functools import partial

from puffin_bluff.records.envelope import Fields, list_field, seal
from puffin_bluff.records.result import MAX_STAMP, Result, merged, parse_results, salvage_results
from puffin_bluff.records.vault import Vault, fingerprint

RECENT_RESULTS = 100
RECENT_PAGES = 20  # Any more, and they are bound together.
PAGE_SIZE = 250

# Three shelves, so that start-up reads only the first and the calendar only the first two.
_HISTORY = "history:"
_RECENT = _HISTORY + "recent:"
_DAILY = _HISTORY + "daily:"
_OLDER = _HISTORY + "older:"


class History:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def recent(self) -> list[Result]:
        """At least the latest `RECENT_RESULTS`, and every loss that awaits its verdict."""
        return self._read_shelves(_RECENT)

    def daily_wins(self) -> list[Result]:
        results = self._read_shelves(_RECENT, _DAILY)
        return [result for result in results if result.day and result.won]

    def everything(self) -> list[Result]:
        return self._read_shelves(_HISTORY)

    def next_stamp(self, now_ms: int) -> int:
        latest = max((result.stamp for result in self.recent()), default=0)
        return min(max(int(now_ms), latest + 1), MAX_STAMP)

    def add(self, result: Result) -> None:
        rivals = (other for other in self.recent() if other.identity == result.identity)
        if all(map(result.outranks, rivals)):
            self._vault.write(*_page(_RECENT, [result]))

    def tidy(self) -> None:
        """Bind small pages together, and move all but the recent results out of start-up's way."""
        names = self._vault.names(_RECENT)
        if len(names) <= RECENT_PAGES:
            return
        for shelf in (_DAILY, _OLDER):
            full = f"{shelf}{PAGE_SIZE}-"
            names += [name for name in self._vault.names(shelf) if not name.startswith(full)]
        old_pages = {name: page for name in names if (page := self._load(name)) is not None}
        new_pages = pages_of(merged(result for page in old_pages.values() for result in page))
        if self._vault.write_all(new_pages, undo=False):
            for name in old_pages.keys() - new_pages.keys():
                self._vault.write(name, None)

    def _read_shelves(self, *shelves: str) -> list[Result]:
        pages = self._pages_on(shelves)
        if None in pages:  # Its results may just have been salvaged, or bound into another page.
            pages = self._pages_on(shelves)
        return merged(result for page in pages for result in page or ())

    def _pages_on(self, shelves: tuple[str, ...]) -> list[list[Result] | None]:
        names = self._vault.names(_HISTORY)
        return [self._load(name) for name in names if name.startswith(shelves)]

    def _load(self, name: str) -> list[Result] | None:
        return self._vault.load(name, parse_page, partial(self._salvage, name))

    def _salvage(self, name: str, text: str) -> None:
        if results := salvage_results(text):
            shelf = name[: name.rindex(":") + 1]
            self._vault.write(*_page(shelf, results))


def page_fields(results: Iterable[Result]) -> Fields:
    return {"results": [str(result) for result in results]}


def parse_page(fields: Fields) -> list[Result]:
    return parse_results(list_field(fields, "results", str))


def pages_of(results: Sequence[Result]) -> dict[str, str]:
    """The records, by name, that hold `results` (oldest first)."""
    shelves: dict[str, list[Result]] = {_OLDER: [], _DAILY: [], _RECENT: []}
    for age, result in enumerate(reversed(results)):
        if age < RECENT_RESULTS or result.winnable is None:
            shelves[_RECENT].append(result)
        else:
            shelves[_DAILY if result.day else _OLDER].append(result)
    return dict(
        _page(shelf, newest_first[::-1][start : start + PAGE_SIZE])
        for shelf, newest_first in shelves.items()
        for start in range(0, len(newest_first), PAGE_SIZE)
    )


def _page(shelf: str, results: Sequence[Result]) -> tuple[str, str]:
    text = seal(page_fields(results))
    return f"{shelf}{len(results)}-{fingerprint(text)}", text
