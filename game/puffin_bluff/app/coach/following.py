"""See it solved: a line that waits at each step, so that it can be copied into another game."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.coach.review import STEPS
from puffin_bluff.app.intents import Step
from puffin_bluff.app.state import Following, State
from puffin_bluff.app.table.moves import animate
from puffin_bluff.app.view import View, enabled
from puffin_bluff.deals.deal import Deal
from puffin_bluff.describe import goals, names, steps
from puffin_bluff.play.geometry import Direction
from puffin_bluff.play.walkthrough import Walkthrough
from puffin_bluff.words import say


def begin(state: State, walkthrough: Walkthrough) -> None:
    """The player's own game is left as it is."""
    shown = state.new_game(Deal(walkthrough.setup))
    state.mode, state.screens = Following(state.table.game, shown, walkthrough), []


def close(following: Following, state: State) -> None:
    state.show(following.game)


def can_step(following: Following, _: State, to: Step) -> bool:
    return bool(following.walkthrough.done if to in ("first", "previous") else following.step)


def step(following: Following, state: State, to: Step) -> None:
    if to == "next" and following.step:
        animate(state, following.step.move)
    here, last = following.walkthrough.done, len(following.steps)
    go_to(following, {"first": 0, "previous": here - 1, "next": here + 1, "last": last}[to])


def go_to(following: Following, done: int) -> None:
    done = min(max(done, 0), len(following.steps))
    following.walkthrough = following.walkthrough._replace(done=done)


def step_by_arrow(following: Following, state: State, direction: Direction) -> None:
    step(following, state, STEPS[direction])


def advice(following: Following) -> Advice:
    walkthrough, step = following.walkthrough, following.step
    if not step:
        done = Action(say("Done"), intents.DISMISS())
        return Advice(goals.met(following.shown_position), say("Solved!"), (done,))
    place = steps.place(walkthrough.done + 1, len(following.steps))
    return Advice(
        place if walkthrough.done else steps.outcome(walkthrough),
        steps.brief(step, has_suits=walkthrough.has_suits),
        by_ear=names.move(names.DO, step.move) if step.move.cards and walkthrough.has_suits else "",
        move=step.move,
    )


def buttons_view(state: State) -> View:
    is_following = isinstance(state.mode, Following)
    return {
        f"follow-{to}": enabled(is_following and state.allows(intents.REVIEW_STEP(to)))
        for to in ("previous", "next")
    }
