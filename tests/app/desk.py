"""The app without a browser: a device whose clock, date and timers the test controls."""

from datetime import date
from inspect import signature
from itertools import count
from random import Random

from puffin_bluff import Card, solve
from puffin_bluff.app import intents
from puffin_bluff.app.app import App
from puffin_bluff.app.device import Device, Features
from puffin_bluff.app.intents import parse_intent
from puffin_bluff.play.geometry import Box
from puffin_bluff.play.gesture import Touch
from puffin_bluff.play.spots import occupied_spots
from puffin_bluff.records.backup import Backup
from puffin_bluff.records.saving import WritableRecords
from tests.memory_store import MemoryStore

SEEDS = count()  # Each desk deals differently, as two tabs would.
WALL_CLOCK = count(1_798_156_800_000)  # One for all desks, so that later is later everywhere.
PILES = {"tray": 0, "waste": 180, "turned": 240, "stock": 300}


def noted(request):
    """A method of `Device` that only adds its call to `requests`, and takes the same arguments."""
    declared = signature(getattr(Device, request))
    return lambda desk, *given: desk.requests.append(
        (request, *declared.bind(desk, *given).args[1:])
    )


class Desk:
    def __init__(
        self, fragment="", store=None, day=date(2026, 12, 25), seed=None, now_ms=0, *, think=True
    ):
        self.features = Features()
        self.languages = {"en-GB": "English", "fr": "Français", "de": "Deutsch"}
        self.language = None
        self.store = store or MemoryStore()
        self.day = day
        self.now_ms = now_ms
        self.timers = {}
        self.requests = []
        self.records = WritableRecords(self.store, WALL_CLOCK.__next__)
        self.app = App(self, self.records, Random(next(SEEDS) if seed is None else seed))
        self.state = self.app._state
        self.send("link", fragment, think=think)

    # The device

    def monotonic_ms(self):
        return self.now_ms

    def today(self):
        return self.day

    def locate(self, target):
        spots = {card: spot for spot, card in occupied_spots(self.position).items()}
        spot = spots.get(target, "tray")
        if spot in PILES:
            return Box(PILES[spot], 320, 50, 70)
        part, row, _, across = self.position.rules.layout.slots[spot]
        return Box(156 + 52 * across, 35 * row + 320 * (part == "reserve"), 50, 70)

    def later(self, intent, delay_ms):
        self.timers[intent] = delay_ms

    change_language = noted("change_language")
    fetch_tables = noted("fetch_tables")
    play_sound = noted("play_sound")
    animate = noted("animate")
    share = noted("share")
    save_file = noted("save_file")
    choose_file = noted("choose_file")
    toggle_fullscreen = noted("toggle_fullscreen")
    install = noted("install")
    check_offline_copy = noted("check_offline_copy")
    keep_storage = noted("keep_storage")

    # The player

    @property
    def game(self):
        return self.state.game

    @property
    def position(self):
        return self.state.mode.shown_position

    def send(self, verb, *texts, think=True):
        """An intent, as the page would name it."""
        self.handle(parse_intent(verb, *texts), think=think)

    def handle(self, intent, *, think=True):
        self.app.handle(intent)
        if think:
            self.think()

    def think(self):
        while self.app.think(lambda: False)[0]:
            pass

    def play(self, moves, **options):
        for move in moves:
            if move.kind == "magic":
                self.send("magic", **options)
            for target in move.cards or ["stock"]:
                self.send("tap", str(target), **options)

    def win_by_hints(self):
        while not self.position.is_won:
            self.send("hint")
            targets = sorted(self.marked("hint"))
            assert targets
            for target in targets:
                self.send("tap", target)
        self.ring_timers()

    def win(self):
        """In the fewest moves, and with no help."""
        self.play(solve(self.position, shortest=True))
        self.ring_timers()

    def choose(self, setting, value):
        self.send("open", "settings")
        self.send("choose", setting, str(value))
        self.send("close")

    def set_visible(self, visible):
        self.handle(intents.VISIBLE(visible))

    def press(self, target):
        """A finger on the middle of a card."""
        card = Card.parse(target)
        self.start = self.finger = Touch(*self.locate(card).centre, self.now_ms)
        self.app.follow_hand(intents.PRESS(card, self.finger))

    def slide(self, across, down):
        self.finger = Touch(self.start.x + across, self.start.y + down, self.now_ms)
        self.app.follow_hand(intents.SLIDE(self.finger))

    def release(self):
        self.app.begin(intents.RELEASE(self.finger))
        self.app.settle()

    def touch(self, target, drift=0):
        self.press(target)
        self.slide(0, -drift)
        self.release()

    def ring_timers(self):
        timers, self.timers = self.timers, {}
        for intent in sorted(timers, key=timers.get):
            self.handle(intent)

    def exported(self):
        return Backup.of(self.records).text().encode()

    def imported(self, contents, *, think=True):
        """Import a file, and return what the game says about it."""
        self.app.import_file(contents)
        said = self.dialog()["outcome"]["text"]
        self.send("close", think=think)
        return said

    def part(self, name):
        return self.app.frame().view[name]

    def text(self, name):
        return self.part(name)["text"]

    def marked(self, mark):
        cards = [view["card"] for view in self.part("cards")["items"]]
        stock = {"stock"} if self.part("stock").get(f"data-{mark}") else set()
        return {card["data-card"] for card in cards if card.get(f"data-{mark}")} | stock

    @property
    def words(self):
        """All that the puffin's bubble shows."""
        parts = [self.text(f"coach-{name}") for name in ("title", "text", "more")]
        assert self.part("coach")["hidden"] is not any(parts)
        return " ".join(filter(None, parts))

    @property
    def spoken(self):
        """The same for a screen reader, which `LiveRegions` tells only of what is new in it."""
        return self.state.advice.spoken

    def actions(self):
        return self.part("coach-replies")["items"] + self.part("coach-others")["items"]

    def offers(self):
        return [view["label"]["text"] for view in self.actions()]

    def more(self):
        """The labels behind More, which is left open."""
        self.send("open", "more")
        return [view["label"]["text"] for view in self.dialog()["actions"]["items"]]

    def walk_through(self):
        """Press Show me, if it is on offer, and go on to its end. Yields the words of each step."""
        if not self.app.allows(intents.SHOW_ME()):
            return
        self.send("show-me")
        yield self.text("coach-text")
        while self.app.allows(intents.REVIEW_STEP("next")):
            self.send("review-step", "next")
            yield self.text("coach-text")
        self.send("dismiss")

    @property
    def screen(self):
        return self.state.screen and self.state.screen.template

    def dialog(self):
        return self.app.frame().dialog.body
