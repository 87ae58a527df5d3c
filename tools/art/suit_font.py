"""Makes a font of the deck's four suits, so that no phone draws "3♣" with an emoji.

python -m tools.art.suit_font
"""

from io import BytesIO
from xml.etree import ElementTree as ET

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

from tools.toolchain import ROOT

SOURCE, FONT = ROOT / "tools/art/deck_parts/suits.svg", ROOT / "static/art/suits.woff2"
SIGNS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
RED = (0.87, 0.2, 0.17, 1)  # It must show on paper, and at dusk.
EM, WIDTH, SCALE = 1000, 840, 36
DATE = 3_000_000_000  # in seconds from 1904
MIDDLE = 350  # of a capital letter


def font() -> bytes:
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for path in ET.parse(SOURCE).getroot():
        pen = TTGlyphPen(None)
        placed = TransformPen(Cu2QuPen(pen, 1), (SCALE, 0, 0, -SCALE, WIDTH / 2, MIDDLE))
        parse_path(path.attrib["d"], placed)
        glyphs[path.attrib["id"]] = pen.glyph()
    builder = FontBuilder(EM)
    builder.updateHead(created=DATE, modified=DATE)  # The same art gives the same bytes.
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(sign): name for name, sign in SIGNS.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({n: (WIDTH, getattr(g, "xMin", 0)) for n, g in glyphs.items()})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Suits", "styleName": "Regular"})
    builder.setupOS2(usWinAscent=800, usWinDescent=200)
    builder.setupPost()
    builder.setupCOLR({name: [(name, 0)] for name in ("diamonds", "hearts")})
    builder.setupCPAL([[RED]])
    builder.font.flavor, builder.font.recalcTimestamp = "woff2", False
    builder.save(file := BytesIO())
    return file.getvalue()


if __name__ == "__main__":
    FONT.write_bytes(font())
