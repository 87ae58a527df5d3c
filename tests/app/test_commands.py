"""The command table, and the names that the code and the markup must agree on."""

import re
from html.parser import HTMLParser
from pathlib import Path
from typing import get_args

import pytest

from puffin_bluff import solve
from puffin_bluff.app.commands import screens, table
from puffin_bluff.app.intents import VERBS, ScreenName, Step, parse_intent
from tests.app.desk import Desk
from tests.app.scenes import scenes
from tests.games import QUICK_WIN

ROOT = Path(__file__).parents[2]
MARKUP = {path: path.read_text("utf-8") for path in ROOT.glob("static/markup/**/*.html")}
TABLE = (ROOT / "index.html").read_text("utf-8") + "".join(
    text for path, text in MARKUP.items() if path.parent.name != "screens"
)
TEMPLATES = {
    name: re.sub(r"<!-- include (\S+) -->", lambda path: MARKUP.get(ROOT / path[1], ""), body)
    for text in MARKUP.values()
    for name, body in re.findall(
        r'^<template id="screen-(.+?)">(.*?)^</template>', text, re.DOTALL | re.MULTILINE
    )
}


def controls():
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed("".join(MARKUP.values()))
    return [(tag, attributes) for tag, attributes in found if "data-intent" in attributes]


def parts_of(view):
    for name, properties in view.items():
        yield name
        for item in properties.get("items", ()):
            yield from parts_of(item)


def test_every_verb_has_a_command():
    early, late = ({row.verb.name for row in half.COMMANDS} for half in (table, screens))
    assert (early | late, early & late) == (VERBS.keys(), set())


def test_every_control_in_the_markup_names_an_intent():
    assert len(controls()) > 40
    for tag, control in controls():
        verb = VERBS[control["data-intent"]]
        if tag == "input":
            assert len(verb.readers) == 2
        elif "data-value" in control:
            parse_intent(verb.name, control["data-value"])
        else:  # Its value, if it has one, comes from a field or from a view.
            assert not verb.readers or control.keys() & {"data-field", "data-part"}, control


@pytest.mark.parametrize("texts", [("undoo",), ("open", "menus"), ("open",), ("undo", "twice")])
def test_a_misspelt_intent_is_an_error(texts):
    with pytest.raises((KeyError, ValueError)):
        parse_intent(*texts)


@pytest.mark.slow
def test_every_view_fills_parts_that_its_markup_has():
    templates = set()
    for _, desk in scenes():
        frame = desk.app.frame()
        views = [(frame.view, TABLE)]
        if dialog := frame.dialog:
            templates.add(dialog.template)
            views += [(dialog.head, TABLE), (dialog.body, TEMPLATES[dialog.template])]
        for view, markup in views:
            assert set(parts_of(view)) <= set(re.findall(r'data-part="(.+?)"', markup))
    assert templates == TEMPLATES.keys() >= set(get_args(ScreenName))


@pytest.mark.slow
def test_a_greyed_button_does_nothing():
    pressed = set()
    for scene, desk in scenes():
        view = desk.app.frame().view
        buttons = [{"data-intent": name, **view[name]} for name in VERBS if name in view]
        buttons += [item["action"] for item in (desk.actions() if desk.game else ())]
        buttons += [
            {"data-intent": "review-step", "data-value": to, **view[f"step-{to}"]}
            for to in get_args(Step)
            if f"step-{to}" in view
        ]
        for button in buttons:
            if button.get("aria-disabled") == "true":
                before = (desk.app.frame(), dict(desk.store.items), len(desk.requests))
                desk.send(
                    button["data-intent"], *filter(None, [button.get("data-value")]), think=False
                )
                assert (desk.app.frame(), desk.store.items, len(desk.requests)) == before, scene
                pressed.add(button["data-intent"])
    assert pressed >= {
        "undo",
        "redo",
        "hint",
        "magic",
        "pause",
        "restart",
        "play-on",
        "review-step",
    }


def test_playing_on_from_the_end_of_a_win_is_disabled():
    desk = Desk(f"#deal={QUICK_WIN}")
    desk.play(solve(desk.game.position))
    won = desk.game
    desk.send("review")
    desk.send("review-step", "last")
    desk.send("play-on")
    assert desk.game is won
    assert Desk(store=desk.store).game.id == won.id


def test_a_handler_has_returned_before_anything_is_saved_or_heard():
    desk = Desk(f"#deal={QUICK_WIN}")
    desk.send("sound")
    *line, last = solve(desk.game.position)
    desk.play(line)
    seen = []
    desk.animate = lambda cue, cards: seen.append(Desk(store=desk.store).game.position.is_won)
    desk.play([last])
    assert seen
    assert all(seen)
