"""Every way to start or switch games. None discards a game in progress without asking."""

from collections import deque
from datetime import date

from puffin_bluff.app.coach import following
from puffin_bluff.app.coach.review import note_solved, see_unwinnable
from puffin_bluff.app.screens import simple
from puffin_bluff.app.screens.own_deal import OwnDeal
from puffin_bluff.app.screens.searching import Searching
from puffin_bluff.app.screens.simple import Confirm, Message
from puffin_bluff.app.screens.statistics import Clearing, StatisticsScreen
from puffin_bluff.app.screens.win import win_screen
from puffin_bluff.app.state import AtTable, State, Title, Won
from puffin_bluff.deals.daily import daily_deal
from puffin_bluff.deals.deal import SUPPLIED_KINDS, Deal
from puffin_bluff.deals.identity import ranks_of
from puffin_bluff.deals.puzzles import PUZZLES, puzzle, stop_of
from puffin_bluff.deals.supply import next_deal
from puffin_bluff.describe import losses
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.goals import asks_for_most
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import LaidOut
from puffin_bluff.play.counting import Result, counted, linked_id
from puffin_bluff.play.game import Game
from puffin_bluff.play.walkthrough import Walkthrough
from puffin_bluff.policies import further, policy_of
from puffin_bluff.policies.links import parse_link
from puffin_bluff.policies.policy import ORDINARY_PLACE
from puffin_bluff.records.games import SavedGame
from puffin_bluff.settings import Settings
from puffin_bluff.words import say
from puffin_bluff.words.reasons import Why


def leave_title(_: Title, state: State) -> None:
    _resume_or_deal(state, state.records.last_game())


def is_away(table: AtTable, state: State) -> bool:
    """A newcomer who has played nothing that counts has no game to go back to."""
    policy, records = policy_of(table.game.deal), state.records
    return policy.has_own_place and (policy.counts or bool(records.saved_game(ORDINARY_PLACE)))


def back_to_ordinary(_: AtTable, state: State) -> None:
    _resume_or_deal(state, _game_in(state, ORDINARY_PLACE))


def take_up_spare(table: AtTable, state: State) -> None:
    """Each in turn, if there are several. The game that has its place becomes a spare."""
    spares = state.records.spare_games()
    following = min(spares, key=lambda spare: (spare.id < table.game.id, spare.id))
    if game := state.records.restore(following.spare_name):
        state.lay_out(game)


def new_deal(_: object, state: State) -> None:
    _offer(state, _supplied(state, state.settings.kind, state.settings.rules), simple.NEW_DEAL)


def deal_kind(_: AtTable, state: State, kind: str) -> None:
    _offer(state, _supplied(state, kind, state.settings.rules), simple.NEW_DEAL, chooses_kind=True)


def open_today(mode: object, state: State) -> None:
    try:
        open_day(mode, state, state.today)
    except MalformedError as error:  # The device's clock is years behind.
        state.open(Message(simple.IMPOSSIBLE, error.reason))


def open_day(_: object, state: State, day: date) -> None:
    _play(state, daily_deal(day, state.settings.rule_set))


def is_reached(_: object, state: State, number: int) -> bool:
    """A puzzle that a link has opened stays open."""
    if number not in PUZZLES:
        return False
    progress = state.records.progress()
    is_open = number in progress.best or progress.is_open(stop_of(number))
    return is_open or bool(state.records.saved_game(policy_of(puzzle(number).deal).place))


def open_puzzle(_: object, state: State, number: int) -> None:
    _play(state, puzzle(number).deal)


def next_puzzle(table: AtTable, state: State) -> None:
    _play(state, further.next_puzzle(table.game.deal, state, state.rng))


def follow_link(_: object, state: State, fragment: str) -> None:
    try:
        link = parse_link(fragment, state.settings.rules, state.today)
    except MalformedError as error:
        state.open(Message(simple.BROKEN_LINK, error.reason))
        return
    if link:
        state.screens = []
        if isinstance(link, Deal):
            _play(state, link)
        else:
            _offer(state, _supplied(state, *link))


def play_own(screen: OwnDeal, state: State, typed: str) -> None:
    if deal := screen.submit(state, typed):
        _play(state, deal)


def solve_own(screen: OwnDeal, state: State, typed: str) -> None:
    if deal := screen.submit(state, typed):
        _search(state, deal, is_to_play=False, has_suits=screen.has_suits)


def end_search(searching: Searching, state: State) -> None:
    """With its best so far, if it is stopped early."""
    best, deal = searching.best, searching.deal
    state.screens = [screen for screen in state.screens if screen is not searching]
    aimed = deal.with_goal(best.aimed.goal)
    if best.line and searching.is_to_play:
        _play(state, aimed)
    elif best.line:
        line, is_best = tuple(best.line), best.stage == "done"
        following.begin(state, Walkthrough(aimed.setup, line, searching.has_suits, is_best))
        state.animate("deal")
        if not isinstance(deal.setup.opening, LaidOut):
            note_solved(state, deal)
    elif best.stage == "done" and best.line is None:
        see_unwinnable(state, deal)
    elif searching.is_ready:
        said = searching.answer if best.stage == "done" else say(losses.TOO_FAR)
        state.open(Message(simple.IMPOSSIBLE, Why.AS_GIVEN(text=said)))


def play_shown_deal(table: AtTable, state: State) -> None:
    _play(state, table.shown_game.deal)


def replay(_: object, state: State, result_id: str) -> None:
    for result in counted(state.records.results()):
        if result.id == result_id:
            _offer(state, state.new_game(result.deal, practice=True))


def confirm(question: Confirm, state: State) -> None:
    state.effects.append(lambda device: device.keep_storage())
    _offer(state, question.game, question.yes, question.at_stake.id, question.chooses_kind)


def keep(question: Confirm, state: State) -> None:
    state.screens = []
    if isinstance(state.mode, Won):  # Keeping the other game then means going back to it.
        _resume_or_deal(state, _game_in(state, policy_of(question.game.deal).place))


def clear_history(_: Clearing, state: State) -> None:
    """A win goes with it, so then the table takes up another game."""
    state.writes.append(lambda records: records.clear_history())
    if state.game and SavedGame.of(state.game).belongs_to_history:
        ordinary = _game_in(state, ORDINARY_PLACE)
        _resume_or_deal(state, ordinary if ordinary and ordinary.in_progress else None)
    state.screens = [StatisticsScreen()]


def _game_in(state: State, place: str) -> Game | None:
    is_on_table = state.game and policy_of(state.game.deal).place == place
    return state.game if is_on_table else state.records.restore(place)


def _resume_or_deal(state: State, game: Game | None) -> None:
    if not game:
        new_deal(None, state)
        return
    state.lay_out(_linked(state, game))
    if game.position.is_won:
        state.open(win_screen(state))


def _supplied(state: State, kind: str, rules: Rules) -> Game:
    """A deal that the game chooses always counts, even if it came up once before."""
    return state.new_game(next_deal(kind, rules, state.records.dealt(), state.rng))


def _play(state: State, deal: Deal) -> None:
    """For a deal that the player names: its game if there is one, or else a new one."""
    if asks_for_most(deal.setup.goal):
        _search(state, deal, is_to_play=True)
        return
    records, policy = state.records, policy_of(deal)
    held, earlier = _game_in(state, policy.place), policy.earlier(records)
    spares = (spare for spare in records.spare_games() if spare.place == policy.place)
    games = [held, *(records.restore(spare.spare_name) for spare in spares)]
    if policy.has_own_place and not (held and held.started_on and not held.practice):
        games.insert(0, records.won_game(earlier))  # There, a win comes before any replay of it.
    for game in filter(None, games):
        is_alike = type(policy_of(game.deal)) is type(policy)
        if is_alike and policy.resumes(game, is_replay=bool(earlier)):
            _resume_or_deal(state, game)
            return
    game = state.new_game(deal.under(earlier[0].rules) if earlier else deal, practice=bool(earlier))
    _offer(state, _linked(state, game))


def _search(state: State, deal: Deal, *, is_to_play: bool, has_suits: bool = True) -> None:
    """A short one is over before its screen could show."""
    searching = Searching(deal, is_to_play=is_to_play, has_suits=has_suits)
    deque(searching.work() or (), maxlen=0)
    if searching.is_ready:
        end_search(searching, state)
    else:
        state.open(searching)


def _linked(state: State, game: Game) -> Game:
    """A named deal's new game takes the aids that wait for it, and counts once with its twin."""
    if game.practice or game.started_on or game.deal.kind in SUPPLIED_KINDS:
        return game
    records, policy = state.records, policy_of(game.deal)
    results = policy.same_cards(records)
    for rules, aids in records.early_aids(game.deal.key).items():
        if all(result.rules != rules for result in results):  # No game has answered for them yet.
            game.aids |= aids
    begun = (saved for saved in records.saved_games().values() if saved.awaits_result)
    others: list[Result | SavedGame] = [*results, *begun]
    for other in others:
        deal = other.deal
        is_twin = deal.rules == game.rules and policy_of(deal).has_own_place != policy.has_own_place
        if is_twin and ranks_of(deal.key) == ranks_of(game.deal.key):
            game.id = linked_id(game.id, other.id)
    return game


def _offer(
    state: State, game: Game, yes: str = simple.PLAY, given_up: str = "", chooses_kind: bool = False
) -> None:
    """Asks again if another tab has put a different game at stake since the last question."""
    policy = policy_of(game.deal)
    held = _game_in(state, policy.place)
    is_safe = held and policy.has_own_place and not held.practice  # It would only wait as a spare.
    if held and held.in_progress and held.id != given_up and policy.can_be_spare and not is_safe:
        state.open(Confirm(game, held, yes, chooses_kind))
        return
    if chooses_kind:
        state.choose(Settings.kind, game.deal.kind)
    state.lay_out(game)
