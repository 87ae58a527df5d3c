"""The app in each language, and how it follows the setting."""

import re

import pytest
from babel.localedata import locale_identifiers

from puffin_bluff import IllegalMoveError, Position, words
from puffin_bluff.app import intents
from puffin_bluff.words.language import ENGLISH, Formats, Language
from puffin_bluff.words.weeks import first_weekday
from tests.app.desk import Desk
from tests.app.scenes import scenes
from tests.languages import TRANSLATED, BabelFormats, for_python, foreign_words
from tests.samples import some


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    words.speak(ENGLISH)


def texts_of(view):
    for properties in view.values():
        if not properties.get("lang"):  # Settings names each language in itself.
            yield from (properties.get(name) or "" for name in ("text", "aria-label", "title"))
        for item in properties.get("items", ()):
            yield from texts_of(item)


def changes_asked_of(desk):
    return [request[1] for request in desk.requests if request[0] == "change_language"]


def in_settings(store=None):
    desk = Desk("#deal=617", store)
    desk.send("open", "settings")
    return desk


def listed(desk):
    return desk.app.frame().dialog.body["languages"]


@pytest.mark.slow
@pytest.mark.parametrize("tag", some(TRANSLATED, 2))
def test_no_english_is_left_on_any_screen_or_in_any_announcement(tag):
    words.speak(for_python(tag))
    said = {}
    for scene, desk in scenes():
        frame = desk.app.frame()
        for view in (frame.view, *((frame.dialog.head, frame.dialog.body) if frame.dialog else ())):
            said.update(dict.fromkeys(texts_of(view), scene))
        said.update({request[1]: scene for request in desk.requests if request[0] == "share"})
    assert len(said) > 1000
    assert not {text: found for text in said if (found := foreign_words(text, tag))}


def test_an_exception_stays_english_and_carries_its_reason():
    words.speak(for_python("fr"))
    with pytest.raises(IllegalMoveError, match="The stock still has cards to draw") as refused:
        Position.deal(1).play("recycle")
    assert "pioche" in words.explain(refused.value.reason)


def test_settings_names_each_language_in_itself_and_asks_once_for_the_chosen_one():
    desk = in_settings()
    names = [item["option"]["text"] for item in listed(desk)["items"]]
    assert (names, listed(desk)["value"]) == (["Automatic", "Deutsch", "English", "Français"], "")
    for choice in ("fr", "fr", ""):
        desk.send("choose", "language", choice)
    assert changes_asked_of(desk) == ["fr", None]


def test_settings_says_at_once_that_a_language_is_on_its_way():
    def note():
        return desk.app.frame().dialog.body["language-note"]["text"]

    desk = in_settings()
    assert note() == ""
    desk.send("choose", "language", "fr")
    assert note() == "Loading the language…"
    desk.language = "fr"
    desk.send("refresh")
    assert note() == ""


def test_another_tab_follows_the_choice():
    desk = in_settings()
    other = Desk(store=desk.store)
    desk.send("choose", "language", "de")
    other.send("refresh")
    assert changes_asked_of(other) == ["de"]


def test_a_language_that_does_not_come_is_taken_back():
    desk = in_settings()
    desk.send("choose", "language", "de")
    desk.handle(intents.LANGUAGE_FAILED())
    assert "could not be downloaded" in desk.app.frame().dialog.body["message"]["text"]
    assert Desk(store=desk.store).state.settings.language is None


def test_a_language_that_this_build_lacks_is_kept_and_reads_as_automatic():
    desk = in_settings()
    desk.send("choose", "language", "nl")
    later = in_settings(desk.store)
    assert (later.state.settings.language, listed(later)["value"]) == ("nl", "")


@pytest.mark.parametrize(
    ("region", "first_day", "column"),
    [("GB", "Mon", 2), ("US", "Sun", 3), ("BR", "Sun", 3), ("EG", "Sat", 4), (None, "Mon", 2)],
)
def test_the_calendar_begins_its_week_as_the_region_does(region, first_day, column):
    formats = Formats()
    formats.first_weekday = lambda: first_weekday(region)
    words.speak(Language(ENGLISH.catalogue, formats))
    desk = Desk("#deal=617")  # December 2026 begins on a Tuesday.
    desk.send("open", "calendar")
    view = desk.app.frame().dialog.body
    assert view["weekdays"]["items"][0]["weekday"]["text"] == first_day
    assert view["days"]["--first-column"] == column


def test_the_calendars_weekdays_are_short_and_distinct_in_every_region():
    desk = Desk("#deal=617")
    desk.send("open", "calendar")
    weeks = {}
    for locale in locale_identifiers():
        if re.fullmatch(rf"(en|{'|'.join(TRANSLATED)})_[A-Z]{{2}}", locale):
            words.speak(Language(ENGLISH.catalogue, BabelFormats(locale.replace("_", "-"))))
            headings = desk.dialog()["weekdays"]["items"]
            week = weeks[locale] = [heading["weekday"]["text"] for heading in headings]
            assert len(set(week)) == 7, locale
            assert max(map(len, week)) <= 4, locale
    assert weeks["pt_PT"] == ["seg", "ter", "qua", "qui", "sex", "sáb", "dom"]
