"""Where an imported file's games go. One that is in progress here gives way only to itself."""

from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter

from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.play.counting import Result
from puffin_bluff.policies import policy_of
from puffin_bluff.records.backup import Backup
from puffin_bluff.records.endings import ENDINGS
from puffin_bluff.records.games import PLACES, SavedGame
from puffin_bluff.records.records import Records
from puffin_bluff.records.storage import Storage


class Placing:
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
