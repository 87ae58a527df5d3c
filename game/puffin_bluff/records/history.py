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
RECENT = HISTORY + "recent:"
DAILY = HISTORY + "daily:"
OLDER = HISTORY + "older:"


def read(storage: Storage, *sections: str) -> list[Result]:
    pages = storage.each(sections, PAGE, bool)
    if None in pages.values():  # Its results may just have been bound into another page.
        pages = storage.each(sections, PAGE, bool)
    return merged(result for page in pages.values() for result in page or ())


def size(storage: Storage) -> int:
    """How many games there are. Of the bound pages, it reads only the names."""
    bound = (name for name in storage.names(HISTORY) if not name.startswith(RECENT))
    counts = (name.rpartition(":")[2].partition("-")[0] for name in bound)
    return len(read(storage, RECENT)) + sum(int(count) for count in counts if count.isdecimal())


def add(storage: Storage, result: Result) -> None:
    if news_among([result], read(storage, RECENT)):
        storage.put(_page_name(RECENT, [result]), PAGE, [result])


def bind_pages(storage: Storage) -> None:
    """Bind small pages together, and move all but the recent results out of start-up's way."""
    if len(storage.names(RECENT)) <= RECENT_PAGES:
        return
    full = tuple(f"{section}{PAGE_SIZE}-" for section in (DAILY, OLDER))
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
        section = RECENT if is_recent else DAILY if result.day else OLDER
        sections.setdefault(section, []).append(result)
    return {
        _page_name(section, page := held[start : start + PAGE_SIZE]): page
        for section, held in sections.items()
        for start in range(0, len(held), PAGE_SIZE)
    }


def _page_name(section: str, results: list[Result]) -> str:
    return f"{section}{len(results)}-{fingerprint(text_of(PAGE, results))}"
