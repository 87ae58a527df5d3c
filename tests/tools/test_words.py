import ast
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from tools.site.bytecode import GAME
from tools.toolchain import ToolError
from tools.words.calls import KEYWORDS, messages_in
from tools.words.language import Language
from tools.words.markup import WordedPage
from tools.words.template import TEMPLATE, as_pot, gather

AWKWARD_CALLS = """
def say(message, **values): ...
# Translators: Two lines
# of advice.
say("Outer {a}", a=str(say("Inner")), b=[words.say_in("verb", "Draw")])
say_counted(
    # Translators: Within.
    "{count} "
    "card",
    "{count} cards",
    len(cards),
)
f"{say('Formatted')}"
say(NAMES["key"], name=phrase("Later")), say(message), say_in("verb", message), say(*parts)
phrase_in("noun", "Draw"), phrase_counted("A pass", "Passes")
"""


def found_in(page):
    found = []
    WordedPage(page, [Language("en", lambda message: found.append(message) or message.english)])
    return found


def filled(page, translation):
    worded = WordedPage(page, [Language("fr", lambda _: translation)])
    return worded.html, worded.wordings["fr"]


def test_the_template_is_up_to_date():
    is_fresh = TEMPLATE.read_bytes() == as_pot(gather())
    assert is_fresh, "Run: python3 run.py words"


def test_awkward_calls_are_all_found(tmp_path):
    (tmp_path / "module.py").write_text(AWKWARD_CALLS)
    advice = "Translators: Two lines of advice."
    assert list(messages_in(tmp_path / "module.py")) == [
        ("Outer {a}", None, advice),
        ("Inner", None, advice),
        ("Draw", "verb", advice),
        (("{count} card", "{count} cards"), None, "Translators: Within."),
        ("Formatted", None, ""),
        ("Later", None, ""),
        ("Draw", "noun", ""),
        (("A pass", "Passes"), None, ""),
    ]


def test_every_literal_that_the_game_says_is_in_the_template():
    template = read_po(BytesIO(as_pot(gather())))
    for path in GAME.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            function = getattr(call, "func", None)
            name = getattr(function, "id", None) or getattr(function, "attr", None)
            if name not in KEYWORDS:
                continue
            where = f"{path}, line {call.lineno}"
            arguments = call.args[: 2 if "_" in name else 1]
            # These hide their literals from extraction.
            pieced = ast.JoinedStr | ast.BinOp
            choices = [p for a in arguments if isinstance(a, ast.IfExp) for p in (a.body, a.orelse)]
            assert not any(isinstance(argument, pieced) for argument in arguments), where
            assert not any(isinstance(choice, ast.Constant) for choice in choices), where
            if arguments and all(isinstance(argument, ast.Constant) for argument in arguments):
                texts = [argument.value for argument in arguments]
                context = texts.pop(0) if name.endswith("_in") else None
                message = template.get(texts[0], context)
                assert message is not None, where
                assert len(texts) == 1 or message.id == tuple(texts), where


@pytest.mark.parametrize(
    ("page", "messages"),
    [
        ('<p>Take <b class="x">free</b>\n  cards &amp; go</p>', ["Take <b>free</b> cards & go"]),
        ('<button><svg><use/></svg> Undo<small data-part="n"></small></button>', ["Undo"]),
        ('<p><a href="a">A</a> or <a href="b">B</a></p>', ["<a>A</a> or <a2>B</a2>"]),
        ("<dt><kbd>Enter</kbd> <kbd>Space</kbd></dt>", ["Enter", "Space"]),
        ("<template><p>In</p></template><noscript><p>Off</p></noscript>", ["In", "Off"]),
        ('<input aria-label="A" title="B" placeholder="C" alt="D" name="E">', [*"ABCD"]),
        ("<title>Puffin Bluff: free</title>", ["Puffin Bluff: free"]),
        ('<meta property="og:title" content="A link preview runs no script">', []),
        ('<p translate="no" title="No"><b>No</b></p><script>no</script><p>0:00</p>', []),
        ("<h1>Puffin Bluff Solitaire</h1><b>Puffin Bluff</b><b>Solitaire</b>", []),
    ],
)
def test_what_counts_as_a_message(page, messages):
    assert [message.english for message in found_in(page)] == messages


def test_a_context_and_a_comment_reach_the_children_but_not_the_page():
    page = '<!-- Translators: Keys. --><dl data-context="key"><dd>Move</dd></dl><p>Move</p>'
    assert [(message.context, message.comment) for message in found_in(page)] == [
        ("key", "Translators: Keys."),
        (None, ""),
    ]
    html = '<dl><dd data-words="0">Move</dd></dl><p data-words="0">Move</p>'
    assert filled(page, "Va") == (html, [{"html": "Va"}])


def test_a_translation_is_text_but_for_the_tags_of_its_original():
    page = '<p title="A"><svg/> See <a href="x">this</a> <i data-part="n"></i></p>'
    assert filled(page, "<a>Ça</a> & <img src=x>")[1] == [
        {"title": "<a>Ça</a> & <img src=x>", "html": ' <a href="x">Ça</a> &amp; &lt;img src=x&gt;'}
    ]


@pytest.mark.parametrize("inside", ['<b data-part="n">1</b>', "<svg/>", '<i translate="no">D</i>'])
def test_a_message_cannot_hold_what_a_translation_would_replace(inside):
    with pytest.raises(ToolError, match="within a message"):
        found_in(f"<p>Under {inside} rules</p>")
