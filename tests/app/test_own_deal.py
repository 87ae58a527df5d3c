import pytest

from puffin_bluff import Rules
from puffin_bluff.deals.daily import daily_deal
from puffin_bluff.engine.shuffle import shuffled
from tests.app.desk import Desk
from tests.deals.writings import BACKWARDS, CARDS, DECK, LINE, PYRAMID, ROWS, WRITINGS, lines


@pytest.fixture
def desk():
    desk = Desk("#deal=617")
    desk.send("open", "own-deal")
    return desk


def tap(desk, ranks):
    for rank in ranks:
        desk.send("add-rank", str(rank))


def typed(desk):
    return desk.dialog()["typed"]["value"]


def cells(desk):
    view = desk.dialog()
    runs = [*(row["run"] for row in view["rows"]["items"]), view["stock-run"]]
    return [item["cell"] for run in runs for item in run["items"]]


def drawn(desk):
    ranks = [(cell["data-rank"] or ".").replace("10", "T") for cell in cells(desk)]
    return [rank + (cell["data-suit"] or "") for rank, cell in zip(ranks, cells(desk), strict=True)]


def marked(desk, mark):
    return [slot for slot, cell in enumerate(cells(desk)) if cell[f"data-{mark}"]]


@pytest.mark.parametrize("number", [1, 2, 9, 617])
def test_52_taps_make_the_deal_and_52_take_it_back(desk, number):
    deck, texts = shuffled(number), []
    for count, card in enumerate(deck):
        assert marked(desk, "next") == [count]
        assert drawn(desk)[:count] == [str(card)[0] for card in deck[:count]]
        texts.append(typed(desk))
        tap(desk, [card.rank])
        assert not desk.dialog()["fault"]["text"]
    desk.send("play-own", typed(desk))
    assert [card.rank for card in desk.game.deal.setup.cards] == [card.rank for card in deck]
    desk.send("open", "own-deal")
    while texts:
        desk.send("take-back")
        assert typed(desk).strip() == texts.pop()


def test_a_rank_cannot_be_tapped_a_fifth_time(desk):
    tap(desk, [12] * 5)
    keys = [item["key"] for item in desk.dialog()["keys"]["items"]]
    assert [key["aria-label"] for key in keys if key["aria-disabled"] == "true"] == ["Queen"]
    assert desk.dialog()["progress"]["text"] == "Queen, 4 of 52 cards"


@pytest.mark.parametrize(
    "name",
    ["plain", "names", "run together", "rows", "headings", "quoted", "pictures", "a note below"],
)
def test_the_pad_mends_the_end_of_a_typed_deal(desk, name):
    desk.send("write-own", WRITINGS[name])
    assert drawn(desk) == list(map(str, DECK))
    for _ in range(3):
        desk.send("take-back")
    assert drawn(desk)[48:] == [str(DECK[48]), ".", ".", "."]
    tap(desk, [card.rank for card in DECK[49:]])
    assert drawn(desk) == list(map(str, DECK))


@pytest.mark.parametrize("text", ["Monday", "Jd\nMonday ", "# note", "Stock:", "Jd 2d\n", " "])
def test_a_tap_adds_a_card_whatever_the_text_ends_with(desk, text):
    desk.send("write-own", text)
    empty = drawn(desk).count(".")
    tap(desk, [7, 7])
    assert drawn(desk).count(".") == empty - 2


def test_a_fault_is_marked_at_once_and_named_when_the_deal_is_due(desk):
    desk.send("write-own", lines("Jd", "2x Jd", "5h"))
    assert (marked(desk, "wrong"), desk.dialog()["fault"]["text"]) == ([0, 1, 2], "")
    desk.send("play-own", typed(desk))
    assert desk.dialog()["fault"]["text"].startswith("Line 2: “2x” is not a card")
    desk.send("write-own", lines(*ROWS[6::-1], ROWS[7]))
    assert "rows or diagonals" in desk.dialog()["fault"]["text"]


def test_the_stock_can_be_reversed(desk):
    desk.send("write-own", LINE)
    desk.send("reverse-stock", "", "on")
    assert drawn(desk)[28:] == list(map(str, DECK[:27:-1]))
    assert not desk.dialog()["reversed"]["hidden"]
    desk.send("play-own", LINE)
    assert desk.game.position.stock == DECK[:27:-1]


def test_the_switch_turns_a_stock_that_its_label_has_turned(desk):
    text = WRITINGS["a label that turns the stock"]
    desk.send("write-own", text)
    assert drawn(desk) == CARDS
    desk.send("reverse-stock", "", "on")
    assert drawn(desk)[28:] == CARDS[:27:-1]
    desk.send("play-own", text)
    assert desk.game.position.stock == DECK[:27:-1]


@pytest.mark.parametrize(
    ("old", "new", "stays_on"),
    [
        (LINE, " ".join(map(str, shuffled(2))), False),
        (LINE, f"{PYRAMID} {BACKWARDS}", False),
        (LINE, "", False),
        ("Jd", "617", False),
        (LINE.replace("9h", "9x"), LINE, True),
        (PYRAMID, LINE, True),
        ("", LINE, True),
    ],
    ids=["another deal", "another stock", "emptied", "a number", "mended", "finished", "first"],
)
def test_the_switch_goes_off_with_a_new_text_and_not_with_an_edit(desk, old, new, stays_on):
    desk.send("write-own", old)
    desk.send("reverse-stock", "", "on")
    desk.send("write-own", new)
    assert desk.dialog()["reverse"]["checked"] is stays_on


def test_the_pad_leaves_the_switch_on(desk):
    desk.send("reverse-stock", "", "on")
    tap(desk, [7])
    desk.send("take-back")
    assert desk.dialog()["reverse"]["checked"]


@pytest.mark.parametrize(
    "away",
    [[("close",)], [("back",)], [("open", "settings"), ("close",)], [("solve-own", LINE)], []],
    ids=["close", "back", "settings", "solved", "reload"],
)
def test_the_draft_is_still_there(desk, away):
    desk.send("write-own", LINE)
    desk.send("reverse-stock", "", "on")
    desk.send("choose", "passes", "1")
    before = desk.dialog()
    for intent in away:
        desk.send(*intent)
    later = desk if away else Desk(store=desk.store)
    later.send("open", "own-deal")
    assert later.dialog() == before


def test_a_stored_draft_opens(desk):
    stored = '{"format":1,"text":"Jd 2d","reverse_stock":true,"rules":"classic-1"}'
    desk.store.set("puffin-bluff:draft", stored)
    later = Desk(store=desk.store)
    later.send("open", "own-deal")
    assert (typed(later), later.dialog()["reverse"]["checked"]) == ("Jd 2d", True)
    assert later.dialog()["rules"]["text"] == "Classic rules, 1 pass"


def test_rules_that_are_put_back_follow_the_settings_again(desk):
    for intent in ("choose passes 1", "choose passes 3", "open settings", "choose passes 2"):
        desk.send(*intent.split())
    desk.send("open", "own-deal")
    assert desk.dialog()["rules"]["text"] == "Puffin Bluff rules, 2 passes"


def test_clear_can_be_undone_and_leaves_nothing_stored(desk):
    desk.send("write-own", LINE)
    desk.send("clear-own")
    assert (typed(desk), desk.store.get("puffin-bluff:draft")) == ("", None)
    desk.send("clear-own")
    assert typed(desk) == LINE


def test_restore_waits_until_there_is_a_new_text(desk):
    desk.send("write-own", LINE)
    for intent in ("clear-own", "choose passes 1", "back", "draw", "open own-deal"):
        desk.send(*intent.split())
    assert desk.dialog()["clear"]["data-undoes"]
    desk.send("clear-own")
    assert (typed(desk), desk.dialog()["clear"]["data-undoes"]) == (LINE, False)
    for intent in ("clear-own", "add-rank 7", "take-back", "clear-own"):
        desk.send(*intent.split())
    assert (typed(desk), desk.dialog()["clear"]["data-undoes"]) == ("", False)


def test_a_huge_text_stays_in_the_box_and_out_of_storage(desk):
    desk.send("write-own", "x" * 20_000)
    assert (len(typed(desk)), desk.store.get("puffin-bluff:draft")) == (20_000, None)


def test_rules_are_chosen_for_this_deal_alone(desk):
    desk.send("choose", "rule_set", "classic")
    desk.send("choose", "passes", "unlimited")
    desk.send("solve-own", "1")
    assert desk.position.rules == Rules("classic", None)
    desk.send("open", "own-deal")
    desk.send("play-own", "1")
    assert (desk.game.rules, desk.state.settings.rules) == (Rules("classic", None), Rules())


def test_a_pasted_link_offers_its_rules(desk):
    link = "https://example.org/#deal=1&rules=classic&passes=1"
    desk.send("write-own", link)
    desk.send("choose", "passes", "2")
    desk.send("play-own", link)
    assert (desk.game.deal.setup.number, desk.game.rules) == (1, Rules("classic", 2))


def test_a_dates_deal_keeps_its_passes(desk):
    desk.send("choose", "passes", "1")
    desk.send("write-own", "#daily=today")
    assert desk.dialog()["segments"]["hidden"]
    desk.send("play-own", "#daily=today")
    assert (desk.game.deal, desk.game.rules) == (daily_deal(desk.day), Rules())
