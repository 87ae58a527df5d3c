"""The template: every message of the game, in English."""

from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tools.toolchain import ROOT
from tools.words import manifest, markup
from tools.words.calls import messages_in
from tools.words.language import ENGLISH, Message

TEMPLATE = ROOT / "locale" / "messages.pot"
SCRIPT = ROOT / "static" / "scripts" / "messages.js"
# Babel's own header has the date in it.
HEADER = rb"""# The words of Puffin Bluff Solitaire. `python -m tools.words` writes this file.
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

"""


def gather() -> Catalog:
    """The messages as the sources have them now."""
    catalogue = Catalog()

    def add(english: str | tuple[str, ...], context: str | None, path: str, comment: str) -> None:
        comments = [comment] if comment else []
        catalogue.add(english, locations=[(path, 0)], auto_comments=comments, context=context)

    def note(message: Message) -> str:
        add(*message)
        return message.english

    for path in (*sorted(ROOT.glob("game/puffin_bluff/**/*.py"), key=lambda p: p.parts), SCRIPT):
        for english, context, comment in messages_in(path):
            add(english, context, path.relative_to(ROOT).as_posix(), comment)
    markup.fill((ROOT / markup.SOURCE).read_text("utf-8"), note, ENGLISH.tag)
    manifest.fill((ROOT / manifest.SOURCE).read_text("utf-8"), note, ENGLISH.tag)
    return catalogue


def as_pot(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalogue, width=100, omit_header=True, include_lineno=False)
    return HEADER + file.getvalue().rstrip() + b"\n"
