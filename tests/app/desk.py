"""The app without a browser: a device whose clock, date and timers the test controls."""

from datetime import date
from itertools import count
from random import Random

from puffin_bluff import Card
from puffin_bluff.app.app import App
from puffin_bluff.app.device import Traits
from puffin_bluff.engine.pyramid import COLUMN_OF, ROW_OF
from puffin_bluff.play.geometry import Box
from puffin_bluff.play.gesture import Touch
from puffin_bluff.play.layout import occupied_spots
from puffin_bluff.records.keeper import Keeper
from puffin_bluff.records.store import MemoryStore

SEEDS = count()  # Each desk deals differently, as two tabs would.
PILES = {"tray": 0, "waste": 180, "turned": 240, "stock": 300}


class Desk:
    def __init__(self, fragment="", store=None, day=date(2026, 12, 25)):
        self.traits = Traits()
        self.store = store or MemoryStore()
        self.day = day
        self.now_ms = 0
        self.timers = set()
        self.requests = []
        self.keeper = Keeper(self.store, lambda: self.now_ms)
        self.app = App(self, self.keeper, Random(next(SEEDS)))
        self.session = self.app.session
        self.send("link", fragment)

    # The device

    def monotonic_ms(self):
        return self.now_ms

    def today(self):
        return self.day

    def locate(self, target):
        spots = {card: spot for spot, card in occupied_spots(self.session.position).items()}
        spot = spots.get(target, "tray")
        if spot in PILES:
            return Box(PILES[spot], 320, 50, 70)
        return Box(156 + 52 * COLUMN_OF[spot] - 26 * ROW_OF[spot], 35 * ROW_OF[spot], 50, 70)

    def later(self, intent, delay_ms):
        self.timers.add(intent)

    def __getattr__(self, request):
        return lambda *arguments: self.requests.append((request, *arguments))

    # The player

    @property
    def game(self):
        return self.session.game

    def send(self, intent, value="", *, think=True):
        self.app.handle(intent, value)
        while think and self.app.think(lambda: False)[0]:
            pass

    def play(self, moves, **options):
        for move in moves:
            if move.kind == "magic":
                self.send("magic", **options)
            for target in move.cards or ["stock"]:
                self.send("tap", str(target), **options)

    def press(self, target):
        """A finger on the middle of a card."""
        card = Card.parse(target)
        self.start = self.finger = Touch(*self.locate(card).centre, self.now_ms)
        self.app.controls.press(card, self.finger)

    def slide(self, across, down):
        self.finger = Touch(self.start.x + across, self.start.y + down, self.now_ms)
        self.app.controls.slide(self.finger)

    def release(self):
        self.app.release(self.finger)

    def touch(self, target, drift=0):
        self.press(target)
        self.slide(0, -drift)
        self.release()

    def ring_timers(self):
        timers, self.timers = self.timers, set()
        for intent in timers:
            self.send(intent)

    def part(self, name):
        return self.app.view()[name]

    def text(self, name):
        return self.part(name)["text"]

    def marked(self, mark):
        cards = [view["card"] for view in self.part("cards")["items"]]
        stock = {"stock"} if self.part("stock").get(f"data-{mark}") else set()
        return {card["data-card"] for card in cards if card.get(f"data-{mark}")} | stock

    def offers(self):
        views = self.part("panel-actions")["items"]
        return [view["action"]["aria-label"] or view["label"]["text"] for view in views]

    @property
    def screen(self):
        top = self.session.dialogs.top
        return top and top.template

    def dialog(self):
        return self.session.dialogs.top.view()
