"""Part-played games as text and as links: each is read rightly, or refused with its cause."""

import json
from random import Random

import pytest

from puffin_bluff import MalformedError, Position, Rules
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.puzzles import PUZZLES, puzzle
from puffin_bluff.engine.goals import CHOICES, Points, Rank
from puffin_bluff.engine.rules import ALL_RULES
from puffin_bluff.engine.setup import Setup
from puffin_bluff.policies import policy_of
from puffin_bluff.policies.links import parse_link
from puffin_bluff.typed.file import read_file
from puffin_bluff.typed.one_deal import read_text
from puffin_bluff.words.reasons import Why
from tests.deals.writings import CARDS, CONTEXT, LINE, lines, read_deal, refusal
from tests.deals.writings import ROWS as WHOLE_ROWS
from tests.games import HALF_PLAYED, HALF_PLAYED_TEXT
from tests.samples import times
from tests.solver.support import wander

TEXT, SETUP = HALF_PLAYED_TEXT, Setup.of(HALF_PLAYED)
*ROWS, STOCK, WASTE, PASS = TEXT.splitlines()
SLOTS, BARE_STOCK = " ".join(ROWS), STOCK.removeprefix("Stock: ")
LINK = policy_of(Deal(SETUP)).link
WRITINGS = {
    "plain": TEXT,
    "dashes": TEXT.replace("..", "--"),
    "one line": f"{SLOTS} {STOCK} {WASTE} {PASS}",
    "strokes": " / ".join([*ROWS, STOCK, WASTE, "Pass: 2"]),
    "commas": TEXT.replace(" ", ", ").replace(":,", ":").replace("Pass,", "Pass"),
    "no label for the stock": lines(*ROWS, BARE_STOCK, WASTE, PASS),
    "one run": lines(f"{SLOTS} {BARE_STOCK}", WASTE, "pass 2 of 3"),
    "an empty row left out": lines(*ROWS[:6], STOCK, WASTE, "Pass 2/3"),
    "top first": lines(*ROWS, STOCK, "Waste (top first): 8d 7s Ts", PASS),
    "top down": lines(*ROWS, STOCK, "Waste, top down: 8d 7s Ts", PASS),
    "piles first": lines(PASS, WASTE, STOCK, *ROWS),
    "labels above": lines(
        "Pyramid", *ROWS, *f"{STOCK}\n{WASTE}".replace(": ", "\n").splitlines(), PASS
    ),
    "numbered rows": lines(
        *[f"Row {n + 1}: {r}" for n, r in enumerate(ROWS)][::-1], STOCK, WASTE, PASS
    ),
    "a stock that is turned": lines(
        *ROWS, "Stock (top last): Jd 8c Qc 2s 5d 5c 9d Jh 2h", WASTE, PASS
    ),
    "titles": lines(
        "My game", "", *ROWS, "-- Stock --", BARE_STOCK, "# so far", WASTE, PASS, "Help!"
    ),
    "a tray": lines(TEXT, "Removed: Kh 9s 4s"),
    "JSON": json.dumps(
        {
            "pyramid": SLOTS.split(),
            "stock": BARE_STOCK.split(),
            "waste": WASTE.split()[1:],
            "pass": 2,
        },
        indent=1,
    ),
    "a link": f"Try this: https://example.org/{LINK}.",
}


def setups(text):
    deals = (entry.deal for entry in read_file(text.splitlines(), *CONTEXT))
    return [deal.setup if isinstance(deal, Deal) else str(deal) for deal in deals]


def ranks(position):
    piles = position.pyramid, position.stock, position.waste
    return [[card and card.rank for card in pile] for pile in piles], position.pass_number


def test_the_text_means_what_it_says():
    assert (HALF_PLAYED.pyramid[10], str(HALF_PLAYED.pyramid[11])) == (None, "Jc")
    assert (str(HALF_PLAYED.stock[0]), str(HALF_PLAYED.waste[-1])) == ("2h", "8d")
    assert (len(HALF_PLAYED.tray), HALF_PLAYED.pass_number) == (24, 2)


@pytest.mark.parametrize("name", WRITINGS)
def test_each_writing_is_read_alone_and_among_other_deals(name):
    text, whole = WRITINGS[name], read_deal(LINE).setup
    assert read_deal(text).setup == SETUP
    file = "\n\n".join(["Games", "617", text, text, lines(*WHOLE_ROWS), text, LINE, text, "5"])
    first, *games, last = setups(file)
    assert (first.number, games, last.number) == (
        617,
        [SETUP, SETUP, whole, SETUP, whole, SETUP],
        5,
    )


def test_games_need_no_blank_line_between_them():
    assert setups(lines(TEXT, TEXT, LINE, TEXT)) == [SETUP, SETUP, read_deal(LINE).setup, SETUP]


@pytest.mark.parametrize("at", [0, 1, 20, 28, 52])
def test_a_whole_deal_in_a_file_may_still_have_dashes_for_punctuation(at):
    whole = read_deal(LINE).setup
    for between in ("\n", " "):
        text = lines(f"{between.join(CARDS[:at])} --", between.join(CARDS[at:]))
        assert setups(lines(text, "--", TEXT, "--", text)) == [whole, SETUP, whole]


def test_ranks_alone_are_read():
    text = lines(
        *(
            " ".join(w if w[-1] in ".:" else w[0] for w in row.split())
            for row in (*ROWS, STOCK, WASTE)
        ),
        PASS,
    )
    assert ranks(Position.parse(text)) == ranks(HALF_PLAYED)
    assert [ranks(setup.start()) for setup in setups(lines(text, text))] == [ranks(HALF_PLAYED)] * 2


def test_a_game_on_a_pipe_is_answered_once_it_has_both_piles_and_a_pass():
    arriving = iter([*ROWS, None, STOCK, None, WASTE, None, PASS, None, "617"])
    assert next(read_file(arriving, *CONTEXT)).deal.setup == SETUP
    assert list(arriving) == ["617"]


@pytest.mark.parametrize("empty", ["", " -", " --", " none"])
def test_either_pile_may_be_empty(empty):
    no_waste = Position.parse(lines(*ROWS, f"{STOCK} Ts 7s 8d", f"Waste:{empty}"))
    no_stock = Position.parse(lines(*ROWS, f"Stock:{empty}", f"{WASTE} {BARE_STOCK}"))
    assert (
        (len(no_waste.stock), no_waste.waste) == (len(no_stock.waste), no_stock.stock) == (12, ())
    )


def test_of_gives_the_passes_and_a_pass_follows_even_a_whole_deal():
    assert Position.parse(f"{TEXT} of 2", Rules("classic")).rules == Rules("classic", 2)
    assert [setup.start().pass_number for setup in setups(lines(LINE, "Pass 3", LINE))] == [3, 1]


@pytest.mark.parametrize("note", ["Waste:", "Pass 1 of 3", "Won on pass 2", "-- end --", ".."])
def test_a_deal_in_which_nothing_has_moved_still_counts(note):
    assert policy_of(read_deal(lines(LINE, note))).counts


def test_a_card_is_only_gone_if_the_text_says_that_the_game_is_under_way():
    without_king = " ".join(card for card in CARDS if card != "Kh")
    assert "King of hearts (Kh) is missing" in refusal(without_king)
    assert "King of hearts (Kh) is missing" in refusal(lines(without_king, "Goal: points"))
    assert [str(card) for card in Position.parse(lines(without_king, "Pass 1")).tray] == ["Kh"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Kd", "..", "The Ace in row 4 lies on a gap in row 3"),
        (
            " Jd",
            "",
            "Jacks and 2s leave in pairs, so equal numbers of them must be missing, not 2 and 1",
        ),
        ("Jd", "Jc", "Jack of clubs (Jc) is repeated"),
        ("Ts 7s 8d", "10 7 8", "“10” is not a card"),
        ("Ts 7s 8d", "Tx", "“Tx” is not a card"),
        (".. Jc", "Jc", "Line 5: The length of row 5 must be 5, not 4"),
        (f"{ROWS[6]}\nStock: ", "", "The length of row 7 must be 7, not 9"),
        ("Stock: 2h", "Stock: 2h ..", "Only the pyramid can have gaps"),
        ("Pass 2", "Pass 4", "There is no pass 4: under these rules, pass 3 is the last"),
        ("Pass 2", "Pass 0", "Passes are counted from 1"),
        ("Pass 2", "Pass 2 of 7", "Passes must be 1, 2, 3 or unlimited, not “7”"),
        ("Pass 2", "Second pass", "“Second pass” can't be read. Write the pass like"),
        ("Pass 2", "Round 2", "“Round 2” can't be read"),
        ("Pass 2", "Redeals left: 1", "“Redeals left” can't be read"),
        ("Waste", "Discard pile", "“Discard pile” can be read in two ways"),
        ("Waste", "Waste (reversed)", "can be read in two ways"),
        ("Waste", "Turned", "“Turned” is not a known label"),
        (f"{STOCK}\n{WASTE}", f"{WASTE}\n{BARE_STOCK}", "These cards may be the stock's"),
        (lines(*ROWS), lines(*ROWS[::-1]), "rows or diagonals"),
        (lines(*ROWS, STOCK), lines(BARE_STOCK, *ROWS), "The stock seems to come before"),
        (lines(*ROWS), SLOTS[:-3], "The pyramid has 28 places, not 27"),
        ("Ts 7s 8d", "Ts 7s 8d 4s 9s As Qs 3h Tc 6c 7h 4h 9c Ac Qd Kh", "at most 24 cards, not 25"),
    ],
    ids=range(22),
)
def test_a_fault_is_named(old, new, cause):
    with pytest.raises(MalformedError) as refused:
        Position.parse(TEXT.replace(old, new))
    assert cause in str(refused.value)
    assert SETUP not in setups(TEXT.replace(old, new))


def test_two_games_in_the_page_are_refused():
    with pytest.raises(MalformedError, match="second of its kind"):
        Position.parse(lines(TEXT, "Pass 3"))


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_any_position_prints_as_text_that_reads_back_the_same(rules):
    rng = Random(str(rules))
    openings = [Position.deal(rng.randint(1, 10**6), rules)]
    openings.append(puzzle(rng.choice(PUZZLES)).setup.start())
    openings.append(openings[0]._replace(goal=rng.choice([Rank(10, target=2), Points(target=60)])))
    for opening in openings:
        game = wander(rng, opening)
        game = [game[0], *game[1 :: times(12, 5)], game[-1]]
        for position in game:
            assert Position.parse(str(position), Rules(opening.rules.name)) == position, str(
                position
            )
        in_a_file = read_file(lines(*map(str, game)).splitlines(), opening.rules, CONTEXT[1])
        assert [entry.deal.setup for entry in in_a_file] == list(map(Setup.of, game))


@pytest.mark.parametrize("goal", CHOICES, ids=str)
def test_a_link_gives_back_its_game_and_its_goal(goal):
    for plain in (Deal(SETUP), Deal.of(16, Rules("classic", 1)), read_deal(LINE)):
        deal = plain.with_goal(goal)
        assert parse_link(policy_of(deal).link.upper(), *CONTEXT) == deal
        assert Setup.parse(str(deal.setup)) == deal.setup


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#deal=1&goal=rank:Z", "must be like clear, points or rank:A, not “rank:z”"),
        ("#daily=today&goal=points", "“goal”, which goes only with deal or cards"),
        ("#deal=1&pass=2", "“pass”, which goes only with cards"),
        (LINK.replace("pass=2", "pass=two"), "“two” is not the number of a pass"),
        (LINK.replace("passes=3", "passes=1"), "There is no pass 2"),
        (LINK.replace("Kd", ".."), "lies on a gap"),
        (LINK.replace("Ts7s", ""), "leave in pairs"),
        (LINK[:50], "The pyramid has 28 places, not 21"),
    ],
    ids=range(8),
)
def test_a_fault_in_a_link_is_named(link, cause):
    with pytest.raises(MalformedError) as refused:
        parse_link(link, *CONTEXT)
    assert cause in str(refused.value)


SCRAPS = [
    *(
        "..",
        "--",
        "-",
        "?",
        "□",
        "\n",
        "\n\n",
        " ",
        ":",
        "/",
        "&",
        "=",
        "%",
        "#",
        "0",
        "9" * 30,
        "K",
        "Kh",
    ),
    *(
        "Waste:",
        "Stock:",
        "Tray:",
        "Row 3:",
        "Pass ",
        "Pass 2 of ",
        "magic: spent",
        "goal: within 3",
    ),
    *("&goal=", "&pass=", "&waste=", "rank:", "(top first)", "Deck", "Pyramid", "²", "٣"),
]


def mangled(rng, text):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 0, 1, 3, 20, 200])
        text = (
            text[:start]
            + rng.choice(["", text[start:end] * 2, *rng.sample(SCRAPS, 3)])
            + text[end:]
        )
    return text


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(times(2, 4)))
def test_any_text_or_link_ends_in_a_reading_or_a_refusal_that_names_its_cause(seed):
    rng, readings = Random(seed), 0
    for _ in range(150):
        text = mangled(rng, rng.choice(list(WRITINGS.values())))
        outcomes = [read_text(text, *CONTEXT).deal]
        outcomes += [entry.deal for entry in read_file(text.splitlines(), *CONTEXT)]
        try:
            outcomes += filter(None, [parse_link(mangled(rng, f"{LINK}&goal=rank:A"), *CONTEXT)])
        except MalformedError as error:
            outcomes.append(error)
        for outcome in outcomes:
            if isinstance(outcome, MalformedError):
                assert Why[outcome.reason.code] is not Why.AS_GIVEN, text
            else:
                start = outcome.setup.start()
                assert Position.parse(str(start), start.rules) == start, text
                readings += 1
    assert readings > 20
