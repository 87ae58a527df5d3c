"""A rule set is its traits, and every screen follows them."""

from collections import namedtuple
from pathlib import Path

import pytest

from puffin_bluff import Position, Rules, solve
from puffin_bluff.deals.daily import has_dailies
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.rules import RULE_SETS, RuleSet
from puffin_bluff.solver import Solver
from puffin_bluff.words import labels
from tests.app.desk import Desk
from tests.games import DODGED_THEN_LOST, hasty_moves
from tests.records.support import choose
from tools.catalogue.players import CasualPlayer

ROOT = Path(__file__).parents[2]


def test_each_rule_set_has_its_own_letter_and_its_words():
    assert len({traits.letter for traits in RULE_SETS.values()}) == len(RULE_SETS)
    assert RULE_SETS.keys() == labels.RULE_SETS.keys() == labels.RULE_SET_NOTES.keys()


def story_under(name):
    """Every frame of a game that is helped, lost, reviewed and won, less the name itself."""
    desk = Desk(f"#deal={DODGED_THEN_LOST}&rules={name}", seed=1)
    frames = []

    def note(*steps):
        for step in steps:
            desk.send(*step.split())
            frame = desk.app.frame()
            table = {**frame.view["table"], "data-rules": None}
            frames.append(({**frame.view, "table": table}, frame.dialog and frame.dialog.body))

    note("open help", "close", "hint", "tap 6h", "draw", "magic", "escape", "undo")
    for move in hasty_moves(desk.position):
        desk.play([move], think=False)
        note("refresh")
    note("review", "dismiss", "restart", "confirm")
    desk.play(solve(desk.position), think=False)
    note("open win")
    return frames


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_rule_set_plays_the_same_under_another_name(name, monkeypatch):
    expected = story_under(name)
    for table in (RULE_SETS, labels.RULE_SETS, labels.RULE_SET_NOTES):
        monkeypatch.setitem(table, f"twin_{name}", table[name])
    assert story_under(f"twin_{name}") == expected


def test_no_style_depends_on_the_name_of_a_rule_set():
    sheets = list(ROOT.glob("static/styles/**/*.css"))
    assert sheets
    assert [path.name for path in sheets if "data-rules" in path.read_text("utf-8")] == []


def test_the_tuned_solver_and_the_grader_refuse_a_trait_that_they_do_not_know(monkeypatch):
    usual = RuleSet._field_defaults | {"jokers_are_wild": False}
    novel = namedtuple("Novel", ["letter", *usual], defaults=usual.values())
    monkeypatch.setitem(RULE_SETS, "wild", novel("w", jokers_are_wild=True))
    assert Solver(Position.deal(1, Rules("wild"))).tables is None
    with pytest.raises(NotImplementedError, match="jokers_are_wild"):
        CasualPlayer(ORDERED_DECK, Rules("wild"))


each_house_rule = pytest.mark.parametrize(
    ("name", "label"),
    [("relaxed", "Relaxed"), ("sweep", "Clean Sweep"), ("three", "Draw Three"), ("giza", "Giza")],
)


def taught(link):
    desk = Desk(link)
    choose(desk.records, taught=True)
    desk.send("refresh")
    return desk


@each_house_rule
def test_the_table_names_a_house_rule_and_explains_it_until_the_first_move(name, label):
    desk = taught(f"#deal=617&rules={name}")
    assert desk.spoken.startswith(f"{label}: ")
    desk.play(desk.position.legal_moves()[:1])
    assert (desk.text("house-rules"), desk.words) == (label, "")


@pytest.mark.parametrize("link", ["#deal=617", "#deal=617&rules=classic", "#daily=today"])
def test_nothing_is_said_of_the_other_rule_sets(link):
    desk = taught(link)
    assert desk.part("house-rules")["hidden"]
    assert not desk.words


@pytest.mark.parametrize(
    ("name", "lessons"),
    [
        ("puffin", {"win-by-pyramid", "never-with-cover"}),
        ("classic", {"win-by-pyramid", "never-with-cover"}),
        ("relaxed", {"win-by-pyramid", "covered-pairs"}),
        ("sweep", {"win-by-every-card", "never-with-cover", "piles-must-go"}),
        ("three", {"win-by-pyramid", "never-with-cover", "threes"}),
        ("giza", {"never-with-cover", "reserve"}),
    ],
)
def test_help_teaches_the_rules_of_the_game_on_the_table(name, lessons):
    desk = Desk(f"#deal=617&rules={name}")
    desk.send("open", "help")
    parts = "win-by-pyramid win-by-every-card never-with-cover covered-pairs piles-must-go"
    parts += " threes reserve"
    assert {part for part in parts.split() if not desk.dialog()[part]["hidden"]} == lessons


@each_house_rule
def test_a_win_is_shared_counted_exported_and_replayed_under_its_rules(name, label):
    desk = Desk("#deal=617")
    desk.choose("rule_set", name)
    desk.send("new-deal")
    number = desk.game.deal.setup.number
    desk.play(solve(desk.game.position), think=False)
    desk.ring_timers()
    assert desk.dialog()["deal"]["text"] == f"Easy · #{number}"
    assert desk.dialog()["effort"]["text"].startswith(f"{label} · {len(desk.game.moves)} moves")
    desk.send("share")
    _, words, link = desk.requests[-1]
    passes = {"three": "&passes=unlimited", "giza": ""}.get(name, "&passes=3")
    assert (label in words, link) == (True, f"#deal={number}&rules={name}{passes}")
    assert f" {name[0]}{desk.game.rules.passes_text[0]}ew " in desk.exported().decode()

    elsewhere = Desk("#deal=617")
    elsewhere.imported(desk.exported())
    assert elsewhere.state.settings.rule_set == name
    elsewhere.send("open", "statistics")
    for rule_set in (*RULE_SETS, name):
        elsewhere.send("filter", "rule_set", rule_set)
        assert len(elsewhere.dialog()["games"]["items"]) == (rule_set == name)
    assert elsewhere.dialog()["games"]["items"][0]["name"]["text"].endswith(label)
    elsewhere.send("replay", desk.game.id)
    assert (elsewhere.game.rules, elsewhere.game.practice) == (desk.game.rules, True)


def test_settings_pictures_each_rule_set_and_says_which_have_no_daily_deals():
    desk, art = Desk("#deal=617"), (ROOT / "static/art/rule-sets.svg").read_text("utf-8")
    desk.send("open", "settings")
    for name in RULE_SETS:
        desk.send("choose", "rule_set", name)
        assert ("Daily deals use" in desk.dialog()["stand-in"]["text"]) != has_dailies(name)
        assert f'id="picture-{name}"' in art
        assert labels.RULE_SET_NOTES[name].count(".") == 1


@each_house_rule
@pytest.mark.parametrize("way", [("today",), ("day", "2026-12-01"), ("link", "#daily=today")])
def test_a_daily_deal_has_puffin_bluff_rules_in_place_of_a_house_rule(name, label, way):
    desk = Desk("#deal=617")
    desk.choose("rule_set", name)
    desk.send(*way)
    assert desk.game.deal.kind == "daily"
    assert desk.game.rules == Rules("puffin", 3)
    assert desk.words == f"Daily deals use Puffin Bluff rules in place of {label}."
    desk.send("new-deal")
    assert (
        desk.game.rules
        == desk.records.settings().rules
        == Rules(name, None if name == "three" else 3)
    )


@each_house_rule
def test_the_menu_and_the_calendar_say_so_beforehand(name, label):
    def notes():
        desk.send("open", "calendar")
        in_calendar = desk.dialog()["daily-rules"]["text"]
        desk.send("open", "menu")
        return in_calendar, *(desk.dialog()[part]["text"] for part in ("next-rules", "today-rules"))

    desk = Desk("#deal=617")
    assert notes() == ("", "", "")
    desk.choose("rule_set", name)
    stand_in = f"Daily deals use Puffin Bluff rules in place of {label}."
    assert notes() == (stand_in, f"{label} rules", "Puffin Bluff rules")
    desk.send("link", "#daily=today&rules=classic")
    desk.send("draw")
    assert notes()[2] == "Classic rules"


@pytest.mark.parametrize("name", ["relaxed", "sweep"])
def test_a_link_to_a_daily_deal_under_a_house_rule_loses_nothing(name):
    desk = Desk("#deal=617")
    desk.send("draw")
    desk.send("link", f"#daily=today&rules={name}")
    assert "Puffin Bluff or Classic rules" in desk.dialog()["message"]["text"]
    assert (desk.game.deal.setup.number, len(desk.game.moves)) == (617, 1)
