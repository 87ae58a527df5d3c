"""Review's controls, and what the coach says about each move."""

from puffin_bluff.app import intents
from puffin_bluff.app.intents import Step
from puffin_bluff.app.panel import Action, Advice, Panel
from puffin_bluff.app.state import AtTable, Reviewing, State, Won
from puffin_bluff.app.table.moves import animate
from puffin_bluff.deals.deal import Deal
from puffin_bluff.describe.coach import commentary, solution_step, verdict
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.coach import Line
from puffin_bluff.play.counting import note_start
from puffin_bluff.play.geometry import Direction
from puffin_bluff.play.review import Review
from puffin_bluff.words import say

AUTOPLAY_MS = 1000

_STEPS: dict[Direction, Step] = {"up": "first", "left": "previous", "right": "next", "down": "last"}


def begin(table: AtTable, state: State) -> None:
    table.game.note_aid("review")
    state.mode = Reviewing(table.game, Review(table.game))
    state.screens = []


def see_solved(table: AtTable, state: State, deal: Deal, rules: Rules) -> None:
    """Solve a deal on the table, leaving the player's own game as it is."""
    review = Review(state.new_game(deal, rules))
    review.wants_solution = True
    if deal.cards == table.game.deal.cards:
        table.game.note_aid("review")
    state.writes.append(lambda records: records.note_solved(deal.cards))
    state.mode = Reviewing(table.game, review)
    state.screens = []
    state.animate("deal")


def shortest_win(won: Won, state: State) -> Line | None:
    return state.world.pars.shortest_win(won.game.positions[0])


def watch_shortest(won: Won, state: State) -> None:
    review = Review(won.game)
    review.show_solution(0, shortest_win(won, state) or ())
    state.writes.append(lambda records: records.note_solved(won.game.deal.cards))
    state.mode = Reviewing(won.game, review)
    state.screens = []
    state.animate("deal")
    state.later(intents.AUTOPLAY_STEP(), 2 * AUTOPLAY_MS)


def close(reviewing: Reviewing, state: State) -> None:
    state.show(reviewing.game)


def is_of_own_game(table: AtTable, _: State) -> bool:
    return table.shown_game is table.game


def shows_own_solution(reviewing: Reviewing, state: State) -> bool:
    return reviewing.review.shows_solution and is_of_own_game(reviewing, state)


def consult(reviewing: Reviewing, state: State) -> None:
    """Take in what the coach has worked out."""
    review = reviewing.review
    was_waiting = review.wants_solution
    review.consult(state.world.coach)
    if was_waiting and review.autoplay:
        state.later(intents.AUTOPLAY_STEP(), AUTOPLAY_MS)


def can_step(reviewing: Reviewing, _: State, to: Step) -> bool:
    review = reviewing.review
    if to in ("first", "previous"):
        return review.index > (review.solution_start or 0)
    return review.next_move is not None


def step(reviewing: Reviewing, state: State, to: Step) -> None:
    review = reviewing.review
    review.autoplay = False
    if to == "next" and review.next_move:
        animate(state, review.next_move)
    here, last = review.index, len(review.moves)
    review.go_to({"first": 0, "previous": here - 1, "next": here + 1, "last": last}[to])


def step_by_arrow(reviewing: Reviewing, state: State, direction: Direction) -> None:
    step(reviewing, state, _STEPS[direction])


def autoplay(reviewing: Reviewing, state: State) -> None:
    step(reviewing, state, "next")
    reviewing.review.autoplay = reviewing.review.next_move is not None
    state.later(intents.AUTOPLAY_STEP(), AUTOPLAY_MS)


def stop_autoplay(reviewing: Reviewing, _: State) -> None:
    reviewing.review.autoplay = False


def can_solve(reviewing: Reviewing, state: State) -> bool:
    review, slip = reviewing.review, state.world.coach.slip()
    never_winnable = slip and slip.made_from is None and not review.positions[-1].is_won
    return not (never_winnable or review.has_no_solution or review.shows_solution)


def ask_for_solution(reviewing: Reviewing, _: State) -> None:
    reviewing.review.wants_solution = True


def can_play_on(reviewing: Reviewing, state: State) -> bool:
    review = reviewing.review
    return is_of_own_game(reviewing, state) and not (
        review.shows_solution or review.position.is_won
    )


def play_on(reviewing: Reviewing, state: State) -> None:
    game, index = reviewing.game, reviewing.review.index
    if game.position.is_won:
        practice = state.new_game(game.deal, game.rules, practice=True)
        practice.replay(game.moves[:index])
        note_start(practice, state.today)
        state.lay_out(practice)
    else:
        game.rewind(index)
        state.show(game)
        state.announce(say("Playing on from move {number}.", number=index))


def advice(reviewing: Reviewing, state: State) -> Advice:
    review, own = reviewing.review, is_of_own_game(reviewing, state)
    play = Action(say("Play this deal"), intents.PLAY_ON())
    if review.shows_solution:
        leave = Action(say("Back to my moves"), intents.LEAVE_SOLUTION()) if own else play
        return Advice("", review.next_move, _solution_panel(review, leave))
    if not own:
        return Advice(panel=Panel(*verdict(review), () if review.wants_solution else (play,)))
    slip = state.world.coach.slip()
    actions = (
        *_step_actions(),
        Action(say("Play on from here"), intents.PLAY_ON()),
        Action(say("Watch a solution"), intents.WATCH()),
    )
    marked = review.better_move(slip) or review.next_move
    title = say("Review · move {number} of {last}", number=review.index, last=len(review.moves))
    return Advice("", marked, Panel(title, commentary(review, slip), actions))


def _solution_panel(review: Review, leave: Action) -> Panel:
    if review.autoplay:
        toggle = Action(say("Stop the solution"), intents.AUTOPLAY(), "pause")
    else:
        toggle = Action(say("Play the solution"), intents.AUTOPLAY(), "play")
    first, back, forward, last = _step_actions()
    return Panel(*solution_step(review), (first, back, toggle, forward, last, leave))


def _step_actions() -> tuple[Action, ...]:
    return (
        Action(say("First move"), intents.REVIEW_STEP("first"), "first"),
        Action(say("Previous move"), intents.REVIEW_STEP("previous"), "back"),
        Action(say("Next move"), intents.REVIEW_STEP("next"), "next"),
        Action(say("Last move"), intents.REVIEW_STEP("last"), "last"),
    )
