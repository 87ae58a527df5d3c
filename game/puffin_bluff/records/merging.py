"""How an exported file is merged into what is kept. Facts merge by union, so none is lost."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from puffin_bluff.play.counting import Result, counted, counts_as, fact_of, merged
from puffin_bluff.play.stars import BestResults
from puffin_bluff.play.statistics import best_of_each
from puffin_bluff.play.streaks import NO_STREAKS, Streaks, at_worst
from puffin_bluff.records.backup import Backup
from puffin_bluff.records.best_results import STARS
from puffin_bluff.records.endings import ENDINGS
from puffin_bluff.records.games import GAME, SPARES
from puffin_bluff.records.history import pages_of
from puffin_bluff.records.placing import Placing
from puffin_bluff.records.records import Records
from puffin_bluff.records.results import PAGE
from puffin_bluff.records.schema import Schema
from puffin_bluff.records.small_records import CHOICES, DEALT, latest
from puffin_bluff.records.storage import Storage
from puffin_bluff.records.streaks import STREAKS
from puffin_bluff.settings import Settings

Changes = dict[str, tuple[Schema[Any], Any]]  # the records to write, by name; None is a removal


class Gains(NamedTuple):
    """What an import brought in."""

    finished: int
    in_progress: int
    spare: int  # of those in progress
    ended: int  # games that were in progress here, and are finished in the file
    settings: bool
    replays: int = 0  # deals whose best win is now a replay from the file
    puzzles: int = 0  # that are now won, won better, or further on
    streak: bool = False  # a longer one, though no game is new


def changes_for(backup: Backup, records: Records, storage: Storage) -> tuple[Changes, Gains]:
    """A second import of the same file finds none."""
    own = records.history.everything()
    known = dict(zip(map(fact_of, own), own, strict=True))
    results = [result for result in backup.results if _is_news(result, known.get(fact_of(result)))]
    union = merged([*own, *results]) if results else own
    placing = Placing(records, storage, backup, own)
    streaks = _streaks(backup, records.streaks(), own, union)
    changes: Changes = {
        # The streaks come first: a page that is killed halfway could not work them out again.
        **({"streaks": (STREAKS, streaks)} if streaks else {}),
        **{name: (PAGE, page) for name, page in pages_of(results).items()},
        **{name: (GAME, saved) for name, saved in placing.changes.items()},
        **_changed_lists(backup, records),
        **_changed_ledgers(backup, storage),
    }
    changes = {name: change for name, change in changes.items() if not storage.is_unreadable(name)}
    games = {name: saved for name, saved in placing.changes.items() if saved and saved.started_on}
    brought = [name for name, saved in games.items() if saved.policy.can_be_spare and not saved.won]
    path = changes["path"][1] if "path" in changes else {}
    apart = {saved.deal.tag for saved in games.values() if not saved.policy.can_be_spare}
    apart |= {str(number) for number, _ in path.items() - records.progress().best.items()}
    has_stars = any(name.startswith(STARS.name) for name in changes)
    return changes, Gains(
        finished=len({counts_as(result.id) for result in results}),
        in_progress=len(brought),
        spare=sum(name.startswith(SPARES) for name in brought),
        ended=placing.ended,
        settings="settings" in changes,
        replays=_bettered(union, records.facts(STARS), backup.facts[STARS]) if has_stars else 0,
        puzzles=len(apart),
        streak="streaks" in changes and not results,
    )


def _is_news(result: Result, known: Result | None) -> bool:
    return known is None or (result != known and result.outranks(known))


def _streaks(
    backup: Backup, stored: Streaks, own: Sequence[Result], union: Sequence[Result]
) -> Streaks | None:
    """The longer of each, here, in the file or in both together. None if nothing is new."""
    games = counted(union)
    theirs = backup.streaks.after(at_worst(counted(backup.results))).unless_ended(games)
    ours = stored.after(counted(own))
    if union is own:
        return longest if (longest := ours.raised_to(theirs)) != ours else None
    return NO_STREAKS.after(at_worst(games), ours.stamp).raised_to(ours).raised_to(theirs)


def _changed_lists(backup: Backup, records: Records) -> Changes:
    settings, dealt = records.settings(), records.dealt()
    lists = (
        ("settings", CHOICES, settings, Settings(**{**backup.settings.chosen, **settings.chosen})),
        ("dealt", DEALT, dealt, latest(backup.dealt, dealt)),
    )
    return {name: (schema, after) for name, schema, before, after in lists if after != before}


def _changed_ledgers(backup: Backup, storage: Storage) -> Changes:
    """The moves come last, from the latest back, since they give way to all else."""
    ledgers = sorted(backup.facts, key=lambda ledger: ledger is ENDINGS)
    return {
        name: (ledger.schema, facts)
        for ledger in ledgers
        for name, facts in sorted(ledger.records_with(storage, backup.facts[ledger]).items())[::-1]
    }


def _bettered(results: Sequence[Result], own: BestResults, offered: BestResults) -> int:
    before = best_of_each(results, own)
    after = best_of_each(results, STARS.union(own.items(), offered.items()))
    return sum(
        old._replace(par=new.par) != new
        for old, new in zip(before.values(), after.values(), strict=True)
    )
