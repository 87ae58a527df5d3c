"""Choosing a language: by the browser's list or in Settings, before Python runs, and offline."""

import json

import pytest
from playwright.sync_api import expect

from e2e.faults import cut_off, half_uploaded, hang, refuse, sign_in_page
from e2e.offline_copy import expect_game, first_visit, forget_downloads, kinds
from e2e.player import Player
from e2e.test_snapshot import HOLD_PYTHON, start_python
from e2e.test_translations import READ_PAGE
from tests.languages import LANGUAGES, foreign_words
from tools.words.language import Message

SHOWN_TEXT = "() => document.body.innerText"
READ_MANIFEST = "async () => (await fetch(document.querySelector('[rel=manifest]').href)).json()"


def say(tag, english):
    return LANGUAGES[tag].translate(Message(english))


def listing(*tags):
    script = f"Object.defineProperty(navigator, 'languages', {{ value: {json.dumps(tags)} }})"
    return lambda page: page.add_init_script(script)


def open_screen(page, *screens):
    for screen in screens:
        Player(page).take_in()
        page.locator(f"[data-intent=open][data-value={screen}]").last.click()


def choose(page, tag, spoken=None):
    Player(page).take_in()
    page.locator("select").select_option(tag)
    expect_language(page, spoken or tag)


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("[data-part=undo]")).to_have_text(say(tag, "Undo"))


def catalogues(host):
    return {name for name in kinds(host.sent) if name.startswith("words-")}


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [
        (["de-AT", "en"], "de"),
        (["pt-PT"], "pt"),
        (["es-419"], "es"),
        (["nl-BE", "nl", "FR-be", "en"], "fr"),
        (["en-US", "it"], "en-GB"),
        (["ja", "fry", "und", "*", ""], "en-GB"),
        ([], "en-GB"),
    ],
)
def test_the_title_follows_the_browser_before_python_runs(open_game, host, wanted, tag):
    host.faults["/pyodide.asm.wasm"] = hang
    page = open_game(wait=False, before=listing(*wanted))
    expect(page.get_by_role("button", name=say(tag, "Deal the cards"))).to_be_visible()
    expect_language(page, tag)
    manifest = page.evaluate(READ_MANIFEST)
    assert (manifest["lang"], manifest["shortcuts"][0]["name"]) == (tag, say(tag, "Today's deal"))


@pytest.mark.parametrize(
    ("wanted", "today", "weekday", "last_deal"),
    [
        (["en-GB"], "25 Dec", "Mon", "2,147,483,647"),
        (["en-US"], "Dec 25", "Sun", "2,147,483,647"),
        (["en-US@posix"], "Dec 25", "Sun", "2,147,483,647"),
        (["nl-NL", "en-US"], "Dec 25", "Mon", "2,147,483,647"),
        (["fr-CA"], "25 déc.", "dim.", "2 147 483 647"),
        (["de-DE"], "25. Dez.", "Mo", "2.147.483.647"),
        (["pt-BR"], "25 de dez.", "dom.", "2.147.483.647"),
    ],
)
def test_dates_numbers_and_the_week_follow_the_locale(open_game, wanted, today, weekday, last_deal):
    def before(page):
        listing(*wanted)(page)
        on_christmas(page)

    page = open_game("#daily=2026-12-25", before=before)
    expect(page.locator("[data-part=deal-name]")).to_contain_text(today)
    open_screen(page, "menu", "calendar")
    expect(page.locator("[data-part=weekday]").first).to_have_text(weekday)
    first = page.locator("[data-value='2026-12-01']").bounding_box()  # a Tuesday
    is_from_sunday = weekday in ("Sun", "dim.", "dom.")
    tuesday = page.locator("[data-part=weekday]").nth(1 + is_from_sunday)
    assert first["x"] == pytest.approx(tuesday.bounding_box()["x"], abs=1)
    Player(page).follow("#deal=0")
    expect(page.locator("dialog[open]")).to_contain_text(last_deal)


def on_christmas(page):
    page.clock.set_fixed_time("2026-12-25T12:00")


@pytest.mark.smoke
@pytest.mark.parametrize(("tag", "files"), [("en-GB", ()), ("it", ("json", "mo.xz"))])
def test_a_player_waits_for_one_language_only(open_game, host, tag, files):
    expect_language(open_game("#deal=617", locale=tag), tag)
    assert catalogues(host) == {f"words-{tag}.{suffix}" for suffix in files}


def test_no_english_shows_while_the_words_are_on_their_way(open_game, host):
    host.faults["/words-fr-"] = hang
    page = open_game(locale="fr", wait=False)
    expect(page.locator(".title h1")).to_be_visible()
    assert foreign_words(page.evaluate(SHOWN_TEXT).lower().replace("puffin bluff", ""), "fr") == []
    expect(page.locator(".title").get_by_role("button")).to_have_count(0)


def test_a_change_in_place_gives_the_page_that_a_new_visit_would(open_game, wait_until_ready):
    def words_in_settings():
        expect(page.locator("#dialog-title")).to_have_text(say("fr", "Settings"))
        return page.evaluate(READ_PAGE)

    page = open_game("#deal=617", locale="de", before=on_christmas)
    page.locator("[data-part=pause]").click()  # Python then labels that button itself.
    open_screen(page, "menu", "settings")
    page.evaluate("window.isSamePage = true")
    for tag in ("es", "en-GB", "pt", "fr"):
        choose(page, tag)
    assert page.evaluate("window.isSamePage")
    changed = words_in_settings()
    assert [text for text in changed if foreign_words(text, "fr")] == []
    page.reload()
    wait_until_ready(page)
    open_screen(page, "menu", "settings")
    assert set(words_in_settings()) <= set(changed)
    expect(page.locator("select")).to_have_value("fr")
    choose(page, "", spoken="de")


def test_a_change_keeps_a_game_that_cannot_be_stored(open_game):
    page = open_game("#deal=617", storage_blocked=True)
    Player(page).click("stock")
    open_screen(page, "menu", "settings")
    choose(page, "it")
    expect_game(page, drawn=1)


def test_the_last_of_several_quick_choices_wins(open_game, host):
    page = open_game("#deal=617")
    open_screen(page, "menu", "settings")
    host.faults["/words-de-"] = lambda handler: (hang(handler), handler.send_file())
    Player(page).take_in()
    page.locator("select").select_option("de")
    choose(page, "es")
    with page.expect_response("**/words-de-*.json"):
        host.released.set()
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(500)
    expect_language(page, "es")


def test_another_tab_changes_too(open_game):
    page = open_game("#deal=617")
    other = open_game(context=page.context)
    open_screen(page, "menu", "settings")
    choose(page, "de")
    expect_language(other, "de")


def test_every_language_works_offline(open_game, host):
    page = first_visit(open_game)
    host.stop()
    forget_downloads(page)
    open_screen(page, "menu", "settings")
    for tag in reversed(LANGUAGES):
        choose(page, tag)
    choose(page, "pt")
    page.reload()
    expect_game(page, drawn=1)
    expect_language(page, "pt")


@pytest.mark.parametrize("fault", [refuse, cut_off, half_uploaded, sign_in_page])
def test_a_language_that_does_not_come_leaves_things_as_they_were(open_game, host, problems, fault):
    problems.allow("/words-")
    page = open_game("#deal=617")
    host.faults[".mo.xz"] = fault
    open_screen(page, "menu", "settings")
    choose(page, "de", spoken="en-GB")
    expect(page.locator("dialog[open]")).to_contain_text("language could not be downloaded")
    Player(page).press("Back")
    expect(page.locator("select")).to_have_value("")
    host.faults.clear()
    choose(page, "de")


def test_the_snapshot_is_shown_only_in_its_own_language(open_game):
    page = open_game("#deal=617", locale="fr")
    Player(page).click("stock")
    label = page.locator("[data-pile=stock]").get_attribute("aria-label")
    page.add_init_script(HOLD_PYTHON)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-snapshot", "shown")
    expect(page.locator("[data-pile=stock]")).to_have_attribute("aria-label", label)
    expect_language(page, "fr")
    listing("it")(page)
    page.reload()
    expect_language(page, "it")
    expect(page.locator("[data-card]")).to_have_count(0)
    start_python(page)
    expect_game(page, drawn=1)


@pytest.mark.parametrize(
    ("cause", "script", "refused"),
    [
        ("webassembly", "delete window.WebAssembly", None),
        ("browser", "CSS.supports = () => false", None),
        ("start", "WebAssembly.instantiateStreaming = () => Promise.reject(new Error())", None),
        ("download", "", "/boot-"),  # The watchdog reports this one.
        ("download", "", ".json"),
        ("download", "", ".mo.xz"),
    ],
)
def test_a_failed_start_is_translated(open_game, host, problems, cause, script, refused):
    problems.allow("")
    if refused:
        host.faults[refused] = refuse
    page = open_game(locale="de", wait=False, before=lambda page: page.add_init_script(script))
    expect(page.locator("html")).to_have_attribute("data-failed", cause)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("[data-boot-message]")).to_be_in_viewport(ratio=1)
    assert foreign_words(page.evaluate(SHOWN_TEXT), "de") == []


def test_words_that_fail_on_a_return_visit_give_a_message_and_retry(open_game, host, problems):
    problems.allow("")
    page = open_game("#deal=617", locale="fr")
    Player(page).click("stock")
    forget_downloads(page)
    host.faults[".json"] = refuse
    page.reload()
    retry = page.get_by_role("button", name=say("fr", "Retry"))
    expect(retry).to_be_in_viewport(ratio=1)
    host.faults.clear()
    with page.expect_navigation():
        retry.click()
    expect_game(page, drawn=1)


def test_opening_the_file_is_translated(new_context, site, problems):
    problems.allow("file://")
    page = new_context(locale="es").new_page()
    page.goto((site / "index.html").as_uri())
    expect(page.locator("html")).to_have_attribute("data-failed", "file")
    assert foreign_words(page.evaluate(SHOWN_TEXT), "es") == []


def test_the_want_of_javascript_is_said_in_every_language(open_game):
    page = open_game(wait=False, java_script_enabled=False, viewport=(568, 320))
    for tag in LANGUAGES:
        line = page.locator(f"noscript [lang={tag}]")
        assert line.inner_text() == say(tag, "This game needs JavaScript.")
        assert 0 <= line.bounding_box()["y"] < 300
