"""Reads a translator's .po file, and compiles it."""

from datetime import UTC, datetime
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from tools.toolchain import ToolError
from tools.words.calls import messages_in
from tools.words.language import Language
from tools.words.template import SCRIPT

NO_DATE = datetime(1980, 1, 1, tzinfo=UTC)


def read_language(path: Path) -> Language:
    """A message that is missing from the file, or marked fuzzy, stays in English."""
    try:
        with path.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
    except (OSError, ValueError, PoFileError) as error:
        raise ToolError(f"Could not read {path}: {error}") from None
    if not catalogue.locale_identifier:
        raise ToolError(f"{path} needs a Language in its header.")
    compiled = as_mo(catalogue)
    translations = GNUTranslations(BytesIO(compiled))
    in_scripts = (str(english) for english, _, _ in messages_in(SCRIPT))
    for_scripts = {english: translations.gettext(english) for english in in_scripts}
    tag = catalogue.locale_identifier.replace("_", "-")
    return Language(tag, translations, for_scripts, compiled)


def as_mo(catalogue: Catalog) -> bytes:
    catalogue.creation_date = catalogue.revision_date = NO_DATE  # The same words, the same bytes.
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()
