"""The ways to change what is kept. Each change waits in memory until `flush`."""

from datetime import date
from typing import TYPE_CHECKING

from puffin_bluff.deals.companions import COMPANIONS
from puffin_bluff.deals.identity import name_of, ranks_of
from puffin_bluff.engine.setup import DealKey
from puffin_bluff.play.counting import GameFinished, Result, results_of
from puffin_bluff.play.game import Game
from puffin_bluff.play.level import FirstTry
from puffin_bluff.play.own_slips import OwnSlip
from puffin_bluff.play.stars import BestResult, StarsKey
from puffin_bluff.play.statistics import best_of_each
from puffin_bluff.play.walkthrough import Walkthrough
from puffin_bluff.policies import policy_of
from puffin_bluff.policies.policy import GAMES
from puffin_bluff.records import endings, history, small_records
from puffin_bluff.records.aids import EARLY_AIDS, SOLVED
from puffin_bluff.records.best_results import PATH, STARS, WINS
from puffin_bluff.records.endings import ENDINGS, endings_of
from puffin_bluff.records.games import GAME, SPARES, SavedGame
from puffin_bluff.records.puzzle_tries import FIRST_TRIES, OWN_SLIPS
from puffin_bluff.records.records import Records
from puffin_bluff.records.results import MAX_STAMP
from puffin_bluff.records.small_records import LONGEST_DRAFT, Draft, LastShown, latest
from puffin_bluff.records.tries import TRIES
from puffin_bluff.settings import Settings

if TYPE_CHECKING:
    from puffin_bluff.records.backup import Backup
    from puffin_bluff.records.merging import Gains


class WritableRecords(Records):
    _removed_win: Game | None = None  # still on the table, though another tab has cleared it away
    _last_save: SavedGame | None = None

    def flush(self) -> None:
        self._storage.flush()

    def save_settings(self, settings: Settings) -> None:
        self._storage.put("settings", small_records.CHOICES, settings)

    def save_last_shown(self, shown: LastShown) -> None:
        if shown != self.last_shown():
            self._storage.put("current", small_records.LAST_SHOWN, shown)

    def save_draft(self, draft: Draft) -> None:
        is_worth_keeping = draft != Draft() and len(draft.text) <= LONGEST_DRAFT
        self._storage.put("draft", small_records.DRAFT, draft if is_worth_keeping else None)

    def save_walkthrough(self, walkthrough: Walkthrough | None) -> None:
        self._storage.put("walkthrough", small_records.WALKTHROUGH, walkthrough)

    def note_reminded(self, games: int) -> None:
        self._storage.put("reminded", small_records.REMINDED, games)

    def note_solved(self, key: DealKey) -> None:
        SOLVED.add(self._storage, ranks_of(key), value=True)

    def note_best(self, key: StarsKey, best: BestResult) -> None:
        """The best win stays. A par that was worked out here corrects one that was imported."""
        (deal, rules), known = key, self.best_result(key)
        if (merged := best.merged_with(known)) != known:
            STARS.add(self._storage, (name_of(deal), rules), merged)

    def note_puzzle(self, number: int, best: BestResult) -> None:
        PATH.add(self._storage, number, best)

    def note_win(self, kind: str, tag: str, best: BestResult) -> None:
        WINS.add(self._storage, (kind, tag), best)

    def note_first_try(self, number: int, *, is_solved: bool) -> None:
        """A clock that has gone back must not put it before an earlier one."""
        if number not in (tries := self.first_tries()):
            stamp = max([self._now_ms(), *(first.stamp + 1 for first in tries.values())])
            FIRST_TRIES.add(self._storage, number, FirstTry(min(stamp, MAX_STAMP), is_solved))

    def note_own_slip(self, game_id: str, slip: OwnSlip) -> None:
        OWN_SLIPS.add(self._storage, game_id, slip)

    def note_verdict(self, loss: Result, *, winnable: bool) -> None:
        history.add(self._storage, loss._replace(winnable=winnable))

    def catch_up(self, game: Game) -> Game:
        """`game`, which was saved as it stands; or what has been put in its place since."""
        place = policy_of(game.deal).place
        written, stored = self._storage.last_seen(place, GAME), self.saved_game(place)
        if stored and stored is self._last_save and stored.id == game.id:
            return game  # Before nearly every tap, the store holds just what this tab put there.
        ours = SavedGame.of(game)
        if stored is None:
            self._removed_win = game if ours.won else None
            return game
        if stored.is_same_play(ours):
            game.elapsed_ms = max(game.elapsed_ms, stored.elapsed_ms)
            return game
        if written and ours.is_same_play(written) and stored.is_earlier_copy_of(written):
            # Tabs share no lock, so another may save its clock over a move that it hasn't seen.
            self._storage.put(ours.place, GAME, written)
            return game
        return self.restore(ours.place) or game

    def save_game(self, game: Game, today: date, clock_slack_ms: int = 0) -> bool:
        """Put `game` in its place, and say whether that changed anything.

        A result is stored before the game that it ends or replaces. A page that is killed between
        the two comes back to the game as it was, and its id keeps it from counting twice.
        """
        saved = SavedGame.of(game)
        held = self._storage.last_seen(saved.place, GAME)
        is_clock_saved = held and saved.elapsed_ms <= held.elapsed_ms + clock_slack_ms
        if (is_clock_saved and saved.is_same_play(held)) or game is self._removed_win:
            return False
        is_placed = held and held.id == game.id
        last_save = held if is_placed else self._storage.get(saved.spare_name, GAME)
        if held and not is_placed:
            self._displace(held, today, is_swap=bool(last_save) or saved.won)
        # A past win that is only shown again has finished already.
        if saved.won and ((last_save and not last_save.won) or not self._has_ended(saved)):
            self._finish(game, today)
        revision = saved.revision_after(last_save) if last_save else len(game.moves)
        saved = saved._replace(revision=revision)
        if not saved.in_progress:
            self._note_facts(saved)
        self._storage.put(saved.place, GAME, saved)
        self._last_save = saved
        return True

    def note_dealt(self, game: Game) -> None:
        """A new deal is also the moment to tidy up."""
        policy, kind, number = policy_of(game.deal), game.deal.kind, game.deal.setup.number
        if number and not policy.has_own_place:
            self._storage.put("dealt", small_records.DEALT, latest(self.dealt(), [number]))
        if policy.counts and (game.practice or not number):
            self._gather_best(game)
        history.bind_pages(self._storage)
        self.flush()  # A spare is the only safe copy until its game is stored in its place.
        if not self.has_unsaved and (spares := self.games_under(SPARES)):
            for name in spares.keys() - self.saved_games().keys():
                self._storage.put(name, GAME, None)
        if policy.wins_kept:
            alike = (s for s in self.games_under(policy.prefix).values() if s.deal.kind == kind)
            others = [saved for saved in alike if saved.place != policy.place]
            # The aids of a practice game have no ledger to wait in.
            unstarted = [s for s in others if not (s.started_on or (s.practice and s.aids))]
            for saved in unstarted + [saved for saved in others if saved.won][: -policy.wins_kept]:
                self._note_facts(saved)
                self._storage.put(saved.place, GAME, None)

    def import_backup(self, backup: "Backup") -> "Gains":
        """Merge in an exported file, or raise `MalformedError` and change nothing."""
        from puffin_bluff.records.merging import merge  # The start does not wait for it.

        return merge(backup, self, self._storage)

    def clear_history(self) -> None:
        """The games in progress stay, and so do the settings, the Cliff Path and the level."""
        storage = self._storage
        # Even a settled game is read again: another tab may have cleared it, and begun another.
        games = set(filter(self.saved_game, storage.names((GAMES, SPARES))))
        live = {name for name, saved in self.saved_games().items() if not saved.belongs_to_history}
        ledgers = [ledger.name for ledger in (ENDINGS, STARS, SOLVED, EARLY_AIDS, TRIES, OWN_SLIPS)]
        companions = (f"{WINS.name}:{kind}" for kind in COMPANIONS)
        cleared = (history.HISTORY, *ledgers, *companions, "streaks", "reminded", "damaged:")
        names = [name for prefix in cleared for name in storage.names(prefix)]
        storage.remove_now([*(games - live), *names])

    def _displace(self, held: SavedGame, today: date, *, is_swap: bool) -> None:
        """A spare or a past win only changes places with it. In its own place it is never lost."""
        waits = is_swap or (held.policy.has_own_place and not held.practice)
        if held.in_progress and waits and held.policy.can_be_spare:
            self._storage.put(held.spare_name, GAME, held)
            return
        if held.in_progress and (given_up := self.restore(held.place)):
            self._finish(given_up, today)
        self._note_facts(held)
        if self._storage.get(held.spare_name, GAME):  # It was left over when it took this place.
            self._storage.put(held.spare_name, GAME, None)

    def _has_ended(self, saved: SavedGame) -> bool:
        """Its moves are noted after its result, so then that is in too."""
        return any(ending.moves == saved.moves for ending in endings.of_game(self._storage, saved))

    def _note_facts(self, saved: SavedGame) -> None:
        """Whatever must outlast its place, of a game that has ended or has not begun."""
        if saved.started_on:
            if not (saved.won and self._has_ended(saved)):
                ENDINGS.add(self._storage, saved.id, endings_of(saved))
            if saved.tries > 1 or (saved.tries and saved.practice):
                TRIES.add(self._storage, ranks_of(saved.deal.key), saved.tries)
        elif saved.aids and not saved.practice:
            EARLY_AIDS.add(self._storage, (ranks_of(saved.deal.key), saved.deal.rules), saved.aids)

    def _gather_best(self, game: Game) -> None:
        """From the history and from the deal's other names, both too slow to read at each move."""
        stars_key = game.deal.key, game.rules
        earlier = results_of(game.deal.key, self.results())
        for (_, rules), best in best_of_each(earlier, self.facts(STARS)).items():
            if rules == game.rules:
                self.note_best(stars_key, self.best_result(stars_key).merged_with(best))

    def _finish(self, game: Game, today: date) -> None:
        """The one way by which a win or a loss is recorded."""
        policy = policy_of(game.deal)
        if result := policy.result(GameFinished(game, self.next_stamp(), today)):
            history.add(self._storage, result)
        policy.keep_best(self, game.as_best)
