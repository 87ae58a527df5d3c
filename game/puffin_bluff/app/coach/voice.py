"""The puffin says one thing at a time. This chooses which."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.coach import commentary, hints, notices, review, tips
from puffin_bluff.app.state import AtTable, Playing, Reviewing, State, Won
from puffin_bluff.describe import goals, results
from puffin_bluff.policies import policy_of
from puffin_bluff.words import explain, say


def consult(state: State) -> None:
    """Show the coach the table, and take in what it has worked out."""
    mode = state.mode
    if isinstance(mode, AtTable):
        state.world.coach.follow(mode.shown_game.positions)
    if isinstance(mode, Playing):
        hints.consult(mode, state)
        tips.consult(mode, state)
        notices.consult(mode, state)
    if isinstance(mode, Reviewing):
        review.consult(mode, state)


def speak(state: State) -> Advice:
    mode = state.mode
    if isinstance(mode, Reviewing):
        return commentary.advice(mode, state)
    if isinstance(mode, Playing):
        said = hints.advice(mode, state) or notices.notice(state) or tips.advice(mode, state)
        return said._replace(aside=explain(mode.refusal.reason) if mode.refusal else "")
    if isinstance(mode, Won):
        is_free = not (mode.celebrating or state.screen)
        return notices.notice(state) or (_what_next(mode, state) if is_free else Advice())
    return Advice()


def _what_next(won: Won, state: State) -> Advice:
    """It cannot be dismissed, since there is nothing else on the table."""
    policy, onward = won.policy, won.policy.onward(state.world.records)
    actions = (
        *([Action(onward[0], intents.LINK(policy_of(onward[1]).link))] if onward else ()),
        *(hints.new_deal_actions(state) if policy.offers_new_deal else ()),
        Action(say(results.SHARE), intents.SHARE()),
        Action(say(results.REVIEW), intents.REVIEW()),
        Action(say(policy.wording.account), intents.OPEN("win")),
        Action(say(results.REPLAY), intents.RESTART()),
    )
    return Advice(goals.met(won.game.position), say(policy.wording.won), actions)
