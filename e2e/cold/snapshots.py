"""Sets up a return visit without a first one, and holds Python back during it."""

import json

from playwright.sync_api import expect

KEY = "puffin-bluff:snapshot"
HOLD_PYTHON = """{
    const started = new Promise((resolve) => (self.startPython = resolve));
    let interpreter;
    Object.defineProperty(self, "startedPyodide", {
        get: () => started.then(() => interpreter),
        set: (value) => (interpreter = value),
    });
}"""
LEAVE = """([storage, ...snapshot]) => {
    Object.assign(localStorage, storage);
    snapshots.keep(...snapshot);
}"""


def leave_snapshot(page, desk, changes=()):
    """Store what the desk's game would have, had it been played in this page."""
    view, keys = desk.app.snapshot()
    page.evaluate(LEAVE, [desk.store.items, json.dumps({**view, **dict(changes)}), *keys])


def start_python(page):
    expect(page.locator("html[data-ready]")).to_have_count(0)
    page.evaluate("startPython()")
    page.locator("html[data-ready]").wait_for(state="attached")
