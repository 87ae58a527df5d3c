"""Render the PNG app icons from their SVG drawings: `python -m tools.art.icons`."""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ICONS = Path(__file__).resolve().parents[2] / "static" / "icons"

# iOS rounds the corners itself and paints transparency black, so it gets the full-bleed drawing.
RENDERINGS = (
    ("icon.svg", "icon-192.png", 192),
    ("icon.svg", "icon-512.png", 512),
    ("maskable.svg", "maskable-512.png", 512),
    ("maskable.svg", "apple-touch-icon.png", 180),
)


def render(page: Page, drawing: Path, size: int) -> Image.Image:
    page.set_viewport_size({"width": size, "height": size})
    page.goto(drawing.as_uri())
    return Image.open(io.BytesIO(page.screenshot(omit_background=True)))


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        for drawing, name, size in RENDERINGS:
            # Flat art survives a palette, which makes the file far smaller.
            render(page, ICONS / drawing, size).quantize().save(ICONS / name, optimize=True)
        browser.close()


if __name__ == "__main__":
    main()
