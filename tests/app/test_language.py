"""In the pseudo-language, a Latin letter marks words that no translator can reach."""

import re
from gettext import GNUTranslations
from io import BytesIO

import pytest

from puffin_bluff import IllegalMoveError, Position, words
from puffin_bluff.words.language import ENGLISH, EnglishFormats, Language
from tests.app.scenes import scenes
from tools.words.language import GAME_NAME
from tools.words.pseudo import pseudo, pseudo_mo

ALLOWED = re.compile(rf"{GAME_NAME.pattern}|\b[2-9TJQKA][cdhs]\b")


class PseudoFormats(EnglishFormats):
    def listed(self, things, joiner):
        return f" {pseudo(joiner)} ".join(things)

    def date(self, day, style):
        return pseudo(super().date(day, style))


@pytest.fixture
def pseudo_language():
    words.speak(Language(GNUTranslations(BytesIO(pseudo_mo())), PseudoFormats()))
    yield
    words.speak(ENGLISH)


def texts_of(view):
    for properties in view.values():
        yield from (properties.get(name) or "" for name in ("text", "aria-label", "title"))
        for item in properties.get("items", ()):
            yield from texts_of(item)


def test_no_english_is_left_on_any_screen_or_in_any_announcement(pseudo_language):
    said = {}
    for scene, desk in scenes():
        frame = desk.app.frame()
        for view in (frame.view, *((frame.dialog.head, frame.dialog.body) if frame.dialog else ())):
            said.update(dict.fromkeys(texts_of(view), scene))
        said.update({request[1]: scene for request in desk.requests if request[0] == "share"})
    assert len(said) > 1000
    english = {
        text: at for text, at in said.items() if re.search("[A-Za-z]", ALLOWED.sub("", text))
    }
    assert not english


def test_an_exception_stays_english_and_carries_its_reason(pseudo_language):
    with pytest.raises(IllegalMoveError, match="The stock still has cards to draw") as refused:
        Position.deal(1).play("recycle")
    assert words.explain(refused.value.reason) == pseudo("The stock still has cards to draw.")
