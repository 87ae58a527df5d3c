"""Show me: the reason for a loss on the cards themselves, and then whether it was luck.

At a dead end it is no aid, so it tells of the move that lost the game without showing which.
"""

from collections.abc import Iterator

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice, Loss, Slide
from puffin_bluff.app.coach import losing
from puffin_bluff.app.coach.review import STEPS
from puffin_bluff.app.intents import Step
from puffin_bluff.app.state import AtTable, Playing, Reviewing, Showing, State
from puffin_bluff.describe import losses, names
from puffin_bluff.play.coach import Coach
from puffin_bluff.play.geometry import Direction
from puffin_bluff.words import explain, phrase, say

_SUPPOSE = {
    "draw": phrase("Say you draw from the stock."),
    "recycle": phrase("Say you turn the waste over."),
    "magic": phrase("Say you use magic on {cards.object}."),
    "king": phrase("Say you remove {cards.object}."),
    "pair": phrase("Say you pair {cards.object}."),
}


def can_begin(_: AtTable, state: State) -> bool:
    return state.advice.loss is not None


def begin(table: Playing | Reviewing, state: State) -> None:
    assert state.advice.loss, "it can begin"
    if isinstance(table, Playing):
        table.hand.empty()
        table.refusal = None
    else:
        table.review.autoplay = False
    state.mode = Showing(table, state.advice.loss)


def close(showing: Showing, state: State) -> None:
    assert isinstance(showing.behind, Playing | Reviewing), "it begins in no other mode"
    state.mode = showing.behind
    state.mode.has_just_arrived |= showing.has_just_arrived


def can_step(showing: Showing, _: State, to: Step) -> bool:
    is_back = to in ("first", "previous")
    return showing.index != (0 if is_back else len(showing.slides) - 1)


def step(showing: Showing, _: State, to: Step) -> None:
    here, last = showing.index, len(showing.slides) - 1
    wanted = {"first": 0, "previous": here - 1, "next": here + 1, "last": last}[to]
    showing.index = min(max(wanted, 0), last)


def step_by_arrow(showing: Showing, state: State, direction: Direction) -> None:
    step(showing, state, STEPS[direction])


def consult(showing: Showing, state: State) -> None:
    """The slides are made afresh: the slip may have been weighed, or the language changed."""
    showing.slides = list(_slides(showing.loss, state.coach))
    showing.index = min(showing.index, len(showing.slides) - 1)


def advice(showing: Showing, state: State) -> Advice:
    whole, slide = losing.about(showing.loss, state.coach), showing.slides[showing.index].advice
    if can_step(showing, state, "next"):
        onward = Action(say("Next"), intents.REVIEW_STEP("next"))
    else:
        onward = Action(say("Done"), intents.DISMISS())
    title = f"{showing.index + 1}/{len(showing.slides)}"
    return slide._replace(
        title=title, actions=(onward,), loss=whole.loss, cause=whole.cause, luck=whole.luck
    )


def _slides(loss: Loss, coach: Coach) -> Iterator[Slide]:
    from puffin_bluff.solver.reasoning import steps_of  # The start does not wait for it.

    whole, table = losing.about(loss, coach), (loss.game[-1], len(loss.game) - 1)
    game = [*loss.game, loss.lost] if loss.move else loss.game
    if loss.move:
        yield Slide(Advice(names.move(_SUPPOSE, loss.move), avoid=loss.move), *table)
    cause = losses.cause_of(loss.lost)
    for reason, position, subject, blamed, lit, at in steps_of(cause, game):
        by_ear = say("Marked: {cards.object}.", cards=blamed) if blamed else ""
        said = Advice(explain(reason), by_ear=by_ear, subject=subject, blamed=blamed, lit=lit)
        yield Slide(said, position, len(game) - 1 if at is None else at)
    if whole.luck:
        sentences = losses.luck_in_full(whole.luck, cause)
        *firsts, last = (Advice(each, avoid=loss.move) for each in sentences)
        if loss.move and whole.luck.odds and (better := whole.luck.odds.better):
            last = last._replace(move=better, by_ear=names.move(names.DO, better))
        yield from (Slide(said, *table) for said in (*firsts, last))
    elif loss.slip and loss.slip not in coach.luck:
        yield Slide(Advice(losses.not_known(coach)), *table)
