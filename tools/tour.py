"""Visits every screen of the game, for the contact sheet and for tests in any browser."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import reduce
from typing import Protocol

from playwright.sync_api import Page

from puffin_bluff import IllegalMoveError, Move, Position, solve
from puffin_bluff.deals.puzzles import STOP_SIZE, puzzle, puzzles_of
from tools.words.language import ENGLISH, Language, Message

SIZES = (
    *((320, 568), (568, 320), (390, 844), (844, 390), (820, 1180), (1440, 900)),
    *((390, 664), (375, 553), (844, 340), (844, 290), (667, 280)),  # as phone browsers leave them
    *((260, 443), (195, 332)),  # a phone that is zoomed to 150% and 200%
)
TIGHT_SIZES = ((320, 568), (375, 553), (844, 340))  # where longer words are tried
RANKS = ("Ace", "Queen", "King")
DEAD_END_DEAL = 1
MOVES_TO_A_TRAP = 11
MOVES_TO_A_LOSS = 25
WON_DEAL = 3
PUZZLES_ON_SHOW = {"marked cards": 33, "a limit": 40, "a whole deal": 48}

# As a screen reader clicks, which is much quicker than a mouse for a whole game.
CLICK_ALL = """(names) => {
    for (const name of names) {
        document.querySelector(`[data-card="${name}"], [data-pile="${name}"]`).click();
    }
}"""
CLICK = "(selector) => { document.querySelector(selector).click() }"
NEXT_DAY = """() => {
    const Earlier = Date;
    globalThis.Date = class extends Earlier {
        constructor(...given) { super(...(given.length ? given : [Date.now()])); }
        static now() { return Earlier.now() + 24 * 60 * 60 * 1000; }
    };
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Visitor(Protocol):
    def run(self, function: str, argument: object = None) -> object:
        """Call a JavaScript function in the page."""

    def until(self, function: str, argument: object = None) -> object:
        """Call it until it returns something true."""

    def press(self, *names: str) -> None:
        """Click the buttons with these names."""

    def click(self, selector: str) -> None: ...


class PlaywrightVisitor:
    """It is told the buttons' English names, whatever the page's `language`."""

    def __init__(self, page: Page, language: Language = ENGLISH) -> None:
        self._page = page
        self._language = language

    def run(self, function: str, argument: object = None) -> object:
        return self._page.evaluate(function, argument)

    def until(self, function: str, argument: object = None) -> object:
        return self._page.wait_for_function(function, arg=argument)

    def press(self, *names: str) -> None:
        for name in names:
            self.until("() => !document.querySelector('[data-fresh]')")  # Quicker than retries.
            said = self._language.translate(Message(name, "rank" if name in RANKS else None))
            self._page.get_by_role("button", name=said, exact=True).last.click()

    def click(self, selector: str) -> None:
        self._page.locator(selector).click()


def tour(visitor: Visitor) -> Iterator[str]:
    """Starting from the title, stop at each screen and give its name."""
    press = visitor.press
    yield "title"
    press("Bring my history")
    yield "history"
    press("Close")
    follow(visitor, "#deal=0")
    yield "bad link"
    follow(visitor, "#deal=617&rules=classic")
    tap(visitor, "stock", "stock", "stock")
    yield "classic"
    tap(visitor, "5h", "3d")
    yield "no pair"
    follow(visitor, "#deal=617")
    yield "question"
    press("Play this deal", "Hint")
    tap(visitor, "5h")
    yield "marks"
    press("Magic")
    yield "magic"
    visitor.run(CLICK, "[data-part=pause]")  # On a small screen, the puffin's words cover it.
    yield "paused"

    yield from _losing(visitor)
    follow(visitor, f"#deal={WON_DEAL}")
    press("Play this deal")
    _win(visitor, solve(Position.deal(WON_DEAL)) or [])
    yield "two stars"
    press("Share")
    wait_for(visitor, "dialog[data-template=share]")
    yield "share"
    yield from _winning(visitor)
    follow(visitor, "#daily=today")
    wait_for(visitor, "[data-par]")
    tap(visitor, "stock")
    press("Help")
    yield "help"
    press("Close", "Menu")
    yield "menu"
    visitor.click("dialog [data-part=kind-button]")
    yield "kinds"
    press("Back")
    for screen in ("Calendar", "Your own deal", "Statistics", "Settings", "Install"):
        press(screen)
        yield screen.lower()
        if screen == "Your own deal":
            press("King", "10", "Ace", "10", "Queen", "Play")
            visitor.click("label:has([data-intent=reverse-stock])")
            yield "half a deal"
        if screen == "Settings":
            for name in ("shade", "values"):
                visitor.click(f"label:has([name={name}])")
            yield "switches"
        if screen == "Statistics":
            visitor.click("summary")
            yield "filters"
        press("Back")
    press("Close")
    follow(visitor, "#deal=617&rules=relaxed")
    yield "relaxed, with shade and values"
    press("Help")
    yield "relaxed help"
    press("Close")
    yield from _on_the_path(visitor)
    yield from _coming_back(visitor)


def _on_the_path(visitor: Visitor) -> Iterator[str]:
    press = visitor.press
    follow(visitor, "#puzzle=1")
    yield "first steps"
    for number in puzzles_of(1):
        press("Hint")
        _win(visitor, solve(puzzle(number).opening) or [])
        if number in (1, STOP_SIZE):
            yield "solved" if number == 1 else "keepsake"
        press("Next puzzle")
    press("Map")
    yield "path"
    press("Keepsakes")
    visitor.click("[data-intent=shelve][data-value=starfish]")
    yield "keepsakes"
    for name, number in PUZZLES_ON_SHOW.items():
        follow(visitor, f"#puzzle={number}")
        tap(visitor, "stock")
        yield name


def _coming_back(visitor: Visitor) -> Iterator[str]:
    visitor.run(NEXT_DAY)
    wait_for(visitor, ".daily-offer:not([hidden])")
    yield "a new day"
    follow(visitor, "#puzzle=1")
    _win(visitor, solve(puzzle(1).opening) or [])
    visitor.run(NEXT_DAY)
    wait_for(visitor, "dialog[data-template=morning]")
    yield "morning"
    visitor.press("Close")


def _losing(visitor: Visitor) -> Iterator[str]:
    press, moves = visitor.press, list(_to_a_dead_end(Position.deal(DEAD_END_DEAL)))
    follow(visitor, f"#deal={DEAD_END_DEAL}")
    play(visitor, moves[:MOVES_TO_A_TRAP])
    press("Hint")
    wait_for(visitor, "[data-avoid]")
    yield "a real choice"
    play(visitor, moves[MOVES_TO_A_TRAP:MOVES_TO_A_LOSS])
    press("Hint")
    wait_for(visitor, "[data-intent=go-back]")
    yield "win gone"
    play(visitor, moves[MOVES_TO_A_LOSS:])
    wait_for(visitor, "[data-coach] [data-intent=review]")
    yield "dead end"
    visitor.run(CLICK, "[data-intent=fold]")
    yield "folded"
    press("Show the puffin's words", "Review")
    wait_for(visitor, "[data-dodged]")
    yield "review"
    press("Next turning point")
    yield "dodged"
    press("Watch a solution", "Stop the solution")
    yield "solution"
    press("Dismiss", "Go back")
    yield "went back"


def _winning(visitor: Visitor) -> Iterator[str]:
    """Three Easy deals, each won better than the last."""
    follow(visitor, "#kind=easy")
    wait_for(visitor, "[data-par]")
    visitor.press("Hint")
    _win(visitor, solve(_opening(visitor)) or [])
    yield "one star"
    visitor.press("New deal")
    _win(visitor, _a_move_over_par(_opening(visitor)))
    yield "three stars"
    visitor.press("New deal")
    _win(visitor, solve(_opening(visitor), shortest=True) or [])
    yield "par"
    visitor.press("Watch the shortest win", "Stop the solution")
    yield "shortest win"
    visitor.press("Dismiss")
    yield "after a win"
    visitor.press("New deal")
    wait_for(visitor, "[data-par]")
    yield "next grade"


def _opening(visitor: Visitor) -> Position:
    number = visitor.run("() => document.querySelector('[data-table]').dataset.deal")
    return Position.deal(int(str(number)))


def _win(visitor: Visitor, moves: Iterable[Move]) -> None:
    play(visitor, moves)
    wait_for(visitor, "[data-stars][data-par] ~ dialog[open]")


def _a_move_over_par(opening: Position) -> list[Move]:
    """The shortest win, with one needless draw if it can bear one."""
    line = solve(opening, shortest=True) or []
    for index in reversed(range(len(line))):
        longer = [*line[:index], Move.parse("draw"), *line[index:]]
        with suppress(IllegalMoveError):
            reduce(Position.play, longer, opening)
            return longer
    return line


def _to_a_dead_end(position: Position) -> Iterator[Move]:
    while way := position.way_to_removal():
        for move in way:
            position = position.play(move)
            yield move


def tap(visitor: Visitor, *targets: object) -> None:
    time.sleep(0.75)  # Any sooner, and the game takes a click for the end of the last real press.
    visitor.run(CLICK_ALL, [str(target) for target in targets])


def play(visitor: Visitor, moves: Iterable[Move]) -> None:
    tap(visitor, *(target for move in moves for target in move.cards or ["stock"]))


def wait_for(visitor: Visitor, selector: str) -> None:
    visitor.until("(selector) => document.querySelector(selector) !== null", selector)


def follow(visitor: Visitor, link: str) -> None:
    visitor.run("(link) => { location.hash = link }", link)
    visitor.until("() => location.hash === ''")


def resize(page: Page, size: tuple[int, int]) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_function(
        "([w, h]) => innerWidth === w && innerHeight === h", arg=list(size), polling=20
    )


def dress(page: Page, **looks: str) -> None:
    """Change the look (`cloth`, `faces`, `back`, `hand`) without leaving the screen on show."""
    page.evaluate("(looks) => { Object.assign(document.documentElement.dataset, looks) }", looks)
