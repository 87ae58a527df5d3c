"""Visits every screen of the game, for the contact sheet and the accessibility tests."""

from collections.abc import Iterable, Iterator

from playwright.sync_api import Page

from puffin_bluff import Move, Position, solve

SIZES = ((320, 568), (568, 320), (390, 844), (844, 390), (820, 1180), (1440, 900))
DEAD_END_DEAL = 13
WON_DEAL = 3


def tour(page: Page) -> Iterator[str]:
    """Starting from the title, stop at each screen and give its name."""
    yield "title"
    press(page, "Bring my history")
    yield "history"
    press(page, "Close")
    follow(page, "#deal=0")
    yield "bad link"
    follow(page, "#deal=617&rules=classic")
    tap(page, "stock", "stock", "stock")
    yield "classic"
    follow(page, "#deal=617")
    yield "question"
    press(page, "Play this deal", "Hint")
    tap(page, "5h")
    yield "marks"
    press(page, "Magic")
    yield "magic"
    press(page, "Pause")
    yield "paused"

    follow(page, f"#deal={DEAD_END_DEAL}")
    position = Position.deal(DEAD_END_DEAL)
    while way := position.way_to_removal():
        play(page, way)
        for move in way:
            position = position.play(move)
    page.get_by_role("button", name="Go back").wait_for()
    yield "dead end"
    press(page, "Review")
    yield "review"
    press(page, "Watch a solution", "Stop the solution")
    yield "solution"

    follow(page, f"#deal={WON_DEAL}")
    press(page, "Play this deal")
    play(page, solve(Position.deal(WON_DEAL)) or [])
    page.locator("dialog[open]").wait_for()
    yield "win"
    press(page, "Share")
    page.get_by_role("button", name="Done").wait_for()
    yield "share"
    follow(page, "#daily=today")
    tap(page, "stock")
    press(page, "Help")
    yield "help"
    press(page, "Close", "Menu")
    yield "menu"
    for screen in ("Calendar", "Your own deal", "Statistics", "Settings", "Install"):
        press(page, screen)
        yield screen.lower()
        if screen == "Statistics":
            page.locator("summary").click()
            yield "filters"
        press(page, "Back")
    press(page, "Close")


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()


def tap(page: Page, *targets: object) -> None:
    for target in targets:
        page.locator(f'[data-card="{target}"], [data-pile="{target}"]').click(force=True)


def play(page: Page, moves: Iterable[Move]) -> None:
    for move in moves:
        tap(page, *move.cards or ["stock"])


def follow(page: Page, link: str) -> None:
    page.evaluate("(link) => { location.hash = link }", link)
    page.wait_for_function("() => location.hash === ''")


def dress(page: Page, **looks: str) -> None:
    """Change the look (`cloth`, `faces`, `back`, `hand`) without leaving the screen on show."""
    page.evaluate("(looks) => { Object.assign(document.documentElement.dataset, looks) }", looks)
