"""A newcomer wins by following hints, comes to a dead end, and changes a setting.

Each move comes from what Orca says, and each card is confirmed by ear. Only the way to a card is
looked up in the page, to save hunting for it.
"""

import re

from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.play.geometry import Box, Direction, neighbour
from tools.bench.hosts import serving
from tools.listen.orca import Listener, listening
from tools.site.build import build_site
from tools.toolchain import ToolError

MOST_KEYS = 30  # to reach any card or button
CARDS = {card.name: str(card) for card in ORDERED_DECK}
CARD_NAME = re.compile("|".join(CARDS))
ARROWS: tuple[Direction, ...] = ("left", "right", "up", "down")
SPOTS = """() => {
    const name = (spot) => spot.dataset.card ?? spot.dataset.pile;
    const box = (spot) => [spot.offsetLeft, spot.offsetTop, spot.offsetWidth, spot.offsetHeight];
    const spots = [...document.querySelectorAll(".board [tabindex]")];
    return [name(document.activeElement), spots.map((spot) => [name(spot), box(spot)])];
}"""


def main() -> None:
    with serving(build_site()) as host, listening() as player:
        player.page.goto(host.url, wait_until="commit")
        player.page.bring_to_front()
        player.page.wait_for_selector("html[data-ready]", state="attached")
        player.hear("", quiet_s=2)
        for chapter in (begin, win, meet_a_dead_end, change_a_setting):
            print(f"\n== {chapter.__name__.replace('_', ' ')}")
            chapter(player)
    print("\nAll was heard.")


def begin(player: Listener) -> None:
    expect(until_quiet(player, "Return"), "row 7, card 1", "Focus mode", "Easy")


def win(player: Listener) -> None:
    said = ""
    while "You won!" not in said:
        hint = player.press("h")
        hint = player.hear("") if "Still thinking" in hint[-20:] else hint
        names = CARD_NAME.findall(hint.partition(".")[0])
        if not names:
            expect(hint, "from the stock|waste over")
            said = expect(player.press("d"), "Drew|Turned")
        for name in names:
            said = expect(take(player, name), "Removed" if name == names[-1] else "Picked")
    said += player.hear("", quiet_s=2)
    expect(said, "star", "New deal push button")
    if said.count("One star") != 1:
        raise ToolError(f"The verdict should be read once: {said}")


def meet_a_dead_end(player: Listener) -> None:
    player.page.evaluate("location.hash = '#puzzle=9'")
    expect(player.hear("link", quiet_s=1), "Puzzle 9")
    take(player, "3 of diamonds")
    expect(take(player, "10 of diamonds"), "Dead end", "The 3 of hearts is stranded")
    expect(player.press("Tab"), "Go back")


def change_a_setting(player: Listener) -> None:
    for button in ("Menu push button", "Settings push button"):
        press_until(player, "Tab", button)
        player.press("Return")
    press_until(player, "Tab", "Puffin Bluff.* radio button")
    press_until(player, "Down", "Classic")
    expect(until_quiet(player, "space"), "selected", "This applies from the next deal")
    if "Dead end" in until_quiet(player, "Escape"):
        raise ToolError("Old words were read again as the dialog closed.")
    expect(player.page.evaluate("localStorage['puffin-bluff:settings']"), "classic")


def take(player: Listener, name: str) -> str:
    """Go to a card by the arrows, and press Enter on it."""
    here, spots = player.page.evaluate(SPOTS)
    boxes = {spot: Box(*box) for spot, box in spots}
    ways: dict[str, list[Direction]] = {here: []}
    for spot in (reached := [here]):
        for arrow in ARROWS:
            if (onward := neighbour(spot, arrow, boxes)) not in ways:
                ways[onward] = [*ways[spot], arrow]
                reached.append(onward)
    if heard := [player.press(arrow.capitalize()) for arrow in ways[CARDS[name]]]:
        expect(heard[-1], f"^{name}")
    return player.press("Return")


def press_until(player: Listener, key: str, pattern: str) -> None:
    if not any(re.search(pattern, player.press(key)) for _ in range(MOST_KEYS)):
        raise ToolError(f"{key} never came to {pattern!r}.")


def until_quiet(player: Listener, key: str) -> str:
    return player.press(key, quiet_s=1.5)


def expect(said: str, *patterns: str) -> str:
    for pattern in patterns:
        if not re.search(pattern, said):
            raise ToolError(f"{pattern!r} was not heard in {said!r}.")
    return said


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        raise SystemExit(str(error)) from None
