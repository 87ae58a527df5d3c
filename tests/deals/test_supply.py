from hashlib import sha256
from itertools import product
from random import Random

import pytest

from puffin_bluff.cli.progress import Progress
from puffin_bluff.deals.deal import GRADED_KINDS, SUPPLIED_KINDS, Deal
from puffin_bluff.deals.supply import CATALOGUE, RECENT_DEALS, catalogued, has_graded, next_deal
from puffin_bluff.deals.tables import read_table
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import ALL_RULES, RULE_SETS, Rules
from puffin_bluff.engine.shuffle import LAST_DEAL, shuffled
from tests.samples import some
from tests.setups import SMALL
from tools.catalogue.checking import Claim
from tools.catalogue.grading import GRADED_RULES, Grader, grader_for
from tools.catalogue.players import CasualPlayer
from tools.catalogue.writing import write_catalogue

LISTS = list(product(GRADED_KINDS, GRADED_RULES))
BY_THE_CASUAL = [rules for rules in ALL_RULES if grader_for(rules) is Grader]
PLAYS_ITSELF = 28


@pytest.mark.parametrize("rules", GRADED_RULES, ids=str)
def test_each_grade_has_hundreds_of_deals_of_its_own(rules):
    lists, length = (
        [catalogued(kind, rules) for kind in GRADED_KINDS],
        grader_for(rules).list_length,
    )
    assert [len(numbers) for numbers in lists] == [length] * 3
    assert len(set().union(*lists)) == 3 * length > 3 * RECENT_DEALS
    assert all(1 <= number <= LAST_DEAL for numbers in lists for number in numbers)


def test_the_catalogue_is_the_one_that_was_checked():
    """After changing it, run `python3 -m tools.catalogue --check`, and then change this."""
    assert sha256(repr(dict(read_table(CATALOGUE))).encode()).hexdigest()[:16] == "7847a86691cedb09"


@pytest.mark.parametrize(("kind", "rules"), LISTS, ids=str)
def test_a_sample_is_winnable_and_rightly_graded(kind, rules):
    for number in Random(1).sample(catalogued(kind, rules), 5 if rules.has_stock else 2):
        assert Claim(number, kind, (rules,)).fault() is None


@pytest.mark.parametrize("rules", [rules for rules in BY_THE_CASUAL if rules.passes != 1], ids=str)
def test_every_easy_deal_is_forgiving_but_has_a_real_choice(rules):
    numbers = some(catalogued("easy", rules), 50)
    chances = [CasualPlayer(shuffled(n), rules).win_chance() for n in numbers]
    assert 0.77 <= min(chances) <= max(chances) <= 0.92


def test_the_check_keeps_a_deal_that_plays_itself_only_as_a_daily_one():
    assert CasualPlayer(shuffled(PLAYS_ITSELF), Rules()).win_chance() == 1
    assert "is not easy" in Claim(PLAYS_ITSELF, "easy", (Rules(),)).fault()
    assert Claim(PLAYS_ITSELF, "easy", (Rules(),), is_daily=True).fault() is None


def test_the_check_finds_a_wrong_grade_and_a_lost_deal():
    easy = catalogued("easy", Rules())[0]
    assert "is not hard" in Claim(easy, "hard", (Rules(),)).fault()
    assert "can't be won" in Claim(1, "hard", (Rules("classic", 1),)).fault()


@pytest.mark.slow
def test_the_tool_writes_the_catalogue_that_is_kept(tmp_path):
    path = tmp_path / CATALOGUE
    write_catalogue(path, Progress(), length=2)
    kept = [f"{name}: {' '.join(gaps.split()[:2])}" for name, gaps in read_table(CATALOGUE).items()]
    assert path.read_text(encoding="utf-8").splitlines()[1:] == kept


def test_the_tool_writes_only_the_lists_that_are_missing(tmp_path):
    path = tmp_path / CATALOGUE
    whole = [f"{name}: {gaps.split()[0]}" for name, gaps in read_table(CATALOGUE).items()]
    whole[0] += " 1"  # The tool would not write this.
    path.write_text("\n".join(line for line in whole if not line.startswith("relaxed-2 hard")))
    write_catalogue(path, Progress(), length=1)
    assert path.read_text(encoding="utf-8").splitlines()[1:] == whole


def test_the_tool_writes_one_grade_afresh_and_keeps_the_others(tmp_path):
    path = tmp_path / CATALOGUE
    firsts = {name: gaps.split()[0] for name, gaps in read_table(CATALOGUE).items()}
    path.write_text("\n".join(f"{name}: 0" for name in firsts))
    write_catalogue(path, Progress(), afresh=["easy"], length=1)
    expected = [f"{name}: {first if 'easy' in name else 0}" for name, first in firsts.items()]
    assert path.read_text(encoding="utf-8").splitlines()[1:] == expected


@pytest.mark.parametrize("kind", SUPPLIED_KINDS)
def test_no_deal_comes_round_within_300_games(kind):
    rng = Random(1)
    dealt = []
    for _ in range(1200):
        recent = dealt[-RECENT_DEALS:]
        deal = next_deal(kind, Rules(), recent, rng)
        assert deal == Deal.of(deal.setup.number, Rules(), kind)
        assert deal.setup.number not in recent
        dealt.append(deal.setup.number)
    assert kind == "random" or set(dealt) <= set(catalogued(kind, Rules()))


def test_a_random_deal_is_not_a_recent_one():
    first = next_deal("random", Rules(), [], Random(1)).setup.number
    assert next_deal("random", Rules(), [first], Random(1)).setup.number != first


def test_a_player_who_has_seen_them_all_gets_an_old_one():
    seen = catalogued("hard", Rules())
    assert next_deal("hard", Rules(), seen, Random(1)).setup.number in seen[:-RECENT_DEALS]


def test_an_unknown_kind_is_refused():
    with pytest.raises(MalformedError, match="not “tricky”"):
        next_deal("tricky", Rules(), [], Random(1))


def test_rules_with_no_graded_deals_get_a_random_one(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "small", SMALL)
    assert next_deal("easy", Rules("small"), [], Random(1)).kind == "random"


def test_only_draw_three_with_few_passes_has_none():
    assert [str(rules) for rules in ALL_RULES if not has_graded(rules)] == ["three-1", "three-2"]
    assert next_deal("hard", Rules("three", 2), [], Random(1)).kind == "random"
    with pytest.raises(MalformedError, match="can hardly ever be won"):
        catalogued("easy", Rules("three", 1))
