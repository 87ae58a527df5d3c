"""Review's controls, and how its strip and steps look."""

from typing import get_args

from puffin_bluff.app import intents
from puffin_bluff.app.coach import commentary
from puffin_bluff.app.intents import Step
from puffin_bluff.app.state import AtTable, Playing, Reviewing, Showing, State, Won
from puffin_bluff.app.table.moves import animate
from puffin_bluff.app.view import View, enabled, items, shown
from puffin_bluff.deals.deal import Deal
from puffin_bluff.play.counting import note_start
from puffin_bluff.play.geometry import Direction
from puffin_bluff.play.review import Review
from puffin_bluff.words import say

AUTOPLAY_MS = 1000
READING_MS = 3500  # where the puffin says why it passed over a pair

STEPS: dict[Direction, Step] = {"up": "first", "left": "previous", "right": "next", "down": "last"}


def begin(table: AtTable, state: State) -> None:
    table.game.note_aid("review")
    state.mode, state.screens = Reviewing(table.game, Review(table.game)), []


def see_unwinnable(state: State, deal: Deal) -> None:
    review = Review(state.new_game(deal))
    review.has_no_solution = True
    _lay_out(state, review)


def see_past_win(_: object, state: State, result_id: str) -> None:
    if won := state.records.won_game(win for win in state.records.results() if win.id == result_id):
        _lay_out(state, Review(won))


def watch_shortest(won: Won, state: State) -> None:
    review = Review(won.game)
    review.show_solution(0, won.game.shortest_win or (), "shortest")
    _watch(state, review)


def watch_puffin(won: Won, state: State) -> None:
    review, played = Review(won.game), won.game.puffins_game
    assert played, "it is disabled until then"
    review.show_solution(0, played.moves, "puffin")
    review.passed_over = played.passed_over
    _watch(state, review)


def _watch(state: State, review: Review) -> None:
    _lay_out(state, review)
    if review.positions[-1].is_won:
        note_solved(state, review.game.deal)
    state.later(intents.AUTOPLAY_STEP(), AUTOPLAY_MS + _pause(review))


def _pause(review: Review) -> int:
    return READING_MS if review.index in review.passed_over else AUTOPLAY_MS


def _lay_out(state: State, review: Review) -> None:
    """The player's own game is left as it is."""
    state.mode, state.screens = Reviewing(state.table.game, review), []
    state.animate("deal")


def note_solved(state: State, deal: Deal) -> None:
    """Whoever has seen a solution has had help with that deal, in every later game of it."""
    state.writes.append(lambda records: records.note_solved(deal.key))


def close(reviewing: Reviewing, state: State) -> None:
    state.show(reviewing.game)
    if isinstance(state.mode, Playing):
        state.mode.has_just_arrived = reviewing.has_just_arrived


def is_of_own_game(table: AtTable, _: State) -> bool:
    return table.shown_game is table.game


def shows_own_solution(reviewing: Reviewing, state: State) -> bool:
    return bool(reviewing.review.solution) and is_of_own_game(reviewing, state)


def leave_solution(reviewing: Reviewing, _: State) -> None:
    reviewing.review.leave_solution()


def consult(reviewing: Reviewing, state: State) -> None:
    """Take in what the coach has worked out."""
    review = reviewing.review
    was_waiting = review.wants_solution
    review.consult(state.coach)
    if was_waiting and review.solution:
        note_solved(state, review.game.deal)
        state.later(intents.AUTOPLAY_STEP(), AUTOPLAY_MS)
    loss = None if review.solution else commentary.loss_on_show(reviewing, state.coach)
    if loss and loss.slip:
        state.coach.weigh(*loss.slip)


def can_step(reviewing: Reviewing, _: State, to: Step) -> bool:
    review = reviewing.review
    if to in ("first", "previous"):
        return review.index > review.solution_start
    return review.next_move is not None


def step(reviewing: Reviewing, state: State, to: Step) -> None:
    review = reviewing.review
    review.autoplay = False
    if to == "next" and review.next_move:
        animate(state, review.next_move)
    here, last = review.index, len(review.moves)
    review.go_to({"first": 0, "previous": here - 1, "next": here + 1, "last": last}[to])


def scrub(reviewing: Reviewing, _: State, _name: str, index: int) -> None:
    reviewing.review.autoplay = False
    reviewing.review.go_to(index)


def has_turning_point(reviewing: Reviewing, _: State) -> bool:
    return not reviewing.review.solution and reviewing.review.next_turning_point is not None


def go_to_turning_point(reviewing: Reviewing, _: State) -> None:
    reviewing.review.go_to(reviewing.review.next_turning_point or 0)


def step_by_arrow(reviewing: Reviewing, state: State, direction: Direction) -> None:
    step(reviewing, state, STEPS[direction])


def autoplay(reviewing: Reviewing, state: State) -> None:
    step(reviewing, state, "next")
    reviewing.review.autoplay = reviewing.review.next_move is not None
    state.later(intents.AUTOPLAY_STEP(), _pause(reviewing.review))


def stop_autoplay(reviewing: Reviewing, _: State) -> None:
    reviewing.review.autoplay = False


def can_solve(reviewing: Reviewing, state: State) -> bool:
    review, slip = reviewing.review, state.coach.slip
    never_winnable = slip and slip.made_from is None and not review.positions[-1].is_won
    is_settled = never_winnable or review.has_no_solution or review.solution
    return is_of_own_game(reviewing, state) and not is_settled


def can_play_on(reviewing: Reviewing, state: State) -> bool:
    is_over = reviewing.review.solution or reviewing.shown_position.is_won
    return is_of_own_game(reviewing, state) and not is_over


def play_on(reviewing: Reviewing, state: State) -> None:
    game, index = reviewing.game, reviewing.review.index
    if game.position.is_won:
        practice = state.new_game(game.deal, practice=True)
        practice.remember(game)
        practice.replay(game.moves[:index])
        practice.aids |= {*game.aids, "review"}
        note_start(practice, state.today)
        state.lay_out(practice)
    else:
        game.rewind(index)
        state.show(game)
        state.announce(say(commentary.PLAYING_ON, number=index + 1))


def review_view(table: object, state: State) -> View:
    if not isinstance(table, Reviewing):
        return {"strip": shown(False), **(_steps_view(state) if isinstance(table, Showing) else {})}
    review, points = table.review, state.advice.turning_points
    start, last = review.solution_start, len(review.moves)
    has_turn = state.allows(intents.NEXT_TURN())
    span = max(last - start, 1)
    marks = (
        {"mark": {"--at": round(point.made_from / span, 4), "data-dodged": point.dodged}}
        for point in points
    )
    return {
        "strip": {**shown(last > start), "--at": round((review.index - start) / span, 4)},
        "strip-slider": {
            "min": start,
            "max": last,
            "value": str(review.index),
            "aria-label": commentary.strip(points),
            "aria-valuetext": commentary.place(review),
        },
        "strip-marks": items(marks),
        "strip-turn": {**shown(not review.solution), **enabled(has_turn)},
        **_steps_view(state),
    }


def _steps_view(state: State) -> View:
    return {f"step-{to}": enabled(state.allows(intents.REVIEW_STEP(to))) for to in get_args(Step)}
