"""The languages of the site: English, and one for each catalogue in `locale/`."""

import sys
import tomllib
from pathlib import Path

from puffin_bluff.words.labels import LANGUAGE
from puffin_bluff.words.phrases import CONTEXT_END
from tools.toolchain import ROOT, cached, call, digest
from tools.words.language import ENGLISH, Language, Message


def read_languages() -> list[Language]:
    if "babel" not in sys.modules:
        sys.path.insert(0, str(_babel()))
    from tools.words.catalogue import catalogue_paths, read_language

    return [ENGLISH, *map(read_language, catalogue_paths())]


def own_name(language: Language) -> str:
    """Its tag, until a translator has named it."""
    context, english = LANGUAGE.split(CONTEXT_END)
    name = language.translate(Message(english, context))
    return language.tag if name == english and not language.tag.startswith("en") else name


def for_scripts(languages: list[Language]) -> dict[str, dict[str, str]]:
    """What `messages.js` says, in every language: a catalogue may be what failed to come."""
    from tools.words.calls import messages_in
    from tools.words.template import SCRIPT

    messages = [Message(str(english)) for english, _, _ in messages_in(SCRIPT)]
    return {m.english: {each.tag: each.translate(m) for each in languages[1:]} for m in messages}


def _babel() -> Path:
    """A folder that holds Babel, since a build may run in a Python that has nothing installed."""
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["dev"]
    [pin] = (pin for pin in pins if pin.startswith("babel=="))
    pip = [sys.executable, "-m", "pip", "install", "--no-deps"]
    return cached("babel", digest(pin), lambda at: call("install Babel", [*pip, "-t", at, pin]))
