"""A player at a page that stays open from test to test, and whose clock moves only when told."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from e2e.player import NEXT_FRAME, Player
from e2e.profiles import PHONE

CHRISTMAS = datetime(2026, 12, 25, 12, tzinfo=UTC)  # a `Desk`'s day too
GUARD_MS = 400
CELEBRATION_MS = 2500
# As at a `Desk`, a deal pays for its par and the puffin's game only once.
PREPARE_PYTHON = """
import random
from puffin_bluff.app import background
from puffin_bluff.policies import policy
from puffin_bluff.web import page

def remembering(find):
    found = {}

    def remembered(opening):
        if opening not in found:
            found[opening] = yield from find(opening)
        return found[opening]

    return remembered

def start_again(seed):
    page.Random = lambda: random.Random(seed)
    start()

background._shortest_win = remembering(background._shortest_win)
policy.play_fair = remembering(policy.play_fair)
"""
RUN_PYTHON = "async (code) => { (await startedPyodide).runPython(code) }"
SET_UP = """([link, storage]) => {
    takeDown();
    history.replaceState(null, "", location.pathname + link);
    if (!storage) return;
    localStorage.clear();
    Object.assign(localStorage, storage);
}"""
POINT_ON = """(button) => {
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    const isReached = button.contains(document.elementFromPoint(...point));
    if (!isReached || button.matches(":disabled, [aria-disabled=true]")) {
        throw new Error(`This takes no press: ${button.outerHTML}`);
    }
    return point;
}"""
IS_AT_REST = """() => {
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    const dialog = document.querySelector("[data-part=dialog][open]");
    return !document.fullscreenElement && !history.state === !dialog;
}"""


class WarmPlayer(Player):
    def __init__(self, profiles, url):
        permissions = ["clipboard-read", "clipboard-write"]
        super().__init__(profiles.new(permissions=permissions).new_page())
        page, self._starts = self.page, 0
        page.clock.install(time=CHRISTMAS)
        page.add_init_script(path=Path(__file__).with_name("restart.js"))
        page.goto(url)
        self.wait_until_ready()
        page.clock.pause_at(CHRISTMAS + timedelta(hours=1))
        page.evaluate(RUN_PYTHON, PREPARE_PYTHON)

    def start(self, link="", *, storage=None, viewport=PHONE, touch=False, motion=False, **options):
        """As a first visit does, or one with this `storage`. Other options are `restart`'s."""
        self._starts = options.pop("seed", 0) * 1000
        self.page.evaluate("takeDown()")
        self._stop_fling()
        self.resize(viewport)
        self.set_touch(touch)
        self.set_zone("UTC")
        reduced_motion = "no-preference" if motion else "reduce"
        self.page.emulate_media(reduced_motion=reduced_motion, color_scheme="light")
        self.page.clock.set_system_time(options.pop("time", CHRISTMAS))
        self.restart(link, storage or {}, **options)
        return self

    def _stop_fling(self):
        """After a quick swipe Chromium coasts for a second, and a tap then only stops that."""
        if self.has_swiped:
            self.fingers("Start", (0, 0))
            self.fingers("Cancel")
            self.has_swiped = False

    def restart(self, link="", storage=None, script=None):
        """As after the page was killed. `script` is run just before, and may `pretend`."""
        self._starts += 1  # Each start deals differently, and the same way in every run.
        self.page.evaluate(SET_UP, [link, storage])
        if script:
            self.page.evaluate(f"() => {{ {script} }}")
        self.page.evaluate(RUN_PYTHON, f"start_again({self._starts})")
        self.take_in()

    def reload(self):
        self.come_to_rest()
        self.page.evaluate("dispatchEvent(new Event('pagehide'))")
        self.restart()

    def come_to_rest(self):
        """A closed dialog leaves the browser's history a moment later."""
        self.page.wait_for_function(IS_AT_REST)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    @contextmanager
    def as_a_phone(self):
        """Only then may a double tap zoom the page."""
        metrics = {**self.page.viewport_size, "deviceScaleFactor": 1, "mobile": True}
        self.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
        yield
        self.devtools.send("Emulation.setDeviceMetricsOverride", metrics | {"mobile": False})

    def set_touch(self, enabled):
        self.devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": enabled})

    def set_zone(self, zone):
        self.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})

    def set_visibility(self, state):
        self.page.evaluate("(state) => pretend(document, 'visibilityState', state)", state)
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def wait(self, milliseconds=1):
        """However short the wait, the coach finishes its thinking in it."""
        self.page.clock.run_for(milliseconds)

    def take_in(self):
        self.wait()
        while self.page.evaluate(
            f"() => ({NEXT_FRAME})().then(() => !!document.querySelector('[data-fresh]'))"
        ):
            self.wait(GUARD_MS)

    def press(self, *names):
        """Playwright's own click would first wait for frames, in a page where nothing moves."""
        self.take_in()
        for name in names:
            self.page.mouse.click(*self.button(name).evaluate(POINT_ON))
            self.take_in()

    def sees_win_screen(self):
        self.wait(CELEBRATION_MS)
        super().sees_win_screen()
