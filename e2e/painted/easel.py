"""The game's page without Python, showing frames that a `Desk` has made."""

import json
from pathlib import Path

from puffin_bluff.play.geometry import Box
from puffin_bluff.web.coach_cover import BUBBLE, COVERABLE, covered
from tools.toolchain import ROOT

# The boot script dresses and translates the page, and then stops. It tells a ready page nothing.
WITHOUT_PYTHON = """
    delete window.WebAssembly;
    addEventListener("DOMContentLoaded", () => (document.documentElement.dataset.ready = ""));
"""
SCRIPTS = (ROOT / "static/scripts/snapshot.js", Path(__file__).with_name("easel.js"))
SET_UP = "() => {\n" + "".join(path.read_text("utf-8") for path in SCRIPTS) + "}"
FRAME = """<link rel="icon" href="data:,">
<iframe src="./" width="390" height="844" style="border: 0; visibility: hidden"></iframe>"""
RESIZE_FRAME = "([width, height]) => { Object.assign(frameElement, { width, height }) }"
LOAD_FONTS = "() => Promise.all([...document.fonts].map((font) => font.load())).then(() => {})"


class Easel:
    """`run` calls a JavaScript function in the page, and `set_window` gives that a size."""

    def __init__(self, run, set_window):
        self.run, self._set_window = run, set_window
        self._is_speaking = False
        run(SET_UP.replace("export ", ""))
        run(LOAD_FONTS)

    @classmethod
    def in_sight(cls, page, url):
        """For pictures, and for what only a whole window has."""
        page.add_init_script(WITHOUT_PYTHON)
        page.goto(url)
        return cls._of(
            page, lambda size: page.set_viewport_size({"width": size[0], "height": size[1]})
        )

    @classmethod
    def unseen(cls, page, url):
        """In a hidden frame, which is laid out but never drawn. That halves the cost."""
        page.add_init_script(WITHOUT_PYTHON)
        page.route(f"{url}easel", lambda route: route.fulfill(content_type="text/html", body=FRAME))
        page.goto(f"{url}easel")
        frame = page.frames[1]
        return cls._of(frame, lambda size: frame.evaluate(RESIZE_FRAME, list(size)))

    @classmethod
    def _of(cls, page, set_window):
        page.locator("html:not([data-untranslated])").wait_for(state="attached")
        easel = cls(page.evaluate, set_window)
        easel.page = page
        return easel

    def show(self, frame, **looks):
        """`looks`, such as `cloth="dusk"` or `hand="left"`, take the place of the frame's own."""
        page = frame.view["page"] | {f"data-{name}": value for name, value in looks.items()}
        view = {**frame.view, "page": page}
        dialog = frame.dialog and frame.dialog._replace(identity=None)._asdict()
        self.run("(json) => easel.show(json)", json.dumps({"view": view, "dialog": dialog}))
        self._is_speaking = frame.speaks and not (dialog or view["coach"]["data-folded"])
        self._make_room()

    def resize(self, size, *zoom):
        self._set_window(size, *zoom)
        self._make_room()

    def set_text_size(self, percent):
        self.run("(size) => { document.documentElement.style.fontSize = size }", f"{percent}%")
        self._make_room()

    def _make_room(self):
        if self._is_speaking:
            selectors = [BUBBLE, *(selector for selector, _ in COVERABLE.values())]
            found = json.loads(self.run("(selectors) => easel.boxes(selectors)", selectors))
            names = covered(lambda selector: [Box(*box) for box in found[selector]])
            self.run("(names) => easel.noteCovered(names)", names)
