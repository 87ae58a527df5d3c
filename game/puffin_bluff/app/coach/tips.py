"""What the puffin says of its own accord during play, which is mostly nothing."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.state import Playing, State
from puffin_bluff.describe import tips
from puffin_bluff.play.ladder import next_rung
from puffin_bluff.settings import Settings
from puffin_bluff.words import say

CARDS_TO_LEARN_FROM = 5


def consult(playing: Playing, state: State) -> None:
    game, settings = playing.game, state.settings
    has_learnt = len(game.position.tray) >= CARDS_TO_LEARN_FROM
    if has_learnt and not settings.taught and playing.policy.counts:
        state.choose(Settings.taught, True)
    if playing.may_suggest and not state.screen:
        playing.may_suggest = False
        results = state.world.records.history.recent()
        if grade := next_rung(game.deal.kind, results, settings.suggested):
            playing.suggestion = grade
            state.choose(Settings.suggested, grade)


def advice(playing: Playing, state: State) -> Advice:
    game = playing.game
    if playing.suggestion:
        said, label = map(say, tips.SUGGESTIONS[playing.suggestion])
        action = Action(label, intents.DEAL_KIND(playing.suggestion))
        return Advice(said, say(tips.KEEP_WINNING), (action,))
    if game.position.pyramid_is_clear:
        return Advice(tips.still_to_clear(game.position))
    said, move = playing.policy.tip(game, state.settings)
    return Advice(said, move=move)
