"""The template: every message of the game, in English."""

from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import write_po

from puffin_bluff.words.cards import FORMS
from tools.toolchain import ROOT
from tools.words import manifest, markup
from tools.words.calls import messages_in
from tools.words.language import ENGLISH, Language, Message

TEMPLATE = ROOT / "locale" / "messages.pot"
SCRIPT = ROOT / "static" / "scripts" / "messages.js"
CARDS = "game/puffin_bluff/words/cards.py"
SPARE_FORM = "Translators: A spare form, for a second case or an article that joins a preposition."
# Babel's own header has the date in it.
HEADER = rb"""# The words of Puffin Bluff Solitaire. `python3 run.py words` writes this file.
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
    for context, names in FORMS.values():
        for english in names:
            add(english, context, CARDS, SPARE_FORM if context == "card.indirect" else "")
    noting = Language(ENGLISH.tag, note)
    markup.WordedPage((ROOT / markup.SOURCE).read_text("utf-8"), [noting])
    manifest.translated((ROOT / manifest.SOURCE).read_text("utf-8"), noting)
    return catalogue


def as_pot(template: Catalog) -> bytes:
    return HEADER + as_po(template, omit_header=True)


def as_po(catalogue: Catalog, *, omit_header: bool = False) -> bytes:
    for entry in catalogue:
        # With these, an editor would refuse a translation that asks for another form of a card.
        entry.flags -= {"python-format", "python-brace-format"}
    file = BytesIO()
    write_po(file, catalogue, 100, omit_header=omit_header, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"
