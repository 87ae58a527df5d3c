"""A seeded monkey. After each thing it does, the page must show what the engine has saved.

The seed decides the page's own chances too, and its clock moves only when the monkey moves it.
So a seed plays the same games in the same way each time.
"""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from e2e.player import NEXT_FRAME, READ_PLACES, places
from puffin_bluff.engine.dead_end import is_dead_end
from puffin_bluff.engine.rules import RULE_SETS
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.hand import landings
from puffin_bluff.policies import policy_of
from puffin_bluff.records.records import Records
from tests.memory_store import MemoryStore
from tests.samples import times

STEPS = int(os.environ.get("MONKEY_STEPS", times("60", "75")))
SEEDS = [int(seed) for seed in os.environ.get("MONKEY_SEEDS", times("1 2", "1 2 3 4")).split()]
SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (820, 1180)]
PAUSES_MS = [50, 400, 400, 400]  # The short one falls within the guard against double taps.
KEYS = [*"ddduuhhm", "Shift+U", "Enter", "Space", "Escape", "Tab", "Escape", "p", "?"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
READ_STATE = f"""() => {{
    const table = document.querySelector("[data-table]");
    const part = (name) => table.querySelector(`[data-part="${{name}}"]`).textContent;
    return {{
        storage: {{ ...localStorage }},
        places: ({READ_PLACES})(),
        counters: [part("moves"), part("score")],
        status: table.dataset.status,
        reviewing: "reviewing" in table.dataset,
        dialog: !!document.querySelector("dialog[open]"),
    }};
}}"""
PICK_BUTTON = """(chance) => {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector("[data-table]");
    const buttons = [...scope.querySelectorAll("button, input")]
        .filter((button) => button.checkVisibility());
    const button = buttons[Math.floor(chance * buttons.length)];
    button.scrollIntoView({ block: "nearest" });
    const box = button.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Monkey:
    def __init__(self, start, seed):
        link = f"#deal={seed}&rules={list(RULE_SETS)[(seed - 1) % len(RULE_SETS)]}"
        self.player = start(link, touch=True, seed=seed)
        self.page = self.player.page
        self.rng = Random(seed)
        self.check()

    def check(self):
        self.page.evaluate(NEXT_FRAME)
        self.player.wait(self.rng.choice(PAUSES_MS))
        # The end of a touch can reach the page late, but a card left in the air fails the test.
        expect(self.page.locator("[data-dragged]")).to_have_count(0)
        self.seen = seen = self.page.evaluate(READ_STATE)
        store = MemoryStore()
        for key, value in seen["storage"].items():
            store.set(key, value)
        records = Records(store, int)
        game = records.last_game()
        self.position = position = game.position
        assert not records.faults
        assert len(seen["places"]) == 52
        sight = policy_of(game.deal).sight(game, position, len(game.moves))
        status = "won" if position.is_won else "stuck" if is_dead_end(sight) else "playing"
        assert seen["status"] in (status, "paused")
        if not seen["reviewing"]:
            assert seen["places"] == places(position)
            assert seen["counters"] == [str(len(game.moves)), str(score(position).total)]

    def act(self):
        blocked = self.seen["dialog"] or self.seen["reviewing"] or self.seen["status"] != "playing"
        weights = {
            self.make_move: 8 if blocked else 40,
            self.tap_anywhere: 12,
            self.drag_anywhere: 8,
            self.press_key: 20,
            self.press_button: 25 if blocked else 4,
            self.escape: 20 if blocked else 0,
            self.resize: 1.5,
            self.player.reload: 1,
        }
        (action,) = self.rng.choices(list(weights), list(weights.values()))
        action()
        self.check()

    def point(self):
        size = self.page.viewport_size
        return self.rng.uniform(1, size["width"] - 1), self.rng.uniform(1, size["height"] - 1)

    def make_move(self):
        if moves := self.position.removals() or self.position.legal_moves():
            ways = (self.player.play_by_touch_drags, self.player.play_by_clicks)
            self.rng.choice(ways)(self.rng.choice(moves))

    def tap_anywhere(self):
        self.player.tap_at(*self.point())

    def drag_anywhere(self):
        card = self.rng.choice(list(landings(self.position)) or ["stock"])
        self.player.carry(self.player.centre(card), self.point())
        self.player.fingers(self.rng.choice(["End", "End", "Cancel"]))

    def press_key(self):
        self.page.keyboard.press(self.rng.choice(KEYS))

    def press_button(self):
        self.page.mouse.click(*self.page.evaluate(PICK_BUTTON, self.rng.random()))

    def escape(self):
        self.page.keyboard.press("Escape")

    def resize(self):
        self.player.come_to_rest()
        self.player.resize(self.rng.choice(SIZES))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_page_and_the_engine_agree(start, problems, seed):
    problems.allow(r"/favicon\.ico")  # The browser asks for one if the licences open in a tab.
    monkey = Monkey(start, seed)
    monkey.page.on("filechooser", ignore := lambda _: None)
    for _ in range(STEPS):
        monkey.act()
    monkey.player.reload()
    monkey.check()
    monkey.page.remove_listener("filechooser", ignore)
    for tab in monkey.page.context.pages[1:]:
        tab.close()


def test_a_seed_deals_the_same_games_again(start):
    def deals(seed):
        monkey, numbers = Monkey(start, seed), []
        for _ in range(3):
            monkey.player.follow("#kind=random")
            numbers.append(monkey.player.table.get_attribute("data-deal"))
        return numbers

    first = deals(1)
    assert len(set(first)) == 3
    assert deals(1) == first
