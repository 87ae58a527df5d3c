"""The puffin says one thing at a time. This chooses which."""

from puffin_bluff.app import intents
from puffin_bluff.app.coach import advice, notices, review
from puffin_bluff.app.panel import Action, Advice, Panel
from puffin_bluff.app.state import AtTable, Playing, Reviewing, State, Won
from puffin_bluff.engine.rules import Rules
from puffin_bluff.words import say


def consult(state: State) -> None:
    """Show the coach the table, and take in what it has worked out."""
    mode = state.mode
    if isinstance(mode, AtTable):
        state.world.coach.follow(mode.shown_game.positions)
    if isinstance(mode, Playing):
        advice.consult(mode, state)
    if isinstance(mode, Reviewing):
        review.consult(mode, state)


def speak(state: State) -> Advice:
    mode = state.mode
    if isinstance(mode, Reviewing):
        return review.advice(mode, state)
    said = advice.advice(mode, state) if isinstance(mode, Playing) else Advice()
    notice = notices.notice(state) if isinstance(mode, Playing | Won) else None
    if isinstance(mode, Won) and not (notice or mode.celebrating or state.screen):
        return Advice(panel=what_next(mode.game.rules))
    return said._replace(panel=said.panel or notice)


def what_next(rules: Rules) -> Panel:
    """It cannot be dismissed, since there is nothing else on the table."""
    actions = (
        Action(say("New deal"), intents.NEW_DEAL(), primary=True),
        Action(say("Share"), intents.SHARE()),
        Action(say("Review"), intents.REVIEW()),
        Action(say("Score"), intents.OPEN("win")),
        Action(say("Replay"), intents.RESTART()),
    )
    swept = rules.traits.clears_piles
    said = say("All 52 cards have gone.") if swept else say("The pyramid is clear.")
    return Panel(say("You won!"), said, actions)
