"""A seeded monkey with two tabs on one unreliable store, and a second device to swap files with.

Nobody tells a tab that the other has written, unless the monkey happens to: so storage events come
late, or never.
"""

import os
from datetime import date, timedelta
from itertools import count
from random import Random
from typing import get_args

import pytest

from puffin_bluff import solve
from puffin_bluff.app import intents as do
from puffin_bluff.app.state import Playing
from puffin_bluff.deals.deal import SUPPLIED_KINDS
from puffin_bluff.describe.daily import GAMES
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.goals import CHOICES
from puffin_bluff.engine.rules import RULE_SETS
from puffin_bluff.play.counting import counts_as
from puffin_bluff.play.geometry import Direction
from puffin_bluff.play.gesture import Touch
from puffin_bluff.play.hand import landings
from puffin_bluff.records import history
from puffin_bluff.records.backup import Backup
from puffin_bluff.records.best_results import PATH, WINS
from puffin_bluff.records.merging import Gains
from puffin_bluff.records.puzzle_tries import FIRST_TRIES, OWN_SLIPS
from puffin_bluff.records.records import Records
from puffin_bluff.settings import SETTINGS
from tests.app import desk as desk_module
from tests.app.desk import Desk
from tests.games import HALF_PLAYED_TEXT
from tests.records.support import FlakyStore, Killed
from tests.samples import times

STEPS = int(os.environ.get("MONKEY_STEPS", "1200"))
SEEDS = [int(seed) for seed in os.environ.get("MONKEY_SEEDS", times("1 2", "1 2 3 4")).split()]
TYPED = ["3", "13", "617", "", "Kd Kd", " ".join(map(str, ORDERED_DECK)), HALF_PLAYED_TEXT]
LINKS = ["", "#deal=3", "#deal=13", "#deal=18", "#daily=2026-12-25", "#daily=2026-12-26", "#deal=x"]
PRACTICE_LINKS = ["#puzzle=3", "#puzzle=33", "#puzzle=34", "#deal=12&goal=rank:A"]
PRACTICE_LINKS += ["#puzzle=49", "#daily-puzzle=today", "#challenge=2026-12-23"]
FILTERS = [("kind", "daily"), ("kind", ""), ("passes", "3"), ("rule_set", "classic")]
SCREENS = [name for name in get_args(do.ScreenName) if name != "clearing"]  # That is meant to lose.
VERBS = list(do.VERBS.values())
WITH_THE_HAND = (do.PRESS, do.COUNT_CLICKS, do.SLIDE, do.POINT_AT)


def slices(most):
    """An `out_of_time` that does not depend on the machine's speed."""
    calls = count()
    return lambda: next(calls) >= most


class Browser:
    """One device's storage, and all that has ever been safe in it."""

    def __init__(self):
        self.items = {}
        self.records = Records(FlakyStore(self.items), int)
        self.wins, self.finished, self.started, self.restored = set(), set(), set(), set()
        self.progress = self.records.progress()
        self.facts = {ledger: {} for ledger in (WINS, FIRST_TRIES, OWN_SLIPS)}

    def audit(self, really_started, really_won):
        results, games = self.records.results(), self.records.saved_games()
        finished = {result.id for result in results}
        wins = {result.id for result in results if result.won}
        assert self.wins <= wins <= really_won, "a win was lost, or made up"
        assert self.finished <= finished <= really_started, "a result was lost, or made up"
        self.wins, self.finished = wins, finished

        progress = self.records.progress()
        best = PATH.union(progress.best.items(), self.progress.best.items())
        assert best == progress.best, "a puzzle's best win was lost"
        self.progress = progress
        assert all(map(self.records.restore, self.records.games_under(("puzzle:", "further:"))))
        for ledger, earlier in self.facts.items():
            now = self.facts[ledger] = self.records.facts(ledger)
            assert ledger.union(now.items(), earlier.items()) == now, f"{ledger.name} lost a fact"

        ids = {saved.id for saved in games.values()}
        assert self.started <= ids | finished, "a started game vanished"
        self.started = {game.id for game in games.values() if game.awaits_result}
        figures = self.records.statistics()
        assert figures.won == len(set(map(counts_as, wins)))
        assert figures.played == len(set(map(counts_as, finished | self.started)))

        for name, saved in games.items():
            assert saved.id in wins or not saved.won or saved.practice, "a win has no result"
            assert saved in self.restored or self.records.restore(name)
        self.restored = set(games.values())
        assert not self.records.faults
        assert not any(":damaged:" in key for key in self.items)


class Tab:
    def __init__(self, browser):
        self.browser = browser
        self.store = FlakyStore(browser.items)
        self.desk = None
        self.wins = set()  # since it was loaded


class Monkey:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.day = date(2026, 12, 25)
        self.browsers = here, elsewhere = Browser(), Browser()
        self.tabs = [Tab(here), Tab(here), Tab(elsewhere)]
        self.files = [b"{}"]
        self.started, self.won = set(), set()
        self.sent, self.rule_sets = set(), set()
        self.actions = {
            self.send_something: 60,
            self.leave_the_game: 4,
            self.change_the_rules: 2,
            self.play_well: 5,
            self.think: 5,
            self.let_time_pass: 6,
            self.hear_from_storage: 3,
            self.change_the_storage: 5,
            self.reload: 2,
            self.export: 1.5,
            self.import_a_file: 2,
            self.change_the_date: 0.5,
        }

    def run(self):
        tab = self.tabs[0]
        for _ in range(STEPS):
            if self.rng.random() < 0.2:
                (tab,) = self.rng.choices(self.tabs, [2, 2, 1])
            (action,) = self.rng.choices(list(self.actions), self.actions.values())
            self.step(tab, action if tab.desk else self.reload)
        for tab in self.tabs:
            tab.store.blocked, tab.store.capacity, tab.store.writes_left = False, None, None
            self.step(tab, self.hear_from_storage if tab.desk else self.reload)
            assert tab.wins <= tab.browser.wins

    def step(self, tab, action):
        try:
            action(tab)
        except Killed:
            self.watch(tab)
            tab.desk, tab.wins = None, set()
        self.watch(tab)
        tab.browser.audit(self.started, self.won)
        if desk := tab.desk:
            desk.app.frame()
            is_saved = not desk.records.has_unsaved
            assert not desk.records.faults
            assert tab.wins <= tab.browser.wins or not is_saved, "a win was not saved"

    def watch(self, tab, game=None):
        """Note what really happened on the table, whatever the records say."""
        game = game or (tab.desk and tab.desk.game)
        if game and game.moves and not game.practice:
            self.rule_sets.add(game.rules.name)
            self.started.add(game.id)
            if game.position.is_won:
                self.won.add(game.id)
                tab.wins.add(game.id)

    # The player

    def send_something(self, tab):
        desk, rng = tab.desk, self.rng
        if rng.random() < 0.8:  # At any moment, most verbs are disabled.
            verbs = rng.sample(VERBS, 12)
        else:
            verbs = [rng.choice([verb for verb in VERBS if verb not in self.sent] or VERBS)]
        offers = [verb(*self.arguments(verb, desk)) for verb in verbs]
        intent = next(filter(desk.app.allows, offers), offers[0])
        self.sent.add(intent.verb)
        if not desk.app.allows(intent) and rng.random() < 0.7:
            desk.app.handle(do.CANCEL())  # Any intent does this much, and so catches up.
            if not desk.app.allows(intent):
                before = self.snapshot(tab)
                desk.app.handle(intent)
                assert self.snapshot(tab) == before, f"{intent.verb.name} is disabled"
                return
        (desk.app.follow_hand if intent.verb in WITH_THE_HAND else desk.app.handle)(intent)

    def arguments(self, verb, desk):
        pick = self.rng.choice
        playable = landings(desk.position) if desk.game else ()
        target = pick([None, "stock", pick(ORDERED_DECK), *playable])
        touch = Touch(self.rng.randrange(360), self.rng.randrange(400), desk.now_ms)
        setting = pick(list(SETTINGS.values()))

        def a_result():
            return [pick(["none", *(result.id for result in desk.records.recent())])]

        makers = {
            do.TAP: lambda: [target],
            do.POINT_AT: lambda: [target],
            do.PRESS: lambda: [target, touch],
            do.SLIDE: lambda: [touch],
            do.RELEASE: lambda: [touch],
            do.COUNT_CLICKS: lambda: [pick([1, 2])],
            do.ARROW: lambda: [pick(get_args(Direction))],
            do.REVIEW_STEP: lambda: [pick(get_args(do.Step))],
            do.SCRUB: lambda: ["move", pick([-1, 0, 3, 20, 999])],
            do.DEAL_KIND: lambda: [pick(SUPPLIED_KINDS)],
            do.DAY: lambda: [self.day + timedelta(pick([-2, -1, 0, 1]))],
            do.PUZZLE: lambda: [pick([1, 2, 7, 9, 99])],
            do.CHOOSE_GAME: lambda: ["game", pick(list(GAMES))],
            do.FETCHED: lambda: [pick([True, False])],
            do.SHELVE: lambda: [pick(["shell", "bell"])],
            do.LINK: lambda: [pick(LINKS + PRACTICE_LINKS)],
            do.REPLAY: a_result,
            do.REVIEW_WIN: a_result,
            do.PLAY_OWN: lambda: [pick(TYPED)],
            do.SOLVE_OWN: lambda: [pick(TYPED)],
            do.WRITE_OWN: lambda: [pick(TYPED)],
            do.ADD_RANK: lambda: [pick(ORDERED_DECK).rank],
            do.PAD_PLACE: lambda: [pick(["pyramid:0", "pyramid:11", "stock:1", "stock", "waste"])],
            do.CHOOSE_PASS: lambda: ["pass", pick([1, 2, 3])],
            do.CHOOSE_GOAL: lambda: ["goal", pick(CHOICES[::2])],
            do.GO_TO_STEP: lambda: [pick([-1, 3, 99])],
            do.REVERSE_STOCK: lambda: ["", "on"],
            do.OPEN: lambda: [pick(SCREENS)],
            do.CHOOSE: lambda: [setting, str(pick(list(setting.choices) or ["", "fr"]))],
            do.FILTER: lambda: pick(FILTERS),
            do.TURN_MONTH: lambda: [pick([-1, 1])],
            do.SHARED: lambda: ["A link", pick([False, True])],
            do.IMPORTED: lambda: [Gains(1, 2, 1, 1, settings=True)],
            do.VISIBLE: lambda: [pick([False, True, True])],
        }
        return makers.get(verb, tuple)()

    def snapshot(self, tab):
        desk = tab.desk
        game = desk.game and repr(vars(desk.game))
        asked = (len(desk.requests), dict(desk.timers))
        return desk.app.frame(), desk.state.mode, game, asked, dict(tab.browser.items)

    def leave_the_game(self, tab):
        """These are where games get lost, so chance alone sends them too seldom."""
        verbs = ["new-deal", "today", "ordinary", *["spare"] * 3]
        tab.desk.send(self.rng.choice(verbs), think=False)
        if self.rng.random() < 0.8:
            tab.desk.send("confirm", think=False)

    def change_the_rules(self, tab):
        untried = [name for name in RULE_SETS if name not in self.rule_sets]
        name = self.rng.choice(untried or list(RULE_SETS))
        for intent in (("link", f"#kind=easy&rules={name}"), ("confirm",), ("draw",)):
            tab.desk.send(*intent, think=False)

    def play_well(self, tab):
        desk = tab.desk
        for verb in ("deal", "close", "escape", "refresh"):
            desk.send(verb, think=False)
        if type(desk.state.mode) is Playing:
            game = desk.game
            line = solve(game.position) or [game.position.stock_move()]
            for move in filter(None, line[: self.rng.choice([1, 3, None])]):
                desk.play([move], think=False)
                self.watch(tab, game)

    def export(self, tab):
        desk = tab.desk
        desk.send("export", think=False)
        self.files.append(desk.requests[-1][-1].encode())
        Backup.parse(self.files[-1])

    def import_a_file(self, tab):
        contents = self.rng.choice(self.files[-4:])
        tab.desk.app.import_file(contents)
        if not tab.desk.dialog()["outcome"]["data-failed"]:
            tab.wins |= {r.id for r in Backup.parse(contents).results if r.won}
            before = dict(tab.browser.items)
            tab.desk.app.import_file(contents)
            assert tab.desk.dialog()["outcome"]["text"] == "That file holds nothing new."
            assert before.items() <= tab.browser.items.items()
            tab.desk.send("close")

    # The world

    def reload(self, tab):
        tab.desk, tab.wins = None, set()
        fragment = self.rng.choice(LINKS) if self.rng.random() < 0.2 else ""
        tab.desk = Desk(fragment, store=tab.store, day=self.day, seed=self.rng.getrandbits(64))

    def think(self, tab):
        for _ in range(3):
            tab.desk.app.think(slices(self.rng.choice([0, 5, 50])))

    def let_time_pass(self, tab):
        tab.desk.now_ms += self.rng.choice([200, 1000, 6000])
        tab.desk.app.tick()
        if self.rng.random() < 0.5:
            tab.desk.ring_timers()

    def hear_from_storage(self, tab):
        tab.desk.send("refresh", think=False)

    def change_the_storage(self, tab):
        store, rng = tab.store, self.rng
        fault = rng.choice([None, None, None, "blocked", "full", "fatal", "fatal"])
        store.blocked = fault == "blocked"
        store.capacity = store.size + rng.choice([0, 100, 300]) if fault == "full" else None
        store.writes_left = rng.randrange(5) if fault == "fatal" else None
        if store.blocked and rng.random() < 0.4:
            self.reload(tab)

    def change_the_date(self, _):
        self.day += timedelta(self.rng.choice([1, 1, 1, -1]))
        for tab in self.tabs:
            if tab.desk:
                tab.desk.day = self.day


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_that_was_saved_is_lost(seed, monkeypatch):
    monkeypatch.setattr(desk_module, "WALL_CLOCK", count(1_798_156_800_000))
    for name, small in (("RECENT_RESULTS", 3), ("RECENT_PAGES", 3), ("PAGE_SIZE", 4)):
        monkeypatch.setattr(history, name, small)  # so that pages get bound
    monkey = Monkey(seed)
    monkey.run()
    if STEPS >= 1000:
        assert len(monkey.browsers[0].wins) >= 2
        assert monkey.sent == set(VERBS)
        assert monkey.rule_sets == RULE_SETS.keys()
