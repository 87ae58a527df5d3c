"""On a phone the puffin says no more than two lines, in any language and of any cards."""

import json
import re
from functools import cache
from itertools import product

from e2e.painted.findings import assert_none
from e2e.painted.tour import tour
from puffin_bluff import words
from puffin_bluff.app.coach import voice
from puffin_bluff.app.table.bubble import bubble_view
from puffin_bluff.describe import losses
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.solver.luck import Luck
from puffin_bluff.words import language
from tests.app.scenes import scenes
from tests.languages import LANGUAGES, for_python

SMALLEST = (320, 568)  # where only English is held to it
NARROW = (360, 640)  # where every language is. No other phone may have a shorter line.
OTHER_PHONES = ((375, 553), (390, 844), (568, 320), (780, 360), (844, 290), (844, 340), (844, 390))
LUCKS = [Luck("foreseeable", is_countable=True), *map(Luck, ("foreseeable", "risk", "unlucky"))]
# A copy of the bubble for each speech, so that one layout serves them all.
LONGER_THAN_TWO = """(json) => {
    const real = document.querySelector("[data-coach]");
    const copies = JSON.parse(json).map(([closes, ...parts]) => {
        const copy = real.cloneNode(true);
        copy.querySelector(".coach-close").hidden = !closes;
        copy.querySelectorAll("p > *").forEach((span, at) => { span.textContent = parts[at] });
        copy.querySelectorAll(".coach-others, svg").forEach((part) => part.remove());
        return copy;
    });
    real.after(...copies);
    const found = copies.filter((copy) => {
        const lines = [...copy.querySelectorAll("p > *")].flatMap((it) => [...it.getClientRects()]);
        return new Set(lines.filter((line) => line.width).map((line) => line.top | 0)).size > 2;
    });
    copies.forEach((copy) => copy.remove());
    return [...new Set(found.map((copy) => copy.querySelector("p").textContent.trim()))];
}"""
ROOM_FOR_WORDS = """() => {
    const words = document.querySelector("[data-coach] p"), style = getComputedStyle(words);
    const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
    return (words.getBoundingClientRect().width - padding) / parseFloat(style.fontSize);
}"""

name_of = language._card_name


@cache
def longest_name(speech, form, rank, _suit):
    """Among the low ranks or the high, so that the cards of a pair still differ."""
    alike = (card for card in ORDERED_DECK if (card.rank > 6) == (rank > 6))
    return max((name_of(speech, form, *card) for card in alike), key=len)


def bubbles():
    """By language. Every slip has each kind of luck in turn."""
    found, speeches = {tag: set() for tag in LANGUAGES}, {tag: for_python(tag) for tag in LANGUAGES}
    met = set()
    for _, desk in scenes():
        advice = desk.state.advice
        if (shape := re.sub("[0-9]+", "0", f"{advice.words} {advice.aside}")) not in met:
            met.add(shape)
            for tag in sorted(found, key="en-GB".__eq__):  # The scenes go on in English.
                words.speak(speeches[tag])
                found[tag].update(said_at(desk.state))
    return found


def said_at(state):
    voice.consult(state)
    before, state.advice = state.advice, voice.speak(state)
    view, has_luck = bubble_view(state, corner_is_free=True), state.advice.luck
    state.advice = before
    title, text, more = (view[f"coach-{name}"]["text"] for name in ("title", "text", "more"))
    mores = map(losses.luck_in_brief, LUCKS) if has_luck and more else [more]
    return product([not view["coach-close"]["hidden"]], [title], [text], mores)


def test_no_bubble_has_more_than_two_lines_on_a_phone(easel, monkeypatch):
    frame = tour()["dead end"]
    monkeypatch.setattr(language, "_card_name", longest_name)
    try:
        said = bubbles()
    finally:
        words.speak(language.ENGLISH)
    assert min(map(len, said.values())) > 100
    found = {}
    for size in (SMALLEST, NARROW):
        easel.resize(size)
        easel.show(frame)
        for tag in ["en-GB"] if size == SMALLEST else said:
            found[tag, size] = easel.run(LONGER_THAN_TWO, json.dumps(sorted(said[tag])))
    assert_none(found)


def test_no_other_phone_has_a_shorter_line(easel):
    easel.show(tour()["dead end"])
    room = {}
    for size in (NARROW, *OTHER_PHONES):
        easel.resize(size)
        room[size] = easel.run(ROOM_FOR_WORDS)
    assert min(room.values()) == room[NARROW], room
