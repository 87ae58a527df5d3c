"""The puffin says one thing at a time. This chooses which."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.coach import commentary, following, hints, notices, outcomes, review, showing
from puffin_bluff.app.state import (
    AtTable,
    Following,
    Playing,
    Reviewing,
    Showing,
    State,
    Stepping,
    Won,
)
from puffin_bluff.describe import goals, results, tips
from puffin_bluff.play.streaks import next_rung
from puffin_bluff.settings import Settings
from puffin_bluff.words import say

CARDS_TO_LEARN_FROM = 5


def consult(state: State) -> None:
    """Show the coach the table, and take in what it has worked out."""
    mode, luck = state.mode, state.advice.luck
    state.has_seen_slip |= bool(luck and luck.kind == "foreseeable")
    if isinstance(mode, AtTable):
        state.coach.follow(mode.shown_game.positions)
        outcomes.note_outcome(mode, state)
    if isinstance(mode, Playing):
        hints.consult(mode, state)
        _note_learning(mode, state)
        if mode.is_new and not state.screen:
            mode.is_new = False
            if not mode.game.practice:
                _suggest(mode, state)
            notices.remind(mode, state)
        _mention_tally(mode, state)
    if isinstance(mode, Reviewing):
        review.consult(mode, state)
    if isinstance(mode, Showing):
        showing.consult(mode, state)
    if isinstance(mode, Stepping):  # A solution or a look ahead turns cards too.
        mode.shown_game.see(mode.shown_position)


def speak(state: State) -> Advice:
    mode = state.mode
    if isinstance(mode, Reviewing):
        return commentary.advice(mode, state)
    if isinstance(mode, Showing):
        return showing.advice(mode, state)
    if isinstance(mode, Following):
        return following.advice(mode)
    if isinstance(mode, Playing) and mode.mentions_tally:
        return Advice(say(tips.TALLY), points_at_tray=True)
    if isinstance(mode, Playing):
        said = hints.advice(mode, state) or notices.notice(state) or _tip(mode, state)
        return said._replace(aside=tips.refusal(mode.refusal.reason) if mode.refusal else "")
    if isinstance(mode, Won):
        is_free = not (mode.celebrating or state.screen)
        return notices.notice(state) or (_what_next(mode, state) if is_free else Advice())
    return Advice()


def _note_learning(playing: Playing, state: State) -> None:
    has_learnt = len(playing.game.position.tray) >= CARDS_TO_LEARN_FROM
    if has_learnt and not state.settings.taught and playing.policy.counts:
        state.choose(Settings.taught, True)


def _mention_tally(playing: Playing, state: State) -> None:
    """Once ever, at the first quiet moment after a slip that could have been foreseen."""
    if not playing.mentions_tally and (state.settings.told_of_tally or not state.has_seen_slip):
        return
    said = hints.advice(playing, state) or notices.notice(state) or Advice()
    is_busy = said.words or playing.refusal or playing.suggestion or state.screen
    playing.mentions_tally = not (is_busy or playing.shows_tally)
    if playing.mentions_tally and not state.settings.told_of_tally:
        state.choose(Settings.told_of_tally, True)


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
    if game.position.pyramid_is_clear and game.position.goal.clears_table:
        return Advice(tips.still_to_clear(game.position))
    said, move = playing.policy.tip(game, state)
    return Advice(said, move=move)


def _what_next(won: Won, state: State) -> Advice:
    """It cannot be dismissed, since there is nothing else on the table."""
    policy, onward = won.policy, won.policy.onward(state.records)
    if onward:
        main = Action(onward[0], intents.LINK(onward[1]))
    elif policy.has_next_puzzle:
        main = hints.next_puzzle()
    elif policy.has_map:
        main = Action(say("Map"), intents.OPEN("path"))
    else:
        main = Action(say("New deal"), intents.NEW_DEAL())
    actions = main, Action(say(results.SHARE), intents.SHARE()), hints.more()
    return Advice(goals.met(won.game.position), say(policy.wording.won), actions)
