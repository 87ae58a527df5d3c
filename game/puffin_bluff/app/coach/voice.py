"""The puffin says one thing at a time. This chooses which."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.coach import commentary, hints, notices, review
from puffin_bluff.app.state import AtTable, Playing, Reviewing, State, Won
from puffin_bluff.describe import goals, results, tips
from puffin_bluff.play.streaks import next_rung
from puffin_bluff.settings import Settings
from puffin_bluff.words import explain, say

CARDS_TO_LEARN_FROM = 5


def consult(state: State) -> None:
    """Show the coach the table, and take in what it has worked out."""
    mode = state.mode
    if isinstance(mode, AtTable):
        state.coach.follow(mode.shown_game.positions)
    if isinstance(mode, Playing):
        hints.consult(mode, state)
        _note_learning(mode, state)
        if mode.is_new and not state.screen:
            mode.is_new = False
            if not mode.game.practice:
                _suggest(mode, state)
            notices.remind(mode, state)
    if isinstance(mode, Reviewing):
        review.consult(mode, state)


def speak(state: State) -> Advice:
    mode = state.mode
    if isinstance(mode, Reviewing):
        return commentary.advice(mode, state)
    if isinstance(mode, Playing):
        said = hints.advice(mode, state) or notices.notice(state) or _tip(mode, state)
        return said._replace(aside=explain(mode.refusal.reason) if mode.refusal else "")
    if isinstance(mode, Won):
        is_free = not (mode.celebrating or state.screen)
        return notices.notice(state) or (_what_next(mode, state) if is_free else Advice())
    return Advice()


def _note_learning(playing: Playing, state: State) -> None:
    has_learnt = len(playing.game.position.tray) >= CARDS_TO_LEARN_FROM
    if has_learnt and not state.settings.taught and playing.policy.counts:
        state.choose(Settings.taught, True)


def _suggest(playing: Playing, state: State) -> None:
    results = state.records.recent()
    if grade := next_rung(playing.game.deal.kind, results, state.settings.suggested):
        playing.suggestion = grade
        state.choose(Settings.suggested, grade)


def _tip(playing: Playing, state: State) -> Advice:
    """What the puffin says of its own accord, which is mostly nothing."""
    game = playing.game
    if playing.suggestion:
        said, label = map(say, tips.SUGGESTIONS[playing.suggestion])
        action = Action(label, intents.DEAL_KIND(playing.suggestion))
        return Advice(said, say(tips.KEEP_WINNING), (action,))
    if game.position.pyramid_is_clear and not game.position.goal.marks_cards:
        return Advice(tips.still_to_clear(game.position))
    said, move = playing.policy.tip(game, state)
    return Advice(said, move=move)


def _what_next(won: Won, state: State) -> Advice:
    """It cannot be dismissed, since there is nothing else on the table."""
    policy, onward = won.policy, won.policy.onward(state.records)
    actions = (
        *([Action(onward[0], intents.LINK(onward[1]))] if onward else ()),
        *(() if policy.has_map else hints.new_deal_actions(state)),
        Action(say(results.SHARE), intents.SHARE()),
        Action(say(results.REVIEW), intents.REVIEW()),
        Action(say(policy.wording.account), intents.OPEN("win")),
        Action(say(results.REPLAY), intents.RESTART()),
    )
    return Advice(goals.met(won.game.position), say(policy.wording.won), actions)
