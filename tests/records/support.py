"""Games, stores and shortcuts that the tests of the records share."""

import json
from datetime import date
from itertools import count

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.moves import DRAW
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.counting import note_start
from puffin_bluff.play.game import Game
from puffin_bluff.policies import policy_of
from puffin_bluff.policies.policy import ORDINARY_PLACE
from puffin_bluff.records.backup import Backup
from puffin_bluff.records.merging import Gains
from puffin_bluff.records.saving import WritableRecords
from puffin_bluff.records.small_records import LastShown
from puffin_bluff.records.storage import StorageError
from puffin_bluff.settings import Settings
from tests.memory_store import MemoryStore

TODAY = date(2026, 12, 25)
ORDINARY = "puffin-bluff:game:ordinary"
RULES = Rules()
NOTHING = Gains(0, 0, 0, 0, settings=False)
SIMPLE_DEAL = 3  # Taking the first removal on offer, every time, wins it.

_serials = count(1)


class Killed(BaseException):
    """The page is gone."""


class FlakyStore(MemoryStore):
    """A store that can be blocked, or that kills the page when `writes_left` runs out."""

    def __init__(self, items=None):
        super().__init__()
        self.items = {} if items is None else items
        self.blocked = False
        self.writes_left = None
        self.keys_read = []

    def get(self, key):
        self._check()
        self.keys_read.append(key)
        return super().get(key)

    def set(self, key, value):
        self._check(writing=True)
        super().set(key, value)

    def remove(self, key):
        self._check(writing=True)
        super().remove(key)

    def keys(self):
        self._check()
        return super().keys()

    def _check(self, writing=False):
        if self.blocked:
            raise StorageError("blocked")
        if writing and self.writes_left is not None:
            if self.writes_left == 0:
                self.writes_left = None
                raise Killed
            self.writes_left -= 1


def open_tab(store, now_ms=1_798_156_800_000):
    return WritableRecords(store, lambda: now_ms)


def refresh(keeper, game):
    """What the app does before each handler."""
    keeper.flush()
    return keeper.catch_up(game)


def save(keeper, game, today=TODAY):
    """What the app does after each handler. Returns the game that the next would find."""
    note_start(game, today)
    if keeper.save_game(game, today):
        keeper.save_last_shown(LastShown(policy_of(game.deal).place))
    return refresh(keeper, game)


def choose(keeper, **choices):
    keeper.save_settings(Settings(**{**keeper.settings().chosen, **choices}))
    keeper.flush()


def note_dealt(keeper, number):
    keeper.note_dealt(Game("dealt", Deal.of(number, RULES)))
    keeper.flush()


def unsettled(keeper):
    return [result for result in keeper.recent() if result.winnable is None]


def settle(keeper, result_id, winnable):
    for loss in unsettled(keeper):
        if loss.id == result_id:
            keeper.note_verdict(loss, winnable=winnable)
    keeper.flush()


def export(keeper):
    return Backup.of(keeper).text().encode()


def without_stamp(exported):
    """What a file holds, whenever it was made."""
    return {**json.loads(exported), "stamp": None}


def bring_in(keeper, contents):
    return keeper.import_backup(Backup.parse(contents))


def deal(keeper, day=None, *, today=TODAY, rules=RULES, kind="easy", practice=False, verdict=True):
    cards = Deal.of(SIMPLE_DEAL, rules, "daily" if day else kind, str(day or ""))
    game = Game(f"{next(_serials):012x}", cards, practice=practice)
    displaced = keeper.restore(ORDINARY_PLACE)
    keeper.save_game(game, today)
    keeper.save_last_shown(LastShown(policy_of(cards).place))
    keeper.note_dealt(game)
    keeper.flush()
    if displaced and verdict is not None:
        settle(keeper, displaced.id, verdict)
    return game


def draw(keeper, game, today=TODAY):
    game.play(DRAW)
    return save(keeper, game, today)


def next_move(game):
    return game.position.way_to_removal()[0]


def play_out(game):
    while not game.position.is_won:
        game.replay(game.position.way_to_removal())
    return game


def win(keeper, game=None, today=TODAY):
    return save(keeper, play_out(game or deal(keeper)), today)


def lose(keeper, verdict=True):
    game = deal(keeper)
    draw(keeper, game)
    deal(keeper, verdict=verdict)
    return game


def state(game):
    """All that is saved of it."""
    return {**vars(game), "shortest_win": None, "puffins_game": None}


def totals(keeper):
    figures = keeper.statistics()
    return figures.played, figures.won


def set_aside(store):
    return [text for key, text in store.items.items() if key.startswith("puffin-bluff:damaged:")]


def drop_moves(store):
    """As a full store does."""
    for key in [key for key in store.items if key.startswith("puffin-bluff:endings:")]:
        del store.items[key]
