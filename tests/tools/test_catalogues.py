"""The translators' files: each is whole and fresh, and a fault in one is named."""

import re
import subprocess
import sys
from itertools import product

import pytest
from babel.messages import Catalog

from puffin_bluff import Card
from tests.languages import TRANSLATED, catalogue_of, for_python
from tools.site.build import build_site
from tools.toolchain import ROOT, ToolError
from tools.words import catalogue
from tools.words.catalogue import faults, read_catalogue, read_language, update
from tools.words.language import Message
from tools.words.placeholders import misfits
from tools.words.template import as_po, gather

PAIR = "Pair {cards.object}."
COVERED = "{card.subject} is covered by {covers.object}."
LEFT = ("{count} card is left in {name}.", "{count} cards are left in {name}.")
PLACEHOLDER = re.compile(r"\{(\w+)(\.\w+)?")


@pytest.fixture(scope="module")
def template():
    return gather()


def small_template(*messages):
    template = Catalog()
    for message in messages:
        template.add(message)
    return template


def written(folder, body, language="nl"):
    path = folder / "nl.po"
    header = f'msgid ""\nmsgstr "Language: {language}\\nContent-Type: text/plain; charset=UTF-8\\n"'
    path.write_text(f"{header}\n\n{body}\n", "utf-8")
    return path


def test_the_five_languages_are_there():
    assert {"de", "es", "fr", "it", "pt"} <= set(TRANSLATED)


@pytest.mark.parametrize("tag", TRANSLATED)
def test_no_message_is_missing_stale_or_mismatched(template, tag):
    assert list(faults(catalogue_of(tag), template)) == [], "Run: python3 run.py words"


@pytest.mark.parametrize("tag", TRANSLATED)
def test_every_sentence_can_be_said_of_every_rank(tag):
    language, said = for_python(tag), 0
    for entry, rank in product(catalogue_of(tag), "A23456789TJQK"):
        english = entry.id if isinstance(entry.id, str) else entry.id[0]
        card = Card.parse(f"{rank}h")
        forms = dict(PLACEHOLDER.findall(english))
        if {".subject", ".object", ".any", ".ranks"} & set(forms.values()) and not entry.context:
            values = {name: card if form else 2 for name, form in forms.items()}
            assert not re.search(r"[{}|]", language.say(entry.id, {**values, "count": 1}))
            said += 1
    assert said > 500


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("", "“Undo” is missing."),
        ('msgid "Undo"\nmsgstr ""', "“Undo” is missing."),
        ('#, fuzzy\nmsgid "Undo"\nmsgstr "Terug"', "“Undo” is marked fuzzy."),
        ('msgid "Undo"\nmsgstr "Terug"\n\nmsgid "Old"\nmsgstr "Oud"', "“Old” is stale."),
        ('msgid "Undo"\nmsgstr "Terug"\n\n#~ msgid "Old"\n#~ msgstr "Oud"', "“Old” is stale."),
        ('msgid "Undo"\nmsgstr "{n}"', "In the translation of “Undo”, {n} is not on offer."),
    ],
)
def test_a_fault_is_named(tmp_path, body, fault):
    assert list(faults(read_catalogue(written(tmp_path, body)), small_template("Undo"))) == [fault]


@pytest.mark.parametrize(
    ("english", "translation", "misfit"),
    [
        ([PAIR], "Pair {cards.indirect}{cards.gender:|e}.", None),
        ([COVERED], "{covers.object}: {card.gender:le|la} {card.name}.", None),
        (LEFT, "{count} {name}", None),
        (["The last card", "The last {count} cards"], "Die letzte", None),
        ([PAIR], "Pair.", "{cards} is left out"),
        ([PAIR], "{cards.gender:le|la}", "{cards} is left out"),
        ([PAIR], "{cards.object} {card.object}", "{card.object} is not on offer"),
        ([PAIR], "{cards.subject}", "{cards.subject} is not on offer"),
        ([PAIR], "{cards}", "{cards} is not on offer"),
        ([PAIR], "{cards.__class__}", "{cards.__class__} is not on offer"),
        ([PAIR], "{cards.object} {cards.gender:le}", "{cards.gender:le} must list a word"),
        ([PAIR], "{cards.object", "a brace is out of place"),
        ([PAIR], "{cards.object!r}", "a brace is out of place"),
        (LEFT, "{name}", "{count} is left out"),
        (["“{text.excerpt}”"], "{text}", "{text} is not on offer"),
        (["<b>A</b> b"], "A b", "the tags differ"),
        (["<b>A</b> b"], "</b>A<b>", "the tags differ"),
        (["A"], "<i>A</i>", "the tags differ"),
    ],
)
def test_placeholders_must_fit(english, translation, misfit):
    found = list(misfits(english, translation, genders=2))
    assert [fault[: len(misfit)] for fault in found] == [misfit] if misfit else not found


@pytest.mark.parametrize(
    ("body", "language", "cause"),
    [
        ("Not a catalogue", "nl", "Could not read"),
        ("", "fr", "needs “Language: nl”"),
        (f'msgid "{PAIR}"\nmsgstr "Paar"', "nl", "{cards} is left out"),
        (f'msgctxt "card.gender"\nmsgid "{" ".join("1" * 13)}"\nmsgstr "m f"', "nl", "a digit"),
    ],
)
def test_the_build_refuses_what_could_not_be_said(tmp_path, body, language, cause):
    with pytest.raises(ToolError, match=rf"(?s)(?=.*nl\.po).*{re.escape(cause)}"):
        read_language(written(tmp_path, body, language))


def test_an_update_keeps_the_glossary_and_marks_what_was_reworded(tmp_path):
    path = written(tmp_path, 'msgid "Undo a move"\nmsgstr "Terug"\n\nmsgid "Old"\nmsgstr "Oud"')
    path.write_text(f"# stock: stapel\n{path.read_text()}")
    template = small_template("Undo the move", "Hint")
    update(path, template)
    assert path.read_text().startswith("# stock: stapel\n")
    assert list(faults(read_catalogue(path), template)) == [
        "“Undo the move” is marked fuzzy.",
        "“Hint” is missing.",
    ]
    assert read_language(path).translate(Message("Undo the move")) == "Undo the move"


def test_a_code_that_is_no_language_is_refused(tmp_path, template):
    with pytest.raises(ToolError, match="not a language's code"):
        update(tmp_path / "dutch.po", template)


@pytest.mark.slow
def test_one_file_adds_a_language(tmp_path, monkeypatch, template):
    path = tmp_path / "nl_BE.po"
    update(path, template)
    dutch = read_catalogue(path)
    dutch.get("English", "this language").string = "Vlaams"
    dutch.get("Retry").string = "Opnieuw <!--<script"
    dutch.get("Deal the cards").string = "Delen & <img src=x"
    path.write_bytes(as_po(dutch))
    monkeypatch.setattr(catalogue, "catalogue_paths", lambda: [path])
    site = build_site()
    [boot], [words] = (
        [content for name, content in site.items() if re.match(pattern, name)]
        for pattern in ("assets/boot-", r"assets/words-nl-BE-\w+\.json")
    )
    assert b"Vlaams" in boot
    assert b"Delen &amp; &lt;img src=x" in words
    assert b"Learn to play" in words
    assert b"Opnieuw" in site["index.html"].partition(b"</script>")[0]
    assert b"<!--" not in site["index.html"]
    assert b"assets/words-nl-BE-" in site["service-worker.js"]


def test_a_python_with_nothing_installed_reads_the_languages():
    script = (
        "import sys; sys.path.insert(0, 'game')\n"
        "sys.path = [path for path in sys.path if 'site-packages' not in path]\n"
        "from tools.site.languages import read_languages\n"
        "assert len(read_languages()) > 5"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
