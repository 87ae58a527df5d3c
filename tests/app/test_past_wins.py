"""A win outlives its replay, and a deal is one deal however it was named."""

import pytest

from puffin_bluff import Card, solve
from puffin_bluff.deals.daily import daily_deal
from puffin_bluff.deals.identity import common_names, ranks_of
from puffin_bluff.engine.shuffle import shuffled
from tests.app.desk import Desk
from tests.app.stories import line, lose, win
from tests.records.support import TODAY, drop_moves, state, totals

DATE = f"#daily={TODAY}"
NUMBER = "#deal=3"
DATES_NUMBER = f"#deal={daily_deal(TODAY).setup.number}"
OTHER_SUITS = dict(zip("cdhs", "dhsc", strict=True))


def resuited(number):
    return tuple(Card(rank, OTHER_SUITS[suit]) for rank, suit in shuffled(number))


def typed(number):
    return "#cards=" + "".join(map(str, resuited(number)))


def shared(desk):
    desk.send("share")
    return desk.requests[-1][1]


def stars(desk):
    return desk.records.statistics().stars.total


def test_a_dates_win_is_back_after_a_replay_that_was_never_begun():
    desk = win(Desk(), DATE, think=True)
    won, said = state(desk.game), shared(desk)
    desk.send("restart")
    assert (desk.game.practice, shared(desk), desk.app.snapshot()) == (True, said, None)
    desk = Desk(store=desk.store)
    assert (state(desk.game), desk.screen, shared(desk)) == (won, "win", said)
    assert totals(desk.records) == (1, 1)


def test_a_date_shows_its_win_while_its_replay_waits():
    desk = win(Desk(), DATE)
    won = state(desk.game)
    for verb in ("restart", "hint", "draw"):
        desk.send(verb)
    replay = state(desk.game)
    assert state(Desk(store=desk.store).game) == replay
    desk.send("today")
    assert state(desk.game) == won
    desk.send("restart")
    assert (state(desk.game), desk.records.spare_games()) == (replay, [])
    win(desk).send("today")
    assert (state(desk.game), len(desk.records.results())) == (won, 1)


def test_statistics_reviews_and_shares_a_win_and_leaves_the_game_alone():
    desk = win(Desk(), NUMBER, think=True)
    won, said = desk.game, shared(desk)
    for verb in ("restart", "draw"):
        desk.send(verb)
    assert shared(desk) == said
    for verb in ("new-deal", "confirm"):
        desk.send(verb)
    lose(desk, "#deal=1").send("draw")
    game = desk.game
    desk.send("open", "statistics")
    loss, review = (row["review"] for row in desk.dialog()["games"]["items"])
    assert (loss["hidden"], review["hidden"]) == (True, False)
    desk.send("review-win", review["data-value"])
    assert (desk.state.mode.review.moves, desk.offers()) == (won.moves, ["Done", "Share"])
    assert shared(desk) == said
    desk.send("dismiss")
    assert (desk.game, game.aids, len(game.moves)) == (game, set(), 1)


def test_a_win_whose_moves_have_gone_or_are_wrong_is_only_replayed():
    desk = win(Desk(), DATE)
    desk.send("restart")
    [key] = (key for key in desk.store.items if ":endings:" in key)
    desk.store.items[key] = desk.store.items[key].replace(" - ", " - /")
    assert Desk(DATE, desk.store).game.practice
    drop_moves(desk.store)
    assert Desk(DATE, desk.store).game.practice


def test_typed_cards_take_the_number_that_has_their_ranks():
    names = common_names([*range(1, 700), resuited(617), ranks_of(5), resuited(900)])
    assert names == {resuited(617): 617, ranks_of(5): 5, resuited(900): ranks_of(900)}


@pytest.mark.parametrize(
    "links", [(NUMBER, typed(3)), (typed(3), NUMBER), (DATE, typed(daily_deal(TODAY).setup.number))]
)
def test_a_deal_won_under_one_name_is_a_replay_under_another(links):
    desk = win(Desk(), links[0], shortest=True, think=True)
    desk.send("link", links[1])
    desk.send("hint")
    assert win(desk, think=True).game.practice
    assert "keep the three stars" in desk.dialog()["outlook"]["text"]
    assert (totals(desk.records), stars(desk)) == ((1, 1), 3)


def test_a_replay_under_another_name_betters_the_same_stars():
    desk = Desk(NUMBER)
    desk.send("hint")
    win(win(desk), typed(3), shortest=True, think=True)
    assert (totals(desk.records), stars(desk)) == ((1, 1), 3)


def test_a_game_in_progress_is_resumed_under_another_name():
    desk = Desk(NUMBER)
    desk.send("draw")
    game = desk.game
    desk.send("link", typed(3))
    assert (desk.screen, desk.game) == (None, game)


@pytest.mark.parametrize(
    "steps",
    [
        [(DATES_NUMBER, "win"), (DATE, "win")],
        [(DATE, "look"), (DATES_NUMBER, "win"), (DATE, "win")],
        [(DATE, "begin"), (DATES_NUMBER, "win"), (DATE, "win")],
        [(DATES_NUMBER, "begin"), (DATE, "win"), (DATES_NUMBER, "win")],
    ],
)
def test_a_date_and_its_number_count_once_and_the_date_is_still_won(steps):
    desk = Desk()
    for link, step in steps:
        desk.send("link", link)
        if step == "begin":
            desk.play(line(desk.position)[:1])
        if step == "win":
            win(desk)
    figures = desk.records.statistics()
    assert (figures.played, figures.won, figures.streak, len(figures.stars.best)) == (1, 1, 1, 1)
    assert desk.records.calendar(TODAY).streak == 1


def test_a_number_that_waited_while_its_date_was_won_counts_once():
    desk = win(Desk(DATES_NUMBER), DATE)
    desk.send("ordinary")
    assert totals(win(desk).records) == (1, 1)


def test_a_date_won_after_its_number_leaves_the_streaks_as_they_were():
    desk = lose(win(win(Desk(), DATES_NUMBER), NUMBER), "#deal=1")
    figures = win(desk, DATE).records.statistics()
    assert (figures.won, figures.streak, figures.best_streak) == (2, 0, 2)


def test_two_devices_that_named_a_deal_differently_have_its_stars_once():
    here = win(Desk(), NUMBER, think=True)
    there = win(Desk(), typed(3), shortest=True, think=True)
    here.imported(there.exported())
    assert stars(here) == stars(there) == 3


def test_a_deal_seen_solved_by_its_ranks_alone_is_helped_under_any_suits():
    desk = Desk("#deal=617")
    desk.send("open", "own-deal")
    desk.send("solve-own", " ".join(ranks_of(3)))
    for link in (NUMBER, f"{typed(3)}&passes=unlimited"):
        desk.send("link", link)
        desk.play(solve(desk.position), think=False)
        assert desk.part("table")["data-stars"] == 1
