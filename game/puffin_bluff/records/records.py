"""What may be asked of everything that is kept. `saving.py` adds the ways to change it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date

from puffin_bluff.deals.companions import COMPANIONS
from puffin_bluff.deals.daily import FIRST_DAY
from puffin_bluff.deals.identity import ranks_of
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import DealKey
from puffin_bluff.play.calendar import Calendar, Daily, DailyWin, wins_of_month
from puffin_bluff.play.counting import Filter, Result
from puffin_bluff.play.game import Aid, Game
from puffin_bluff.play.level import FirstTries
from puffin_bluff.play.own_slips import OwnSlips
from puffin_bluff.play.path import Progress
from puffin_bluff.play.stars import BestResult, StarsKey
from puffin_bluff.play.statistics import Statistics
from puffin_bluff.play.streaks import NO_STREAKS, Streaks
from puffin_bluff.play.walkthrough import Walkthrough
from puffin_bluff.policies import policy_of
from puffin_bluff.policies.daily import days_of, place_of
from puffin_bluff.policies.policy import GAMES, ORDINARY_PLACE
from puffin_bluff.records import best_results, endings, history, small_records
from puffin_bluff.records.aids import EARLY_AIDS, SOLVED
from puffin_bluff.records.best_results import PATH, STARS, WINS, section_of_tag
from puffin_bluff.records.endings import ENDINGS
from puffin_bluff.records.games import GAME, SPARES, SavedGame
from puffin_bluff.records.ledger import K, Ledger, V
from puffin_bluff.records.puzzle_tries import FIRST_TRIES, OWN_SLIPS
from puffin_bluff.records.results import MAX_STAMP
from puffin_bluff.records.small_records import Draft, LastShown
from puffin_bluff.records.storage import PREFIX, Storage, Store
from puffin_bluff.records.tries import TRIES
from puffin_bluff.settings import Settings


class Records:
    """Other tabs share the store, so each answer is read afresh, except while `remembering`."""

    def __init__(self, store: Store, now_ms: Callable[[], int]) -> None:
        self._storage = Storage(store, expendable=(ENDINGS.name, ENDINGS.schema))
        self._now_ms = now_ms
        self.remembering, self.faults = self._storage.remembering, self._storage.faults

    @property
    def has_unsaved(self) -> bool:
        """Whether something is held only in memory. Every later save tries it again."""
        return self._storage.has_unsaved

    def settings(self) -> Settings:
        return self._storage.get("settings", small_records.CHOICES) or Settings()

    def last_shown(self) -> LastShown:
        return self._storage.get("current", small_records.LAST_SHOWN) or LastShown()

    def draft(self) -> Draft:
        return self._storage.get("draft", small_records.DRAFT) or Draft()

    def walkthrough(self) -> Walkthrough | None:
        """The solution that is being followed."""
        return self._storage.get("walkthrough", small_records.WALKTHROUGH)

    def dealt(self) -> Sequence[int]:
        """The latest deal numbers, so that none comes round again too soon."""
        return self._storage.get("dealt", small_records.DEALT) or []

    def reminded_at(self) -> int:
        """How many games there were to lose, when the player was last told that they could be."""
        return self._storage.get("reminded", small_records.REMINDED) or 0

    def facts(self, ledger: Ledger[K, V]) -> Mapping[K, V]:
        return ledger.everything(self._storage)

    def has_seen_solved(self, key: DealKey) -> bool:
        """Every section is read: version 1 filed a deal by its suits."""
        return any(ranks_of(key) in section for section in SOLVED.sections(self._storage))

    def early_aids(self, key: DealKey) -> dict[Rules, frozenset[Aid]]:
        noted = EARLY_AIDS.section(self._storage).items()
        return {rules: aids for (ranks, rules), aids in noted if ranks == ranks_of(key)}

    def tries(self, key: DealKey) -> int:
        """Under any rules. It is 0 for a deal with no more than its one result."""
        ranks = ranks_of(key)
        return TRIES.section(self._storage, f":{ranks[0]}").get(ranks, 0)

    def best_result(self, key: StarsKey) -> BestResult:
        """A deal's par, the puffin's moves, and the best win. It reads no history."""
        return best_results.of_deal(self._storage, *key)

    def streaks(self) -> Streaks:
        return self._storage.get("streaks", small_records.STREAKS) or NO_STREAKS

    def next_stamp(self) -> int:
        """The time, unless the clock has gone back."""
        stamps = (self.streaks().stamp, *(result.stamp for result in self.recent()))
        return min(max(self._now_ms(), max(stamps) + 1), MAX_STAMP)

    def results(self) -> list[Result]:
        return history.read(self._storage, history.HISTORY)

    def recent(self) -> list[Result]:
        """At least the latest `RECENT_RESULTS`, and every loss that awaits its verdict."""
        return history.read(self._storage, history.RECENT)

    def history_size(self) -> int:
        return history.size(self._storage)

    def daily_wins(self) -> list[Result]:
        results = history.read(self._storage, history.RECENT, history.DAILY)
        return [result for result in results if result.day and result.won]

    def has_moves(self, result: Result) -> bool:
        return bool(endings.of_result(self._storage, result))

    def won_game(self, results: Iterable[Result]) -> Game | None:
        """The best of these wins whose moves are kept."""
        wins = (result for result in results if result.won)
        for win in sorted(wins, key=lambda win: (win.aided, win.move_count)):
            kept = endings.of_result(self._storage, win)
            for ending in sorted(kept, key=lambda ending: (len(ending.aids), ending.moves)):
                if game := ending.won_game(win):
                    return game
        return None

    def win_behind(self, game: Game) -> Game | None:
        """The win of which `game` is an unfinished replay."""
        is_replay = game.practice and not game.position.is_won
        return self.won_game(policy_of(game.deal).earlier(self)) if is_replay else None

    def progress(self) -> Progress:
        return Progress(PATH.section(self._storage))

    def best_of_tag(self, kind: str, tag: str) -> BestResult | None:
        """Of a further puzzle, or of a date's companion; None until it is won."""
        return WINS.section(self._storage, section_of_tag(kind, tag)).get((kind, tag))

    def first_tries(self) -> FirstTries:
        return FIRST_TRIES.section(self._storage)

    def own_slips(self) -> OwnSlips:
        return OWN_SLIPS.section(self._storage)

    def last_game(self) -> Game | None:
        game = self.restore(self.last_shown().place) or self.restore(ORDINARY_PLACE)
        return game and self.on_return(game)

    def on_return(self, game: Game) -> Game:
        """In a place of its own, a replay that was never begun gives way to its win."""
        gives_way = policy_of(game.deal).has_own_place and not game.started_on
        return (self.win_behind(game) if gives_way else None) or game

    def keys_behind(self, game: Game) -> tuple[str, ...]:
        """The store's keys that make a visit open with this game, as it stands."""
        names = "settings", "current", "walkthrough", policy_of(game.deal).place
        return tuple(PREFIX + name for name in names)

    def restore(self, name: str) -> Game | None:
        saved = self.saved_game(name)
        try:
            return saved.restore() if saved else None
        except MalformedError:
            self._storage.set_aside(name, GAME)
            return None

    def saved_games(self, prefix: str | tuple[str, ...] = GAMES) -> dict[str, SavedGame]:
        """By name: the games in those places, and then the spare games."""
        games = self.games_under(prefix)
        placed = {saved.id for saved in games.values()}
        for name, spare in self.games_under(SPARES).items():
            # A spare is left over if its game has its place back, or has been won elsewhere.
            ended = endings.of_game(self._storage, spare)
            if spare.id not in placed and not any(ending.completes(spare) for ending in ended):
                games[name] = spare
        return games

    def spare_games(self) -> list[SavedGame]:
        games = self.saved_games() if self._storage.names(SPARES) else {}
        return [saved for name, saved in games.items() if name.startswith(SPARES)]

    def statistics(self, wanted: Filter = Filter()) -> Statistics:  # noqa: B008
        begun = [(s.id, s.deal) for s in self.saved_games().values() if s.awaits_result]
        return Statistics.of(self.results(), begun, wanted, self.facts(STARS), self.streaks())

    def calendar(self, today: date) -> Calendar:
        begun = days_of(saved.deal for saved in self.saved_games().values() if saved.in_progress)
        return Calendar.of(self.daily_wins(), begun, today)

    def daily(self, today: date) -> Daily:
        calendar = self.calendar(today)
        is_won = today < FIRST_DAY or today in calendar.won
        return Daily(is_won, is_won or today in calendar.started, calendar.streak)

    def daily_at_a_glance(self, today: date) -> Daily:
        """Without the streak, and so without the older history. Only a won date is practice."""
        saved = self.saved_game(place_of(today))
        is_won = today < FIRST_DAY or bool(saved and (saved.won or saved.practice))
        is_won = is_won or today in Calendar.of(self.recent(), (), today).won
        return Daily(is_won, is_won or bool(saved and saved.started_on))

    def month_wins(self, month: date) -> dict[date, DailyWin]:
        """`month` is its first day."""
        return wins_of_month(month, self.daily_wins(), self.best_result)

    def wins_of_day(self, day: date) -> dict[str, BestResult]:
        """Those of its three games that are won, by kind."""
        deal = self.month_wins(day.replace(day=1)).get(day)
        return {**({"daily": deal.best} if deal else {}), **self.companion_wins(day)}

    def companion_wins(self, day: date) -> dict[str, BestResult]:
        return {kind: best for kind in COMPANIONS if (best := self.best_of_tag(kind, str(day)))}

    def games_under(self, prefix: str | tuple[str, ...]) -> dict[str, SavedGame]:
        games = self._storage.each(prefix, GAME, SavedGame.is_settled).items()
        return {name: saved for name, saved in games if saved and self._in_place(name, saved)}

    def saved_game(self, name: str) -> SavedGame | None:
        return self._in_place(name, self._storage.get(name, GAME))

    def _in_place(self, name: str, saved: SavedGame | None) -> SavedGame | None:
        if saved and name not in (saved.place, saved.policy.can_be_spare and saved.spare_name):
            self._storage.set_aside(name, GAME)
            return None
        return saved
