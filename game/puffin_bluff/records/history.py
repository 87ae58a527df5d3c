"""Finished games, in pages that are named after their contents and so never change.

Tabs share no lock, but they cannot lose each other's games: a result is added as a page of its
own, a page is removed only once its results are in another, and reading merges whatever is there.
"""

from collections.abc import Sequence

from puffin_bluff.play.counting import Result, merged, news_among
from puffin_bluff.records.results import PAGE
from puffin_bluff.records.storage import Storage, fingerprint, text_of

RECENT_RESULTS = 100
RECENT_PAGES = 20  # Any more, and they are bound together.
PAGE_SIZE = 250

# Three sections, so that start-up reads only the first and the calendar only the first two.
HISTORY = "history:"
_RECENT = HISTORY + "recent:"
_DAILY = HISTORY + "daily:"
_OLDER = HISTORY + "older:"


class History:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def recent(self) -> list[Result]:
        """At least the latest `RECENT_RESULTS`, and every loss that awaits its verdict."""
        return self._read(_RECENT)

    def daily_wins(self) -> list[Result]:
        return [result for result in self._read(_RECENT, _DAILY) if result.day and result.won]

    def everything(self) -> list[Result]:
        return self._read(HISTORY)

    def size(self) -> int:
        """How many games there are. Of the bound pages, it reads only the names."""
        bound = (name for name in self._storage.names(HISTORY) if not name.startswith(_RECENT))
        counts = (name.rpartition(":")[2].partition("-")[0] for name in bound)
        return len(self.recent()) + sum(int(count) for count in counts if count.isdecimal())

    def _read(self, *sections: str) -> list[Result]:
        pages = self._storage.each(sections, PAGE, bool)
        if None in pages.values():  # Its results may just have been bound into another page.
            pages = self._storage.each(sections, PAGE, bool)
        return merged(result for page in pages.values() for result in page or ())


def add(storage: Storage, result: Result) -> None:
    if news_among([result], History(storage).recent()):
        storage.put(_page_name(_RECENT, [result]), PAGE, [result])


def bind_pages(storage: Storage) -> None:
    """Bind small pages together, and move all but the recent results out of start-up's way."""
    if len(storage.names(_RECENT)) <= RECENT_PAGES:
        return
    full = tuple(f"{section}{PAGE_SIZE}-" for section in (_DAILY, _OLDER))
    names = tuple(name for name in storage.names(HISTORY) if not name.startswith(full))
    old = {name: page for name, page in storage.each(names, PAGE, bool).items() if page is not None}
    new = pages_of(merged(result for page in old.values() for result in page))
    if storage.put_now({name: (PAGE, page) for name, page in new.items()}, undo=False):
        storage.remove_now(old.keys() - new.keys())


def pages_of(results: Sequence[Result]) -> dict[str, list[Result]]:
    """The pages, by name, that hold `results` (oldest first)."""
    sections: dict[str, list[Result]] = {}
    for age, result in zip(reversed(range(len(results))), results, strict=True):
        is_recent = age < RECENT_RESULTS or result.winnable is None
        section = _RECENT if is_recent else _DAILY if result.day else _OLDER
        sections.setdefault(section, []).append(result)
    return {
        _page_name(section, page := held[start : start + PAGE_SIZE]): page
        for section, held in sections.items()
        for start in range(0, len(held), PAGE_SIZE)
    }


def _page_name(section: str, results: list[Result]) -> str:
    return f"{section}{len(results)}-{fingerprint(text_of(PAGE, results))}"
