"""A whole game in Firefox and in WebKitGTK, the engine of Safari, driven by Selenium.

Screenshots are left in build/engines/ to be looked at.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from puffin_bluff.engine.position import Position
from puffin_bluff.solver import solve
from tools.toolchain import BUILD

pytestmark = pytest.mark.other_engines

DEAL = 1
PATIENCE_SECONDS = 120
SCREENSHOTS = BUILD / "engines"

# Selenium cannot read these browsers' consoles, so the page keeps its own list.
WATCHER = """
window.problems = [];
const note = (problem) => problems.push(String(problem));
console.error = note;
addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(`Refused: ${event.blockedURI}`));
"""
# Where a click reaches the element, once nothing on the table is moving.
POINT_AT_REST = """
const isMoving = (animation) =>
    animation.playState === "running" && animation.effect.target.closest("[data-card]") &&
    animation.effect.getComputedTiming().endTime < Infinity;
if (document.getAnimations().some(isMoving)) return null;
const { left, top, width, height } = document.querySelector(arguments[0]).getBoundingClientRect();
return [left + width / 2, top + height / 3].map(Math.round);
"""


def program(name, *other_names):
    for path in filter(None, map(shutil.which, (name, *other_names))):
        return path
    pytest.fail(f"--other-engines needs {name} on the PATH: see docs/development.md.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = program("firefox-esr", "firefox")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            variables = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=variables)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            xvfb.terminate()


class Player:
    def __init__(self, driver):
        self.driver = driver
        self.position = Position.deal(DEAL)

    def until(self, script, *arguments):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.05)
        return wait.until(lambda driver: driver.execute_script(script, *arguments), script)

    def wait_for(self, selector):
        self.until("return document.querySelector(arguments[0]) !== null", selector)

    def click(self, selector):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*self.until(POINT_AT_REST, selector)).click()
        actions.perform()

    def play(self, moves):
        for move in moves:
            cards = [f"[data-table] [data-card='{card}']" for card in move.cards]
            for selector in cards or ["[data-pile=stock]"]:
                self.click(selector)
            self.position = self.position.play(move)
            self.check_table()

    def check_table(self):
        shown = self.driver.execute_script(
            """return Object.fromEntries([...document.querySelectorAll("[data-table] [data-card]")]
                .map(({ dataset }) => [dataset.card, dataset.place]))"""
        )
        piles = {
            place: getattr(self.position, place) for place in ("pyramid", "stock", "waste", "tray")
        }
        assert shown == {str(card): place for place in piles for card in piles[place] if card}
        assert self.driver.execute_script("return window.problems") == []

    def visit(self, url):
        self.driver.get(url)
        self.driver.execute_script(WATCHER)
        self.wait_for("html:is([data-ready], [data-failed]:not([data-failed=stall]))")
        assert self.driver.execute_script("return window.problems") == []

    def photograph(self, name):
        time.sleep(2)  # Without a graphics card, WebKitGTK paints some layers late.
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(SCREENSHOTS / f"{name}.png")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_is_saved_resumed_offline_and_won(engine, host):
    with engine() as driver:
        player = Player(driver)
        line = solve(player.position)
        driver.set_window_size(500, 950)
        player.visit(host.url)
        player.photograph(f"{engine.__name__}-title")

        driver.execute_script(f"location.hash = 'deal={DEAL}'")
        player.wait_for(f"[data-table][data-deal='{DEAL}']")
        player.play(line[:10])
        player.photograph(f"{engine.__name__}-portrait")

        player.until("return navigator.serviceWorker.controller !== null")
        host.stop()
        driver.set_window_size(1280, 860)
        player.visit(host.url)
        player.check_table()
        player.photograph(f"{engine.__name__}-landscape")
        player.play(line[10:])
        player.wait_for("[data-table][data-status=won]")

        player.visit(host.url)
        player.wait_for("[data-table][data-status=won]")
        player.check_table()
        player.photograph(f"{engine.__name__}-won")
