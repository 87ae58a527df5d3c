import gzip
import re
from xml.etree import ElementTree as ET

import pytest

from tools.art import deck, suit_font

ART = sorted(deck.SHEETS.glob("*.svg"))
STYLESHEETS = deck.SHEETS.parents[1] / "styles"


def luminance(colour):
    channels = [channel / 255 for channel in bytes.fromhex(colour.removeprefix("#"))]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_committed_sheets_are_current():
    stale = [path.name for path, text in deck.sheets().items() if path.read_text("utf-8") != text]
    assert not stale, "Run: python -m tools.art.deck"
    assert suit_font.FONT.read_bytes() == suit_font.font(), "Run: python -m tools.art.suit_font"


@pytest.mark.parametrize("rank", range(2, 11))
def test_number_card_has_as_many_pips_as_its_rank(rank):
    drawn = ET.fromstring(f"<g>{deck.pips(rank, 'hearts')}</g>")
    assert len(drawn) == len({pip.get("transform") for pip in drawn}) == rank


@pytest.mark.parametrize("name", deck.STYLES)
def test_every_ink_stands_out_from_the_paper(name):
    tokens = (STYLESHEETS / "tokens.css").read_text("utf-8")
    paper = deck.STYLES[name].paper
    assert paper in (deck.WHITE, re.search(r"--paper: (#\w{6});", tokens)[1])
    for ink in deck.STYLES[name].inks:
        assert (luminance(paper) + 0.05) / (luminance(ink) + 0.05) >= 4.5, ink


@pytest.mark.parametrize("path", ART, ids=lambda path: path.name)
def test_every_reference_names_exactly_one_drawing(path):
    ids = [node.get("id") for node in ET.parse(path).iterfind(".//*[@id]")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', path.read_text("utf-8"))) <= set(ids)


def test_stylesheet_offers_all_of_the_art_and_nothing_else():
    css = (STYLESHEETS / "deck.css").read_text("utf-8")
    assert sorted((STYLESHEETS / url).resolve() for url in re.findall(r'url\("(.+?)"\)', css)) == [
        path.resolve() for path in ART
    ]


def test_card_art_fits_its_share_of_the_download():
    assert sum(len(gzip.compress(path.read_bytes())) for path in ART) <= 130_000
