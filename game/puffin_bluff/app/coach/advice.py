"""The coach during play: hints, offers of rescue, the warning and the first game's tips."""

from puffin_bluff.app import intents
from puffin_bluff.app.panel import Action, Advice, Panel
from puffin_bluff.app.state import Playing, State
from puffin_bluff.app.table.moves import is_dead_end
from puffin_bluff.describe import names
from puffin_bluff.describe.coach import (
    last_chance,
    left_over,
    opening,
    still_to_clear,
    tip,
    way_out,
    went_back,
)
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.play.coach import Rescue
from puffin_bluff.play.game import Game
from puffin_bluff.settings import Settings
from puffin_bluff.words import moves, say

CARDS_TO_LEARN_FROM = 5


def consult(playing: Playing, state: State) -> None:
    """Take in what the coach has worked out, and warn if the win has just slipped away."""
    game, position = playing.game, playing.game.position
    if not state.settings.taught and len(position.tray) >= CARDS_TO_LEARN_FROM:
        state.choose(Settings.taught, True)
    playing.dead_end_dismissed &= is_dead_end(position)
    playing.shows_warning &= state.settings.warn
    if state.world.coach.winnable(position) or not game.moves:
        playing.warned = False
    may_warn = state.settings.warn and not (playing.warned or state.screen)
    if may_warn and can_go_back(playing, state) and not is_dead_end(position):
        playing.warned = playing.shows_warning = True
        game.note_aid("warning")


def advice(playing: Playing, state: State) -> Advice:
    position, rescue = playing.game.position, _rescue(playing, state)
    if playing.hand.casting:
        if playing.hint_wanted and rescue and rescue.magic:
            said = say("Tap {card.object}, and I'll carry it to the waste.", card=rescue.magic)
            return Advice(said, Move.magic(rescue.magic))
        return Advice(say("Tap a free pyramid card, and I'll carry it to the waste."))
    if is_dead_end(position):
        if playing.dead_end_dismissed:
            return Advice(left_over(position) if position.pyramid_is_clear else "")
        return Advice(panel=_dead_end(playing, rescue))
    if playing.hint_wanted:
        return _hint(position, state, rescue)
    if playing.shows_warning and rescue:
        said = say("This game can no longer be won as it stands.")
        return Advice(panel=Panel(say("The win slipped away"), said, _offers(rescue)))
    return Advice(_unasked(playing.game, state.settings))


def ask_for_hint(playing: Playing, state: State) -> None:
    if playing.hint_wanted:  # The advice has not changed, so it would not be read out again.
        state.announce(state.advice.speech)
    playing.moved()
    playing.hint_wanted = True
    playing.dead_end_dismissed = False
    playing.game.note_aid("hint")


def can_rescue(playing: Playing, state: State) -> bool:
    rescue = _rescue(playing, state)
    return bool(rescue and rescue.magic)


def offer_magic(playing: Playing, state: State) -> None:
    ask_for_hint(playing, state)
    playing.hand.casting = True


def can_go_back(playing: Playing, state: State) -> bool:
    return _moves_since_slip(playing, _rescue(playing, state)) > 0


def go_back(playing: Playing, state: State) -> None:
    game, count = playing.game, _moves_since_slip(playing, _rescue(playing, state))
    game.rewind(len(game.moves) - count)
    game.note_aid("go-back")
    playing.moved()
    state.announce(went_back(count))


def dismiss(playing: Playing, _: State) -> None:
    playing.refusal = None
    playing.hint_wanted = playing.shows_warning = False
    playing.dead_end_dismissed = True


def _unasked(game: Game, settings: Settings) -> str:
    """What the puffin says of its own accord, which is mostly nothing."""
    if game.position.pyramid_is_clear:
        return still_to_clear(game.position)
    about_rules = "" if game.moves else opening(game, settings.rule_set)
    if settings.taught or (about_rules and game.day):  # That one leaves no room for a tip.
        return about_rules
    return f"{about_rules} {tip(game.position)}".strip()


def _rescue(playing: Playing, state: State) -> Rescue | None:
    coach = state.world.coach
    return coach.rescue() if coach.winnable(playing.game.position) is False else None


def _moves_since_slip(playing: Playing, rescue: Rescue | None) -> int:
    if rescue is None or rescue.go_back_to is None:
        return 0
    return len(playing.game.moves) - rescue.go_back_to


def _hint(position: Position, state: State, rescue: Rescue | None) -> Advice:
    coach = state.world.coach
    if line := coach.line(position):
        return Advice(names.move(moves.HINT, line[0]), line[0])
    if coach.winnable(position) is None:
        return Advice(say("Still thinking…"))
    move = (position.way_to_removal() or position.legal_moves())[0]
    said = f"{way_out(rescue)} {names.move(moves.TO_PLAY_ON, move)}".strip()
    if not rescue:
        return Advice("", move, Panel(say("No win from here"), said))
    never = rescue.go_back_to is None
    title = say("This deal never could be won") if never else say("The win is gone")
    offers = _offers(rescue) or (Action(say("New deal"), intents.NEW_DEAL(), primary=True),)
    return Advice("", move, Panel(title, said, offers))


def _dead_end(playing: Playing, rescue: Rescue | None) -> Panel:
    if not rescue:  # No buttons yet: they would shift under a finger when the offers joined them.
        return Panel(say("Dead end"), way_out(rescue))
    position, when = playing.game.position, last_chance(_moves_since_slip(playing, rescue))
    if position.pyramid_is_clear:
        said = f"{left_over(position)} {when}"
    else:
        said = f"{when} {way_out(rescue)}".strip()
    actions = (
        *_offers(rescue),
        Action(say("Review"), intents.REVIEW()),
        Action(say("Restart"), intents.RESTART()),
        Action(say("New deal"), intents.NEW_DEAL()),
    )
    return Panel(say("Dead end"), said, actions)


def _offers(rescue: Rescue) -> tuple[Action, ...]:
    offers = [Action(say("Go back"), intents.GO_BACK())] if rescue.go_back_to is not None else []
    offers += [Action(say("Magic"), intents.RESCUE())] if rescue.magic else []
    return tuple(offer._replace(primary=offer is offers[0]) for offer in offers)
