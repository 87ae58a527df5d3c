"""Reads a translator's .po file, checks it, brings it up to date, and compiles it."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import localedata
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from puffin_bluff.words.cards import GENDERS
from puffin_bluff.words.phrases import CONTEXT_END
from tools.toolchain import ToolError
from tools.words.language import Language, Message
from tools.words.placeholders import misfits
from tools.words.template import TEMPLATE, as_po

NO_DATE = datetime(1980, 1, 1, tzinfo=UTC)  # The same words give the same bytes.


def catalogue_paths() -> list[Path]:
    return sorted(TEMPLATE.parent.glob("*.po"))


def read_catalogue(path: Path) -> Catalog:
    try:
        return _parse(path.read_bytes())
    except (OSError, ValueError, PoFileError) as error:
        raise ToolError(f"Could not read {path}: {error}") from None


def read_language(path: Path) -> Language:
    """A missing or fuzzy message stays in English. One that could not be said is refused."""
    catalogue = read_catalogue(path)
    if catalogue.locale_identifier != path.stem:
        raise ToolError(f"{path} needs “Language: {path.stem}” in its header.")
    if found := list(_misfits(catalogue)):
        raise ToolError("\n".join(f"{path}: {fault}" for fault in found))

    def translate(message: Message) -> str:
        entry = catalogue.get(message.english, message.context)
        return _strings(entry)[0] if entry and _is_translated(entry) else message.english

    return Language(path.stem.replace("_", "-"), translate, _compiled(catalogue))


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Each message that is missing or stale, or whose translation does not fit it."""
    wanted, given = ({(e.context, e.id): e for e in each if e.id} for each in (template, catalogue))
    for key, entry in wanted.items():
        if key not in given or not all(_strings(given[key])):
            yield f"{_quoted(entry)} is missing."
        elif given[key].fuzzy:
            yield f"{_quoted(entry)} is marked fuzzy."
    stale = [entry for key, entry in given.items() if key not in wanted]
    yield from (f"{_quoted(entry)} is stale." for entry in (*stale, *catalogue.obsolete.values()))
    yield from _misfits(catalogue)


def update(path: Path, template: Catalog) -> None:
    """Give the file the template's messages, and start it if it is new."""
    catalogue = read_catalogue(path) if path.exists() else _started(path.stem)
    # A message that has been reworded keeps its old translation, marked fuzzy.
    catalogue.update(template, update_creation_date=False)
    catalogue.obsolete.clear()
    path.write_bytes(as_po(catalogue))


def _started(code: str) -> Catalog:
    if not localedata.exists(code):
        raise ToolError(f"“{code}” is not a language's code, such as nl or pt_PT.")
    return Catalog(code, header_comment="# Puffin Bluff Solitaire. Glossary:", fuzzy=False)


def _parse(po: bytes) -> Catalog:
    return read_po(BytesIO(po), abort_invalid=True)


def _misfits(catalogue: Catalog) -> Iterator[str]:
    context, english = GENDERS.split(CONTEXT_END)
    entry = catalogue.get(english, context)
    genders = (_strings(entry)[0] if entry and _is_translated(entry) else english).split()
    if len(genders) != len(english.split()) or not set(genders) <= set("123456789"):
        yield f"“{context}” needs a digit for each of the 13 ranks."
        return
    for entry in filter(_is_translated, catalogue):
        originals = [entry.id] if isinstance(entry.id, str) else entry.id
        for translation in _strings(entry):
            for misfit in misfits(originals, translation, genders=int(max(genders))):
                yield f"In the translation of {_quoted(entry)}, {misfit}."


def _compiled(catalogue: Catalog) -> bytes:
    """Only what Python says: the page's own words come sooner, by themselves."""
    compiled = Catalog(catalogue.locale, creation_date=NO_DATE, revision_date=NO_DATE)
    compiled.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for entry in filter(_is_translated, catalogue):
        if (entry.context, entry.id) in _said_by_python(TEMPLATE.read_bytes()):
            compiled.add(entry.id, entry.string, context=entry.context)
    file = BytesIO()
    write_mo(file, compiled)
    return file.getvalue()


@cache
def _said_by_python(template: bytes) -> set[tuple[str | None, object]]:
    return {
        (entry.context, entry.id)
        for entry in _parse(template)
        if any(path.endswith(".py") for path, _ in entry.locations)
    }


def _is_translated(entry: Entry) -> bool:
    return bool(entry.id) and all(_strings(entry)) and not entry.fuzzy


def _strings(entry: Entry) -> list[str]:
    return list(entry.string) if isinstance(entry.string, list | tuple) else [entry.string or ""]


def _quoted(entry: Entry) -> str:
    return f"“{entry.id if isinstance(entry.id, str) else entry.id[0]}”"
