"""Three devices play at random and swap files. An import only ever adds."""

import os
from datetime import date, timedelta
from itertools import count, permutations
from random import Random

import pytest

from puffin_bluff.app.state import Playing
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.play import keepsakes
from puffin_bluff.policies import policy_of
from puffin_bluff.records import history
from puffin_bluff.records.backup import Backup
from puffin_bluff.records.endings import ENDINGS
from tests.app import desk as desk_module
from tests.app.desk import Desk
from tests.app.stories import FILTERS, earned, fallen, hurry, line
from tests.samples import times

STEPS = int(os.environ.get("DEVICE_STEPS", times(500, 1500)))
STEPS_OF_A_STORY = 250  # Then they all start afresh, so that a long run stays quick.
FIRST_DAY = date(2026, 12, 21)
NOTHING_NEW = "That file holds nothing new."
TYPED_3 = "#cards=" + "".join(map(str, shuffled(3)))
LINKS = [
    *(f"#deal={number}&rules={rules}" for number in (3, 7) for rules in ("puffin", "classic")),
    *(f"#deal={number}" for number in range(20, 40)),
    *(f"#puzzle={number}" for number in range(1, 9)),
    *[TYPED_3] * 3,
]


def games_in_progress(records):
    games = (records.saved_games() | records.games_under("puzzle:")).values()
    return {saved.id: saved for saved in games if saved.in_progress}


class Story:
    def __init__(self, seed):
        self.rng, self.day = Random(seed), FIRST_DAY
        self.desks = [self.visit(None) for _ in range(self.rng.choice([2, 3]))]
        self.files, self.imports = [], 0
        self.actions = {
            self.open_a_date: 4,
            self.open_a_link: 6,
            self.play_a_little: 6,
            self.win: 7,
            self.press: 6,
            self.export: 2,
            self.import_a_file: 2.5,
            self.exchange: 0.3,
            self.reload: 1,
            self.pass_a_day: 0.5,
        }

    def visit(self, store):
        desk = Desk(store=store, day=self.day, seed=self.rng.getrandbits(64), think=False)
        desk.send("deal", think=False)
        return desk

    def run(self, steps):
        desk = 0
        for _ in range(steps):
            if self.rng.random() < 0.25:
                desk = self.rng.randrange(len(self.desks))
            (action,) = self.rng.choices(list(self.actions), self.actions.values())
            action(self.desks[desk])
            self.settle(self.desks[desk])
        for one, other in permutations(self.desks, 2):
            self.take(one, other.exported())
        assert all(self.figures(desk) == self.figures(self.desks[0]) for desk in self.desks)

    def settle(self, desk):
        """What thought would bring, without the cost of thinking."""
        for loss in desk.records.recent():
            if loss.winnable is None:
                desk.records.note_verdict(loss, winnable=loss.move_count % 4 > 0)
        desk.send("close", think=False)

    def figures(self, desk, filters=FILTERS):
        return earned(desk.records, self.day, filters)

    # Playing

    def follow(self, desk, link):
        desk.send("link", link, think=False)
        desk.send(self.rng.choice(["confirm", "confirm", "keep"]), think=False)
        if policy_of(desk.game.deal).counts:
            par = 30 + desk.game.deal.setup.cards[0].rank * 3  # Made up, but the same everywhere.
            best = desk.records.best_result(stars_key := (desk.game.deal.key, desk.game.rules))
            desk.records.note_best(stars_key, best._replace(par=par))

    def open_a_date(self, desk):
        day = self.day - timedelta(self.rng.choice([0, 0, 0, 1, 2]))
        self.follow(desk, f"#daily={day}&rules={self.rng.choice(['puffin', 'classic'])}")

    def open_a_link(self, desk):
        self.follow(desk, self.rng.choice(LINKS))

    def play_a_little(self, desk, most=4):
        if type(desk.state.mode) is Playing:
            desk.now_ms += self.rng.randrange(9000)
            if moves := (line(desk.position) or [])[: self.rng.randint(1, most)]:
                desk.play(moves, think=False)
            else:
                desk.send("draw", think=False)

    def win(self, desk):
        if type(desk.state.mode) is Playing and (moves := line(desk.position)):
            hurry(desk, moves, self.rng.randrange(90_000))

    def press(self, desk):
        verbs = ["undo", "undo", "redo", "hint", "restart", "restart", "spare", "ordinary"]
        desk.send(self.rng.choice(verbs), think=False)
        desk.send("confirm", think=False)

    def reload(self, desk):
        self.desks[self.desks.index(desk)] = self.visit(desk.store)

    def pass_a_day(self, _):
        self.day += timedelta(1)
        for desk in self.desks:
            desk.day = self.day

    # Files

    def export(self, desk):
        self.files.append(desk.exported())

    def import_a_file(self, desk):
        if self.files:
            self.take(desk, self.rng.choice(self.files[-6:]))

    def exchange(self, desk):
        """One after the other, or both at once."""
        other = self.rng.choice([other for other in self.desks if other is not desk])
        early = other.exported()
        self.take(other, desk.exported())
        self.take(desk, self.rng.choice([early, other.exported()]))
        assert self.figures(desk) == self.figures(other)

    def take(self, desk, contents):
        filters = [FILTERS[0], *self.rng.sample(FILTERS, 3)]
        before, unfinished = self.figures(desk, filters), games_in_progress(desk.records)
        desk.imported(contents, think=False)
        self.imports += 1
        assert not fallen(before, self.figures(desk, filters))

        backup, now = Backup.parse(contents), games_in_progress(desk.records)
        copies = {saved.id: saved for saved in backup.placed + backup.spares}
        for game_id, saved in unfinished.items():
            if game_id in now:
                assert now[game_id].revision >= saved.revision
                assert now[game_id].moves in (saved.moves, copies.get(game_id, saved).moves)
            else:  # Only if the file has all of its moves, and goes on to win.
                wins = [end.moves for end in backup.facts[ENDINGS][game_id] if end.won]
                assert any(moves.startswith(saved.moves + saved.redo) for moves in wins)
        finished = {result.id for result in desk.records.results()}
        assert {
            saved.id for saved in backup.placed + backup.spares if saved.awaits_result
        } <= finished | set(now)

        stored = dict(desk.store.items)
        assert desk.imported(contents, think=False) == NOTHING_NEW
        assert desk.store.items == stored
        assert not desk.records.faults


@pytest.mark.slow
def test_imports_only_add_and_devices_come_to_agree(monkeypatch):
    monkeypatch.setattr(desk_module, "WALL_CLOCK", count(1_798_156_800_000))
    monkeypatch.setattr(keepsakes, "WINS_FOR_MONTH", 3)
    for name, small in (("RECENT_RESULTS", 5), ("RECENT_PAGES", 4), ("PAGE_SIZE", 8)):
        monkeypatch.setattr(history, name, small)  # so that pages get bound
    imports, reached = 0, set()
    for seed in range(STEPS // STEPS_OF_A_STORY):
        story = Story(seed)
        try:
            story.run(STEPS_OF_A_STORY)
        except AssertionError as error:
            error.add_note(f"In the story of seed {seed}.")
            raise
        imports += story.imports
        reached |= story.figures(story.desks[0]).keys()
    assert imports > STEPS / 20
    assert reached >= {"bell", "best daily streak", "best streak //", "three stars //", "puzzle 1"}
