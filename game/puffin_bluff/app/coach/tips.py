"""What the puffin says of its own accord during play, which is mostly nothing."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.state import Playing, State
from puffin_bluff.deals.puzzles import STOPS, Puzzle
from puffin_bluff.describe.coach import opening, still_to_clear, tip
from puffin_bluff.describe.puzzles import guide
from puffin_bluff.play.game import Game
from puffin_bluff.play.ladder import next_rung
from puffin_bluff.settings import Settings
from puffin_bluff.words import phrase, say
from puffin_bluff.words.path import LESSONS

CARDS_TO_LEARN_FROM = 5

_SUGGESTIONS = {
    "medium": (phrase("Medium deals take a little more thought."), phrase("Try Medium")),
    "hard": (phrase("On a Hard deal, you may have to pass over a pair."), phrase("Try Hard")),
}


def consult(playing: Playing, state: State) -> None:
    game, settings = playing.game, state.settings
    if not (settings.taught or game.puzzle) and len(game.position.tray) >= CARDS_TO_LEARN_FROM:
        state.choose(Settings.taught, True)
    if playing.may_suggest and not state.screen:
        playing.may_suggest = False
        results = state.world.records.history.recent()
        if grade := next_rung(game.deal.kind, results, settings.suggested):
            playing.suggestion = grade
            state.choose(Settings.suggested, grade)


def advice(playing: Playing, state: State) -> Advice:
    game, settings = playing.game, state.settings
    if playing.suggestion:
        said, label = map(say, _SUGGESTIONS[playing.suggestion])
        action = Action(label, intents.DEAL_KIND(playing.suggestion))
        return Advice(said, say("You keep winning!"), (action,))
    if game.position.pyramid_is_clear:
        return Advice(still_to_clear(game.position))
    about_rules = "" if game.moves else opening(game, settings.rule_set)
    if game.puzzle:
        return _on_puzzle(game, game.puzzle, about_rules)
    if settings.taught or (about_rules and game.day):  # That one leaves no room for a tip.
        return Advice(about_rules)
    return Advice(f"{about_rules} {tip(game.position)}".strip())


def _on_puzzle(game: Game, puzzle: Puzzle, about_rules: str) -> Advice:
    if puzzle.stop == STOPS[0]:
        said, move = guide(puzzle, game.position)
        return Advice(said, move=move)
    return Advice("" if game.moves else about_rules or say(LESSONS[puzzle.stop]))
