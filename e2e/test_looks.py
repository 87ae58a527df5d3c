"""How the cards look, measured in pixels: sharpness, gaps, shade, values and marks."""

import json
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from e2e.player import Player
from puffin_bluff.settings import LOOKS
from tools.tour import dress

SMALLEST_PHONE = (320, 568)
BOTTOM_ROW = ("8d", "3d", "Tc", "Kd", "5h", "9s", "3c")  # of deal 617

# The same art, in a plain box on whole pixels over the card.
LAY_A_COPY = """(card) => {
    const copy = document.body.appendChild(card.querySelector(".card-face").cloneNode());
    copy.style.cssText = `${card.style.cssText}; position: absolute`;
    for (const side of ["left", "top", "width", "height"]) {
        copy.style[side] = `${Math.round(card.getBoundingClientRect()[side])}px`;
    }
}"""
NOTE_EARLY_ATTRIBUTES = """addEventListener("DOMContentLoaded", () => {
    self.early = document.documentElement.getAttributeNames();
})"""
TOGGLE = "(card, name) => card.toggleAttribute(name)"


def picture(player, card, left=0.0, top=0.0, right=1.0, bottom=1.0):
    """A part of a card, given in shares of its width and height."""
    player.page.wait_for_load_state("networkidle")
    box = player.element(card).bounding_box()
    clip = {
        "x": box["x"] + box["width"] * left,
        "y": box["y"] + box["height"] * top,
        "width": box["width"] * (right - left),
        "height": box["height"] * (bottom - top),
    }
    return Image.open(BytesIO(player.page.screenshot(clip=clip))).convert("RGB")


def luminances(image):
    linear = [c / 3294.6 if c < 11 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in range(256)]
    channels = (channel.tobytes() for channel in image.split())
    return [
        0.2126 * linear[red] + 0.7152 * linear[green] + 0.0722 * linear[blue]
        for red, green, blue in zip(*channels, strict=True)
    ]


def contrast(*shades):
    return (max(shades) + 0.05) / (min(shades) + 0.05)


def sharpness(image):
    """The sum of the squared steps between neighbouring pixels, which blur lowers."""
    grey = image.convert("L")
    shifted = (ImageChops.offset(grey, *step) for step in ((1, 0), (0, 1)))
    return sum(ImageStat.Stat(ImageChops.difference(grey, other)).sum2[0] for other in shifted)


def share_changed(before, after):
    steps = ImageChops.difference(before, after).convert("L").histogram()
    return sum(steps[48:]) / sum(steps)


def open_looking(open_game, link, **looks):
    """Opens with these looks saved, so that their art has arrived by the first picture."""
    settings = json.dumps({"format": 1, **looks})
    options = {"viewport": SMALLEST_PHONE, "device_scale_factor": 3}
    return Player(open_game(link, storage={"puffin-bluff:settings": settings}, **options))


@pytest.mark.parametrize(("size", "scale"), [((1920, 1080), 1), ((1440, 900), 2)])
def test_faces_are_as_sharp_as_their_art(open_game, size, scale):
    player = Player(open_game("#deal=617", viewport=size, device_scale_factor=scale))
    inside = (0.05, 0.04, 0.95, 0.9)
    for card in BOTTOM_ROW[:4]:
        shown = sharpness(picture(player, card, *inside))
        player.element(card).evaluate(LAY_A_COPY)
        assert shown / sharpness(picture(player, card, *inside)) > 0.9, card


def test_no_ink_shows_between_the_cards_of_a_row(open_game):
    player = Player(open_game("#deal=617", viewport=(1440, 900)))
    for card in BOTTOM_ROW[:-1]:
        gap = luminances(picture(player, card, 1.012, 0.1, 1.025, 0.9))
        assert contrast(*gap) < 1.3, card


@pytest.mark.parametrize("faces", LOOKS["faces"])
def test_shade_dims_only_covered_cards_and_leaves_their_ranks_legible(open_game, faces):
    player = open_looking(open_game, "#deal=617&rules=classic", faces=faces, shade=True)
    player.click("stock", "stock")
    fanned, top = (
        player.table.locator(f"[data-place=waste]{state}").get_attribute("data-card")
        for state in (":not([data-playable])", "[data-playable]")
    )

    def rank(card):
        return luminances(picture(player, card, 0.06, 0.05, 0.34, 0.3))

    for card in ("7d", "5c", "8h", "3s", fanned):
        assert max(rank(card)) < 0.65, card
        assert contrast(*rank(card)) >= 4.5, card
    player.element("7d").evaluate(TOGGLE, "data-blamed")
    for card in ("8d", top, "7d"):
        assert max(rank(card)) > 0.9, card


@pytest.mark.parametrize("faces", LOOKS["faces"])
def test_values_show_on_covered_and_fanned_cards_and_hide_no_rank(open_game, faces):
    players = [
        open_looking(open_game, "#deal=617&rules=classic", faces=faces, values=values)
        for values in (False, True)
    ]

    def changed(card, *part):
        return share_changed(*(picture(player, card, *part) for player in players))

    for card in ("Ad", "Qc", "Kh"):
        assert changed(card, 0.42, 0.08, 0.64, 0.28) > 0.3, card
        assert changed(card, 0, 0, 0.34, 0.42) < 0.02, card
    assert changed("7d", 0, 0, 1, 0.4) < 0.02
    for player in players:
        for _ in range(18):
            player.page.keyboard.press("d")
    assert changed("Jc", 0.06, 0.7, 0.38, 0.95) > 0.3
    assert changed("Jc", 0, 0, 0.4, 0.65) < 0.02


def test_the_switches_dress_the_page_and_a_return_visit_has_them_before_python(open_game):
    player = Player(open_game("#deal=617"))
    player.press("Menu", "Settings")
    player.choose("Shade covered cards")
    player.choose("Show 1, 11, 12 and 13 on Aces and courts")
    expect(player.page.locator("html[data-shade][data-values]")).to_be_attached()
    player.page.add_init_script(NOTE_EARLY_ATTRIBUTES)
    player.page.reload()
    names = {"data-shade", "data-values", "data-ready"} & set(player.page.evaluate("self.early"))
    assert names == {"data-shade", "data-values"}


def test_every_mark_stands_out_from_every_cloth(open_game):
    player = Player(open_game("#deal=617", device_scale_factor=2))
    card, beside = player.element("3c"), (1, 0.55, 1.1, 0.75)  # The row's last has cloth beside it.
    for cloth in LOOKS["cloth"]:
        dress(player.page, cloth=cloth)
        plain = luminances(picture(player, "3c", *beside))
        for mark in ("hint", "partner", "liftable", "covering"):
            card.evaluate(TOGGLE, f"data-{mark}")
            marked = luminances(picture(player, "3c", *beside))
            card.evaluate(TOGGLE, f"data-{mark}")
            strong = sum(contrast(*pair) >= 3 for pair in zip(plain, marked, strict=True))
            assert strong / len(plain) > 0.2, (cloth, mark)
