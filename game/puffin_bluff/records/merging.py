"""How an exported file is merged into what is kept. Facts merge by union, so none is lost."""

from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter
from typing import Any, NamedTuple

from puffin_bluff.deals.graded import FURTHER_KIND
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.play.counting import Result, counted, counts_as, merged, news_among
from puffin_bluff.play.stars import BestResults
from puffin_bluff.play.statistics import best_of_each
from puffin_bluff.play.streaks import NO_STREAKS, Streaks, at_worst
from puffin_bluff.policies import policy_of
from puffin_bluff.records.backup import Backup
from puffin_bluff.records.best_results import PATH, STARS, WINS
from puffin_bluff.records.endings import ENDINGS
from puffin_bluff.records.games import GAME, PLACES, SPARES, SavedGame
from puffin_bluff.records.history import pages_of
from puffin_bluff.records.ledger import Ledger
from puffin_bluff.records.puzzle_tries import FIRST_TRIES, OWN_SLIPS
from puffin_bluff.records.records import Records
from puffin_bluff.records.results import PAGE
from puffin_bluff.records.schema import Schema
from puffin_bluff.records.small_records import CHOICES, DEALT, STREAKS, latest
from puffin_bluff.records.storage import Storage
from puffin_bluff.settings import Settings
from puffin_bluff.words.reasons import Why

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


def merge(backup: Backup, records: Records, storage: Storage) -> Gains:
    """A second import of the same file changes nothing."""
    own = records.results()
    results = news_among(backup.results, own)
    union = merged([*own, *results]) if results else own
    placing = _Placing(records, storage, backup, own)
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
    apart = {saved.deal.tag for saved in games.values() if not saved.policy.can_be_spare}
    has_stars = any(name.startswith(STARS.name) for name in changes)
    gains = Gains(
        finished=len({counts_as(result.id) for result in results}),
        in_progress=len(brought),
        spare=sum(name.startswith(SPARES) for name in brought),
        ended=placing.ended,
        settings="settings" in changes,
        replays=_bettered(union, records.facts(STARS), backup.facts[STARS]) if has_stars else 0,
        puzzles=len(apart | _changed_puzzles(changes, records)),
        streak="streaks" in changes and not results,
    )
    is_needed = any(not name.startswith(ENDINGS.name) for name in changes)
    if changes and not storage.put_now(changes, undo=True) and is_needed:
        raise Why.FILE_DOES_NOT_FIT.error()
    return gains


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


def _changed_puzzles(changes: Changes, records: Records) -> set[str]:
    """Each whose facts have gained, by its tag. A date's two have their kinds too."""
    changed = set()
    ledgers: tuple[Ledger[Any, Any], ...] = (PATH, WINS, FIRST_TRIES, OWN_SLIPS)
    for ledger in ledgers:
        known = records.facts(ledger)
        for facts in (facts for schema, facts in changes.values() if schema is ledger.schema):
            keys = (key for key, fact in facts.items() if known.get(key) != fact)
            changed |= {" ".join(key) if ledger is WINS else str(key) for key in keys}
    return {name.removeprefix(f"{FURTHER_KIND} ") for name in changed}


def _bettered(results: Sequence[Result], own: BestResults, offered: BestResults) -> int:
    before = best_of_each(results, own)
    after = best_of_each(results, STARS.union(own.items(), offered.items()))
    return sum(old.against(after[key]) != after[key] for key, old in before.items())


class _Placing:
    """Where the file's games go. One that is in progress here gives way only to itself."""

    def __init__(
        self, records: Records, storage: Storage, backup: Backup, results: Sequence[Result]
    ) -> None:
        """`results` are those that were here before the import."""
        self._storage = storage
        self._offered = {saved.id: saved for saved in backup.placed + backup.spares}
        self._their_endings, self._endings = backup.facts[ENDINGS], records.facts(ENDINGS)
        self._their_wins = {result.id: result for result in backup.results if result.won}
        self._finished = {result.id for result in results}
        policies = (policy_of(result.deal) for result in results)
        self._won_places = {policy.place for policy in policies if policy.counts_once}
        self.ended = 0  # games that were in progress here

        own = records.saved_games(PLACES)
        self._games = {name: self._latest(name, saved) for name, saved in own.items()}
        ids = {saved.id for saved in own.values()}
        for saved in self._offered.values():
            if saved.id not in ids and not self._is_over(saved):
                self._place(saved)
        # By name. None is a removal.
        self.changes = {name: new for name, new in self._games.items() if new != own.get(name)}

    def _latest(self, name: str, saved: SavedGame) -> SavedGame | None:
        """What becomes of a game that is here."""
        if saved.won:
            return saved
        copy = self._offered.get(saved.id)
        if copy and copy.in_progress and copy.place == saved.place:
            saved = saved.merged_with(copy)
        if not (won := self._won_elsewhere(saved)):
            return saved
        self.ended += saved.policy.can_be_spare
        return won if name == saved.place else None

    def _won_elsewhere(self, saved: SavedGame) -> SavedGame | None:
        """This very game, played on to a win. One that was given up elsewhere goes on here."""
        copy, result = self._offered.get(saved.id), self._their_wins.get(saved.id)
        elapsed_ms = (result or copy or saved).elapsed_ms
        for end in sorted(self._their_endings.get(saved.id, ()), key=attrgetter("moves")):
            if saved.in_progress and end.completes(saved) and (result or saved.practice):
                won = saved._replace(won=True, aids=end.aids, moves=end.moves, redo="")
                with suppress(MalformedError):
                    won.restore()
                    return won._replace(revision=end.revision, elapsed_ms=elapsed_ms)
        return None

    def _is_over(self, saved: SavedGame) -> bool:
        """Whether it has ended here, and has gone no further in the file."""
        if endings := self._endings.get(saved.id):
            return saved.won or any(ending.revision >= saved.revision for ending in endings)
        return saved.id in self._finished

    def _place(self, saved: SavedGame) -> None:
        held, policy = self._games.get(saved.place), saved.policy
        is_taken = (
            (held and (held.in_progress or (held.won and (saved.won or policy.counts_once))))
            or saved.place in self._won_places
            or self._storage.is_unreadable(saved.place)
        )
        if not is_taken and (saved.in_progress or policy.has_own_place):
            self._games[saved.place] = saved
        elif saved.in_progress and policy.can_be_spare:
            self._games[saved.spare_name] = saved
