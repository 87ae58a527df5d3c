import pytest

from puffin_bluff.cli.main import main
from puffin_bluff.deals.supply import RECENT_DEALS, catalogued
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import LAST_DEAL


@pytest.fixture
def deal(capsys):
    def run(arguments):
        try:
            status = main(["deal", *arguments.split()])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return status, [int(line) for line in out.splitlines()], err

    return run


def test_one_deal_under_the_default_rules(deal):
    status, (number,), err = deal("--kind easy")
    assert (status, err) == (0, "")
    assert number in catalogued("easy", Rules())


def test_deals_come_from_the_games_own_supply(deal):
    status, numbers, err = deal("--kind Hard --count 1,000 --rules classic --passes 1")
    assert (status, err) == (0, "")
    assert sorted(numbers) == catalogued("hard", Rules("classic", 1))


def test_random_deals_differ(deal):
    _, numbers, err = deal("--kind random --count 5000")
    assert (len(set(numbers)), err) == (5000, "")
    assert all(1 <= number <= LAST_DEAL for number in numbers)


def test_beyond_the_supply_deals_come_round_again_and_it_says_so(deal):
    status, numbers, err = deal("--kind medium --count 2500")
    assert (status, len(numbers)) == (0, 2500)
    assert "has 1,000 medium deals" in err
    assert all(n not in numbers[at + 1 : at + 1 + RECENT_DEALS] for at, n in enumerate(numbers))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "--kind"),
        ("--kind tricky", "tricky"),
        ("--kind easy --count 0", "from 1 to 1,000,000, not “0”"),
        ("--kind easy --count few", "not “few”"),
        ("--kind easy --rules vegas", "vegas"),
    ],
)
def test_errors_go_to_standard_error(deal, arguments, cause):
    status, numbers, err = deal(arguments)
    assert (status, numbers) == (2, [])
    assert cause in err


@pytest.mark.parametrize("rules", ["giza --passes 1", "three", "three --passes unlimited"])
def test_300_deals_of_giza_or_draw_three_have_no_repeat(deal, rules):
    status, numbers, err = deal(f"--kind easy --count 300 --rules {rules}")
    assert (status, len(set(numbers)), err) == (0, 300, "")


def test_a_grade_that_the_passes_do_not_offer_is_refused_with_the_cause(deal):
    status, numbers, err = deal("--kind easy --rules three --passes 2")
    assert (status, numbers) == (2, [])
    assert "With so few passes" in err
