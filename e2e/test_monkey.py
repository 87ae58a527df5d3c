"""A seeded monkey. After each thing it does, the page must show what the engine has saved."""

import os
from random import Random

import pytest

from e2e.player import READ_PLACES, Player, places
from puffin_bluff.engine.scoring import score
from puffin_bluff.records.keeper import Keeper
from puffin_bluff.records.store import MemoryStore

STEPS = int(os.environ.get("MONKEY_STEPS", "1000"))
SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (820, 1180)]
KEYS = [*"ddduuhhm", "Shift+U", "Enter", "Space", "Escape", "Tab", "Escape", "p", "?"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
READ_PAGE = f"""async () => {{
    const table = document.querySelector("[data-table]");
    // The end of a touch can reach the page late, but a card left in the air fails the test.
    for (let tries = 0; tries < 50 && table.querySelector("[data-dragged]"); tries += 1) {{
        await new Promise((resolve) => setTimeout(resolve, 20));
    }}
    const part = (name) => table.querySelector(`[data-part="${{name}}"]`).textContent;
    return {{
        storage: {{ ...localStorage }},
        places: ({READ_PLACES})(),
        counters: [part("moves"), part("score")],
        status: table.dataset.status,
        reviewing: "reviewing" in table.dataset,
        dragging: !!table.querySelector("[data-dragged]"),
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
    def __init__(self, player, seed, wait_until_ready):
        self.player, self.page = player, player.page
        self.rng = Random(seed)
        self.wait_until_ready = wait_until_ready
        self.check()

    def check(self):
        self.seen = seen = self.page.evaluate(READ_PAGE)
        store = MemoryStore()
        for key, value in seen["storage"].items():
            store.set(key, value)
        keeper = Keeper(store, lambda: 0)
        game = keeper.current_game()
        self.position = position = game.position
        assert not keeper.take_notices()
        assert not seen["dragging"]
        assert len(seen["places"]) == 52
        status = "won" if position.is_won else "stuck" if position.is_dead_end else "playing"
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
            self.reload: 0.3,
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
        self.page.touchscreen.tap(*self.point())

    def drag_anywhere(self):
        card = self.rng.choice(self.position.free_cards() or ["stock"])
        self.player.carry(self.player.centre(card), self.point())
        self.player.fingers(self.rng.choice(["End", "End", "Cancel"]))

    def press_key(self):
        self.page.keyboard.press(self.rng.choice(KEYS))

    def press_button(self):
        self.page.mouse.click(*self.page.evaluate(PICK_BUTTON, self.rng.random()))

    def escape(self):
        self.page.keyboard.press("Escape")

    def resize(self):
        self.page.evaluate("document.fullscreenElement && document.exitFullscreen()")
        width, height = self.rng.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self.page.wait_for_function(
            "() => !history.state === !document.querySelector('dialog[open]')"
        )
        self.page.reload()
        self.wait_until_ready(self.page)


@pytest.mark.parametrize(("seed", "rule_set"), [(1, "puffin"), (2, "classic")])
def test_the_page_and_the_engine_agree(open_game, wait_until_ready, problems, seed, rule_set):
    problems.allow(r"/favicon\.ico")  # The browser asks for one if the licences open in a tab.
    page = open_game(f"#deal={seed}&rules={rule_set}", touch=True, reduced_motion="reduce")
    page.on("filechooser", lambda _: None)
    page.on("popup", lambda popup: popup.close())
    monkey = Monkey(Player(page), seed, wait_until_ready)
    for _ in range(STEPS):
        monkey.act()
    monkey.reload()
    monkey.check()
