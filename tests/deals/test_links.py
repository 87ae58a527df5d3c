import re
from datetime import date
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puffin_bluff.deals.daily import FIRST_DAY, daily_deal, daily_rules
from puffin_bluff.deals.deal import SUPPLIED_KINDS, Deal
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.policies import policy_of
from puffin_bluff.policies.links import AnyDeal, parse_link

TODAY = date(2026, 12, 25)
MINE = Rules("classic", 1)
DEAL = Deal.of(617, Rules())
CARDS = "".join(map(str, DEAL.setup.cards))

seeded = settings(derandomize=True, deadline=None)


def parse(fragment):
    return parse_link(fragment, MINE, TODAY)


@pytest.mark.parametrize("fragment", ["", "#", "#&", "#utm_source=mail"])
def test_an_empty_fragment_is_no_link(fragment):
    assert parse(fragment) is None


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ("", MINE),
        ("&rules=puffin", Rules("puffin", 1)),
        ("&passes=unlimited", Rules("classic", None)),
        ("&passes=2&rules=puffin", Rules("puffin", 2)),
    ],
)
def test_what_a_link_omits_comes_from_the_settings(options, rules):
    assert parse(f"#deal=617{options}") == DEAL.under(rules)
    assert parse(f"#cards={CARDS}{options}") == Deal.of(DEAL.setup.cards, rules)
    assert parse(f"#kind=hard{options}") == AnyDeal("hard", rules)


@pytest.mark.parametrize(
    "fragment",
    [
        "deal=617&rules=puffin",
        "#RULES=Puffin&Deal=617",
        "#deal%3D617%26rules%3dpuffin",
        "#deal%253D617%2526rules%253Dpuffin",
        "#deal=617&amp;rules=puffin",
        "#deal=%23617&rules=puffin%20",
        "#deal=617&&rules=puffin&deal=617&",
        "#deal=617&rules=puffin).",
        "#deal=617&rules=puffin?utm_source=mail&fbclid=1",
    ],
)
def test_a_link_survives_its_journey(fragment):
    assert parse(fragment) == DEAL.under(Rules("puffin", 1))


def test_linked_cards_are_read_like_typed_ones():
    typed = ", ".join(map(str, DEAL.setup.cards)).replace("T", "10").replace("h", "♥\ufe0f")
    assert parse(f"#cards={quote(typed)}") == Deal.of(DEAL.setup.cards, MINE)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("today", TODAY),
        ("2026-12-26", date(2026, 12, 26)),
        ("2026-01-01", FIRST_DAY),
        ("2026-3-7", date(2026, 3, 7)),
        ("today&passes=1", TODAY),
        ("today&passes=many", TODAY),
    ],
)
def test_a_daily_link_has_three_passes(text, day):
    assert parse(f"#daily={text}") == daily_deal(day).under(Rules("classic", 3))


@pytest.mark.parametrize("name", ["relaxed", "sweep"])
def test_only_a_daily_link_passes_over_a_house_rule_in_the_settings(name):
    mine = Rules(name, 1)
    assert parse_link("#deal=617", mine, TODAY).rules == mine
    assert parse_link("#daily=today", mine, TODAY).rules == Rules("puffin", 3)
    assert parse_link("#daily=today&rules=classic", mine, TODAY).rules == Rules("classic", 3)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#deal=", "nothing after “deal=”"),
        ("#deal=0", "no deal “0”"),
        ("#deal=-1", "no deal “-1”"),
        ("#deal=1e3", "no deal “1e3”"),
        ("#deal=2147483648", "deals run from 1 to 2,147,483,647"),
        ("#deal=1&deal=2", "“deal” twice: “1” and “2”"),
        ("#deal=1&kind=easy", "both “deal” and “kind”"),
        ("#deal=1&rules=vegas", "puffin, classic, relaxed, sweep, three or giza, not “vegas”"),
        ("#deal=1&passes=4", "1, 2, 3 or unlimited, not “4”"),
        ("#deal=1&pases=1", "“pases”, which is none of"),
        ("#rules=classic", "names no deal"),
        ("#kind=daily", "easy, medium, hard or random, not “daily”"),
        ("#daily=today&rules=relaxed", "only under Puffin Bluff or Classic rules"),
        ("#daily=today&rules=sweep", "only under Puffin Bluff or Classic rules"),
        ("#daily=today&rules=vegas", "three or giza, not “vegas”"),
        ("#daily=2026-12-27", "2026-12-27 is not out yet"),
        ("#daily=2025-12-31", "began on 2026-01-01"),
        ("#daily=2026-02-30", "“2026-02-30” is not a date"),
        ("#daily=01-02-2026", "is not a date"),
        ("#daily=2026-W10-1", "is not a date"),
        (f"#cards={CARDS[:-2]}", f"({CARDS[-2:]}) is missing"),
        (f"#cards={CARDS}Jd", "(Jd) is repeated"),
        (f"#cards={CARDS.replace('9h', '9x')}", "“9x” is not a card"),
        ("#cards=%ff%00", "is not a card"),
        ("#deal=" + "1" * 10_000, "too long"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_says_what_is_wrong(fragment, cause):
    with pytest.raises(MalformedError, match=re.escape(cause)):
        parse(fragment)


def test_a_shared_link_names_the_deal_rules_and_passes():
    assert policy_of(Deal.of(617, MINE, "easy")).link == "#deal=617&rules=classic&passes=1"
    assert policy_of(daily_deal(TODAY)).link == "#daily=2026-12-25&rules=puffin&passes=3"


@seeded
@given(
    st.integers(1, 2**31 - 1).map(lambda number: Deal.of(number, MINE))
    | st.permutations(ORDERED_DECK).map(lambda cards: Deal.of(cards, MINE))
    | st.dates(FIRST_DAY, TODAY).map(daily_deal),
    st.sampled_from(ALL_RULES),
)
def test_a_shared_link_parses_back(deal, rules):
    deal = deal.under(daily_rules(rules.name) if deal.tag else rules)
    assert parse(policy_of(deal).link) == deal


SETUP = "sweep-1|8s/5h+..|5c|within+4"
NAMES = st.sampled_from(["deal", "cards", "kind", "daily", "puzzle", "setup", "rules", "passes"])
VALUES = (
    st.sampled_from(["617", CARDS, "easy", "today", "classic", "sweep", "2", SETUP]) | st.text()
)
FIELDS = st.builds("{}={}".format, NAMES, VALUES | st.text("0123456789-%e", max_size=12))


@settings(seeded, max_examples=500)
@given(st.lists(FIELDS | st.text(), max_size=3).map("&".join))
def test_any_fragment_loads_whole_or_is_refused(fragment):
    try:
        outcome = parse(f"#{fragment}")
    except MalformedError as error:
        outcome = str(error)
    if isinstance(outcome, str):
        assert outcome.isprintable()
        assert len(outcome) < 400
    elif outcome is not None:
        assert outcome.rules in ALL_RULES
        if isinstance(outcome, AnyDeal):
            assert outcome.kind in SUPPLIED_KINDS
        else:
            assert sorted(outcome.setup.cards) == sorted(ORDERED_DECK)
